#include "chain/formats/level.h"

#include <algorithm>

#include "chain/formats/board_reader.h"
#include "chain/formats/export.h"
#include "chain/formats/goal_reader.h"
#include "chain/formats/labels.h"
#include "chain/formats/playability.h"
#include "chain/formats/problem_kinds.h"
#include "chain/formats/setup_reader.h"
#include "chain/formats/upgrade.h"
#include "json/fields.h"

namespace chainfall::chain {
namespace {

// `moves` is 0 if that key is bad. A draft then gets no default, which would outlast the mending of `moves`.
std::array<int, 2> readStars(Fields& fields, int moves) {
  const Value list = fields.take("stars");
  if (!list.exists()) {
    if (moves == 0) return {};
    fields.put("stars", defaultStars(moves));
    return defaultStars(moves);
  }
  Report& report = fields.report();
  const std::vector<Value> items = list.items();
  if (items.size() != 2) {
    fields.put("stars", list.kept());
    report.add("bad-stars"_code, "$.stars", {{"value", list.shown()}});
    return {};
  }

  const int most = (moves == 0 ? kMaxMoves : moves) - 1;
  std::array<int, 2> stars{};
  for (int index = 0; index < 2; ++index) {
    const std::string path = itemPath("$.stars", index);
    stars[index] = static_cast<int>(items[index].wholeNumber(0, kindOf(GoalType::Score).mostAmount).value_or(-1));
    if (moves > 0 && stars[index] > most) {
      report.add("stars-too-high"_code, path, {{"value", stars[index]}, {"moves", moves}, {"max", most}});
    } else if (stars[index] < 0 || stars[index] > most) {
      report.add("bad-number", path, {{"key", "stars"}, {"value", items[index].shown()}, {"min", 0}, {"max", most}});
    }
  }
  const bool numbers = stars[0] >= 0 && stars[1] >= 0;
  if (numbers && stars[0] > stars[1])
    report.add("stars-order"_code, "$.stars", {{"two", stars[0]}, {"three", stars[1]}});
  fields.put("stars", numbers ? Json(stars) : list.kept());
  return stars;
}

LevelReading refusal(Problems problems) {
  LevelReading reading;
  reading.problems = std::move(problems);
  return reading;
}

}  // namespace

LevelReading readLevel(std::string_view bytes) {
  Reading<Json> document = readDocument(bytes);
  return document.value ? readLevelIn(*document.value) : refusal(std::move(document.problems));
}

LevelReading readLevelIn(const Json& level, int mostProblems, int versionIfAbsent, Audience audience) {
  if (!level.is_object()) {
    constexpr std::string_view kExample = R"({"moves": 20, "goals": [...], "board": [...]})";
    return refusal(oneProblem("not-object", {{"value", Value(level).shown()}, {"example", kExample}}));
  }
  if (isPack(level)) return refusal(oneProblem("pack-not-level"_code));

  Report report(mostProblems);
  Fields fields(Value(level), "$", report);
  if (audience == Audience::Player) fields.dropUnknownKeys();
  fields.readVersion(versionIfAbsent, kLevelVersion);
  auto [name, version] = readLabels(fields);
  Level rules;
  rules.moves = static_cast<int>(fields.number("moves", fields.require("moves", "20"), 1, kMaxMoves).value_or(0));
  const SetupReading setup = readSetup(fields, rules);
  const std::vector<ListedGoal> goals = readGoals(fields);
  rules.stars = readStars(fields, rules.moves);
  const BoardReading board = readBoard(fields, rules.isRiddle());
  if (const auto seed = fields.number("seed", fields.take("seed"), 0, kMaxSeed))
    rules.seed = static_cast<std::uint32_t>(*seed);

  if (board.board) rules.board = *board.board;
  checkPlayability(rules, setup, goals, board, report);
  version = std::max(version, setup.version);
  for (const ListedGoal& listed : goals) version = std::max(version, listed.goal.version());

  LevelReading reading;
  // A draft keeps its version, since another might change what its errors are.
  reading.version = report.errors() == 0 ? std::max(version, board.version) : fields.version();
  fields.putVersion(reading.version);
  reading.draft = jsonText(fields.finish());
  reading.board = board.board;
  checkExportSize(reading.draft, report);
  if (report.errors() == 0 && board.board) {
    for (const ListedGoal& listed : goals) rules.goals.push(listed.goal);
    reading.value = LevelFile{rules, std::move(name), reading.draft, reading.version};
  }
  reading.problems = report.finish();
  return reading;
}

std::string formatLevel(std::string_view json) { return exportText(json, Exported::Level); }

std::array<int, 2> defaultStars(int moves) {
  return {std::min((moves + 4) / 5, moves - 1), std::min((2 * moves + 4) / 5, moves - 1)};
}

}  // namespace chainfall::chain
