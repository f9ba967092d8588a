#pragma once

#include <cstdint>
#include <cstdio>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "json/json.h"

// What every command shares: exit codes, files, messages, and the loop that answers moves.
namespace chainfall::cli {

inline constexpr int kSuccess = 0;
inline constexpr int kBadInput = 1;  // a bad level or an illegal move
inline constexpr int kBadCall = 2;   // a wrong call or an unreadable file

// A file, or standard input for "-". Stops just past the readers' size limit, so that an endless one is refused too.
Reading<std::string> readBytes(const std::string& path);

// To standard output, at once. False if that is closed or full, when going on would be wasted; main says so.
bool printLine(std::string_view line);
// One line of JSON, with the characters that could steer a terminal escaped.
std::string jsonLine(const Json& json);
// A level's or a pack's export, to standard output, with the same escapes.
void printDocument(std::string_view json);

// "chainfall: MESSAGE", to standard error. Here and below, a name in the text cannot steer the terminal.
void printError(std::string_view message);
// "FILE: error: $.board[1] (c2): MESSAGE [CODE]" for each.
void printProblems(std::FILE* stream, std::string_view path, const Problems& problems);

// The value of --seed. Prints why, if it is none.
std::optional<std::uint32_t> parseSeed(const std::string& text);
// A new seed, which is also printed to standard error so that the game can be played again.
std::uint32_t freshSeed();

struct Answer {
  bool legal = true;
  std::string text;  // the state's line, or why the move is illegal
};

// Prints the opening and the answer to each move, and gives the exit code. If the moves are just "-", they come from
// standard input, a line each, and an illegal one gets {"error": ...} instead of ending the game.
int playMoves(std::string_view opening, const std::vector<std::string>& moves,
              const std::function<Answer(std::string_view)>& play);

}  // namespace chainfall::cli
