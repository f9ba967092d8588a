#include "chain/riddles/search.h"

#include <map>

#include "chain/riddles/census.h"
#include "chain/riddles/last_move.h"
#include "chain/rules/turn.h"

namespace chainfall::chain {
namespace {

constexpr std::size_t kMostDifferentMoves = 100'000;

struct BlindHope {
  static bool admits(Bitboard /*cells*/) { return true; }
  static bool allows(Bitboard /*kept*/, Bitboard /*cells*/) { return true; }
  static Bitboard hopefulEnds(const Impact& /*impact*/, Sign /*reward*/, Bitboard ends) { return ends; }
};

// Calls visit(cells, ends, after) for each chain that `hope` allows and each ending of it, until that answers true.
// The chain may yet prove impossible to draw.
template <class Hope, class Visit>
bool forEachMove(const Level& level, const Position& position, const Survey& survey, const ColorCells& colors,
                 Effort& effort, const Hope& hope, Visit visit) {
  const auto playEndings = [&](Bitboard cells) {
    const Bitboard possible = possibleEnds(cells);
    if (possible.none()) return false;
    const Impact impact = impactOf(survey, cells);
    const Sign reward = rewardOf(level.earns, impact);
    for (Bitboard rest = hope.hopefulEnds(impact, reward, possible); rest.any();) {
      const Bitboard ends = rest & endingWith(rest.first(), cells, reward);
      rest -= ends;
      effort.spendOn(cells);
      Position after = position;
      playRiddleMove(level, after, cells, ends.first(), impact);
      if (visit(cells, ends, after)) return true;
    }
    return false;
  };
  return ChainLister(survey, colors, effort, hope, playEndings).list();
}

// Nothing comes in, so what is still to be collected must be on the board.
bool hasTokensEnough(const Level& level, const Position& position, const ColorCells& colors) {
  return std::all_of(level.goals.begin(), level.goals.end(), [&](const Goal& goal) {
    return goal.measure() != Measure::Collected ||
           colors[static_cast<int>(goal.color())].count() >= progressOf(goal, level, position).left();
  });
}

// Gathers one stroke for each result, in the order that the results first come.
class MoveGatherer {
 public:
  MoveGatherer(const Level& level, const Board& board, Effort& effort)
      : level_(level), board_(board), effort_(effort) {}

  bool operator()(Bitboard cells, Bitboard ends, const Position& after) {
    const PositionKey key = keyOf(level_, after);
    const auto known = places_.find(key);
    if (known != places_.end() && moves[known->second].cells.count() <= cells.count()) return false;
    const Stroke stroke{cells, lastCellAmong(board_, cells, ends, effort_)};
    if (stroke.last == kNoCell) return false;
    if (known != places_.end()) {
      moves[known->second] = stroke;
    } else {
      places_.emplace(key, moves.size());
      moves.push_back(stroke);
    }
    if (moves.size() > kMostDifferentMoves) effort_.giveUp();
    return false;
  }

  std::vector<Stroke> moves;

 private:
  const Level& level_;
  const Board& board_;
  Effort& effort_;
  std::map<PositionKey, std::size_t> places_;
};

}  // namespace

Position afterStroke(const Level& level, Position position, const Stroke& stroke) {
  playRiddleMove(level, position, stroke.cells, stroke.last, impactOf(Survey(position.board, level), stroke.cells));
  return position;
}

Search::Search(const Level& level, LossTable& losses, Effort& effort)
    : level_(level), suitsCensus_(CensusHope::suits(level)), losses_(losses), effort_(effort) {}

template <class Visit>
bool Search::forEachHopefulMove(const Position& position, Visit visit) {
  const Survey survey(position.board, level_);
  const ColorCells colors = colorCellsOf(position.board);
  const auto listWith = [&](const auto& hope) {
    return forEachMove(level_, position, survey, colors, effort_, hope, visit);
  };
  if (position.movesLeft == 1) {
    const LastMoveHope hope(level_, position, survey, colors);
    return hope.any() && listWith(hope);
  }
  if (!hasTokensEnough(level_, position, colors)) return false;
  if (suitsCensus_ && CensusHope::suits(position, survey))
    return listWith(CensusHope(level_, position, survey, colors));
  return listWith(BlindHope());
}

std::vector<Stroke> Search::hopefulMoves(const Position& position) {
  MoveGatherer gatherer(level_, position.board, effort_);
  forEachHopefulMove(position, std::ref(gatherer));
  return std::move(gatherer.moves);
}

bool Search::wins(const Position& position, Line& reversed) {
  // 1. The rules may have ended the game.
  if (position.status != Status::Playing) return position.status == Status::Won;

  // 2. Moves in another order may have led here before. A last move is decided sooner than it is looked up.
  const bool isRemembered = position.movesLeft > 1;
  const PositionKey key = isRemembered ? keyOf(level_, position) : PositionKey{};
  if (const std::optional<std::int64_t> effort = isRemembered ? losses_.effortFor(key) : std::nullopt) {
    effort_.spend(*effort);
    return false;
  }

  // 3. Try each move that could still win, the long chains first. last_move.h and census.h say why the rest cannot.
  const std::int64_t spentBefore = effort_.spent();
  bool won = false;
  forEachHopefulMove(position, [&](Bitboard cells, Bitboard ends, const Position& after) {
    // 4. Ask whether the chain can be drawn. Near the end it is cheaper to see first whether it would win.
    const auto lastCell = [&] { return lastCellAmong(position.board, cells, ends, effort_); };
    if (after.movesLeft > 2 && lastCell() == kNoCell) return false;
    if (!wins(after, reversed)) return false;
    const Stroke stroke{cells, lastCell()};
    won = stroke.last != kNoCell;
    if (won) reversed.push_back(stroke);
    if (!won) reversed.clear();
    return won;
  });

  // 5. Remember a loss, unless the search was cut short.
  if (!won && isRemembered && !effort_.ranOut()) losses_.add(key, effort_.spent() - spentBefore);
  return won;
}

std::vector<Stroke> differentMoves(const Level& level, const Position& position, Effort& effort) {
  MoveGatherer gatherer(level, position.board, effort);
  forEachMove(level, position, Survey(position.board, level), colorCellsOf(position.board), effort, BlindHope(),
              std::ref(gatherer));
  return std::move(gatherer.moves);
}

std::vector<Stroke> longestMoves(const Level& level, const Position& position, Effort& effort) {
  std::vector<Stroke> longest;
  const auto length = [&] { return longest.empty() ? 0 : longest.front().cells.count(); };
  forEachMove(level, position, Survey(position.board, level), colorCellsOf(position.board), effort, BlindHope(),
              [&](Bitboard cells, Bitboard ends, const Position& /*after*/) {
                const Cell last =
                    cells.count() < length() ? kNoCell : lastCellAmong(position.board, cells, ends, effort);
                if (last == kNoCell) return false;
                if (cells.count() > length()) longest.clear();
                longest.push_back({cells, last});
                return false;
              });
  return longest;
}

}  // namespace chainfall::chain
