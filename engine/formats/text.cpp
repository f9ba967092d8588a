#include "formats/text.h"

namespace chainfall::formats {
namespace {

constexpr char32_t kByteOrderMark = 0xfeff;
constexpr int kClipLength = 40;

bool isSurrogate(char32_t unit) { return unit >= 0xd800 && unit <= 0xdfff; }

char32_t takeUtf16Unit(std::string_view& bytes, bool bigEndian) {
  if (bytes.size() < 2) return kBadCharacter;
  const char32_t first = static_cast<unsigned char>(bytes[0]);
  const char32_t second = static_cast<unsigned char>(bytes[1]);
  bytes.remove_prefix(2);
  return bigEndian ? first << 8 | second : second << 8 | first;
}

char32_t takeUtf16(std::string_view& bytes, bool bigEndian) {
  const char32_t high = takeUtf16Unit(bytes, bigEndian);
  if (!isSurrogate(high)) return high;
  const char32_t low = takeUtf16Unit(bytes, bigEndian);
  if (high >= 0xdc00 || low < 0xdc00 || !isSurrogate(low)) return kBadCharacter;
  return 0x10000 + ((high - 0xd800) << 10) + (low - 0xdc00);
}

// Control characters, and those that reverse the text around them.
bool isUnprintable(char32_t character) {
  return character < ' ' || (character >= 0x7f && character < 0xa0) || (character >= 0x2028 && character <= 0x202e) ||
         (character >= 0x2066 && character <= 0x2069) || character == kBadCharacter;
}

}  // namespace

char32_t takeCharacter(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  if (lead < 0x80) return lead;
  const std::size_t more = lead >= 0xf0 ? 3 : lead >= 0xe0 ? 2 : 1;
  if (lead < 0xc2 || lead > 0xf4 || text.size() < more) return kBadCharacter;
  char32_t character = lead & (0x3f >> more);
  for (const char byte : text.substr(0, more)) {
    if ((byte & 0xc0) != 0x80) return kBadCharacter;
    character = character << 6 | (byte & 0x3f);
  }
  constexpr char32_t kLeast[] = {0, 0x80, 0x800, 0x10000};
  if (character < kLeast[more] || character >= kBadCharacter || isSurrogate(character)) return kBadCharacter;
  text.remove_prefix(more);
  return character;
}

void appendCharacter(std::string& text, char32_t character) {
  if (character == kBadCharacter) character = 0xfffd;
  int more = character >= 0x10000 ? 3 : character >= 0x800 ? 2 : character >= 0x80 ? 1 : 0;
  constexpr char32_t kLeads[] = {0, 0xc0, 0xe0, 0xf0};
  text += static_cast<char>(kLeads[more] | character >> (6 * more));
  while (more-- > 0) text += static_cast<char>(0x80 | (character >> (6 * more) & 0x3f));
}

int countCharacters(std::string_view text) {
  int count = 0;
  for (; !text.empty(); ++count) takeCharacter(text);
  return count;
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

std::string clipped(std::string_view text) {
  std::string result;
  for (int count = 0; count < kClipLength && !text.empty(); ++count) {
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
  // JSON starts with an ASCII character, so with no mark a zero byte still shows UTF-16, and its order.
  const bool bigEndian = bytes.starts_with("\xfe\xff") || bytes.starts_with('\0');
  const bool utf16 = bigEndian || bytes.starts_with("\xff\xfe") || (bytes.size() > 1 && bytes[1] == '\0');
  Decoded decoded;
  decoded.text.reserve(bytes.size());
  while (!bytes.empty() && decoded.whole) {
    const char32_t character = utf16 ? takeUtf16(bytes, bigEndian) : takeCharacter(bytes);
    // A zero character means UTF-32, or no text at all.
    decoded.whole = character != kBadCharacter && character != 0;
    if (decoded.whole && !(character == kByteOrderMark && decoded.text.empty())) {
      appendCharacter(decoded.text, character);
    }
  }
  return decoded;
}

}  // namespace chainfall::formats
