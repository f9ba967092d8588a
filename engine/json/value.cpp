#include "json/value.h"

#include <algorithm>

#include "json/text.h"

namespace chainfall {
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

std::optional<std::int64_t> wholeNumberOf(std::string_view digits, std::int64_t min, std::int64_t max) {
  const std::optional<std::int64_t> number = exactWholeNumber(digits);
  return number && *number >= min && *number <= max ? number : std::nullopt;
}

std::string shownText(std::string_view text) { return quote(clipped(text)); }

std::string_view Value::text() const { return isText() ? json_->get_ref<const std::string&>() : std::string_view(); }

std::optional<bool> Value::truth() const {
  return exists() && json_->is_boolean() ? std::optional(json_->get<bool>()) : std::nullopt;
}

std::optional<bool> Value::spokenTruth() const {
  const std::string word = folded(text());
  return word == "true" || word == "false" ? word == "true" : truth();
}

std::optional<std::int64_t> Value::wholeNumber(std::int64_t min, std::int64_t max) const {
  if (!exists() || json_->is_structured()) return std::nullopt;
  if (!isText()) return wholeNumberOf(jsonText(*json_), min, max);
  // As text, "3.000" is three to some people and three thousand to others.
  return trimmed(text()).ends_with(".000") ? std::nullopt : wholeNumberOf(trimmed(text()), min, max);
}

std::string Value::shown() const {
  if (!exists()) return {};
  return isText() ? shownText(text()) : clipped(jsonText(*json_, Spacing::Wide));
}

std::vector<Value> Value::items() const {
  return isList() ? std::vector<Value>(json_->begin(), json_->end()) : std::vector<Value>();
}

std::vector<Member> Value::members() const {
  std::vector<Member> list;
  if (!isObject()) return list;
  for (const auto& [key, value] : json_->get_ref<const Json::object_t&>()) list.push_back({key, Value(value)});
  return list;
}

Value Value::operator[](std::string_view key) const {
  for (const Member& member : members()) {
    if (member.key == key) return member.value;
  }
  return {};
}

}  // namespace chainfall
