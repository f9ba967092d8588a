#include "api/core/sharing.h"

#include "api/common/formats.h"
#include "chain/formats/attempts.h"
#include "chain/formats/link.h"
#include "chain/formats/packed_link.h"
#include "chain/formats/play.h"
#include "json/link_text.h"

using namespace chainfall;

namespace {

Json attemptJson(const chain::Level& level, const chain::Attempt& attempt) {
  const chain::Game game(level, attempt.end);
  Json state = chain::stateJson(game);
  Json json;
  json["id"] = attempt.id;
  json["rules"] = chain::kRulesVersion;
  json["seed"] = attempt.seed;
  json["moves"] = chain::movesJson(attempt.moves);
  if (attempt.hints > 0) json["hints"] = attempt.hints;
  if (!attempt.tester.empty()) json["tester"] = attempt.tester;
  if (!attempt.name.empty()) json["name"] = attempt.name;
  if (!attempt.comment.empty()) json["comment"] = attempt.comment;
  for (const char* key : {"status", "score", "goals"}) json[key] = std::move(state[key]);
  for (const chain::Goal& goal : level.goals) json["left"].push_back(game.progress(goal).left());
  return json;
}

const char* answerAttempts(const Problems& problems, const std::vector<chain::PlayedLevel>& played) {
  Json levels = Json::array();
  for (const auto& [level, attempts, of] : played) {
    Json entry;
    entry["key"] = chain::playKey(level.rules);
    entry["of"] = of;
    entry["level"] = verbatim(level.json);
    Json& list = entry["attempts"];
    for (const chain::Attempt& attempt : attempts) list.push_back(attemptJson(level.rules, attempt));
    levels.push_back(std::move(entry));
  }
  Json json;
  json["problems"] = problemsJson(problems);
  json["levels"] = std::move(levels);
  return api::answerJson(json);
}

}  // namespace

const char* cf_read_packed_link(const char* text, std::uint32_t size) {
  constexpr std::string_view kKinds[] = {"none", "pack", "attempts"};
  const chain::PackedLink link = chain::readPackedLink({text, size});
  Json json;
  json["kind"] = kKinds[static_cast<int>(link.kind)];
  json["problems"] = problemsJson(link.problems);
  json["stream"] = toBase64Url(link.bytes);
  return api::answerJson(json);
}

const char* cf_packed_link(bool isPack, const char* bytes, std::uint32_t size) {
  using Kind = chain::PackedLink::Kind;
  const Reading<std::string> link = chain::writePackedLink(isPack ? Kind::Pack : Kind::Attempts, {bytes, size});
  Json json;
  json["problems"] = problemsJson(link.problems);
  json["fragment"] = api::textOrNull(link.value.value_or(""));
  return api::answerJson(json);
}

const char* cf_inflation_problems(bool tooLarge) {
  return api::answerJson(problemsJson(chain::inflationProblems(tooLarge)));
}

const char* cf_read_attempts(const char* bytes, std::uint32_t size) {
  const auto reading = chain::readAttempts({bytes, size});
  return reading.value ? answerAttempts(reading.problems, *reading.value) : answerAttempts(reading.problems, {});
}

const char* cf_challenge_attempt(const char* text, std::uint32_t size) {
  const chain::Link link = chain::readLink({text, size});
  if (!link.result || !link.level || !link.seed) return answerAttempts({}, {});
  chain::Game game(link.level->rules, *link.seed);
  for (const chain::Move& move : link.moves) game.playLegal(move);
  const chain::Attempt win{.seed = *link.seed, .moves = link.moves, .end = game.position()};
  return answerAttempts({}, {chain::PlayedLevel{*link.level, {win}}});
}

const char* cf_play_key(const char* bytes, std::uint32_t size) {
  const chain::LevelReading level = chain::readLevel({bytes, size});
  return api::answerJson(level.value ? Json(chain::playKey(level.value->rules)) : Json());
}
