#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

// UTF-8, without the C library's locale.
namespace chainfall::formats {

inline constexpr char32_t kBadCharacter = 0x110000;

// Removes the first character of some text. Where that is not UTF-8, removes one byte and gives kBadCharacter.
char32_t takeCharacter(std::string_view& text);
void appendCharacter(std::string& text, char32_t character);
int countCharacters(std::string_view text);

// Also the no-break and zero-width ones that come along with pasted text.
bool isSpace(char32_t character);

std::string_view trimmed(std::string_view text);
// In lower case and with no spaces: the form in which keys and named values are compared.
std::string folded(std::string_view text);
// The start of any bytes, as valid UTF-8 that is safe to print.
std::string clipped(std::string_view text);

std::string hexText(std::uint64_t value, int leastDigits);
int hexDigit(char letter);  // or -1

struct Decoded {
  std::string text;  // as far as it could be read
  bool whole = true;
};

// UTF-8 or UTF-16, with or without a byte-order mark.
Decoded decodeText(std::string_view bytes);

}  // namespace chainfall::formats
