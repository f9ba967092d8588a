#include "api/core/levels.h"

#include <algorithm>

#include "chain/notation.h"
#include "formats/pack.h"
#include "formats/play.h"
#include "formats/playability.h"

using namespace chainfall;
using formats::Json;

namespace {

formats::Problems playMoves(chain::Game game, std::string_view lines, Json& states) {
  states.push_back(formats::stateJson(game));
  while (!lines.empty()) {
    const std::string_view line = lines.substr(0, lines.find('\n'));
    lines.remove_prefix(std::min(line.size() + 1, lines.size()));
    const formats::Reading<chain::Move> move = formats::readLegalMove(line, game);
    if (!move.value) return move.problems;
    game.play(*move.value);
    states.push_back(formats::stateJson(game));
  }
  return {};
}

}  // namespace

const char* cf_format_level(const char* bytes, std::uint32_t size) {
  return api::answerJson(api::formattedJson(formats::readLevel({bytes, size})));
}

const char* cf_default_stars(int moves) {
  return api::answerJson(formats::defaultStars(std::clamp(moves, 1, chain::kMaxMoves)));
}

const char* cf_limits() {
  Json json;
  json["minSide"] = chain::kMinSide;
  json["maxColumns"] = chain::kMaxColumns;
  json["maxRows"] = chain::kMaxRows;
  json["maxMoves"] = chain::kMaxMoves;
  json["minColors"] = formats::kMinColors;
  json["maxGoals"] = chain::kMaxGoals;
  json["maxCount"] = formats::kMaxCount;
  json["maxTarget"] = formats::kMaxTarget;
  json["maxSeed"] = formats::kMaxSeed;
  json["maxNameLength"] = formats::kMaxNameLength;
  json["maxPackLevels"] = formats::kMaxPackLevels;
  json["maxBytes"] = formats::Limits{}.bytes;
  return api::answerJson(json);
}

const char* cf_flow(const char* bytes, std::uint32_t size) {
  const std::optional<chain::Board> board = formats::readLevel({bytes, size}).board;
  if (!board) return api::answer("null");
  const chain::Flow flow = chain::flowOf(*board);
  Json feeders = Json::object();
  for (const chain::Cell cell : flow.supplied - flow.sources) {
    feeders[chain::cellName(cell)] = chain::cellName(flow.feederOf(cell));
  }
  Json json;
  json["sources"] = formats::cellsJson(flow.sources);
  json["feeders"] = std::move(feeders);
  json["sealed"] = formats::cellsJson(flow.sealed);
  json["sealedForever"] = formats::cellsJson(formats::sealedForever(*board));
  return api::answerJson(json);
}

const char* cf_play(const char* bytes, std::uint32_t size, std::uint32_t seed, const char* moves,
                    std::uint32_t movesSize) {
  const formats::LevelReading level = formats::readLevel({bytes, size});
  Json states = Json::array();
  const formats::Problems problems =
      level.value ? playMoves(chain::Game(level.value->rules, seed), {moves, movesSize}, states) : level.problems;
  Json json;
  json["problems"] = formats::problemsJson(problems);
  json["states"] = std::move(states);
  return api::answerJson(json);
}

const char* cf_problem_kinds() {
  Json json;
  for (const formats::ProblemKind& kind : formats::kProblemKinds) json[std::string(kind.code)] = kind.message;
  return api::answerJson(json);
}

namespace chainfall::api {

Json formattedJson(const formats::Problems& problems, std::string text) {
  Json json;
  json["playable"] = !formats::hasErrors(problems);
  json["problems"] = formats::problemsJson(problems);
  json["text"] = textOrNull(std::move(text));
  return json;
}

Json formattedJson(const formats::LevelReading& level) {
  return formattedJson(level.problems, level.draft.empty() ? "" : formats::formatLevel(level.draft));
}

}  // namespace chainfall::api
