#include "api/core/twenty48_core.h"

#include "api/common/formats.h"
#include "twenty48/bots/review.h"
#include "twenty48/formats/play.h"
#include "twenty48/formats/problem_kinds.h"
#include "twenty48/formats/save.h"
#include "twenty48/rules/notation.h"

using namespace chainfall;

namespace {

const char* answerWith(const Problems& problems, const char* key, Json value) {
  Json json;
  json["problems"] = problemsJson(problems);
  json[key] = std::move(value);
  return api::answerJson(json);
}

std::optional<twenty48::Bot> networkBot;

Problems noNetwork() {
  using twenty48::operator""_code;
  return oneProblem("2048-no-network"_code, {}, "$");
}

int inTenThousandths(twenty48::Danger danger) {
  return static_cast<int>((std::int64_t{danger} * 10'000 + twenty48::kCertain / 2) / twenty48::kCertain);
}

Json weighingJson(const twenty48::Weighing& weighing) {
  Json json;
  if (!weighing.best) return json;
  json["best"] = twenty48::directionName(*weighing.best);
  for (const twenty48::Direction direction : twenty48::kDirections) {
    const std::optional<twenty48::Danger> danger = weighing.dangers[static_cast<int>(direction)];
    if (danger) json["dangers"][twenty48::directionName(direction)] = inTenThousandths(*danger);
  }
  return json;
}

}  // namespace

const char* cf_twenty48_load_network(const char* bytes, std::uint32_t size) {
  std::optional<twenty48::Network> network = twenty48::Network::read({bytes, size});
  if (!network) return api::answerJson(problemsJson(noNetwork()));
  networkBot.emplace(std::move(*network));
  return api::answerJson(Json::array());
}

const char* cf_twenty48_weigh(const char* board, std::uint32_t boardSize) {
  if (!networkBot) return answerWith(noNetwork(), "weighing", Json());
  twenty48::Bot& bot = *networkBot;
  const auto reading = twenty48::readBoard({board, boardSize});
  return answerWith(reading.problems, "weighing", reading.value ? weighingJson(bot.weigh(*reading.value)) : Json());
}

const char* cf_twenty48_review(const char* save, std::uint32_t saveSize, int first, int end) {
  if (!networkBot) return answerWith(noNetwork(), "moves", Json::array());
  twenty48::Bot& bot = *networkBot;
  const auto reading = twenty48::readSave({save, saveSize});
  if (!reading.value) return answerWith(reading.problems, "moves", Json::array());
  Json moves = Json::array();
  for (const twenty48::MoveReview& move : twenty48::reviewMoves(bot, *reading.value, first, end)) {
    Json json;
    json["played"] = twenty48::directionName(move.played);
    json["rise"] = inTenThousandths(move.rise);
    json["weighing"] = weighingJson(move.weighing);
    moves.push_back(std::move(json));
  }
  return answerWith(reading.problems, "moves", std::move(moves));
}

const char* cf_twenty48_play(const char* board, std::uint32_t boardSize, std::uint32_t seed, const char* moves,
                             std::uint32_t movesSize) {
  twenty48::Model model(seed);
  if (boardSize > 0) {
    const auto reading = twenty48::readBoard({board, boardSize});
    if (!reading.value) return answerWith(reading.problems, "states", Json::array());
    model = twenty48::Model(*reading.value, seed);
  }
  twenty48::EventLog log;
  Json states = Json::array();
  states.push_back(twenty48::stateJson(model, log));
  std::string_view rest(moves, movesSize);
  for (std::size_t end = 0; (end = rest.find('\n')) != std::string_view::npos; rest.remove_prefix(end + 1)) {
    const auto move = twenty48::readMove(rest.substr(0, end));
    if (!move.value) return answerWith(move.problems, "states", std::move(states));
    model.move(*move.value, &log);
    states.push_back(twenty48::stateJson(model, log));
  }
  return answerWith({}, "states", std::move(states));
}
