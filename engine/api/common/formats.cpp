#include "api/common/formats.h"

#include "chain/formats/level.h"
#include "chain/formats/link.h"
#include "chain/formats/packed_moves.h"
#include "chain/formats/play.h"

using namespace chainfall;

namespace {

Json resultJson(const chain::Link& link) {
  if (!link.result) return nullptr;
  Json json;
  json["score"] = link.result->score;
  json["movesLeft"] = link.result->movesLeft;
  json["stars"] = link.result->stars;
  json["moves"] = chain::movesJson(link.moves);
  return json;
}

}  // namespace

const char* cf_validate_level(const char* bytes, std::uint32_t size) {
  const chain::LevelReading level = chain::readLevel({bytes, size});
  Json json;
  json["problems"] = problemsJson(level.problems);
  json["level"] = level.value ? Json(chain::formatLevel(level.value->json)) : Json();
  return api::answerJson(json);
}

const char* cf_read_link(const char* text, std::uint32_t size) {
  constexpr std::string_view kKinds[] = {"none", "level", "custom", "challenge", "2048", "daily"};
  chain::Link link = chain::readLink({text, size});
  Json json;
  json["kind"] = kKinds[static_cast<int>(link.kind)];
  json["problems"] = problemsJson(link.problems);
  json["seed"] = link.seed ? Json(*link.seed) : Json();
  json["campaignId"] = api::textOrNull(std::move(link.campaignId));
  json["fragment"] = api::textOrNull(std::move(link.fragment));
  json["result"] = resultJson(link);
  // The long text goes in last: an ordered_json copies its members whenever it grows.
  json["level"] = nullptr;
  json["draft"] = nullptr;
  if (!link.draft.empty()) json[link.level ? "level" : "draft"] = chain::formatLevel(link.draft);
  return api::answerJson(json);
}

const char* cf_level_link(const char* bytes, std::uint32_t size) {
  const chain::LevelReading level = chain::readLevel({bytes, size});
  Json json;
  json["problems"] = problemsJson(level.problems);
  json["fragment"] = level.value ? Json(chain::levelLink(*level.value)) : Json();
  return api::answerJson(json);
}

const char* cf_pack_moves(const char* lines, std::uint32_t size) {
  std::vector<chain::Move> moves;
  for (std::string_view rest(lines, size); !rest.empty();) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    const std::optional<chain::Move> move = chain::readMove(line).value;
    if (!move) return api::answerJson({});
    moves.push_back(*move);
  }
  const std::optional<std::string> letters = chain::packMoves(moves);
  return api::answerJson(letters ? Json(*letters) : Json());
}

const char* cf_unpack_moves(const char* letters, std::uint32_t size) {
  const auto moves = chain::unpackMoves({letters, size});
  return api::answerJson(moves ? chain::movesJson(*moves) : Json());
}

namespace chainfall::api {

const char* answerJson(const Json& json) { return answer(jsonText(json)); }

Json textOrNull(std::string text) { return text.empty() ? Json() : Json(std::move(text)); }

}  // namespace chainfall::api
