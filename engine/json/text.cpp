#include "json/text.h"

#include <utf8/unchecked.h>

#include <algorithm>
#include <iterator>

namespace chainfall {
namespace {

constexpr char32_t kByteOrderMark = 0xfeff;

// A zero stands for each fault: half a unit at the end, or the first half of a pair without its second. The library
// finds neither unless it may throw.
std::u16string utf16UnitsOf(std::string_view bytes, bool bigEndian) {
  const auto unitAt = [&](std::size_t at) -> char16_t {
    if (at + 1 >= bytes.size()) return 0;
    const auto byte = [&](bool second) { return static_cast<unsigned char>(bytes[second ? at + 1 : at]); };
    return byte(!bigEndian) << 8 | byte(bigEndian);
  };
  std::u16string units;
  for (std::size_t at = 0; at < bytes.size(); at += 2) {
    const bool isHalfPair = (unitAt(at) & 0xfc00) == 0xd800 && (unitAt(at + 2) & 0xfc00) != 0xdc00;
    units += isHalfPair ? u'\0' : unitAt(at);
  }
  return units;
}

}  // namespace

char32_t takeCharacter(std::string_view& text) {
  constexpr std::size_t kMostBytes = 4;
  const char* next = text.data();
  // Most text is ASCII, for which the library would check the next three characters too.
  if (const auto ascii = static_cast<unsigned char>(*next); ascii < 0x80) {
    text.remove_prefix(1);
    return ascii;
  }
  const bool valid = utf8::find_invalid(next, next + std::min(text.size(), kMostBytes)) != next;
  const char32_t character = valid ? utf8::unchecked::next(next) : kBadCharacter;
  text.remove_prefix(valid ? next - text.data() : 1);
  return character;
}

void appendCharacter(std::string& text, char32_t character) {
  utf8::unchecked::append(character == kBadCharacter ? 0xfffd : character, std::back_inserter(text));
}

int countCharacters(std::string_view text) {
  int count = 0;
  for (; !text.empty(); ++count) takeCharacter(text);
  return count;
}

bool isUnprintable(char32_t character) {
  return character < ' ' || (character >= 0x7f && character < 0xa0) || (character >= 0x2028 && character <= 0x202e) ||
         (character >= 0x2066 && character <= 0x2069) || character == 0x61c || character == 0x200e ||
         character == 0x200f || character == kBadCharacter;
}

bool isSpace(char32_t character) {
  return character == ' ' || (character >= '\t' && character <= '\r') || character == 0xa0 ||
         (character >= 0x2000 && character <= 0x200b) || character == 0x202f || character == 0x3000 ||
         character == kByteOrderMark;
}

std::string_view trimmed(std::string_view text) {
  const char* start = nullptr;
  const char* end = nullptr;
  while (!text.empty()) {
    const char* here = text.data();
    if (isSpace(takeCharacter(text))) continue;
    if (start == nullptr) start = here;
    end = text.data();
  }
  return {start, end};
}

std::string folded(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const char32_t character = takeCharacter(text);
    if (!isSpace(character)) appendCharacter(result, character >= 'A' && character <= 'Z' ? character + 32 : character);
  }
  return result;
}

std::string printable(std::string_view text, int mostCharacters) {
  std::string result;
  for (int count = 0; count < mostCharacters && !text.empty(); ++count) {
    const char32_t character = takeCharacter(text);
    appendCharacter(result, isUnprintable(character) ? kBadCharacter : character);
  }
  if (!text.empty()) result += "...";
  return result;
}

std::string hexText(std::uint64_t value, int leastDigits) {
  std::string text;
  for (; value != 0 || leastDigits > 0; value >>= 4, --leastDigits) text.insert(0, 1, "0123456789ABCDEF"[value & 15]);
  return text;
}

int hexDigit(char letter) {
  if (letter >= '0' && letter <= '9') return letter - '0';
  const int lower = letter | 32;
  return lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : -1;
}

Decoded decodeText(std::string_view bytes) {
  std::string text;
  if (const bool bigEndian = bytes.starts_with("\xfe\xff"); bigEndian || bytes.starts_with("\xff\xfe")) {
    const std::u16string units = utf16UnitsOf(bytes, bigEndian);
    utf8::unchecked::utf16to8(units.begin(), units.end(), std::back_inserter(text));
  } else {
    text = bytes;
  }
  // No text has a zero character, and UTF-32 and unmarked UTF-16 are full of them.
  const std::size_t end =
      std::min<std::size_t>(text.find('\0'), utf8::find_invalid(text.begin(), text.end()) - text.begin());
  const bool whole = end == text.size();
  text.resize(end);
  if (utf8::starts_with_bom(text.begin(), text.end())) text.erase(0, sizeof utf8::bom);
  return {std::move(text), whole};
}

}  // namespace chainfall
