#include "chain/formats/goal_reader.h"
#include "chain/formats/level.h"
#include "chain/formats/setup_reader.h"
#include "chain/formats/upgrade.h"
#include "chain/rules/notation.h"

namespace chainfall::chain {
namespace {

// A goal that was there before keeps its unknown keys.
Json goalsJson(const Level& rules, const Json& before, int version) {
  Json goals = Json::array();
  for (const Goal& goal : rules.goals) {
    Json json = goalJson(goal);
    const std::string subjectKey(kindOf(goal.subject().type).subjectKey);
    for (const Value old : Value(before)["goals"].items()) {
      const bool same = old["type"].text() == Value(json)["type"].text() &&
                        (subjectKey.empty() || old[subjectKey].text() == goal.subject().name);
      for (const auto& [key, value] : same ? old.members() : std::vector<Member>()) {
        const bool isKnown = Value(json)[key].exists() ||
                             (key == "count" && version >= kCountVersion && kindOf(goal.subject().type).takesCount);
        if (!isKnown) appendMember(json, key, value.kept());
      }
    }
    goals.push_back(std::move(json));
  }
  return goals;
}

int versionFor(const Level& rules) {
  if (rules.weights != kEvenWeights || rules.isRiddle() || rules.combos || rules.foe || rules.hasRings())
    return kPowersVersion;
  int version = rules.earns != Earns::usual() ? kEarnsVersion : 1;
  for (const SignKind& kind : kSigns) {
    if (rules.board.cellsOf(kind.sign).any() || rules.earns.fewestTokensFor(kind.sign) > 0)
      version = std::max(version, kind.version);
  }
  for (const Cell cell : rules.board.grounded())
    version = std::max(version, kindOf(rules.board.groundAt(cell)).version);
  for (const Goal& goal : rules.goals) version = std::max(version, goal.version());
  return version;
}

// The object under this key, with whatever unknown keys it had.
Json& objectAt(Json& json, const char* key) {
  if (!json[key].is_object()) json[key] = Json::object();
  return json[key];
}

void writeEarns(const Earns& earns, Json& json, int version) {
  for (const SignKind& kind : kSigns) {
    if (!isReward(kind.sign) || kind.version > version) continue;
    const std::string key(kind.element);
    json.erase(key);
    if (const int fewest = earns.fewestTokensFor(kind.sign); fewest > 0) json[key] = fewest;
    if (earns.ringReward() == kind.sign) json[key] = "ring";
  }
}

void writePowers(const Level& rules, Json& json) {
  for (const Color color : Level().colors)
    objectAt(json, "weights")[std::string(nameOf(color))] = rules.weights[static_cast<int>(color)];
  json["refill"] = rules.refill;
  json["combos"] = rules.combos;
  if (!rules.foe) {
    json.erase("foe");
    return;
  }
  Json& foe = objectAt(json, "foe");
  foe["health"] = rules.foe->health;
  foe["throws"] = kindOf(rules.foe->throws).name();
  foe["count"] = rules.foe->count;
  foe["every"] = rules.foe->every;
}

}  // namespace

LevelReading writeLevel(const Level& rules, std::string_view like) {
  Json json = reread(like);
  upgrade(json, versionFor(rules));
  const auto version = static_cast<int>(Value(json)["version"].wholeNumber(1, kLevelVersion).value_or(1));
  json["goals"] = goalsJson(rules, Json(json), version);
  json["moves"] = rules.moves;
  json["stars"] = rules.stars;
  json["board"] = boardRows(rules.board);
  json["colors"] = Json::array();
  for (const Color color : rules.colors) json["colors"].push_back(nameOf(color));
  if (rules.seed) json["seed"] = *rules.seed;
  if (!rules.seed) json.erase("seed");
  if (version >= kGroundVersion) json["ground"] = groundRows(rules.board);
  if (version >= kEarnsVersion) writeEarns(rules.earns, objectAt(json, "earns"), version);
  if (version >= kPowersVersion) writePowers(rules, json);
  // Reading it gives the canonical form, at the lowest version.
  return readLevel(jsonText(json));
}

}  // namespace chainfall::chain
