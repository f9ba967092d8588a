#include <algorithm>

#include "chain/design/drafts.h"
#include "chain/design/generator.h"
#include "chain/design/symmetry.h"

namespace chainfall::chain::generation {
namespace {

// Rounds off a corner of the outline, or fills a notch, on both sides if the outline is symmetric.
void reshape(Board& board, Random& random) {
  const Bitboard outline = outlineOf(board);
  const Bitboard notches = (outlineOf(Board(board.columns(), board.rows())) - outline) &
                           (outline.left() | outline.right()) & (outline.up() | outline.down());
  const Bitboard corners = outline - (outline.left() & outline.right()) - (outline.up() & outline.down());
  if ((notches | corners).none()) return;
  const Cell cell = randomCell(notches | corners, random);
  const Symmetry symmetry = symmetryOf(board, Element{});
  board.put(twinsOf(cell, board, symmetry), notches.has(cell) ? Sign::RandomToken : Sign::NoCell);
}

// An element's own motif: moved, upside down, and spread.
std::vector<Bitboard> kinOf(Bitboard cells, const Board& board) {
  Bitboard flipped;
  for (const Cell cell : cells) flipped |= Bitboard::of(cellAt(columnOf(cell), board.rows() - 1 - rowOf(cell)));
  std::vector<Bitboard> kin = {cells.up(),          cells.down(), cells.up(2),
                               cells.down().down(), flipped,      cells.sides() - cells};
  for (Bitboard& each : kin) each &= outlineOf(board);
  std::erase(kin, cells);
  return kin;
}

// The level's colours change places, in its tokens and in its goals.
void recolor(Draft& draft, Random& random) {
  const Palette from = draft.level.colors;
  Palette to = from;
  random.shuffle(to);
  const Board before = draft.level.board;
  const auto counted = draft.counted;
  const Weights weights = draft.level.weights;
  for (int index = 0; index < from.size(); ++index) {
    draft.level.board.put(before.cellsOf(from[index]), tokenOf(to[index]));
    draft.level.weights[static_cast<int>(to[index])] = weights[static_cast<int>(from[index])];
    for (int goal = 0; goal < counted.size(); ++goal) {
      if (counted[goal] == Goal::collect(from[index], counted[goal].amount)) {
        draft.counted[goal] = Goal::collect(to[index], counted[goal].amount);
      }
    }
  }
}

// Tokens of a colour that the level does not deal would never be matched.
Board inColorsOf(const Level& level, Board board) {
  for (int index = 0; index < kColorCount; ++index) {
    const auto color = static_cast<Color>(index);
    if (!level.colors.contains(color)) board.put(board.cellsOf(color), Sign::RandomToken);
  }
  return board;
}

// About as many cells as the original has of the element, and about as strong.
Placing placingLike(const Board& original, Element element, int toughness) {
  const Bitboard cells = original.cellsOf(element);
  const Bitboard strong = element.signs != 0 ? original.strongObstacles() : original.strongGround();
  const int count = cells.count();
  const int strength = (4 * (cells & strong).count() + count) / (2 * count);
  return {std::max(count * (toughness > 2 ? 3 : 2) / 3, 1), count * 3 / 2 + 1,
          std::clamp(strength + toughness / 2, 0, 2)};
}

}  // namespace

Draft unchanged(const Level& original) {
  Draft draft{.level = original, .keptGoals = kMaxGoals};
  draft.level.seed.reset();
  draft.level.goals.clear();
  // It must outlast the games that measure the board.
  if (draft.level.foe) draft.level.foe->health = kMaxFoeHealth;
  for (const Goal& goal : original.goals) {
    (goal.measure() == Measure::Gone ? draft.level.goals : draft.counted).push(goal);
    // A count can be fitted only if its colour keeps coming.
    if (goal.measure() == Measure::Collected && !original.colors.contains(goal.color())) {
      draft.level.colors.push(goal.color());
    }
  }
  return draft;
}

std::optional<Draft> variationOf(const Level& original, const Picture* picture, Furnishings added, int toughness,
                                 Random& random) {
  Draft draft = unchanged(original);
  Level& level = draft.level;
  Board& board = level.board;
  board.put(board.obstacles() | board.cargo() | board.bonuses() | board.joiners(), Sign::RandomToken);
  board.put(board.grounded(), Ground::Bare);
  for (int edits = 1 + random.below(3); edits > 0; --edits) reshape(board, random);
  if (picture != nullptr) board = inColorsOf(level, picture->board);

  Picture kindred{.board = board};
  for (int row = 0; row < std::ssize(kFurniture); ++row) {
    const Furniture& furniture = kFurniture[row];
    const Bitboard cells = original.board.cellsOf(furniture.element());
    if (!furniture.isPlaced() || (cells.none() && !isAmong(row, added))) continue;
    Placing placing{furniture.fewest / 2 + 1, furniture.most, std::clamp(toughness + 1, 0, 2)};
    if (cells.any()) {
      placing = placingLike(original.board, furniture.element(), toughness);
    } else if (furniture.use == Use::Task && level.goals.size() + draft.counted.size() < kMaxGoals) {
      level.goals.push(Goal::about(furniture.name));
    }
    kindred.parts = picture != nullptr ? picture->parts : kinOf(cells, board);
    if (!furnish(level, furniture.element(), kindred, placing, random)) return std::nullopt;
  }
  for (Goal& goal : level.goals) {
    if (!goal.hasCount()) continue;
    const Element element = goal.subject().element;
    goal.amount = std::max(goal.amount * board.cellsOf(element).count() / original.board.cellsOf(element).count(), 1);
  }
  if (original.board.currents().any()) added |= furnishingNamed("current");
  if (!addTwists(draft, {.elements = added}, random)) return std::nullopt;
  recolor(draft, random);
  if (flawsOf(level) > flawsOf(original) || flawsOf(level) == kMaxCells || areAlike(board, original.board)) {
    return std::nullopt;
  }
  return draft;
}

}  // namespace chainfall::chain::generation
