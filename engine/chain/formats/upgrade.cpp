#include "chain/formats/upgrade.h"

#include <algorithm>
#include <functional>
#include <set>

#include "json/document.h"
#include "json/text.h"
#include "json/value.h"

namespace chainfall::chain {
namespace {

// Gives `_` to each key that `gainsMeaning`, which is asked by its folded name.
void setKeysAside(Json& object, const std::function<bool(std::string_view)>& gainsMeaning,
                  std::vector<Renamed>& renamed) {
  if (!object.is_object()) return;
  const std::vector<Member> members = Value(object).members();
  std::set<std::string> keys;
  for (const Member& member : members) keys.insert(folded(member.key));
  Json result = Json::object();
  for (const auto& [key, value] : members) {
    std::string written(key);
    if (gainsMeaning(folded(key))) {
      while (!keys.insert(folded(written)).second) written.insert(0, 1, '_');
      renamed.push_back({std::string(key), written});
    }
    appendMember(result, written, value.kept());
  }
  object = reread(jsonText(result));
}

Json* memberNamed(Json& object, std::string_view name) {
  for (const Member& member : Value(object).members()) {
    if (folded(member.key) == name) return &object[std::string(member.key)];
  }
  return nullptr;
}

bool takesCount(Json& goal) {
  const Json* type = memberNamed(goal, "type");
  const std::string name = type != nullptr ? folded(Value(*type).text()) : "";
  return std::ranges::any_of(kGoalTypes,
                             [&](const GoalTypeKind& kind) { return kind.takesCount && kind.name == name; });
}

}  // namespace

bool isPack(const Json& object) {
  bool hasLevels = false;
  for (const Member& member : Value(object).members()) {
    const std::string key = folded(member.key);
    if (key == "board") return false;
    hasLevels = hasLevels || key == "levels";
  }
  return hasLevels;
}

std::vector<Renamed> upgrade(Json& object, int version) {
  const Json* given = memberNamed(object, "version");
  const std::optional<std::int64_t> before = given != nullptr ? Value(*given).wholeNumber(1, version - 1) : 1;
  if (!before || *before >= version) return {};
  const auto arrives = [&](int since) { return since > *before && since <= version; };
  const bool pack = isPack(object);
  std::vector<Renamed> renamed;
  setKeysAside(
      object,
      [&](std::string_view name) {
        return std::ranges::any_of(kLaterKeys, [&](const LaterKey& key) {
          return key.name == name && arrives(key.version) && (key.inPacks || !pack);
        });
      },
      renamed);
  if (Json* earns = pack ? nullptr : memberNamed(object, "earns")) {
    setKeysAside(
        *earns,
        [&](std::string_view name) {
          return std::ranges::any_of(
              kSigns, [&](const SignKind& kind) { return kind.element == name && arrives(kind.version); });
        },
        renamed);
  }
  if (Json* goals = pack ? nullptr : memberNamed(object, "goals");
      goals != nullptr && goals->is_array() && arrives(kCountVersion)) {
    for (Json& goal : *goals) {
      if (takesCount(goal))
        setKeysAside(
            goal, [](std::string_view name) { return name == "count"; }, renamed);
    }
  }

  Json raised = Json::object();
  raised["version"] = version;
  for (const auto& [key, value] : Value(object).members()) {
    if (folded(key) != "version") appendMember(raised, key, value.kept());
  }
  object = reread(jsonText(raised));
  return renamed;
}

}  // namespace chainfall::chain
