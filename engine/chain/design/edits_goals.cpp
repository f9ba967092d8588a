#include <algorithm>
#include <cstdlib>

#include "chain/design/edits.h"

namespace chainfall::chain {
namespace {

// The roundest step that is no more than a fiftieth of the amount.
int amountStep(const Goal& goal, int amount) {
  int step = goal.measure() == Measure::Points ? 10 : 1;
  for (int times = 5; step * times * 50 <= amount; times = 7 - times) step *= times;
  return step;
}

int mostAmountOf(const Level& level, const Goal& goal) {
  if (goal.measure() == Measure::Harm) return kMaxFoeHealth;
  const bool runsOut =
      goal.measure() == Measure::Gone || (goal.measure() == Measure::Collected && !level.colors.contains(goal.color()));
  return runsOut ? level.board.cellsOf(goal.subject().element).count() : kindOf(goal.subject().type).mostAmount;
}

// The same amount, if it may go no further.
int nextAmount(const Level& original, const Level& level, int index, Toward toward) {
  const Goal& goal = level.goals[index];
  const int amount = amountOf(level, index);
  const int step = amountStep(goal, amount);
  if (toward == Toward::Harder) return std::min((amount / step + 1) * step, mostAmountOf(level, goal));
  const int least = goal.measure() == Measure::Gone ? amountOf(original, index) - amountOf(original, index) / 3 : 1;
  const int next = (amount - 1) / step * step;
  return next < least ? amount : next;
}

}  // namespace

int amountOf(const Level& level, int goal) {
  const Goal& asked = level.goals[goal];
  if (level.foe && asked.measure() == Measure::Harm) return level.foe->health;
  return asked.amount > 0 ? asked.amount : level.board.cellsOf(asked.subject().element).count();
}

void setAmount(Level& level, int goal, int amount) {
  Goal& asked = level.goals[goal];
  if (level.foe && asked.measure() == Measure::Harm) {
    level.foe->health = amount;
  } else {
    asked.amount = asked.measure() == Measure::Gone && amount == mostAmountOf(level, asked) ? 0 : amount;
  }
}

GoalSet countedGoals(const Level& level) {
  GoalSet goals = 0;
  for (int goal = 0; goal < level.goals.size(); ++goal) {
    if (level.goals[goal].measure() != Measure::Gone) goals |= 1U << goal;
  }
  return goals;
}

std::vector<Level> amountLadder(const Level& original, const Level& level, Toward toward, GoalSet goals) {
  std::vector<Level> ladder = {level};
  while (true) {
    const Level& top = ladder.back();
    Level next = top;
    // In thousandths of the first rung's amount. The goals that would have come least far take the step.
    std::int64_t least = INT64_MAX;
    for (int goal = 0; goal < level.goals.size(); ++goal) {
      if (!isAmong(goal, goals)) continue;
      const int amount = nextAmount(original, top, goal, toward);
      const int start = amountOf(level, goal);
      const std::int64_t way = std::int64_t{std::abs(amount - start)} * 1000 / start;
      if (amount == amountOf(top, goal) || way > least) continue;
      if (way < least) next = top;
      least = way;
      setAmount(next, goal, amount);
    }
    if (next == top) return ladder;
    ladder.push_back(next);
  }
}

Level withAddedGoal(Level level) {
  const Color color = std::ranges::max(level.colors, {}, [&](Color each) { return level.board.cellsOf(each).count(); });
  if (!level.goals.full()) level.goals.push(Goal::collect(color, 1));
  return level;
}

std::vector<Level> rewardLadder(const Bounds& bounds, const Level& level, Toward toward) {
  std::vector<Level> ladder = {level};
  while (true) {
    const Earns earns = ladder.back().earns;
    Level next = ladder.back();
    // In hundredths of the chain as it was drawn. The reward that would have come least far takes the step.
    int least = bounds.latitude == Latitude::Slight || toward == Toward::Easier ? 34 : 201;
    for (const Earns::Threshold& threshold : earns.thresholds()) {
      const int tokens = threshold.fewestTokens + (toward == Toward::Harder ? 1 : -1);
      const int drawn = bounds.original.earns.fewestTokensFor(threshold.reward);
      const int way = 100 * (toward == Toward::Harder ? tokens - drawn : drawn - tokens) / drawn;
      const auto takes = [&](const Earns::Threshold& other) { return other.fewestTokens == tokens; };
      if (way >= least || tokens < kFewestTokensToEarn || tokens > kMaxCells ||
          std::ranges::any_of(earns.thresholds(), takes))
        continue;
      least = way;
      next.earns = earns.with(threshold.reward, tokens);
    }
    if (next.earns == earns) return ladder;
    ladder.push_back(next);
  }
}

}  // namespace chainfall::chain
