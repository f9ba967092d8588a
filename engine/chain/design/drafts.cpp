#include "chain/design/drafts.h"

#include <algorithm>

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
  const int thrift = std::clamp(toughness - random.below(3), 0, 3);
  const int bomb = std::array{9, 10, 12, 0}[thrift];
  const int first = thrift < 2 ? 5 : 6;
  const bool columns = board.cellsOf(Sign::Column).any();
  const bool prisms = board.cellsOf(Sign::Prism).any();
  const Earns earns = Earns().with(Sign::Bomb, bomb);
  if (columns) return earns.with(Sign::Column, first).with(Sign::Prism, prisms ? first + 2 : 0);
  if (prisms) return earns.with(Sign::Prism, first);
  return thrift == 0 ? Earns::usual() : earns.with(Sign::Rocket, 4 + thrift);
}

}  // namespace

std::optional<Draft> draftOf(const Picture& picture, const Idea& idea, int toughness, Random& random) {
  Draft draft{.level = {.board = picture.board}};
  Level& level = draft.level;
  if (idea.lead) level.goals.push(Goal::about(kFurniture[*idea.lead].name));
  for (int row = 0; row < std::ssize(kFurniture); ++row) {
    if (!isAmong(row, idea.elements)) continue;
    const Furniture& furniture = kFurniture[row];
    const int span = furniture.most - furniture.fewest;
    Placing placing{furniture.fewest, furniture.most, std::clamp(std::min(toughness, 2) + random.below(4) - 1, 0, 2)};
    if (toughness > 1 && row == idea.lead) placing.fewest += random.below(span / 3 + 1);
    if (toughness < -1 || row != idea.lead) placing.most -= span / 3;
    if (!furnish(level, furniture.element(), picture, placing, random)) return std::nullopt;
  }
  for (const bool scenery : {false, true}) {
    if (scenery) draft.keptGoals = level.goals.size();
    for (int row = 0; row < std::ssize(kFurniture); ++row) {
      const Furniture& each = kFurniture[row];
      if (!isAmong(row, idea.elements) || row == idea.lead || each.isReward()) continue;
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

  draft.counted.push(idea.scores ? Goal::score(0) : Goal::collect(colors[0], 0));
  if (!idea.scores && !idea.lead) draft.counted.push(Goal::collect(colors[1], 0));
  draft.mustCount = !idea.lead || random.below(3) == 0;
  if (flawsOf(level) > 0) return std::nullopt;
  return draft;
}

Naming namingOf(const Picture& picture, const Idea& idea, std::uint32_t turn) {
  const std::string_view counted = idea.scores ? "score" : "collect";
  return {picture.key, idea.lead ? kFurniture[*idea.lead].name : counted, static_cast<int>(turn % kWordings)};
}

int cellsApart(const Board& a, const Board& b) {
  const auto plain = [](Sign sign) { return isToken(sign) ? Sign::RandomToken : sign; };
  int apart = 0;
  for (const Cell cell : Bitboard::all()) {
    if (plain(a.at(cell)) != plain(b.at(cell)) || a.groundAt(cell) != b.groundAt(cell)) ++apart;
  }
  return apart;
}

}  // namespace chainfall::chain::generation
