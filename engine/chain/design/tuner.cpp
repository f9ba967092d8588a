#include "chain/design/tuner.h"

#include <algorithm>
#include <cstdlib>

#include "chain/design/assessment.h"
#include "chain/design/tuning_search.h"

namespace chainfall::chain {
namespace {

constexpr int kCheckGames = 2000;
constexpr int kPaceGames = 400;
// A check that is further off than this starts another search from there, on other games.
constexpr int kDoubtful = 30;
constexpr std::uint32_t kMostSearches = 3;

bool leavesGoalIdle(const Tuned& tuned, const TuningBrief& brief) {
  return std::ranges::any_of(idleGoals(tuned.level, tuned.check), [&](int goal) { return brief.parts[goal] > 0; });
}

// Searches from the series' level until a check on other games agrees.
Work<Tuned> tunedIn(Tuned::Way way, Series series, TuningBrief brief) {
  Tuned tuned{way, series.level};
  for (std::uint32_t round = 0; round < kMostSearches; ++round) {
    const Series searched{tuned.level, series.bot, branchOf(series.seed, 2 * round)};
    const Nearest nearest = co_await searchForRate(searched, brief);
    tuned.level = nearest.level;
    const Series unseen{tuned.level, series.bot, branchOf(series.seed, 2 * round + 1)};
    tuned.check = co_await playSeries(unseen, 0, kCheckGames);
    const int miss = std::abs(tuned.rate() - brief.target);
    const bool isSound = tuned.level == brief.bounds.original || !leavesGoalIdle(tuned, brief);
    tuned.reached = miss <= kTunedWithin && isSound;
    if ((miss <= kDoubtful && isSound) || std::abs(nearest.gap) > kTunedWithin) break;
  }
  if (tuned.level != brief.bounds.original && !brief.kept.stars)
    tuned.level.stars = fittedStars(tuned.level, tuned.check);
  co_return tuned;
}

Work<bool> offer(Tuned::Way way, Series series, TuningBrief brief, std::vector<Tuned>& choices) {
  const Tuned tuned = co_await tunedIn(way, series, brief);
  if (tuned.reached) choices.push_back(tuned);
  co_return tuned.reached;
}

Work<bool> offerUnkept(Series series, TuningBrief brief, std::vector<Tuned>& choices) {
  bool found = false;
  if (std::exchange(brief.kept.moves, false)) found = co_await offer(Tuned::Way::OtherMoves, series, brief, choices);
  if (found || std::exchange(brief.kept, {}) == Kept{}) co_return found;
  co_return co_await offer(Tuned::Way::Unkept, series, brief, choices);
}

// Only if no board keeps every goal in play may one fall idle.
Work<bool> offerReshaped(Series series, TuningBrief brief, std::vector<Tuned>& choices) {
  brief.bounds.latitude = Latitude::Free;
  const bool found = co_await offer(Tuned::Way::Reshaped, series, brief, choices);
  if (found || std::exchange(brief.parts, {}) == GoalFloors{}) co_return found;
  brief.kept.goals = true;
  co_return co_await offer(Tuned::Way::Reshaped, series, brief, choices);
}

Work<bool> offerCounted(Series series, TuningBrief brief, std::vector<Tuned>& choices) {
  if (countedGoals(series.level) == 0) series.level = withAddedGoal(series.level);
  brief.parts = {};
  brief.kept.board = brief.kept.rewards = true;
  Prober prober(series.bot, series.seed, brief.target);
  const std::vector<Level> ladder =
      amountLadder(series.level, series.level, Toward::Harder, countedGoals(series.level));
  series.level = co_await prober.climb(ladder);
  co_return co_await offer(Tuned::Way::Counted, series, brief, choices);
}

}  // namespace

const Tuned& Tuning::reshaped() const {
  const auto found = std::ranges::find_if(choices, [](const Tuned& each) { return each.way >= Tuned::Way::Reshaped; });
  return found == choices.end() ? gentle : *found;
}

Work<Tuning> tune(Series series, int target, Kept kept) {
  const Level& level = series.level;
  Tuning tuning{.gentle = {.level = level}};
  if (level.isRiddle()) co_return tuning;
  const Series asDrawn{level, series.bot, branchOf(series.seed, 1)};
  const Tally before = co_await playSeries(asDrawn, 0, kCheckGames);
  tuning.rateBefore = perThousand(before.wins, before.games);
  tuning.gentle.check = before;

  Series playedOn = asDrawn;
  playedOn.level.moves = kMaxMoves;
  const Tally pace = co_await playSeries(playedOn, 0, before.wins > 0 ? kPaceGames : kPaceGames / 4);
  tuning.movesNeeded = movesNeeded(pace, target);

  // Where nearly every game is lost every goal is unmet, so only games played on can tell which of them matter.
  TuningBrief brief{{level}, kept, target};
  const Tally& telling = tuning.rateBefore < kIdlePart ? pace : before;
  for (int goal = 0; goal < level.goals.size() && level.goals.size() > 1; ++goal) {
    const int part = partOf(telling, goal, telling.games / 20);
    if (part >= kIdlePart) brief.parts[goal] = part;
  }

  const Tuned gentle = co_await tunedIn(Tuned::Way::Gentle, series, brief);
  const int missBefore = std::abs(tuning.rateBefore - target);
  const bool isWorthIt = 3 * std::abs(gentle.rate() - target) <= 2 * missBefore && !leavesGoalIdle(gentle, brief);
  tuning.gentle.reached = missBefore <= kTunedWithin;
  if (gentle.reached || isWorthIt) tuning.gentle = gentle;
  if (tuning.gentle.reached) co_return tuning;
  co_await offerUnkept(series, brief, tuning.choices);
  if (!kept.board) co_await offerReshaped(series, brief, tuning.choices);
  if (!kept.goals && tuning.rateBefore > target) co_await offerCounted(series, brief, tuning.choices);
  co_return tuning;
}

Work<Tuning> tuneStars(Series series) {
  Tuned tuned{.level = series.level};
  if (!series.level.isRiddle()) {
    tuned.check = co_await playSeries(series, 0, kCheckGames);
    tuned.level.stars = fittedStars(series.level, tuned.check);
  }
  tuned.reached = tuned.check.wins > 0;
  co_return Tuning{tuned, tuned.rate()};
}

}  // namespace chainfall::chain
