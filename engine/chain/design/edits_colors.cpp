#include <algorithm>
#include <tuple>

#include "chain/design/edits.h"

namespace chainfall::chain {
namespace {

constexpr int kFewestDealtColors = 3;
// Of one of the last three colours.
constexpr int kLeastLastWeight = 25;
// A weight tells the more, the further it is from the others. Each of these steps is worth up to three points.
constexpr std::array kWeightSteps = {2,   4,   6,   8,   10,  12,  15,  17,  20,  22,  25,  27,
                                     30,  32,  35,  40,  45,  50,  55,  60,  65,  75,  85,  100,
                                     110, 120, 130, 140, 150, 175, 200, 250, 300, 400, 600, 1000};

int& weightOn(Level& level, Color color) { return level.weights[static_cast<int>(color)]; }

// 0 below the least.
int lighterWeight(int weight) {
  const auto step = std::ranges::lower_bound(kWeightSteps, weight);
  return step == kWeightSteps.begin() ? 0 : *(step - 1);
}
int heavierWeight(int weight) { return *std::ranges::upper_bound(kWeightSteps, std::min(weight, kMaxWeight - 1)); }

// A goal collects it, or most of the cages that a goal is to open hold it.
bool isAsked(const Level& level, Color color) {
  const auto cagedOf = [&](Color each) { return (level.board.cellsOf(each) & level.board.caged()).count(); };
  const bool isCaged = cagedOf(color) > 0 && color == std::ranges::max(level.colors, {}, cagedOf);
  return std::ranges::any_of(level.goals, [&](const Goal& goal) {
    return goal == Goal::collect(color, goal.amount) || (isCaged && goal.subject().name == "cage");
  });
}

// The colours that no goal asks for: the rarest first, and then those that the picture uses least.
std::vector<Color> spareColors(const Level& level, bool dealt) {
  std::vector<Color> colors;
  for (int index = kColorCount - 1; index >= 0; --index) {
    const auto color = static_cast<Color>(index);
    if (level.colors.contains(color) == dealt && !isAsked(level, color)) colors.push_back(color);
  }
  std::ranges::stable_sort(colors, {}, [&](Color color) {
    return std::tuple(level.weights[static_cast<int>(color)],
                      (level.board.cellsOf(color) & level.board.caged()).count(), level.board.cellsOf(color).count());
  });
  return colors;
}

bool thinSpareColor(Level& level) {
  const std::vector<Color> spare = spareColors(level, true);
  if (spare.empty()) return false;
  int& weight = weightOn(level, spare.front());
  if (level.colors.size() <= kFewestDealtColors && weight <= kLeastLastWeight) return false;
  weight = lighterWeight(weight);
  if (weight > 0) return true;
  weight = kUsualWeight;
  const Palette before = level.colors;
  level.colors.clear();
  for (const Color color : before) {
    if (color != spare.front()) level.colors.push(color);
  }
  return true;
}

bool evenOutColors(const Level& original, Level& level) {
  for (const Color color : spareColors(level, true)) {
    int& weight = weightOn(level, color);
    if (weight == kUsualWeight) continue;
    weight = weight < kUsualWeight ? heavierWeight(weight) : lighterWeight(weight);
    return true;
  }
  const std::vector<Color> missing = spareColors(level, false);
  if (missing.empty()) return false;
  const auto dropped = std::ranges::find_if(missing, [&](Color color) { return original.colors.contains(color); });
  level.colors.push(dropped == missing.end() ? missing.back() : *dropped);
  weightOn(level, level.colors.back()) = kWeightSteps.front();
  return true;
}

}  // namespace

std::vector<Level> colorLadder(const Level& original, const Level& level, Toward toward) {
  std::vector<Level> ladder = {level};
  for (Level next = level; toward == Toward::Easier ? thinSpareColor(next) : evenOutColors(original, next);) {
    ladder.push_back(next);
  }
  return ladder;
}

std::optional<Level> withColorChanged(const Level& level, Toward toward) {
  for (Level& rung : colorLadder(level, level, toward)) {
    if (rung.colors.size() < level.colors.size()) return rung;
    if (rung.colors.size() > level.colors.size() && weightOn(rung, rung.colors.back()) == kUsualWeight) return rung;
  }
  return std::nullopt;
}

std::vector<Level> askedColorLadder(const Level& level, Toward toward) {
  constexpr int kStep = 5;
  std::vector<Level> ladder = {level};
  if (std::ranges::all_of(level.colors, [&](Color color) { return isAsked(level, color); })) return ladder;
  while (true) {
    Level next = ladder.back();
    for (const Color color : level.colors) {
      const int weight = weightOn(next, color) + (toward == Toward::Easier ? kStep : -kStep);
      const bool fits = toward == Toward::Easier ? weight <= 2 * kUsualWeight : weight >= kUsualWeight / 4;
      if (isAsked(level, color) && fits) weightOn(next, color) = weight;
    }
    if (next == ladder.back()) return ladder;
    ladder.push_back(next);
  }
}

}  // namespace chainfall::chain
