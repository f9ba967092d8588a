#include "api/core/bots.h"

#include <limits>

#include "api/core/arguments.h"
#include "chain/bots/signature.h"
#include "chain/bots/simulator.h"
#include "chain/bots/statistics.h"
#include "chain/formats/play.h"
#include "chain/formats/save.h"
#include "chain/review/endgame.h"
#include "chain/rules/notation.h"

using namespace chainfall;
using api::answerValue;
using api::Arguments;

namespace {

Json heatJson(const chain::Board& board, const chain::Tally& tally) {
  Json rows = Json::array();
  for (int row = 0; row < board.rows(); ++row) {
    Json shares = Json::array();
    for (int column = 0; column < board.columns(); ++column) {
      shares.push_back(chain::shareOf(tally.obstaclesLeft[chain::cellAt(column, row)], tally.losses()));
    }
    rows.push_back(std::move(shares));
  }
  return rows;
}

Json summaryJson(const chain::Level& level, const chain::Tally& tally) {
  const chain::Interval interval = chain::wilsonInterval(tally.wins, tally.games);
  return {{"games", tally.games},
          {"wins", tally.wins},
          {"losses", tally.losses()},
          {"winRate", chain::shareOf(tally.wins, tally.games)},
          {"interval", {interval.low, interval.high}},
          {"thisDealOnly", level.seed.has_value()},
          {"curve", chain::winRateCurve(tally)},
          {"goalFailures", std::vector(tally.goalFailures.begin(), tally.goalFailures.begin() + level.goals.size())},
          {"nearMisses", tally.nearMisses},
          {"stuck", tally.stuck},
          {"heat", heatJson(level.board, tally)}};
}

}  // namespace

const char* cf_simulate(const char* level, std::uint32_t levelSize, int bot, std::uint32_t seed, std::uint32_t first,
                        int count, int curve) {
  Arguments arguments;
  const chain::Series series{arguments.level(level, levelSize), arguments.bot(bot), seed, curve != 0};
  const int games = arguments.number("count", count, std::numeric_limits<int>::max());
  if (arguments.bad()) return arguments.answerProblems();
  return answerValue(api::tallyJson(chain::simulate(series, first, games)));
}

const char* cf_merge_tallies(const char* a, std::uint32_t aSize, const char* b, std::uint32_t bSize) {
  Arguments arguments;
  chain::Tally sum = arguments.tally(a, aSize);
  sum += arguments.tally(b, bSize);
  return arguments.bad() ? arguments.answerProblems() : answerValue(api::tallyJson(sum));
}

const char* cf_summarize(const char* level, std::uint32_t levelSize, const char* tally, std::uint32_t tallySize) {
  Arguments arguments;
  const chain::Level rules = arguments.level(level, levelSize);
  const chain::Tally counts = arguments.tally(tally, tallySize);
  return arguments.bad() ? arguments.answerProblems() : answerValue(summaryJson(rules, counts));
}

const char* cf_winning_game(const char* level, std::uint32_t levelSize, int bot, std::uint32_t seed,
                            std::uint32_t game) {
  Arguments arguments;
  const chain::Series series{arguments.level(level, levelSize), arguments.bot(bot), seed};
  if (arguments.bad()) return arguments.answerProblems();
  const std::optional<chain::WinningGame> win = chain::winningGame(series, game);
  if (!win) return answerValue(nullptr);
  return answerValue({{"seed", win->seed}, {"moves", chain::movesJson(win->moves)}, {"stars", win->stars}});
}

const char* cf_hint(const char* save, std::uint32_t saveSize) {
  Arguments arguments;
  const chain::Save saved = arguments.take(chain::readSave({save, saveSize}));
  if (arguments.bad()) return arguments.answerProblems();
  const std::optional<chain::Move> move = chain::hint(chain::Game(saved.level.rules, saved.position));
  return answerValue(move ? Json(chain::moveText(*move)) : Json(nullptr));
}

const char* cf_signatures() {
  Json json;
  json["digest"] = chain::rulesSignature().digest;
  json["elementsDigest"] = chain::elementsSignature().digest;
  json["powersDigest"] = chain::powersSignature().digest;
  return api::answerJson(json);
}
