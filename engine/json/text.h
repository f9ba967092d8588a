#pragma once

#include <climits>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

// UTF-8, without the C library's locale.
namespace chainfall {

inline constexpr char32_t kBadCharacter = 0x110000;

// Removes the first character of some text. Where that is not UTF-8, removes one byte and gives kBadCharacter.
char32_t takeCharacter(std::string_view& text);
void appendCharacter(std::string& text, char32_t character);
int countCharacters(std::string_view text);

// Also the no-break and zero-width ones that come along with pasted text.
bool isSpace(char32_t character);

// Control characters, and those that reverse the text around them.
bool isUnprintable(char32_t character);

std::string_view trimmed(std::string_view text);
// In lower case and with no spaces: the form in which keys and named values are compared.
std::string folded(std::string_view text);
// Any bytes, as valid UTF-8 that can neither steer a terminal nor reverse the text around it.
std::string printable(std::string_view text, int mostCharacters = INT_MAX);
// Their start, for a message.
inline std::string clipped(std::string_view text) { return printable(text, 40); }

std::string hexText(std::uint64_t value, int leastDigits);
int hexDigit(char letter);  // or -1

struct Decoded {
  std::string text;  // as far as it could be read
  bool whole = true;
};

// The one place where bytes become text, for the command and both pages: UTF-8, unless a byte-order mark says UTF-16.
Decoded decodeText(std::string_view bytes);

}  // namespace chainfall
