#include <algorithm>

#include "formats/document.h"
#include "formats/syntax.h"
#include "formats/text.h"

namespace chainfall::formats {
namespace {

std::string_view takeDigits(std::string_view& text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  return digits;
}

bool take(std::string_view& text, char letter) {
  if (!text.starts_with(letter)) return false;
  text.remove_prefix(1);
  return true;
}

int takeSign(std::string_view& text) { return !take(text, '+') && take(text, '-') ? -1 : 1; }

// Far beyond any allowed value, and far from overflowing.
constexpr std::int64_t kHuge = 1'000'000'000'000'000;

std::int64_t numberOf(std::string_view digits) {
  std::int64_t number = 0;
  for (const char digit : digits) number = std::min(number * 10 + (digit - '0'), kHuge);
  return number;
}

// From the digits, not through a double, which would take 20.0000000000000001 for 20.
std::optional<std::int64_t> exactWholeNumber(std::string_view text) {
  const int sign = takeSign(text);
  std::string digits(takeDigits(text));
  if (digits.empty()) return std::nullopt;
  std::int64_t exponent = 0;
  if (take(text, '.')) {
    const std::string_view fraction = takeDigits(text);
    digits += fraction;
    exponent -= static_cast<std::int64_t>(fraction.size());
  }
  if (take(text, 'e') || take(text, 'E')) {
    const int exponentSign = takeSign(text);
    const std::string_view exponentDigits = takeDigits(text);
    if (exponentDigits.empty()) return std::nullopt;
    exponent += exponentSign * numberOf(exponentDigits);
  }
  if (!text.empty()) return std::nullopt;

  for (; digits.ends_with('0'); ++exponent) digits.pop_back();
  std::int64_t number = numberOf(digits);
  if (number == 0) return 0;
  for (; exponent > 0 && number < kHuge; --exponent) number *= 10;
  if (exponent < 0 || number >= kHuge) return std::nullopt;
  return sign * number;
}

}  // namespace

std::optional<std::int64_t> Value::wholeNumber(std::int64_t min, std::int64_t max) const {
  const std::string quoted = text();
  const std::string_view digits = isText() ? trimmed(quoted) : json_;
  // As text, "3.000" is three to some people and three thousand to others.
  if (isText() && digits.ends_with(".000")) return std::nullopt;
  const std::optional<std::int64_t> number = exactWholeNumber(digits);
  return number && *number >= min && *number <= max ? number : std::nullopt;
}

std::string Value::shown() const {
  constexpr std::size_t kEnoughBytes = 256;
  return isText() ? quote(clipped(text())) : clipped(spaced(json_.substr(0, kEnoughBytes)));
}

int Value::size() const {
  int parts = 0;
  for (Value part = firstPart(); part.exists(); part = partAfter(part)) ++parts;
  return isObject() ? parts / 2 : parts;
}

std::vector<Value> Value::items(int most) const {
  std::vector<Value> list;
  forEachItem([&](Value item) {
    if (static_cast<int>(list.size()) < most) list.push_back(item);
  });
  return list;
}

std::vector<Member> Value::members() const {
  std::vector<Member> list;
  if (!isObject()) return list;
  list.reserve(size());
  for (Value key = firstPart(); key.exists(); key = partAfter(list.back().value)) list.push_back({key, partAfter(key)});
  return list;
}

Value Value::operator[](std::string_view key) const {
  for (const Member& member : members()) {
    if (member.key.text() == key) return member.value;
  }
  return {};
}

Value Value::firstPart() const { return isObject() || isList() ? partAt(1) : Value(); }

Value Value::partAfter(Value part) const { return partAt(part.json_.data() - json_.data() + part.json_.size() + 1); }

Value Value::partAt(std::size_t start) const {
  const std::size_t close = json_.size() - 1;
  if (start >= close) return {};
  std::size_t end = start;
  for (int depth = 0; end < close;) {
    const char letter = json_[end];
    if (depth == 0 && (letter == ',' || letter == ':')) break;
    if (letter == '[' || letter == '{') ++depth;
    if (letter == ']' || letter == '}') --depth;
    end = letter == '"' ? endOfString(json_, end) : end + 1;
  }
  return Value(json_.substr(start, end - start));
}

std::string spaced(std::string_view minified) {
  std::string text;
  for (std::size_t start = 0, end = 0; start < minified.size(); start = end) {
    end = minified[start] == '"' ? endOfString(minified, start) : start + 1;
    text += minified.substr(start, end - start);
    if (minified[start] == ',' || minified[start] == ':') text += ' ';
  }
  return text;
}

}  // namespace chainfall::formats
