#include "formats/goal_reader.h"

#include "formats/level.h"

namespace chainfall::formats {
namespace {

using chain::Goal;

constexpr std::string_view kTypeNames[] = {"collect", "clear", "score"};
constexpr std::string_view kListExample = R"([{"type": "score", "target": 3000}])";
constexpr std::string_view kExample = kListExample.substr(1, kListExample.size() - 2);
constexpr std::string_view kPath = "$.goals";

int readAmount(Fields& fields, std::string_view key, std::string_view example, int max) {
  return static_cast<int>(fields.number(key, fields.require(key, example), 1, max).value_or(0));
}

std::optional<Goal> readGoalOfType(Fields& fields, Goal::Type type) {
  if (type == Goal::Type::Score) return Goal::score(readAmount(fields, "target", "3000", kMaxTarget));
  if (type == Goal::Type::Clear) {
    const std::optional<int> obstacle = fields.choice("obstacle", kObstacleNames);
    if (!obstacle) return std::nullopt;
    return Goal::clear(static_cast<chain::Obstacle>(*obstacle));
  }
  const std::optional<int> color = fields.choice("color", kColorNames);
  const int count = readAmount(fields, "count", "20", kMaxCount);
  if (!color) return std::nullopt;
  return Goal::collect(static_cast<chain::Color>(*color), count);
}

std::optional<Goal> readGoal(Value item, const std::string& path, std::string& listJson, Report& report) {
  if (!item.isObject()) {
    appendItem(listJson, item.json());
    report.add("not-object", path, {{"value", item.shown()}, {"example", kExample}});
    return std::nullopt;
  }
  Fields fields(item, path, report);
  const std::optional<int> type = fields.choice("type", kTypeNames);
  const std::optional<Goal> goal = type ? readGoalOfType(fields, static_cast<Goal::Type>(*type)) : std::nullopt;
  // With no type, there is no telling which keys are unknown.
  appendItem(listJson, fields.finish(type.has_value()));
  return goal;
}

std::string_view subjectOf(const Goal& goal) {
  if (goal.type == Goal::Type::Score) return "score";
  return goal.type == Goal::Type::Collect ? colorName(goal.color) : obstacleName(goal.obstacle);
}

}  // namespace

std::vector<ListedGoal> readGoals(Fields& fields) {
  std::vector<ListedGoal> goals;
  const Value list = fields.require("goals", kListExample);
  if (!fields.isList("goals", list, kListExample)) return goals;
  Report& report = fields.report();
  if (const int count = list.size(); count < 1 || count > chain::kMaxGoals) {
    report.add("goal-count", kPath, {{"count", count}, {"min", 1}, {"max", chain::kMaxGoals}});
  }

  std::string json = "[";
  int index = -1;
  list.forEachItem([&](Value item) {
    const std::string path = itemPath(kPath, ++index);
    const std::optional<Goal> goal = readGoal(item, path, json, report);
    if (!goal) return;
    for (const ListedGoal& earlier : goals) {
      if (subjectOf(earlier.goal) != subjectOf(*goal)) continue;
      report.add("duplicate-goal", path,
                 {{"first", earlier.index + 1}, {"second", index + 1}, {"subject", subjectOf(*goal)}});
      return;
    }
    goals.push_back({*goal, index});
  });
  fields.put("goals", json += ']');
  return goals;
}

}  // namespace chainfall::formats
