#include "cli/input.h"

#include "chain/formats/problem_kinds.h"
#include "cli/console.h"

namespace chainfall::cli {
namespace {

// Prints why, if the file cannot be opened.
std::optional<chain::FileReading> readFileAt(const std::string& path) {
  const Reading<std::string> bytes = readBytes(path);
  printProblems(stderr, path, bytes.problems);
  if (!bytes.value) return std::nullopt;
  return chain::readFile(*bytes.value);
}

Input<chain::FileReading> load(const std::string& path, bool allowsPack) {
  using chain::operator""_code;
  std::optional<chain::FileReading> file = readFileAt(path);
  if (!file) return {.status = kBadCall};
  const bool refused = file->kind == chain::FileReading::Kind::Pack && !allowsPack;
  const Problems problems = refused ? oneProblem("pack-not-level"_code) : file->allProblems();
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

SoundLevels loadSoundLevels(const std::string& path) {
  const std::optional<chain::FileReading> file = readFileAt(path);
  if (!file) return {.status = kBadCall};
  Problems errors = file->allProblems();
  std::erase_if(errors, [](const Problem& problem) { return !problem.isError(); });
  printProblems(stderr, path, errors);
  if (hasErrors(file->problems)) return {.status = kBadInput};

  SoundLevels sound{.status = errors.empty() ? kSuccess : kBadInput};
  const bool isPack = file->kind == chain::FileReading::Kind::Pack;
  int position = 0;
  for (const chain::LevelReading& level : file->levels) {
    ++position;
    if (level.value) sound.levels.push_back({*level.value, isPack ? std::optional(position) : std::nullopt});
  }
  return sound;
}

}  // namespace chainfall::cli
