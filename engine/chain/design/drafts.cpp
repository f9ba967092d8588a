#include "chain/design/drafts.h"

#include <algorithm>

#include "chain/rules/prospects.h"

namespace chainfall::chain::generation {
namespace {

// The colours by how many tokens of each are placed, the most first, and by lot among equals.
std::array<Color, kColorCount> colorsByCount(const Board& board, Random& random) {
  std::array colors = {Color::Red, Color::Green, Color::Blue, Color::Yellow, Color::Pink};
  random.shuffle(colors);
  std::ranges::stable_sort(colors, std::greater{}, [&](Color color) { return board.cellsOf(color).count(); });
  return colors;
}

// One chain would open a whole row of cages of one colour, so they get a pattern of the three rarest.
void varyCagedTokens(Board& board, Random& random) {
  const std::array colors = colorsByCount(board, random);
  for (const Cell cell : board.caged()) {
    const int fromSide = std::min(columnOf(cell), board.columns() - 1 - columnOf(cell));
    board.put(cell, tokenOf(colors[2 + (fromSide + rowOf(cell)) % 3]));
  }
}

// Blasts do most of the clearing, so nothing makes a small motif last like fewer of them.
Earns earnsFor(const Board& board, int toughness, Random& random) {
  const int thrift = std::clamp(toughness - 1 - random.below(2), 0, 3);
  const int bomb = std::array{9, 10, 12, 14}[thrift];
  const int first = thrift < 2 ? 5 : 6;
  const bool columns = board.cellsOf(Sign::Column).any();
  const bool prisms = board.cellsOf(Sign::Prism).any();
  const Earns earns = Earns().with(Sign::Bomb, bomb);
  if (columns) return earns.with(Sign::Column, first).with(Sign::Prism, prisms ? first + 2 : 0);
  if (prisms) return earns.with(Sign::Prism, first);
  return thrift == 0 ? Earns::usual() : earns.with(Sign::Rocket, 4 + thrift);
}

// Thrown moss matters only to a goal to clear it. With such a goal, anything else would undo the player's work.
Foe foeFor(const Level& level, Furnishings throws, Random& random) {
  const auto rank = [&](const MissileKind& kind) {
    const bool isGoal = level.goals.contains(Goal::about(kind.name()));
    const bool isAllowed = (throws & furnishingNamed(kind.name())) != 0;
    return (isGoal == (kind.missile == Missile::Moss) ? 2 : 0) + (isAllowed ? 1 : 0);
  };
  auto missiles = kMissiles;
  random.shuffle(missiles);
  const MissileKind kind = *std::ranges::max_element(missiles, {}, rank);
  const int every = 2 + random.below(2);
  // One bramble soon becomes many.
  const int count = every + random.below(2) - (kind.missile == Missile::Bramble ? 1 : 0);
  return {kMaxFoeHealth, kind.missile, count, every};
}

}  // namespace

bool addTwists(Draft& draft, const Idea& idea, Random& random) {
  constexpr int kNovaChain = 11;
  Level& level = draft.level;
  const auto has = [&](std::string_view name) { return (idea.elements & furnishingNamed(name)) != 0; };
  if (has("ring") && !level.hasRings()) level.earns = level.earns.withRing(has("nova") ? Sign::Nova : Sign::Bomb);
  if (has("nova") && !level.earns.gives(Sign::Nova)) {
    const auto& thresholds = level.earns.thresholds();
    level.earns = level.earns.with(Sign::Nova,
                                   std::max(kNovaChain, thresholds.empty() ? 0 : thresholds.front().fewestTokens + 2));
  }
  const auto isEarnedBonus = [&](const SignKind& kind) { return isBonus(kind.sign) && level.earns.gives(kind.sign); };
  if (has("combos") && std::ranges::any_of(kSigns, isEarnedBonus)) level.combos = true;
  if (has("foe") && !level.foe) {
    if (draft.counted.full()) return false;
    level.foe = foeFor(level, idea.throws, random);
    draft.counted.push(Goal::about("foe"));
  }
  if (level.goals.size() + draft.counted.size() > kMaxGoals || (level.hasRings() && !mayHaveRing(level.board)))
    return false;
  return !has("current") || addCurrents(level, random);
}

std::optional<Draft> draftOf(const Picture& picture, const Idea& idea, int toughness, Random& random) {
  Draft draft{.level = {.board = picture.board}};
  Level& level = draft.level;
  if (idea.lead && kFurniture[*idea.lead].use == Use::Task) level.goals.push(Goal::about(kFurniture[*idea.lead].name));
  for (int row = 0; row < std::ssize(kFurniture); ++row) {
    const Furniture& furniture = kFurniture[row];
    if (!isAmong(row, idea.elements) || !furniture.isPlaced()) continue;
    const int span = furniture.most - furniture.fewest;
    Placing placing{furniture.fewest, furniture.most, std::clamp(std::min(toughness, 2) + random.below(4) - 1, 0, 2)};
    if (toughness > 1 && row == idea.lead) placing.fewest += random.below(span / 2 + 1);
    if (toughness < -1 || row != idea.lead) placing.most -= span / 3;
    if (!furnish(level, furniture.element(), picture, placing, random)) return std::nullopt;
    // A second motif lengthens a level and takes none of its blasts away.
    const int room = furniture.most * 3 / 2 - level.board.cellsOf(furniture.element()).count();
    if (row == idea.lead && toughness > 1 + random.below(3)) {
      furnish(level, furniture.element(), picture, {furniture.fewest, room, placing.strength}, random);
    }
  }
  for (const bool scenery : {false, true}) {
    if (scenery) draft.keptGoals = level.goals.size();
    for (int row = 0; row < std::ssize(kFurniture); ++row) {
      const Furniture& each = kFurniture[row];
      if (!isAmong(row, idea.elements) || row == idea.lead || each.use != Use::Task) continue;
      if (each.isScenery() == scenery) level.goals.push(Goal::about(each.name));
    }
  }
  if (toughness > 1) varyCagedTokens(level.board, random);
  level.earns = earnsFor(level.board, toughness, random);

  const std::array colors = colorsByCount(level.board, random);
  const bool five = level.board.cellsOf(colors.back()).any() || toughness + random.below(4) > 0;
  level.colors.clear();
  for (int color = 0; color < kColorCount; ++color) {
    if (five || static_cast<Color>(color) != colors.back()) level.colors.push(static_cast<Color>(color));
  }

  if (idea.counts) draft.counted.push(idea.scores ? Goal::score(0) : Goal::collect(colors[0], 0));
  if (idea.counts && !idea.scores && !idea.lead) draft.counted.push(Goal::collect(colors[1], 0));
  if (!addTwists(draft, idea, random) || flawsOf(level) > 0) return std::nullopt;
  return draft;
}

Naming namingOf(const Picture& picture, const Idea& idea, std::uint32_t turn) {
  const std::string_view counted = idea.scores ? "score" : "collect";
  return {picture.key, idea.lead ? kFurniture[*idea.lead].name : counted, static_cast<int>(turn % kWordings)};
}

}  // namespace chainfall::chain::generation
