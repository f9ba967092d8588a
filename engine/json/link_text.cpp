#include "json/link_text.h"

#include <algorithm>

#include "json/text.h"

namespace chainfall {
namespace {

constexpr std::string_view kBase64Url = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

std::string percentDecoded(std::string_view text) {
  std::string result;
  for (std::size_t at = text.find('%'); at != std::string_view::npos; at = text.find('%')) {
    const bool isCode = at + 2 < text.size() && hexDigit(text[at + 1]) >= 0 && hexDigit(text[at + 2]) >= 0;
    result += text.substr(0, at);
    result += isCode ? static_cast<char>(hexDigit(text[at + 1]) << 4 | hexDigit(text[at + 2])) : '%';
    text.remove_prefix(at + (isCode ? 3 : 1));
  }
  return result += text;
}

std::string replacedAll(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
    (result += text.substr(0, at)) += to;
    text.remove_prefix(at + from.size());
  }
  return result += text;
}

// Soft hyphens, zero-width marks and direction marks, which programs add to wrap or isolate a link.
bool isInvisible(char32_t character) {
  return character == 0xad || (character >= 0x200b && character <= 0x200f) ||
         (character >= 0x202a && character <= 0x202e) || (character >= 0x2060 && character <= 0x2069) ||
         character == 0xfeff;
}

// Drops those, Markdown's escapes, and the `>` marks that quote a wrapped line in a reply.
std::string withoutMarks(std::string_view text) {
  std::string result;
  bool atLineStart = false;
  while (!text.empty()) {
    const std::string_view before = text;
    const char32_t character = takeCharacter(text);
    atLineStart = character == '\n' || (atLineStart && (character == '>' || character == ' '));
    if (isInvisible(character) || character == '\\' || (atLineStart && character != '\n')) continue;
    result += before.substr(0, before.size() - text.size());
  }
  return result;
}

std::string unwrapped(std::string_view given) {
  // A redirect encodes the link again, and a mail filter may wrap that in another.
  constexpr int kMostWrappings = 3;
  std::string text = replacedAll(given, "\r\n", "\n");
  const bool quotedPrintable = text.find("=3D") != std::string::npos;
  if (quotedPrintable) text = replacedAll(replacedAll(text, "=\n", ""), "=3D", "=");
  for (int pass = 0; pass < kMostWrappings; ++pass) text = percentDecoded(text);
  return withoutMarks(replacedAll(text, "&amp;", "&"));
}

std::size_t digitOf(char letter) { return kBase64Url.find(letter == '+' ? '-' : letter == '/' ? '_' : letter); }

}  // namespace

std::vector<LinkParameter> linkParameters(std::string_view text, const std::vector<std::string_view>& keys) {
  constexpr std::size_t kLongestKey = 24;
  const auto isKey = [&](const std::string& name) { return std::ranges::find(keys, name) != keys.end(); };
  const std::string clean = unwrapped(text);
  std::size_t start = clean.find('#') + 1;
  for (std::size_t mark = clean.find('#'); mark != std::string::npos; mark = clean.find('#', mark + 1)) {
    const std::string next = clean.substr(mark + 1, kLongestKey);
    if (!isKey(folded(next.substr(0, next.find_first_of("=?"))))) continue;
    start = mark + 1;
    break;
  }
  std::vector<LinkParameter> parameters;
  for (std::string_view rest = std::string_view(clean).substr(start); !rest.empty();) {
    const std::string_view parameter = rest.substr(0, rest.find('&'));
    rest.remove_prefix(std::min(parameter.size() + 1, rest.size()));
    const std::string_view name = parameter.substr(0, parameter.find('='));
    const std::string_view value = trimmed(parameter.substr(std::min(name.size() + 1, parameter.size())));
    if (std::string key = folded(name); isKey(key)) {
      parameters.push_back({std::move(key), std::string(value)});
    } else if (key = folded(linkWord(name)); isKey(key)) {
      // The link ended before the `=`, as in "#daily?utm_source=x".
      parameters.push_back({std::move(key), ""});
    }
  }
  return parameters;
}

std::string_view linkWord(std::string_view value) {
  constexpr std::u32string_view kEnds = U"?#|<>()[]{}\"'`…«»“”’。、，）」";
  std::string_view rest = value;
  while (!rest.empty()) {
    std::string_view after = rest;
    const char32_t character = takeCharacter(after);
    // "1 000" is no seed of 1.
    const bool beforeDigit =
        character == ' ' && after.size() > 2 && after.find_first_not_of("0123456789") == std::string_view::npos;
    if ((isSpace(character) && !beforeDigit) || kEnds.find(character) != std::u32string_view::npos) break;
    rest = after;
  }
  value.remove_suffix(rest.size());
  return value.substr(0, value.find_last_not_of(".,;:!*_~/") + 1);
}

Payload linkPayload(std::string_view value) {
  Payload payload;
  unsigned bits = 0;
  int count = 0;
  while (!value.empty()) {
    const char letter = value.front();
    const char32_t character = takeCharacter(value);
    // An `_` may close Markdown's italics.
    if (isSpace(character) || (letter == '_' && (value.empty() || digitOf(value.front()) == std::string_view::npos))) {
      payload.breaks.push_back(payload.bytes.size());
    }
    if (isSpace(character)) continue;
    const std::size_t digit = digitOf(letter);
    if (digit == std::string_view::npos) {
      payload.interrupted = letter != '?' && !value.empty() && digitOf(value.front()) != std::string_view::npos;
      break;
    }
    bits = (bits & 0xff) << 6 | static_cast<unsigned>(digit);
    if ((count += 6) >= 8) payload.bytes += static_cast<char>(bits >> (count -= 8));
  }
  return payload;
}

std::string toBase64Url(std::string_view bytes) {
  std::string text;
  unsigned bits = 0;
  int count = 0;
  for (const char byte : bytes) {
    bits = (bits & 0xff) << 8 | static_cast<unsigned char>(byte);
    for (count += 8; count >= 6; count -= 6) text += kBase64Url[bits >> (count - 6) & 63];
  }
  if (count > 0) text += kBase64Url[bits << (6 - count) & 63];
  return replacedAll(text, "__", "//");
}

}  // namespace chainfall
