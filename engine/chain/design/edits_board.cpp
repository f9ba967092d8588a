#include <algorithm>
#include <cstdlib>
#include <tuple>

#include "chain/design/edits.h"
#include "chain/design/symmetry.h"
#include "chain/rules/flow.h"
#include "chain/rules/move.h"
#include "chain/rules/prospects.h"

namespace chainfall::chain {
namespace {

constexpr int kFewCells = 4;

bool leavesEachGoalItsSubject(const Level& level) {
  return std::all_of(level.goals.begin(), level.goals.end(), [&](const Goal& goal) {
    return goal.measure() != Measure::Gone ||
           level.board.cellsOf(goal.subject().element).count() >= std::max(goal.amount, 1);
  });
}

// The cells that the reader would report.
Bitboard troubledCells(const Level& level) {
  const Board& board = level.board;
  return flowOf(board).sealed | neverKnocked(board) | neverDelivered(board) | neverScraped(level) |
         (board.cargo() & exitsOf(board));
}

bool opensWell(const Board& board) {
  return mayHaveChain(board) && (board.cellsOf(Sign::RandomToken).any() || hasLegalMove(board));
}

bool keepsSymmetry(const Board& before, const Board& after) {
  const Symmetry was = symmetryOf(before);
  const Symmetry is = symmetryOf(after);
  return (is.mirror || !was.mirror) && (is.flip || !was.flip) && (is.turn || !was.turn);
}

bool isSoundEdit(const Level& before, const Level& after) {
  return leavesEachGoalItsSubject(after) && opensWell(after.board) &&
         (troubledCells(after) - troubledCells(before)).none() && keepsSymmetry(before.board, after.board);
}

// The hits that an element takes, or the rows that it has to fall.
int workIn(const Board& board, Element element) {
  const Bitboard cells = board.cellsOf(element);
  if (element.grounds != 0) return cells.count() + (cells & board.strongGround()).count();
  int work = cells.count() + (cells & board.strongObstacles()).count();
  for (const Cell cell : cells& board.cargo()) work += board.rows() - 2 - rowOf(cell);
  return work;
}

bool isWithin(const Bounds& bounds, const Board& edited, Element element) {
  const Board& drawn = bounds.original.board;
  const Bitboard had = drawn.cellsOf(element);
  const Bitboard has = edited.cellsOf(element);
  const int covered = (drawn.tokens() - edited.tokens()).count();
  // A board that is mostly obstacles leaves no room to play.
  if (bounds.latitude == Latitude::Free)
    return has.count() <= had.count() || edited.obstacles().count() <= (edited.pieces() - edited.obstacles()).count();
  const bool falls = (element.signs & signsOf(Role::Cargo)) != 0;
  const int moved = falls ? 0 : std::max((has - had).count(), (had - has).count());
  const int work = workIn(drawn, element);
  const bool keepsWork = bounds.latitude == Latitude::Firm || 3 * std::abs(workIn(edited, element) - work) <= work;
  return covered <= kFewCells && 3 * moved <= had.count() && keepsWork;
}

// Lists the edits of one level, with what orders them.
class EditFinder {
 public:
  EditFinder(const Bounds& bounds, const Level& level, Toward toward, Element only = {})
      : bounds_(bounds),
        original_(bounds.original),
        level_(level),
        board_(level.board),
        harder_(toward == Toward::Harder),
        only_(only) {
    for (const SignKind& kind : kSigns) {
      if (kind.role == Role::Obstacle && kind.weakensTo == Sign::Empty) addLayer(kind, kSigns);
      if (kind.role == Role::Cargo) addShifts(kind.sign);
      if (isReward(kind.sign)) addRewards(kind.sign);
    }
    for (const GroundKind& kind : kGrounds) {
      if (kind.ground != Ground::Bare && kind.carries == 0 && kind.weakensTo == Ground::Bare) addLayer(kind, kGrounds);
    }
    std::stable_sort(found_.begin(), found_.end(), [](const Found& a, const Found& b) { return a.order < b.order; });
  }

  std::vector<BoardEdit> soundEdits(std::size_t most) const {
    std::vector<BoardEdit> edits;
    for (const Found& found : found_) {
      if (edits.size() < most && isSoundEdit(level_, found.edit.level)) edits.push_back(found.edit);
    }
    return edits;
  }

 private:
  enum class Visibility : std::uint8_t { Strength, Shape, Covering, Bonus };
  struct Found {
    BoardEdit edit;
    std::tuple<bool, int, Visibility, int> order;
  };

  int cellsChanged(const Board& board, Bitboard among) const {
    int count = 0;
    for (const Cell cell : among) {
      if (board.at(cell) != original_.board.at(cell) || board.groundAt(cell) != original_.board.groundAt(cell)) ++count;
    }
    return count;
  }

  // Edits that take an earlier one back come first, and then those of the element that has changed least.
  void offer(Board edited, Element element, Visibility visibility, int place) {
    if (only_.exists() && element != only_) return;
    const Bitboard placed = original_.board.tokens();
    for (const Cell cell : placed& edited.cellsOf(Sign::RandomToken)) edited.put(cell, original_.board.at(cell));
    if (!isWithin(bounds_, edited, element)) return;
    if ((placed - edited.tokens()).count() > (placed - board_.tokens()).count()) {
      if (visibility == Visibility::Bonus) place += 100'000;
      visibility = std::max(visibility, Visibility::Covering);
    }
    const Bitboard had = original_.board.cellsOf(element);
    const Bitboard has = edited.cellsOf(element);
    Level level = level_;
    level.board = edited;
    if (std::any_of(found_.begin(), found_.end(), [&](const Found& other) { return other.edit.level == level; }))
      return;

    const bool isGoal = std::any_of(level.goals.begin(), level.goals.end(),
                                    [&](const Goal& goal) { return goal.subject().element == element; });
    const Bitboard ever = had | has | board_.cellsOf(element);
    const int changed = cellsChanged(board_, ever);
    const int share = visibility == Visibility::Bonus ? 1000 : 100 * changed / had.count() + (isGoal ? 0 : 50);
    found_.push_back(
        {{level, visibility == Visibility::Bonus}, {cellsChanged(edited, ever) >= changed, share, visibility, place}});
  }

  // Calls `visit` with each set of twins that lies wholly among these cells, and its first cell.
  template <class Visit>
  void forEachTwins(Bitboard cells, Symmetry symmetry, Visit visit) const {
    for (const Cell cell : cells) {
      const Bitboard twins = twinsOf(cell, board_, symmetry);
      if (twins.first() == cell && (twins - cells).none()) visit(twins, cell);
    }
  }

  template <class Id>
  Board with(Bitboard cells, Id id) const {
    Board board = board_;
    board.put(cells, id);
    return board;
  }

  int offCentre(Cell cell) const { return std::abs(2 * columnOf(cell) - board_.columns() + 1); }

  // `kind` is the element's weakest. A shape grows where it is hollow and shrinks at its tips, and strength spreads
  // from its heart, so that the picture stays.
  template <class Kind, class Table>
  void addLayer(const Kind& kind, const Table& table) {
    const Element element = Element::named(kind.element);
    if (original_.board.cellsOf(element).none()) return;
    const Symmetry symmetry = symmetryOf(original_.board, element);
    const Bitboard cells = board_.cellsOf(element);
    const auto weak = idOf(kind);
    const auto offerAll = [&](Bitboard among, auto id, Visibility visibility) {
      forEachTwins(among, symmetry, [&](Bitboard twins, Cell cell) {
        const Bitboard one = Bitboard::of(cell);
        const int depth = 1000 * ((one.sides() & cells).count() + ((one.grown() - one) & cells).count()) +
                          10 * rowOf(cell) - offCentre(cell);
        offer(with(twins, id), element, visibility, harder_ ? -depth : depth);
      });
    };
    for (const Kind& other : table) {
      if (other.weakensTo != weak) continue;
      const auto strong = idOf(other);
      offerAll(board_.cellsOf(harder_ ? weak : strong), harder_ ? strong : weak, Visibility::Strength);
    }
    if (harder_) {
      offerAll(roomFor(kind) & cells.grown(), weak, Visibility::Shape);
    } else {
      offerAll(board_.cellsOf(weak), emptied(kind), Visibility::Shape);
    }
  }

  static Sign emptied(const SignKind& /*kind*/) { return Sign::RandomToken; }
  static Ground emptied(const GroundKind& /*kind*/) { return Ground::Bare; }

  // A goal may need every placed token of a colour that is not dealt.
  Bitboard plainCells() const {
    Bitboard cells = board_.cellsOf(Sign::RandomToken);
    for (const Color color : level_.colors) cells |= board_.cellsOf(color);
    return cells - board_.grounded();
  }
  Bitboard roomFor(const SignKind& /*kind*/) const { return plainCells() - flowOf(board_).sources; }
  Bitboard roomFor(const GroundKind& kind) const {
    const Bitboard tokens = (board_.cellsOf(Sign::RandomToken) | board_.tokens()) - board_.grounded();
    return kind.holdsToken ? tokens - flowOf(board_).sources : tokens;
  }

  // An acorn starts a row higher or lower.
  void addShifts(Sign sign) {
    const Element element = Element::named(kindOf(sign).element);
    forEachTwins(board_.cellsOf(sign), symmetryOf(original_.board, element), [&](Bitboard twins, Cell cell) {
      const Bitboard to = harder_ ? twins.up() : twins.down();
      if ((to & (board_.cellsOf(Sign::RandomToken) - board_.caged())).count() < twins.count()) return;
      Board board = with(twins, Sign::RandomToken);
      board.put(to, sign);
      offer(board, element, Visibility::Shape, harder_ ? -rowOf(cell) : rowOf(cell));
    });
  }

  // Only a reward that the level has already, or pays, is added.
  void addRewards(Sign sign) {
    const Element element = Element::named(kindOf(sign).element);
    const bool belongs = level_.earns.gives(sign) || original_.board.cellsOf(sign).any();
    const Bitboard among = harder_   ? board_.cellsOf(sign)
                           : belongs ? plainCells() - furnishedCells(original_.board)
                                     : Bitboard{};
    const Bitboard targets = board_.obstacles() | board_.scrapable();
    forEachTwins(among, symmetryOf(original_.board), [&](Bitboard twins, Cell cell) {
      const int near = (Bitboard::of(cell).grown().grown() & targets).count();
      const int place = 1000 * twins.count() - 20 * near + offCentre(cell) + std::abs(2 * rowOf(cell) - board_.rows());
      offer(with(twins, harder_ ? Sign::RandomToken : sign), element, Visibility::Bonus, place);
    });
  }

  const Bounds& bounds_;
  const Level& original_;
  const Level& level_;
  const Board& board_;
  bool harder_;
  Element only_;
  std::vector<Found> found_;
};

}  // namespace

std::vector<BoardEdit> boardEdits(const Bounds& bounds, const Level& level, Toward toward) {
  return EditFinder(bounds, level, toward).soundEdits(SIZE_MAX);
}

std::vector<Level> boardLadder(const Bounds& bounds, const Level& level, Toward toward, Element only) {
  const auto rewardsOf = [](const Level& each) { return (each.board.bonuses() | each.board.joiners()).count(); };
  std::vector<Level> ladder = {level};
  while (true) {
    const std::vector<BoardEdit> next = EditFinder(bounds, ladder.back(), toward, only).soundEdits(1);
    // The bonuses that the designer placed are often the level's very idea.
    if (next.empty() || rewardsOf(next[0].level) < rewardsOf(bounds.original)) return ladder;
    if (rewardsOf(next[0].level) > rewardsOf(bounds.original) + kFewCells) return ladder;
    ladder.push_back(next[0].level);
  }
}

Bitboard furnishedCells(const Board& board) {
  return board.obstacles() | board.bonuses() | board.joiners() | board.cargo() | board.scrapable();
}

std::optional<Level> withCellCleared(const Level& level, Cell cell) {
  Level cleared = level;
  const Sign sign = level.board.at(cell);
  if (isToken(sign) || sign == Sign::RandomToken) {
    cleared.board.put(cell, Ground::Bare);
  } else {
    cleared.board.put(cell, Sign::RandomToken);
  }
  if (!leavesEachGoalItsSubject(cleared)) return std::nullopt;
  return cleared;
}

}  // namespace chainfall::chain
