#include "api/common/formats.h"

#include "chain/notation.h"
#include "formats/level.h"
#include "formats/link.h"

using namespace chainfall;
using formats::Json;

namespace {

Json resultJson(const formats::Link& link) {
  if (!link.result) return nullptr;
  Json moves = Json::array();
  for (const chain::Move& move : link.moves) moves.push_back(chain::moveText(move));
  Json json;
  json["score"] = link.result->score;
  json["movesLeft"] = link.result->movesLeft;
  json["stars"] = link.result->stars;
  json["moves"] = std::move(moves);
  return json;
}

}  // namespace

const char* cf_validate_level(const char* bytes, std::uint32_t size) {
  const formats::LevelReading level = formats::readLevel({bytes, size});
  Json json;
  json["problems"] = formats::problemsJson(level.problems);
  json["level"] = level.value ? Json(formats::formatLevel(level.value->json)) : Json();
  return api::answerJson(json);
}

const char* cf_read_link(const char* text, std::uint32_t size) {
  constexpr std::string_view kKinds[] = {"none", "level", "custom", "challenge", "2048"};
  formats::Link link = formats::readLink({text, size});
  Json json;
  json["kind"] = kKinds[static_cast<int>(link.kind)];
  json["problems"] = formats::problemsJson(link.problems);
  json["seed"] = link.seed ? Json(*link.seed) : Json();
  json["campaignId"] = api::textOrNull(std::move(link.campaignId));
  json["result"] = resultJson(link);
  // The long text goes in last: an ordered_json copies its members whenever it grows.
  json["level"] = nullptr;
  json["draft"] = nullptr;
  if (!link.draft.empty()) json[link.level ? "level" : "draft"] = formats::formatLevel(link.draft);
  return api::answerJson(json);
}

const char* cf_level_link(const char* bytes, std::uint32_t size) {
  const formats::LevelReading level = formats::readLevel({bytes, size});
  Json json;
  json["problems"] = formats::problemsJson(level.problems);
  json["fragment"] = level.value ? Json(formats::levelLink(*level.value)) : Json();
  return api::answerJson(json);
}

namespace chainfall::api {

const char* answerJson(const Json& json) { return answer(formats::jsonText(json)); }

Json textOrNull(std::string text) { return text.empty() ? Json() : Json(std::move(text)); }

}  // namespace chainfall::api
