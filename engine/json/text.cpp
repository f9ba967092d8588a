#include "json/text.h"

#include <utf8/unchecked.h>

#include <algorithm>
#include <iterator>

namespace chainfall {
namespace {

constexpr char32_t kByteOrderMark = 0xfeff;

// In the byte order of its mark, or else of its first character, which in JSON and links is ASCII. Empty for UTF-8.
std::u16string utf16UnitsOf(std::string_view bytes) {
  const bool big = bytes.starts_with("\xfe\xff") || bytes.starts_with('\0');
  const bool little = bytes.starts_with("\xff\xfe") || (bytes.size() > 1 && bytes[1] == '\0');
  const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(bytes[at]); };
  std::u16string units;
  for (std::size_t at = 0; (big || little) && at + 1 < bytes.size(); at += 2) {
    units += static_cast<char16_t>(big ? byte(at) << 8 | byte(at + 1) : byte(at + 1) << 8 | byte(at));
    // The library would join half a pair to whatever follows it, unless it may throw. A zero ends the text instead.
    const bool completed = at + 3 < bytes.size() && (byte(big ? at + 2 : at + 3) & 0xfc) == 0xdc;
    if ((units.back() & 0xfc00) == 0xd800 && !completed) units.back() = 0;
  }
  if (!units.empty() && bytes.size() % 2 != 0) units += u'\0';
  return units;
}

}  // namespace

char32_t takeCharacter(std::string_view& text) {
  constexpr std::size_t kMostBytes = 4;
  const char* next = text.data();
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
  const std::u16string units = utf16UnitsOf(bytes);
  std::string text(units.empty() ? bytes : "");
  utf8::unchecked::utf16to8(units.begin(), units.end(), std::back_inserter(text));
  // A zero character means UTF-32, or no text at all.
  const std::size_t end =
      std::min<std::size_t>(text.find('\0'), utf8::find_invalid(text.begin(), text.end()) - text.begin());
  const bool whole = end == text.size();
  text.resize(end);
  if (utf8::starts_with_bom(text.begin(), text.end())) text.erase(0, sizeof utf8::bom);
  return {std::move(text), whole};
}

}  // namespace chainfall
