#include "api/core/game_review.h"

#include "api/core/arguments.h"
#include "chain/formats/play.h"
#include "chain/formats/save.h"
#include "chain/review/review_lines.h"

using namespace chainfall;

namespace {

struct GameUnderReview {
  std::vector<chain::Move> moves;
  chain::Reviewer reviewer;
};

std::optional<GameUnderReview> underReview;

}  // namespace

const char* cf_start_review(const char* save, std::uint32_t saveSize) {
  underReview.reset();
  const Reading<chain::Save> reading = chain::readSave({save, saveSize});
  Json json;
  if (!reading.value || !reading.value->replayable) {
    json["problems"] = problemsJson(reading.problems);
    return api::answerJson(json);
  }
  const chain::Save& game = *reading.value;
  const GameUnderReview& begun = underReview.emplace(GameUnderReview{game.moves, {game.level.rules, game.seed}});
  json["moves"] = chain::movesJson(game.moves);
  json["total"] = chain::reviewLine<Json>(begun.reviewer.total());
  return api::answerValue(std::move(json));
}

const char* cf_review_next_move() {
  if (!underReview) return api::answerValue(nullptr);
  auto& [moves, reviewer] = *underReview;
  const auto next = static_cast<std::size_t>(reviewer.total().moves);
  if (next == moves.size()) return api::answerValue(nullptr);
  Json json;
  json["line"] = chain::reviewLine<Json>(reviewer.review(moves[next]));
  json["total"] = chain::reviewLine<Json>(reviewer.total());
  return api::answerValue(std::move(json));
}

const char* cf_is_about_as_good(const char* save, std::uint32_t saveSize, const char* tried, std::uint32_t triedSize,
                                const char* better, std::uint32_t betterSize, const char* made,
                                std::uint32_t madeSize) {
  api::Arguments arguments;
  const chain::Save saved = arguments.take(chain::readSave({save, saveSize}));
  if (arguments.bad()) return arguments.answerProblems();
  const chain::Game game(saved.level.rules, saved.position);
  const auto take = [&](std::string_view text) { return arguments.take(chain::readLegalMove(text, game)); };
  const std::array moves = {take({tried, triedSize}), take({better, betterSize}), take({made, madeSize})};
  if (arguments.bad()) return arguments.answerProblems();
  return api::answerValue(chain::isAboutAsGood(game, moves[0], moves[1], moves[2]));
}
