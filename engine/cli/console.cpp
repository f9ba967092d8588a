#include "cli/console.h"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <random>

#include "chain/formats/play.h"
#include "json/document.h"
#include "json/text.h"

namespace chainfall::cli {
namespace {

// Many times the longest move.
constexpr std::size_t kMostLineBytes = 4096;

// False if the stream is closed or full.
bool writeLine(std::FILE* stream, std::string_view line) {
  std::fwrite(line.data(), 1, line.size(), stream);
  std::fputc('\n', stream);
  return std::fflush(stream) == 0 && std::ferror(stream) == 0;
}

// Such characters can only lie inside a string, where an escape means the same.
std::string escapedJson(std::string_view json) {
  std::string escaped;
  while (!json.empty()) {
    const char32_t character = takeCharacter(json);
    const bool plain = character == '\n' || !isUnprintable(character);
    plain ? appendCharacter(escaped, character) : void(escaped += "\\u" + hexText(character, 4));
  }
  return escaped;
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

int answerLines(const std::function<Answer(std::string_view)>& play) {
  while (const std::optional<std::string> line = readLine()) {
    const std::string_view move = trimmed(*line);
    const bool tooLong = line->size() > kMostLineBytes;
    if (move.empty() && !tooLong) continue;
    const Answer answer = tooLong ? Answer{false, "The line is too long to be a move."} : play(move);
    if (!printLine(answer.legal ? answer.text : jsonLine({{"error", answer.text}}))) return kBadCall;
  }
  if (std::ferror(stdin) == 0) return kSuccess;
  printError(std::string("cannot read the moves from standard input (") + std::strerror(errno) + ')');
  return kBadCall;
}

}  // namespace

Reading<std::string> readBytes(const std::string& path) {
  const auto failure = [](int error) -> Reading<std::string> {
    return {{}, oneProblem("unreadable", {{"reason", std::strerror(error)}})};
  };
  std::FILE* file = path == "-" ? stdin : std::fopen(path.c_str(), "rb");
  if (file == nullptr) return failure(errno);
  std::string bytes(Limits{}.bytes + 1, '\0');
  bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file));
  const int error = std::ferror(file) != 0 ? errno : 0;
  if (file != stdin) std::fclose(file);
  if (error != 0) return failure(error);
  return {std::move(bytes)};
}

bool printLine(std::string_view line) { return writeLine(stdout, line); }

std::string jsonLine(const Json& json) { return escapedJson(jsonText(json, Spacing::Wide)); }

void printDocument(std::string_view json) { std::fputs(escapedJson(json).c_str(), stdout); }

void printError(std::string_view message) { writeLine(stderr, "chainfall: " + printable(message)); }

void printProblems(std::FILE* stream, std::string_view path, const Problems& problems) {
  for (const Problem& problem : problems) {
    std::string line(path);
    line.append(": ").append(problem.severityName()).append(": ");
    if (problem.path != "$") {
      line += problem.path;
      if (!problem.cells.empty()) line.append(" (").append(problem.cells.front()).append(")");
      line += ": ";
    }
    writeLine(stream,
              printable(line.append(problem.message()).append(" [").append(problem.code.kind().code()).append("]")));
  }
}

std::optional<std::uint32_t> parseSeed(const std::string& text) {
  const Reading<std::uint32_t> seed = chain::readSeed(text);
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
  if (!printLine(opening)) return kBadCall;
  if (fromInput) return answerLines(play);
  for (std::size_t index = 0; index < moves.size(); ++index) {
    const Answer answer = play(moves[index]);
    if (!answer.legal) {
      printError("move " + std::to_string(index + 1) + " (" + clipped(moves[index]) + "): " + answer.text);
      return kBadInput;
    }
    if (!printLine(answer.text)) return kBadCall;
  }
  return kSuccess;
}

}  // namespace chainfall::cli
