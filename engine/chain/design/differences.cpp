#include "chain/design/differences.h"

#include "chain/design/edits.h"

namespace chainfall::chain {
namespace {

void addElementDifferences(std::string_view name, const Board& before, const Board& after,
                           std::vector<Difference>& differences) {
  using Kind = Difference::Kind;
  const Element element = Element::named(name);
  const Bitboard had = before.cellsOf(element);
  const Bitboard has = after.cellsOf(element);
  const auto strongOn = [&](const Board& board) {
    return had & has & (element.grounds != 0 ? board.strongGround() : board.strongObstacles());
  };
  const auto note = [&](Kind kind, Bitboard cells, Bitboard fromCells = {}) {
    if (cells.any()) differences.push_back({.kind = kind, .subject = name, .cells = cells, .fromCells = fromCells});
  };
  note(Kind::Strengthen, strongOn(after) - strongOn(before));
  note(Kind::Weaken, strongOn(before) - strongOn(after));
  if (had.count() == has.count()) return note(Kind::Shift, has - had, had - has);
  note(Kind::Add, has - had);
  note(Kind::Remove, had - has);
}

void addColorDifferences(Color color, const Level& before, const Level& after, std::vector<Difference>& differences) {
  using Kind = Difference::Kind;
  const bool has = after.colors.contains(color);
  if (has != before.colors.contains(color))
    differences.push_back({has ? Kind::AddColor : Kind::DropColor, nameOf(color)});
  const int was = before.weights[static_cast<int>(color)];
  const int is = after.weights[static_cast<int>(color)];
  if (has && was != is) differences.push_back({Kind::Weight, nameOf(color), was, is});
}

}  // namespace

std::vector<Difference> differencesBetween(const Level& before, const Level& after) {
  using Kind = Difference::Kind;
  std::vector<Difference> differences;
  if (before.moves != after.moves) differences.push_back({Kind::Moves, {}, before.moves, after.moves});
  for (int index = 0; index < after.goals.size(); ++index) {
    const Goal& goal = after.goals[index];
    if (index >= before.goals.size()) {
      differences.push_back({Kind::AddGoal, goal.subject().name, 0, goal.amount});
    } else if (goal != before.goals[index]) {
      differences.push_back({Kind::Amount, goal.subject().name, amountOf(before, index), amountOf(after, index)});
    }
  }
  if (before.foe && after.foe && before.foe->health != after.foe->health) {
    differences.push_back({Kind::Health, {}, before.foe->health, after.foe->health});
  }
  for (const auto [reward, tokens] : after.earns.thresholds()) {
    const int was = before.earns.fewestTokensFor(reward);
    if (was != tokens) differences.push_back({Kind::Reward, kindOf(reward).element, was, tokens});
  }
  for (const SignKind& kind : kSigns) {
    if (isToken(kind.sign)) {
      addColorDifferences(colorOf(kind.sign), before, after, differences);
    } else if (!kind.element.empty() && kind.weakensTo == Sign::Empty) {
      addElementDifferences(kind.element, before.board, after.board, differences);
    }
  }
  for (const GroundKind& kind : kGrounds) {
    if (!kind.element.empty() && kind.weakensTo == Ground::Bare) {
      addElementDifferences(kind.element, before.board, after.board, differences);
    }
  }
  return differences;
}

}  // namespace chainfall::chain
