#include "formats/level.h"

#include <algorithm>

#include "formats/board_reader.h"
#include "formats/fields.h"
#include "formats/goal_reader.h"
#include "formats/layout.h"
#include "formats/playability.h"

namespace chainfall::formats {
namespace {

constexpr std::string_view kAllColors = R"(["red","green","blue","yellow","pink"])";

// Gives the colours if each was understood, even if there are too few or one is repeated.
std::optional<chain::Palette> readColors(Fields& fields) {
  Value list = fields.take("colors");
  if (!list.exists()) list = Value(kAllColors);
  if (!fields.isList("colors", list, R"(["red", "green", "blue"])")) return std::nullopt;
  Report& report = fields.report();
  const int count = list.size();
  if (count < kMinColors || count > chain::kColorCount) {
    report.add("color-count", "$.colors", {{"count", count}, {"min", kMinColors}, {"max", chain::kColorCount}});
  }

  chain::Palette colors;
  bool understood = true;
  std::string json = "[";
  int index = 0;
  list.forEachItem([&](Value item) {
    const std::string path = itemPath("$.colors", index++);
    const std::optional<int> choice = readChoice(item, kColorNames, "colors", path, report);
    appendItem(json, choice ? quote(kColorNames[*choice]) : std::string(item.json()));
    if (!choice) {
      understood = false;
    } else if (const auto color = static_cast<chain::Color>(*choice); colors.contains(color)) {
      report.add("duplicate-color", path, {{"color", colorName(color)}});
    } else {
      colors.push(color);
    }
  });
  fields.put("colors", json += ']');
  return understood ? std::optional(colors) : std::nullopt;
}

std::string starsJson(std::array<int, 2> stars) {
  return '[' + std::to_string(stars[0]) + ',' + std::to_string(stars[1]) + ']';
}

// `moves` is 0 if that key is bad. A draft then gets no default, which would outlast the mending of `moves`.
std::array<int, 2> readStars(Fields& fields, int moves) {
  const Value list = fields.take("stars");
  if (!list.exists()) {
    if (moves == 0) return {};
    fields.put("stars", starsJson(defaultStars(moves)));
    return defaultStars(moves);
  }
  Report& report = fields.report();
  const std::vector<Value> items = list.items(3);
  if (items.size() != 2) {
    fields.put("stars", list.json());
    report.add("bad-stars", "$.stars", {{"value", list.shown()}});
    return {};
  }

  const int most = (moves == 0 ? chain::kMaxMoves : moves) - 1;
  std::array<int, 2> stars{};
  for (int index = 0; index < 2; ++index) {
    const std::string path = itemPath("$.stars", index);
    stars[index] = static_cast<int>(items[index].wholeNumber(0, kMaxTarget).value_or(-1));
    if (moves > 0 && stars[index] > most) {
      report.add("stars-too-high", path, {{"value", stars[index]}, {"moves", moves}, {"max", most}});
    } else if (stars[index] < 0 || stars[index] > most) {
      report.add("bad-number", path, {{"key", "stars"}, {"value", items[index].shown()}, {"min", 0}, {"max", most}});
    }
  }
  const bool numbers = stars[0] >= 0 && stars[1] >= 0;
  if (numbers && stars[0] > stars[1]) report.add("stars-order", "$.stars", {{"two", stars[0]}, {"three", stars[1]}});
  fields.put("stars", numbers ? starsJson(stars) : std::string(list.json()));
  return stars;
}

LevelReading refusal(Problems problems) {
  LevelReading reading;
  reading.problems = std::move(problems);
  return reading;
}

}  // namespace

LevelReading readLevel(std::string_view bytes) {
  Reading<std::string> document = readDocument(bytes);
  return document.value ? readLevel(Value(*document.value)) : refusal(std::move(document.problems));
}

LevelReading readLevel(Value level, int mostProblems) {
  if (!level.isObject()) {
    constexpr std::string_view kExample = R"({"moves": 20, "goals": [...], "board": [...]})";
    return refusal(oneProblem("not-object", {{"value", level.shown()}, {"example", kExample}}));
  }
  if (isPack(level)) return refusal(oneProblem("pack-not-level"));

  Report report(mostProblems);
  Fields fields(level, "$", report);
  readVersion(fields, kLevelVersion);
  std::string name = readName(fields);
  const auto moves =
      static_cast<int>(fields.number("moves", fields.require("moves", "20"), 1, chain::kMaxMoves).value_or(0));
  const std::optional<chain::Palette> colors = readColors(fields);
  const std::vector<ListedGoal> goals = readGoals(fields);
  const std::array<int, 2> stars = readStars(fields, moves);
  const BoardReading board = readBoard(fields);
  const std::optional<std::int64_t> seed = fields.number("seed", fields.take("seed"), 0, kMaxSeed);

  for (const ListedGoal& goal : goals) checkGoal(goal, board, colors, report);
  if (board.board) checkBoard(*board.board, report);

  LevelReading reading;
  reading.draft = fields.finish();
  reading.board = board.board;
  checkExportSize(reading.draft, report);
  if (report.errors() == 0 && board.board && colors) {
    chain::Level rules{.board = *board.board, .moves = moves, .colors = *colors, .stars = stars};
    for (const ListedGoal& listed : goals) rules.goals.push(listed.goal);
    if (seed) rules.seed = static_cast<std::uint32_t>(*seed);
    reading.value = LevelFile{rules, std::move(name), reading.draft};
  }
  reading.problems = report.finish();
  return reading;
}

std::string formatLevel(std::string_view json) { return layOut(Value(json), Layout::Level); }

std::array<int, 2> defaultStars(int moves) {
  return {std::min((moves + 4) / 5, moves - 1), std::min((2 * moves + 4) / 5, moves - 1)};
}

std::string_view colorName(chain::Color color) { return kColorNames[static_cast<int>(color)]; }

std::string_view obstacleName(chain::Obstacle obstacle) { return kObstacleNames[static_cast<int>(obstacle)]; }

}  // namespace chainfall::formats
