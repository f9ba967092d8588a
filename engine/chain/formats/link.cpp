#include "chain/formats/link.h"

#include <algorithm>

#include "chain/formats/play.h"
#include "chain/formats/problem_kinds.h"
#include "json/link_text.h"
#include "json/text.h"

namespace chainfall::chain {
namespace {

// Room for the largest level in base64, and a whole game of it.
constexpr std::size_t kMostLinkBytes = 2 * Limits{}.bytes;

std::string forPlayers(const LevelFile& level) {
  return readLevelIn(reread(level.json), kMostProblems, 1, Audience::Player).draft;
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

// A level's JSON comes last in either kind, so the payload ends at a gap after a brace, if not at its very end.
void readPayload(const LinkParameter& parameter, Link& link) {
  constexpr int kMostTries = 4;
  const Link::Kind kind = parameter.key == "custom" ? Link::Kind::Custom : Link::Kind::Challenge;
  const auto attempt = [&](std::string_view bytes) {
    Link read{.kind = kind};
    kind == Link::Kind::Custom ? readCustom(bytes, read) : readChallengeInto(bytes, read);
    if (!read.draft.empty()) read.fragment = parameter.key + '=' + toBase64Url(bytes);
    return read;
  };
  const Payload payload = linkPayload(parameter.value);
  link = attempt(payload.bytes);
  int tries = 0;
  for (auto end = payload.breaks.rbegin(); link.draft.empty() && end != payload.breaks.rend() && tries < kMostTries;
       ++end) {
    const std::string_view bytes = std::string_view(payload.bytes).substr(0, *end);
    if (!bytes.substr(0, bytes.find_last_not_of(" \r\n") + 1).ends_with('}')) continue;
    ++tries;
    if (Link shorter = attempt(bytes); !shorter.draft.empty()) link = std::move(shorter);
  }
  if (link.draft.empty() && payload.interrupted) link.problems = oneProblem("link-damaged"_code);
}

// A day or a day's result. The page reads them, since only it has the calendar; here they are only made safe to pass
// on.
std::string plainWord(std::string_view value) {
  std::string word(linkWord(value));
  for (char& letter : word) {
    const int lower = letter | ' ';
    if ((letter < '0' || letter > '9') && (lower < 'a' || lower > 'z')) letter = '-';
  }
  return word;
}

// A day's result may be wrapped over several lines. It ends at its first `z`.
std::string resultWord(std::string_view value) {
  std::string joined;
  for (std::string_view rest = value.substr(0, value.find('z') + 1); !rest.empty();) {
    const char32_t character = takeCharacter(rest);
    if (!isSpace(character)) appendCharacter(joined, character);
  }
  return plainWord(joined.empty() ? value : joined);
}

// Leaves the link as it was if the parameter names nothing to play.
void readTarget(const LinkParameter& parameter, Link& link) {
  const std::string_view word = linkWord(parameter.value);
  if (parameter.key == "level") {
    link.kind = Link::Kind::Level;
    if (isCampaignId(word)) {
      link.campaignId = word;
      link.fragment = "level=" + link.campaignId;
    } else {
      link.problems = oneProblem("link-bad-level"_code, {{"value", shownText(word)}});
    }
  } else if (parameter.key == "game") {
    if (word == "2048") {
      link.kind = Link::Kind::Twenty48;
      link.fragment = "game=2048";
    } else if (folded(word) != "chain") {
      link.problems =
          oneProblem("bad-choice", {{"key", "game"}, {"value", shownText(word)}, {"allowed", "chain, 2048"}});
    }
  } else if (parameter.key == "daily") {
    link.kind = Link::Kind::Daily;
    link.fragment = word.empty() ? "daily" : "daily=" + plainWord(word);
  } else if (parameter.key == "custom" || parameter.key == "challenge") {
    readPayload(parameter, link);
  }
}

}  // namespace

Link readLink(std::string_view fragment) {
  Link link;
  if (fragment.size() > kMostLinkBytes) {
    link.problems = oneProblem("link-too-large"_code);
    return link;
  }
  std::optional<std::string> seedText;
  for (const LinkParameter& parameter :
       linkParameters(fragment, {"level", "game", "custom", "challenge", "seed", "daily", "result"})) {
    if (parameter.key == "result" && link.kind == Link::Kind::Daily)
      link.fragment += "&result=" + resultWord(parameter.value);
    if (parameter.key == "seed" && !seedText) seedText = linkWord(parameter.value);
    if (link.kind == Link::Kind::None && link.problems.empty()) readTarget(parameter, link);
  }
  // A challenge or a day is one deal, so it has a seed of its own.
  if (seedText && link.kind != Link::Kind::Challenge && link.kind != Link::Kind::Daily) {
    const Reading<std::uint32_t> seed = readSeed(*seedText);
    link.seed = seed.value;
    if (seed.value && !link.fragment.empty()) link.fragment += "&seed=" + std::to_string(*seed.value);
    addProblemsAt(link.problems, "$", seed.problems);
  }
  return link;
}

std::string levelLink(const LevelFile& level) { return "custom=" + toBase64Url(forPlayers(level)); }

std::string challengeLink(Challenge challenge) {
  challenge.level.json = forPlayers(challenge.level);
  return "challenge=" + toBase64Url(writeChallenge(challenge));
}

}  // namespace chainfall::chain
