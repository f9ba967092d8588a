#include "chain/formats/challenge.h"

#include "chain/formats/packed_moves.h"
#include "chain/formats/problem_kinds.h"
#include "json/text.h"

namespace chainfall::chain {
namespace {

// Tells a challenge of a newer version from bytes that are no challenge at all.
constexpr unsigned kMark = 'C';
constexpr std::size_t kMostIdBytes = 255;

void writeNumber(std::string& bytes, std::size_t number, int size) {
  for (; size > 0; --size, number >>= 8) bytes += static_cast<char>(number & 0xff);
}

// Two steps a byte, up to one that stays where it is.
void writePackedMove(std::string& bytes, const Move& move) {
  const auto step = [&](int index) { return index < move.size() ? stepTo(move, index) : kNoStep; };
  writeNumber(bytes, move.front(), 1);
  for (int index = 1; index <= move.size(); index += 2) writeNumber(bytes, step(index) | step(index + 1) << 4, 1);
}

class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

  std::string_view take(std::size_t size) {
    const std::string_view part = rest_.substr(0, size);
    cutOff_ = cutOff_ || part.size() < size;
    rest_.remove_prefix(part.size());
    return part;
  }
  std::uint32_t number(int size) {
    std::uint32_t value = 0;
    int shift = 0;
    for (const char byte : take(size)) {
      value |= static_cast<std::uint32_t>(static_cast<unsigned char>(byte)) << shift;
      shift += 8;
    }
    return value;
  }
  std::string_view rest() const { return rest_; }
  bool cutOff() const { return cutOff_; }

 private:
  std::string_view rest_;
  bool cutOff_ = false;
};

bool readPackedMove(ByteReader& reader, Move& move) {
  const auto start = static_cast<Cell>(reader.number(1));
  bool sound = addCell(move, columnOf(start), rowOf(start));
  for (int steps = 0; sound; sound = addStep(move, steps & 15)) {
    steps = move.size() % 2 == 1 ? static_cast<int>(reader.number(1)) : steps >> 4;
    if ((steps & 15) == kNoStep) return true;
  }
  return false;
}

std::optional<Result> replay(const Challenge& challenge) {
  Game game(challenge.level.rules, challenge.seed);
  for (const Move& move : challenge.moves) {
    if (!game.play(move).legal()) return std::nullopt;
  }
  if (game.status() != Status::Won) return std::nullopt;
  return game.result();
}

// A cut may fall inside a character.
std::string_view withoutSplitCharacter(std::string_view bytes) {
  std::size_t end = bytes.size();
  while (end > 0 && bytes.size() - end < 3 && (bytes[end - 1] & 0x80) != 0) {
    if ((bytes[--end] & 0x40) != 0) return bytes.substr(0, end);
  }
  return bytes;
}

}  // namespace

std::string writeChallenge(const Challenge& challenge) {
  const std::string_view id = isCampaignId(challenge.campaignId) ? challenge.campaignId : std::string_view();
  std::string bytes;
  writeNumber(bytes, kMark, 1);
  writeNumber(bytes, kChallengeVersion, 1);
  writeNumber(bytes, kRulesVersion, 2);
  writeNumber(bytes, challenge.seed, 4);
  writeNumber(bytes, id.size(), 1);
  bytes += id;
  writeNumber(bytes, challenge.moves.size(), 1);
  for (const Move& move : challenge.moves) writePackedMove(bytes, move);
  return bytes += challenge.level.json;
}

ChallengeReading readChallenge(std::string_view bytes) {
  ByteReader reader(bytes);
  const auto refusal = [&] {
    return ChallengeReading{.problems = oneProblem(reader.cutOff() ? "link-cut-off"_code : "link-damaged"_code)};
  };
  if (reader.number(1) != kMark) return refusal();
  const std::uint32_t version = reader.number(1);
  if (version == 0) return refusal();
  if (version > kChallengeVersion) {
    return {.problems = oneProblem("newer-version", {{"value", version}, {"max", kChallengeVersion}})};
  }
  const std::uint32_t rules = reader.number(2);
  Challenge challenge;
  challenge.seed = reader.number(4);
  challenge.campaignId = reader.take(reader.number(1));
  if (!challenge.campaignId.empty() && !isCampaignId(challenge.campaignId)) return refusal();
  challenge.moves.resize(reader.number(1));
  for (Move& move : challenge.moves) {
    if (!readPackedMove(reader, move)) return refusal();
  }

  LevelReading level = readLinkedLevel(reader.rest());
  ChallengeReading reading{.draft = std::move(level.draft), .problems = std::move(level.problems)};
  if (!level.value) return reading;
  challenge.level = std::move(*level.value);
  if (rules != kRulesVersion) {
    addProblemsAt(reading.problems, "$",
                  oneProblem("challenge-other-rules"_code, {{"value", rules}, {"current", kRulesVersion}}));
  } else {
    reading.result = replay(challenge);
    if (!reading.result) addProblemsAt(reading.problems, "$", oneProblem("challenge-not-won"_code));
  }
  reading.challenge = std::move(challenge);
  return reading;
}

LevelReading readLinkedLevel(std::string_view bytes) {
  LevelReading level = readLevel(withoutSplitCharacter(bytes));
  if (!level.draft.empty()) return level;
  const Code cause = level.problems.front().code;
  if (cause == Code("syntax-end") || cause == Code("empty")) {
    level.problems = oneProblem("link-cut-off"_code);
  } else if (cause == Code("too-large")) {
    level.problems = oneProblem("link-too-large"_code);
  } else if (cause == Code("encoding")) {
    level.problems = oneProblem("link-damaged"_code);
  } else if (cause.kind().code().starts_with("syntax")) {
    Problems problems = oneProblem("link-damaged"_code);
    addProblemsAt(problems, "$", level.problems);
    level.problems = std::move(problems);
  }
  return level;
}

bool isCampaignId(std::string_view text) {
  if (text.empty() || text.size() > kMostIdBytes) return false;
  // An id comes from a file's name, so it may be in any script.
  while (!text.empty()) {
    const char32_t character = takeCharacter(text);
    if (character < ' ' || character == kBadCharacter) return false;
  }
  return true;
}

}  // namespace chainfall::chain
