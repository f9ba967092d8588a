#include "cli/console.h"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <random>

#include "chain/notation.h"
#include "formats/document.h"
#include "formats/play.h"
#include "formats/text.h"

namespace chainfall::cli {
namespace {

// Many times the longest move.
constexpr std::size_t kMostLineBytes = 4096;

void writeLine(std::FILE* stream, std::string_view line) {
  std::fwrite(line.data(), 1, line.size(), stream);
  std::fputc('\n', stream);
  std::fflush(stream);
}

// Keeps one byte too many of a line that is too long.
std::optional<std::string> readLine() {
  int byte = std::getchar();
  if (byte == EOF) return std::nullopt;
  std::string line;
  for (; byte != EOF && byte != '\n'; byte = std::getchar()) {
    if (line.size() <= kMostLineBytes) line += static_cast<char>(byte);
  }
  return line;
}

void answerLines(const std::function<Answer(std::string_view)>& play) {
  while (const std::optional<std::string> line = readLine()) {
    const std::string_view move = formats::trimmed(*line);
    const bool tooLong = line->size() > kMostLineBytes;
    if (move.empty() && !tooLong) continue;
    const Answer answer = tooLong ? Answer{false, "The line is too long to be a move."} : play(move);
    printLine(answer.legal ? answer.text : "{\"error\": " + formats::quote(answer.text) + '}');
  }
}

}  // namespace

formats::Reading<std::string> readBytes(const std::string& path) {
  const auto failure = [](int error) -> formats::Reading<std::string> {
    return {{}, formats::oneProblem("unreadable", {{"reason", std::strerror(error)}})};
  };
  std::FILE* file = path == "-" ? stdin : std::fopen(path.c_str(), "rb");
  if (file == nullptr) return failure(errno);
  std::string bytes(formats::Limits{}.bytes + 1, '\0');
  bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file));
  const int error = std::ferror(file) != 0 ? errno : 0;
  if (file != stdin) std::fclose(file);
  if (error != 0) return failure(error);
  return {std::move(bytes)};
}

void printLine(std::string_view line) { writeLine(stdout, line); }

void printError(std::string_view message) { writeLine(stderr, "chainfall: " + std::string(message)); }

void printProblems(std::FILE* stream, std::string_view path, const formats::Problems& problems) {
  for (const formats::Problem& problem : problems) {
    std::string line(path);
    line.append(": ").append(problem.severityName()).append(": ");
    if (problem.path != "$") {
      line += problem.path;
      if (problem.cells.any()) line.append(" (").append(chain::cellName(problem.cell())).append(")");
      line += ": ";
    }
    writeLine(stream, line.append(problem.message()).append(" [").append(problem.code.kind().code).append("]"));
  }
}

std::optional<std::uint32_t> parseSeed(const std::string& text) {
  const formats::Reading<std::uint32_t> seed = formats::readSeed(text);
  if (!seed.value) printError(seed.problems.front().message());
  return seed.value;
}

std::uint32_t freshSeed() {
  const std::uint32_t seed = std::random_device()();
  printError("to play this deal again, add --seed " + std::to_string(seed));
  return seed;
}

int playMoves(std::string_view opening, const std::vector<std::string>& moves,
              const std::function<Answer(std::string_view)>& play) {
  const bool fromInput = std::find(moves.begin(), moves.end(), "-") != moves.end();
  if (fromInput && moves.size() > 1) {
    printError("give either moves, or - to read them from standard input");
    return kBadCall;
  }
  printLine(opening);
  if (fromInput) {
    answerLines(play);
    return kSuccess;
  }
  for (std::size_t index = 0; index < moves.size(); ++index) {
    const Answer answer = play(moves[index]);
    if (!answer.legal) {
      printError("move " + std::to_string(index + 1) + " (" + formats::clipped(moves[index]) + "): " + answer.text);
      return kBadInput;
    }
    printLine(answer.text);
  }
  return kSuccess;
}

}  // namespace chainfall::cli
