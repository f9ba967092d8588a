#include "api/core/levels.h"

#include <algorithm>

#include "chain/formats/pack.h"
#include "chain/formats/play.h"
#include "chain/formats/upgrade.h"
#include "chain/rules/notation.h"
#include "chain/rules/prospects.h"

using namespace chainfall;

namespace {

Problems playMoves(chain::Game game, std::string_view lines, Json& states) {
  states.push_back(chain::stateJson(game));
  while (!lines.empty()) {
    const std::string_view line = lines.substr(0, lines.find('\n'));
    lines.remove_prefix(std::min(line.size() + 1, lines.size()));
    const Reading<chain::Move> move = chain::readLegalMove(line, game);
    if (!move.value) return move.problems;
    game.play(*move.value);
    states.push_back(chain::stateJson(game));
  }
  return {};
}

}  // namespace

const char* cf_format_level(const char* bytes, std::uint32_t size) {
  return api::answerJson(api::formattedJson(chain::readLevel({bytes, size})));
}

const char* cf_default_stars(int moves) {
  return api::answerJson(chain::defaultStars(std::clamp(moves, 1, chain::kMaxMoves)));
}

const char* cf_upgrade(const char* bytes, std::uint32_t size, int version) {
  std::optional<Json> object = readDocument({bytes, size}).value;
  if (!object || !object->is_object()) return api::answer("null");
  Json json;
  json["renamed"] = Json::array();
  for (const auto& [from, to] : chain::upgrade(*object, std::min(version, chain::kLevelVersion))) {
    Json key;
    key["from"] = from;
    key["to"] = to;
    json["renamed"].push_back(std::move(key));
  }
  json["text"] = jsonText(*object);
  return api::answerJson(json);
}

const char* cf_flow(const char* bytes, std::uint32_t size) {
  const std::optional<chain::Board> board = chain::readLevel({bytes, size}).board;
  if (!board) return api::answer("null");
  const chain::Flow flow = chain::flowOf(*board);
  Json feeders = Json::object();
  for (const chain::Cell cell : flow.supplied - flow.sources) {
    feeders[chain::cellName(cell)] = chain::cellName(flow.feederOf(cell));
  }
  Json json;
  json["sources"] = chain::cellNames(flow.sources);
  json["feeders"] = std::move(feeders);
  json["sealed"] = chain::cellNames(flow.sealed);
  json["sealedForever"] = chain::cellNames(chain::sealedForever(*board));
  json["exits"] = chain::cellNames(chain::exitsOf(*board));
  return api::answerJson(json);
}

const char* cf_play(const char* bytes, std::uint32_t size, std::uint32_t seed, const char* moves,
                    std::uint32_t movesSize) {
  const chain::LevelReading level = chain::readLevel({bytes, size});
  Json states = Json::array();
  const Problems problems =
      level.value ? playMoves(chain::Game(level.value->rules, seed), {moves, movesSize}, states) : level.problems;
  Json json;
  json["problems"] = problemsJson(problems);
  json["states"] = std::move(states);
  return api::answerJson(json);
}

namespace chainfall::api {

Json formattedJson(const Problems& problems, std::string text) {
  Json json;
  json["playable"] = !hasErrors(problems);
  json["problems"] = problemsJson(problems);
  json["text"] = textOrNull(std::move(text));
  return json;
}

Json formattedJson(const chain::LevelReading& level) {
  return formattedJson(level.problems, level.draft.empty() ? "" : chain::formatLevel(level.draft));
}

}  // namespace chainfall::api
