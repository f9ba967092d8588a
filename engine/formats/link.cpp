#include "formats/link.h"

#include <algorithm>

#include "formats/play.h"
#include "formats/text.h"

namespace chainfall::formats {
namespace {

constexpr std::string_view kBase64Url = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
// Room for the largest level in base64, and a whole game of it.
constexpr std::size_t kMostLinkBytes = 2 * Limits{}.bytes;

std::string toBase64Url(std::string_view bytes) {
  std::string text;
  unsigned bits = 0;
  int count = 0;
  for (const char byte : bytes) {
    bits = (bits & 0xff) << 8 | static_cast<unsigned char>(byte);
    for (count += 8; count >= 6; count -= 6) text += kBase64Url[bits >> (count - 6) & 63];
  }
  if (count > 0) text += kBase64Url[bits << (6 - count) & 63];
  return text;
}

// Also takes plain base64, line breaks from a mail program, and the end of the sentence that the link stood in.
std::optional<std::string> fromBase64Url(std::string_view text) {
  if (text.ends_with("…")) text.remove_suffix(std::string_view("…").size());
  text = text.substr(0, text.find_last_not_of("=.,!?)> \r\n") + 1);
  std::string bytes;
  unsigned bits = 0;
  int count = 0;
  for (const char letter : text) {
    if (letter == ' ' || letter == '\r' || letter == '\n') continue;
    const std::size_t digit = kBase64Url.find(letter == '+' ? '-' : letter == '/' ? '_' : letter);
    if (digit == std::string_view::npos) return std::nullopt;
    bits = (bits & 0xff) << 6 | static_cast<unsigned>(digit);
    if ((count += 6) >= 8) bytes += static_cast<char>(bits >> (count -= 8));
  }
  return bytes;
}

std::string percentDecoded(std::string_view text) {
  std::string result;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '%' && at + 2 < text.size() && hexDigit(text[at + 1]) >= 0 && hexDigit(text[at + 2]) >= 0) {
      result += static_cast<char>(hexDigit(text[at + 1]) << 4 | hexDigit(text[at + 2]));
      at += 2;
    } else {
      result += text[at];
    }
  }
  return result;
}

void readCustom(std::string_view bytes, Link& link) {
  LevelReading level = readLinkedLevel(bytes);
  link.problems = std::move(level.problems);
  link.level = std::move(level.value);
  link.draft = std::move(level.draft);
}

void readChallengeInto(std::string_view bytes, Link& link) {
  ChallengeReading reading = readChallenge(bytes);
  link.problems = std::move(reading.problems);
  link.draft = std::move(reading.draft);
  link.result = reading.result;
  if (!reading.challenge) return;
  Challenge& challenge = *reading.challenge;
  link.level = std::move(challenge.level);
  link.seed = challenge.seed;
  link.campaignId = std::move(challenge.campaignId);
  if (link.result) link.moves = std::move(challenge.moves);
}

// Leaves the link as it was if the parameter names nothing to play.
void readTarget(std::string_view key, std::string_view value, Link& link) {
  const auto shown = [&] { return quote(clipped(value)); };
  if (key == "level") {
    link.kind = Link::Kind::Level;
    if (isCampaignId(value)) {
      link.campaignId = value;
    } else {
      link.problems = oneProblem("link-bad-level", {{"value", shown()}});
    }
  } else if (key == "game") {
    if (value == "2048") {
      link.kind = Link::Kind::Twenty48;
    } else if (folded(value) != "chain") {
      link.problems = oneProblem("bad-choice", {{"key", key}, {"value", shown()}, {"allowed", "chain, 2048"}});
    }
  } else if (key == "custom" || key == "challenge") {
    link.kind = key == "custom" ? Link::Kind::Custom : Link::Kind::Challenge;
    const std::optional<std::string> bytes = fromBase64Url(value);
    if (!bytes) {
      link.problems = oneProblem("link-damaged");
    } else if (link.kind == Link::Kind::Custom) {
      readCustom(*bytes, link);
    } else {
      readChallengeInto(*bytes, link);
    }
  }
}

}  // namespace

Link readLink(std::string_view fragment) {
  Link link;
  if (fragment.size() > kMostLinkBytes) {
    link.problems = oneProblem("link-too-large");
    return link;
  }
  // All of it at once, because some apps encode the `=` and `&` too.
  const std::string text = percentDecoded(fragment.substr(fragment.find('#') + 1));
  std::optional<std::string_view> seedText;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view parameter = rest.substr(0, rest.find('&'));
    rest.remove_prefix(std::min(parameter.size() + 1, rest.size()));
    const std::string_view name = parameter.substr(0, parameter.find('='));
    const std::string_view value = trimmed(parameter.substr(std::min(name.size() + 1, parameter.size())));
    const std::string key = folded(name);
    if (key == "seed" && !seedText) seedText = value;
    if (link.kind == Link::Kind::None && link.problems.empty()) readTarget(key, value, link);
  }
  // A challenge is one deal, so it has a seed of its own.
  if (seedText && link.kind != Link::Kind::Challenge) {
    const Reading<std::uint32_t> seed = readSeed(*seedText);
    link.seed = seed.value;
    addProblemsAt(link.problems, "$", seed.problems);
  }
  return link;
}

std::string levelLink(const LevelFile& level) { return "custom=" + toBase64Url(level.json); }

std::string challengeLink(const Challenge& challenge) { return "challenge=" + toBase64Url(writeChallenge(challenge)); }

}  // namespace chainfall::formats
