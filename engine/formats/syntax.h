#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "formats/problem.h"

// What nlohmann's parser leaves to its caller: comments, trailing commas, depth, and errors that a designer can follow.
namespace chainfall::formats {

// The same text with comments, trailing commas and odd spaces blanked, so that offsets still match.
Reading<std::string> strictJson(std::string_view text, int mostDepth);

struct ParserError {
  enum class Kind { Unexpected, BadWord, BadText, HugeNumber };

  Kind kind = Kind::Unexpected;
  std::size_t offset = 0;  // of the last byte that the parser took
};

Problems explainSyntax(std::string_view text, std::string_view strict, ParserError error);

// A problem that names the line and column of an offset.
Problems problemAt(Code code, std::string_view text, std::size_t offset);

// Where the string that opens at `start` ends: just after its closing quote, or else with its line.
std::size_t endOfString(std::string_view text, std::size_t start);

}  // namespace chainfall::formats
