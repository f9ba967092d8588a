#include "api/core/bots.h"

#include <limits>

#include "api/common/formats.h"
#include "api/core/tally_json.h"
#include "bots/signature.h"
#include "bots/simulator.h"
#include "bots/statistics.h"
#include "chain/notation.h"
#include "formats/save.h"

using namespace chainfall;
using formats::Json;

namespace {

const char* answerValue(Json value) {
  Json outcome;
  outcome["value"] = std::move(value);
  return api::answerJson(outcome);
}

// Reads a call's arguments, and gathers their errors. Warnings stop nothing, and would hide the cause.
class Arguments {
 public:
  bool bad() const { return !problems_.empty(); }
  const char* answerProblems() const {
    Json outcome;
    outcome["problems"] = formats::problemsJson(problems_);
    return api::answerJson(outcome);
  }

  // A default value stands in for a bad one.
  template <class Value>
  Value take(const formats::Reading<Value>& reading) {
    for (const formats::Problem& problem : reading.problems) {
      if (problem.isError()) problems_.push_back(problem);
    }
    return reading.value.value_or(Value{});
  }
  chain::Level level(const char* text, std::uint32_t size) { return take(formats::readLevel({text, size})).rules; }
  bots::Tally tally(const char* text, std::uint32_t size) { return take(api::readTally({text, size})); }
  bots::Bot bot(int index) { return bots::kBots[number("bot", index, bots::kBots.size() - 1)]; }
  int number(const char* name, int value, int max) {
    if (value >= 0 && value <= max) return value;
    problems_.push_back({"bad-number", "$", {{"key", name}, {"value", value}, {"min", std::int64_t{0}}, {"max", max}}});
    return 0;
  }

 private:
  formats::Problems problems_;
};

Json heatJson(const chain::Board& board, const bots::Tally& tally) {
  Json rows = Json::array();
  for (int row = 0; row < board.rows(); ++row) {
    Json shares = Json::array();
    for (int column = 0; column < board.columns(); ++column) {
      shares.push_back(bots::shareOf(tally.obstaclesLeft[chain::cellAt(column, row)], tally.losses()));
    }
    rows.push_back(std::move(shares));
  }
  return rows;
}

Json summaryJson(const chain::Level& level, const bots::Tally& tally) {
  const bots::Interval interval = bots::wilsonInterval(tally.wins, tally.games);
  return {{"games", tally.games},
          {"wins", tally.wins},
          {"losses", tally.losses()},
          {"winRate", bots::shareOf(tally.wins, tally.games)},
          {"interval", {interval.low, interval.high}},
          {"thisDealOnly", level.seed.has_value()},
          {"curve", bots::winRateCurve(tally)},
          {"goalFailures", std::vector(tally.goalFailures.begin(), tally.goalFailures.begin() + level.goals.size())},
          {"nearMisses", tally.nearMisses},
          {"stuck", tally.stuck},
          {"heat", heatJson(level.board, tally)}};
}

}  // namespace

const char* cf_simulate(const char* level, std::uint32_t levelSize, int bot, std::uint32_t seed, std::uint32_t first,
                        int count, int curve) {
  Arguments arguments;
  const bots::Series series{arguments.level(level, levelSize), arguments.bot(bot), seed, curve != 0};
  const int games = arguments.number("count", count, std::numeric_limits<int>::max());
  if (arguments.bad()) return arguments.answerProblems();
  return answerValue(api::tallyJson(bots::simulate(series, first, games)));
}

const char* cf_merge_tallies(const char* a, std::uint32_t aSize, const char* b, std::uint32_t bSize) {
  Arguments arguments;
  bots::Tally sum = arguments.tally(a, aSize);
  sum += arguments.tally(b, bSize);
  return arguments.bad() ? arguments.answerProblems() : answerValue(api::tallyJson(sum));
}

const char* cf_summarize(const char* level, std::uint32_t levelSize, const char* tally, std::uint32_t tallySize) {
  Arguments arguments;
  const chain::Level rules = arguments.level(level, levelSize);
  const bots::Tally counts = arguments.tally(tally, tallySize);
  return arguments.bad() ? arguments.answerProblems() : answerValue(summaryJson(rules, counts));
}

const char* cf_advise(const char* tally, std::uint32_t tallySize, int winsPerThousand) {
  Arguments arguments;
  const bots::Tally counts = arguments.tally(tally, tallySize);
  const int target = arguments.number("winsPerThousand", winsPerThousand, 1000);
  if (arguments.bad()) return arguments.answerProblems();
  const std::optional<bots::Advice> advice = bots::advise(counts, target);
  if (!advice) return answerValue(nullptr);
  return answerValue({{"moves", advice->moves}, {"winRate", advice->winRate}, {"stars", advice->stars}});
}

const char* cf_winning_game(const char* level, std::uint32_t levelSize, int bot, std::uint32_t seed,
                            std::uint32_t game) {
  Arguments arguments;
  const bots::Series series{arguments.level(level, levelSize), arguments.bot(bot), seed};
  if (arguments.bad()) return arguments.answerProblems();
  const std::optional<bots::WinningGame> win = bots::winningGame(series, game);
  if (!win) return answerValue(nullptr);
  Json moves = Json::array();
  for (const chain::Move& move : win->moves) moves.push_back(chain::moveText(move));
  return answerValue({{"seed", win->seed}, {"moves", moves}, {"stars", win->stars}});
}

const char* cf_hint(const char* save, std::uint32_t saveSize) {
  Arguments arguments;
  const formats::Save saved = arguments.take(formats::readSave({save, saveSize}));
  if (arguments.bad()) return arguments.answerProblems();
  const std::optional<chain::Move> move = bots::hint(chain::Game(saved.level.rules, saved.position));
  return answerValue(move ? Json(chain::moveText(*move)) : Json(nullptr));
}

const char* cf_signature() { return api::answerJson(bots::rulesSignature().digest); }
