#include "cli/input.h"

#include "chain/formats/problem_kinds.h"
#include "cli/console.h"

namespace chainfall::cli {
namespace {

Input<chain::FileReading> load(const std::string& path, bool allowsPack) {
  using chain::operator""_code;
  const Reading<std::string> bytes = readBytes(path);
  printProblems(stderr, path, bytes.problems);
  if (!bytes.value) return {.status = kBadCall};
  chain::FileReading file = chain::readFile(*bytes.value);
  const bool refused = file.kind == chain::FileReading::Kind::Pack && !allowsPack;
  const Problems problems = refused ? oneProblem("pack-not-level"_code) : file.allProblems();
  printProblems(stderr, path, problems);
  if (hasErrors(problems)) return {.status = kBadInput};
  return {std::move(file)};
}

}  // namespace

Input<chain::FileReading> loadFile(const std::string& path) { return load(path, true); }

Input<chain::LevelFile> loadLevel(const std::string& path) {
  const Input<chain::FileReading> file = load(path, false);
  return {file.value ? file.value->levels.front().value : std::nullopt, file.status};
}

}  // namespace chainfall::cli
