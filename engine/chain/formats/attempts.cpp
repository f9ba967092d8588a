#include "chain/formats/attempts.h"

#include <limits>

#include "chain/formats/checksum.h"
#include "chain/formats/pack.h"
#include "chain/formats/packed_moves.h"
#include "chain/formats/play.h"
#include "chain/formats/sharing_kinds.h"
#include "json/report.h"
#include "json/text.h"

namespace chainfall::chain {
namespace {

// The deepest level lies inside the file, its list and an entry.
constexpr Limits kAttemptsLimits{Limits{}.bytes, Limits{}.depth + 3};
constexpr std::size_t kLongestAttemptId = 32;
constexpr int kLargestNumber = std::numeric_limits<int>::max();

struct LeftOut {
  int badLevel = 0;
  int illegal = 0;
  int otherRules = 0;
};

Reading<std::vector<PlayedLevel>> damagedAttempts(std::string_view key) {
  return {{}, oneProblem("attempts-damaged"_sharing, {{"key", key}})};
}

// Packed, or a list of moves as people write them.
std::optional<std::vector<Move>> attemptedMoves(Value json) {
  if (json.isText()) return unpackMoves(json.text());
  std::vector<Move> moves;
  for (const Value text : json.items()) {
    const Reading<Move> move = readMove(text.text());
    if (!move.value) return std::nullopt;
    moves.push_back(*move.value);
  }
  return moves;
}

std::optional<Attempt> replayAttempt(const Level& level, Value json) {
  const std::optional<std::int64_t> seed = json["seed"].wholeNumber(0, kMaxSeed);
  std::optional<std::vector<Move>> moves = attemptedMoves(json["moves"]);
  const std::string_view id = json["id"].text();
  if (!seed || !moves || moves->empty() || id.size() > kLongestAttemptId) return std::nullopt;
  Attempt attempt{.id = std::string(id), .seed = static_cast<std::uint32_t>(*seed), .moves = std::move(*moves)};
  Game game(level, attempt.seed);
  for (const Move& move : attempt.moves) {
    if (!game.play(move).legal()) return std::nullopt;
  }
  attempt.end = game.position();
  attempt.hints = static_cast<int>(json["hints"].wholeNumber(0, kLargestNumber).value_or(0));
  attempt.tester = printable(json["tester"].text(), kLongestAttemptId);
  attempt.name = printable(trimmed(json["name"].text()), kMaxTesterName);
  attempt.comment = printable(trimmed(json["comment"].text()), kMaxComment);
  return attempt;
}

std::vector<Attempt> replayAttempts(const Level& level, Value list, LeftOut& leftOut) {
  std::vector<Attempt> attempts;
  for (const Value item : list.items()) {
    const std::optional<std::int64_t> rules = item["rules"].wholeNumber(0, kLargestNumber);
    if (rules && *rules != kRulesVersion) {
      ++leftOut.otherRules;
    } else if (std::optional<Attempt> attempt = rules ? replayAttempt(level, item) : std::nullopt) {
      attempts.push_back(std::move(*attempt));
    } else {
      ++leftOut.illegal;
    }
  }
  return attempts;
}

Problems warningsOf(const LeftOut& leftOut) {
  Problems problems;
  const auto tell = [&](Code code, int count) {
    if (count > 0) addProblemsAt(problems, "$", oneProblem(code, {{"count", count}}));
  };
  tell("attempts-bad-level"_sharing, leftOut.badLevel);
  tell("attempts-illegal"_sharing, leftOut.illegal);
  tell("attempts-other-rules"_sharing, leftOut.otherRules);
  return problems;
}

}  // namespace

Reading<std::vector<PlayedLevel>> readAttempts(std::string_view bytes) {
  const Problems tooLarge = oneProblem("attempts-too-large"_sharing, {{"max", kMaxPackLevels}});
  if (bytes.size() > kAttemptsLimits.bytes) return {{}, tooLarge};
  const Reading<Json> document = readDocument(bytes, kAttemptsLimits);
  if (!document.value) return damagedAttempts("$");
  const Value root(*document.value);
  if (root["kind"].text() != kAttemptsKind) return damagedAttempts("kind");
  const std::optional<std::int64_t> version = root["version"].wholeNumber(1, kLargestNumber);
  if (!version) return damagedAttempts("version");
  if (*version > kAttemptsVersion) {
    return {{}, oneProblem("newer-version", {{"value", *version}, {"max", kAttemptsVersion}}, "$.version")};
  }
  if (!root["levels"].isList()) return damagedAttempts("levels");
  if (root["levels"].size() > kMaxPackLevels) return {{}, tooLarge};

  std::vector<PlayedLevel> played;
  LeftOut leftOut;
  int index = 0;
  for (const Value entry : root["levels"].items()) {
    const Value list = entry["attempts"];
    if (!entry["level"].exists() || !list.isList()) return damagedAttempts(itemPath("levels", index));
    ++index;
    LevelReading level = readLevelIn(entry["level"].json(), 1);
    if (!level.value) {
      leftOut.badLevel += list.size();
    } else if (std::vector<Attempt> attempts = replayAttempts(level.value->rules, list, leftOut); !attempts.empty()) {
      played.push_back({std::move(*level.value), std::move(attempts), std::string(entry["of"].text())});
    }
  }
  return {std::move(played), warningsOf(leftOut)};
}

std::string playKey(const Level& level) {
  constexpr int kKeyDigits = 16;
  Level bare = level;
  bare.stars = {};
  return hexText(checksumOf(writeLevel(bare).draft), kKeyDigits);
}

}  // namespace chainfall::chain
