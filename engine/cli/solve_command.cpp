#include "cli/solve_command.h"

#include <algorithm>
#include <charconv>
#include <chrono>

#include "chain/formats/play.h"
#include "chain/riddles/grade.h"
#include "chain/riddles/hints.h"
#include "chain/rules/notation.h"
#include "cli/console.h"
#include "cli/input.h"
#include "cli/options.h"
#include "json/text.h"

namespace chainfall::cli {
namespace {

struct Riddle {
  std::string file;
  std::optional<int> positionInPack;
  chain::LevelFile level;

  std::string label() const {
    return file + (positionInPack ? " #" + std::to_string(*positionInPack) : "") +
           (level.name.empty() ? "" : ' ' + quote(level.name));
  }
};

struct Solved {
  chain::Solution solution;
  double seconds = 0;
  std::vector<chain::Move> win;
  std::optional<chain::RiddleGrade> grade;
};

std::optional<std::int64_t> parseEffort(const std::string& text) {
  std::int64_t effort = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), effort);
  if (error == std::errc{} && end == text.data() + text.size() && effort >= 1 && effort <= chain::kMostEffort)
    return effort;
  return refuse("--effort", text, "a whole number from 1 to " + std::to_string(chain::kMostEffort));
}

// Adds the file's sound riddles, and gives the exit code that it calls for.
int readRiddles(const std::string& path, std::vector<Riddle>& riddles) {
  const auto [levels, status] = loadSoundLevels(path);
  if (levels.empty() && status != kSuccess) return status;

  std::size_t others = 0;
  for (const auto& [file, positionInPack] : levels) {
    if (file.rules.isRiddle()) riddles.push_back({path, positionInPack, file});
    others += file.rules.isRiddle() ? 0 : 1;
  }
  const bool hasNone = others == levels.size();
  if (others > 0 || hasNone) {
    printError(path + (hasNone ? " holds no riddle" : ": levels left out: " + std::to_string(others)) +
               ". Only a level with \"refill\": false can be solved; `chainfall simulate` measures the others.");
  }
  return hasNone ? kBadInput : status;
}

std::string lineText(const std::vector<chain::Move>& moves) {
  std::string text;
  for (const chain::Move& move : moves) text += (text.empty() ? "" : " ") + chain::moveText(move);
  return text;
}

// The riddle comes late, so that a long name or one in another script cannot push the figures out of line.
std::string solveRow(const std::array<std::string, 4>& cells, const std::string& rest) {
  std::array<char, 96> text{};
  std::snprintf(text.data(), text.size(), "%5s %9s %9s %9s  ", cells[0].c_str(), cells[1].c_str(), cells[2].c_str(),
                cells[3].c_str());
  return text.data() + printable(rest);
}

std::string solvedRow(const Riddle& riddle, const Solved& solved) {
  const chain::Solution& solution = solved.solution;
  std::array<char, 24> seconds{};
  std::snprintf(seconds.data(), seconds.size(), "%.4f", solved.seconds);
  std::string verdict = !solution.proved     ? "the effort ran out; raise --effort"
                        : solved.win.empty() ? "no win"
                                             : lineText(solved.win);
  if (const auto& grade = solved.grade) {
    verdict += "  (grade " + std::to_string(grade->grade) + ": " + std::to_string(grade->choices) + " first moves, " +
               std::to_string(grade->tempting) + " tempting; bots win " + std::to_string(grade->botPercent) + "%)";
  }
  return solveRow({std::to_string(riddle.level.rules.moves),
                   !solution.proved     ? "?"
                   : solved.win.empty() ? "none"
                                        : std::to_string(solved.win.size()),
                   solution.proved ? std::to_string(solution.openings.size()) : "?", seconds.data()},
                  riddle.label() + ": " + verdict);
}

Json solvedJson(const Riddle& riddle, const Solved& solved, bool graded) {
  const chain::Solution& solution = solved.solution;
  Json json = {{"file", riddle.file},
               {"level", riddle.positionInPack ? Json(*riddle.positionInPack) : Json()},
               {"name", riddle.level.name},
               {"moves", riddle.level.rules.moves},
               {"shortest", solved.win.empty() ? Json() : Json(solved.win.size())},
               {"openings", solution.proved ? Json(solution.openings.size()) : Json()},
               {"solution", chain::movesJson(solved.win)},
               {"proved", solution.proved},
               {"positions", solution.effort}};
  if (graded) json["grade"] = chain::gradeJson<Json>(solved.grade);
  json["seconds"] = solved.seconds;
  return json;
}

}  // namespace

int runSolve(const SolveOptions& options) {
  const auto effort = parseEffort(options.effort);
  const auto threads = parseThreads(options.threads);
  if (!effort || !threads) return kBadCall;

  // Every file is read first, so that a mistake shows before a long run and not after it.
  int status = kSuccess;
  std::vector<Riddle> riddles;
  for (const std::string& path : options.files) status = std::max(status, readRiddles(path, riddles));
  if (!options.json && !riddles.empty())
    printLine(solveRow({"moves", "shortest", "openings", "seconds"}, "riddle: solution"));

  for (const Riddle& riddle : riddles) {
    const chain::Level& rules = riddle.level.rules;
    const auto start = std::chrono::steady_clock::now();
    Solved solved{chain::solveInParallel(rules, static_cast<int>(*threads), *effort)};
    solved.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    if (solved.solution.shortest()) {
      solved.win = chain::movesOf(rules, chain::openingOf(rules), solved.solution.openings.front().line);
      if (options.grade) solved.grade = chain::gradeOf(rules, solved.solution);
    } else {
      status = std::max(status, kBadInput);
    }
    if (!printLine(options.json ? jsonLine(solvedJson(riddle, solved, options.grade)) : solvedRow(riddle, solved)))
      break;
  }
  return status;
}

int reviewRiddle(const chain::Level& riddle, const std::vector<chain::Move>& moves, bool json) {
  const chain::RiddleHint hint = chain::riddleHint(riddle, moves);
  if (!hint.proved) {
    printError("this riddle is too large to search, and has no luck for the bots to measure");
    return kBadInput;
  }
  const int lastGood = hint.after.value_or(-1);
  int number = 0;
  for (const chain::Move& move : moves) {
    const bool winnable = ++number <= lastGood;
    const char* const mark = winnable ? "" : number == lastGood + 1 ? "  mistake; no win is left" : "";
    printLine(json ? jsonLine({{"move", chain::moveText(move)}, {"winnable", winnable}})
                   : std::to_string(number) + "  " + chain::moveText(move) + mark);
  }
  const std::string from = lastGood == 0 ? "the start" : "move " + std::to_string(lastGood);
  const std::string summary = !hint.after        ? "The riddle has no win."
                              : hint.win.empty() ? "Won."
                                                 : "From " + from + ", this wins: " + lineText(hint.win);
  printLine(json ? jsonLine({{"winnableAfter", hint.after ? Json(lastGood) : Json()},
                             {"solution", chain::movesJson(hint.win)}})
                 : summary);
  return kSuccess;
}

}  // namespace chainfall::cli
