#include "chain/formats/goal_reader.h"

#include "chain/formats/problem_kinds.h"

namespace chainfall::chain {
namespace {

constexpr std::string_view kGoalsExample = R"([{"type": "score", "target": 3000}])";

std::vector<Option> subjectsOf(GoalType type) {
  std::vector<Option> options;
  for (const Subject& subject : kSubjects) {
    if (subject.type == type) options.push_back({subject.name, subject.version});
  }
  return options;
}

std::optional<Goal> readGoalOfType(Fields& fields, const GoalTypeKind& kind) {
  const std::vector<Option> subjects = subjectsOf(kind.type);
  const std::optional<int> subject = kind.subjectKey.empty() ? 0 : fields.choice(kind.subjectKey, subjects);
  std::int64_t amount = 0;
  if (!kind.amountKey.empty()) {
    const Value value = fields.require(kind.amountKey, std::to_string(kind.usualAmount));
    amount = fields.number(kind.amountKey, value, 1, kind.mostAmount).value_or(0);
  } else if (kind.takesCount) {
    amount = fields.number("count", fields.take("count", kCountVersion), 1, kMaxCells).value_or(0);
  }
  if (!subject) return std::nullopt;
  return Goal::about(subjects[*subject].name, static_cast<int>(amount));
}

std::optional<Goal> readGoal(Value item, const std::string& path, Json& list, const Fields& level) {
  if (!item.isObject()) {
    list.push_back(item.kept());
    level.report().add("not-object", path,
                       {{"value", item.shown()}, {"example", kGoalsExample.substr(1, kGoalsExample.size() - 2)}});
    return std::nullopt;
  }
  std::vector<Option> types;
  types.reserve(kGoalTypes.size());
  for (const GoalTypeKind& kind : kGoalTypes) types.push_back({kind.name, subjectsOf(kind.type).front().version});
  Fields fields(item, path, level);
  const std::optional<int> type = fields.choice("type", types);
  const std::optional<Goal> goal = type ? readGoalOfType(fields, kGoalTypes[*type]) : std::nullopt;
  // With no type, there is no telling which keys are unknown.
  list.push_back(fields.finish(type.has_value()));
  return goal;
}

}  // namespace

std::vector<ListedGoal> readGoals(Fields& fields) {
  std::vector<ListedGoal> goals;
  const Value list = fields.require("goals", kGoalsExample);
  if (!fields.isList("goals", list, kGoalsExample)) return goals;
  Report& report = fields.report();
  if (const int count = list.size(); count < 1 || count > kMaxGoals) {
    report.add("goal-count"_code, "$.goals", {{"count", count}, {"min", 1}, {"max", kMaxGoals}});
  }

  Json json = Json::array();
  int index = -1;
  for (const Value item : list.items()) {
    const std::string path = itemPath("$.goals", ++index);
    const std::optional<Goal> goal = readGoal(item, path, json, fields);
    if (!goal) continue;
    const auto earlier = std::ranges::find(goals, goal->row, [](const ListedGoal& listed) { return listed.goal.row; });
    if (earlier == goals.end()) {
      goals.push_back({*goal, index});
    } else {
      report.add("duplicate-goal"_code, path,
                 {{"first", earlier->index + 1}, {"second", index + 1}, {"subject", goal->subject().name}});
    }
  }
  fields.put("goals", std::move(json));
  return goals;
}

Json goalJson(const Goal& goal) {
  const GoalTypeKind& kind = kindOf(goal.subject().type);
  Json json = Json::object();
  json["type"] = kind.name;
  if (!kind.subjectKey.empty()) appendMember(json, kind.subjectKey, goal.subject().name);
  if (!kind.amountKey.empty()) appendMember(json, kind.amountKey, goal.amount);
  if (goal.hasCount()) appendMember(json, "count", goal.amount);
  return json;
}

}  // namespace chainfall::chain
