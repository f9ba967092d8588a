#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "json/problem.h"

// What nlohmann's parser leaves to its caller: trailing commas, the odd spaces of pasted text, a limit on depth, and
// errors that a designer can follow.
namespace chainfall {

// The same text with trailing commas and odd spaces blanked, so that offsets still match. Finding them means passing
// over comments, so those are blanked too. Of Markdown, as chat programs give it, only the code block is left.
Reading<std::string> strictJson(std::string_view text, int mostDepth);

// With a brace or a comment.
bool startsAsJson(std::string_view text);

struct ParserError {
  std::size_t offset = 0;  // of the last byte that the parser took
  bool hugeNumber = false;
};

// `isSound` asks the parser about one string or word by itself.
Problems explainSyntax(std::string_view text, std::string_view strict, ParserError error,
                       bool (*isSound)(std::string_view));

// A problem that names the line and column of an offset.
Problems problemAt(Code code, std::string_view text, std::size_t offset);

}  // namespace chainfall
