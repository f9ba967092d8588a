// One libFuzzer program for every reader; FUZZ_TARGET chooses. Whatever a reader accepts must survive being written
// and read again, and whatever it refuses must come with a readable error.
#include <cstdio>
#include <cstdlib>
#include <map>

#include "chain/formats/attempts.h"
#include "chain/formats/link.h"
#include "chain/formats/pack.h"
#include "chain/formats/packed_link.h"
#include "chain/formats/packed_moves.h"
#include "chain/formats/play.h"
#include "chain/formats/save.h"
#include "chain/rules/notation.h"
#include "json/link_text.h"
#include "json/text.h"
#include "twenty48/formats/save.h"

namespace chainfall::chain {
namespace {

void require(bool holds, const char* claim) {
  if (holds) return;
  std::fprintf(stderr, "broken: %s\n", claim);
  std::abort();
}

template <class Item>
const Item& present(const std::optional<Item>& item, const char* claim) {
  require(item.has_value(), claim);
  return *item;  // NOLINT(bugprone-unchecked-optional-access)
}

void checkProblems(const Problems& problems, bool accepted) {
  require(hasErrors(problems) != accepted, "there is an error exactly when the input is refused");
  for (const Problem& problem : problems) {
    const std::string text = problem.path + problem.message();
    require(decodeText(text).whole && text.size() < 10'000, "a problem is short, valid text");
  }
}

void checkLevel(const LevelReading& level) {
  checkProblems(level.problems, level.value.has_value());
  if (level.draft.empty()) return;
  const LevelReading again = readLevel(formatLevel(level.draft));
  require(again.draft == level.draft, "export is idempotent");
  require(again.value.has_value() == level.value.has_value(), "export neither mends nor breaks a level");
  if (!level.value) return;
  require(present(again.value, "the export loads").rules == level.value->rules, "export keeps the rules");
  require(level.draft.size() > Limits{}.bytes || writeLevel(level.value->rules, level.draft).draft == level.draft,
          "writing a level's own rules keeps it");
  const Link link = readLink(levelLink(*level.value));
  require(present(link.level, "a level's link opens").rules == level.value->rules, "a link keeps the rules");
  const Save save{.level = *level.value, .seed = 1, .position = chain::Game(level.value->rules, 1).position()};
  require(readSave(writeSave(save)).value.has_value(), "every level's opening can be saved");
}

void fuzzLevel(std::string_view bytes) { checkLevel(readLevel(bytes)); }

void fuzzPack(std::string_view bytes) {
  const FileReading file = readFile(bytes);
  if (file.kind == FileReading::Kind::Unreadable) return checkProblems(file.problems, false);
  for (const LevelReading& level : file.levels) checkProblems(level.problems, level.value.has_value());
  const std::string text = formatFile(file);
  const FileReading again = readFile(text);
  require(formatFile(again) == text, "export is idempotent");
  require(hasErrors(again.allProblems()) == hasErrors(file.allProblems()), "export neither mends nor breaks a pack");
}

void fuzzMove(std::string_view text) {
  const Reading<chain::Move> move = readMove(text);
  checkProblems(move.problems, move.value.has_value());
  if (move.value) require(readMove(chain::moveText(*move.value)).value == move.value, "a move's text reads back");
  if (const auto moves = unpackMoves(text)) require(packMoves(*moves) == text, "packed moves have one spelling");
  const Reading<std::uint32_t> seed = readSeed(text);
  checkProblems(seed.problems, seed.value.has_value());

  static const LevelReading level = readLevel(
      R"({"version": 2, "moves": 9, "goals": [{"type": "score", "target": 900}],
          "board": ["rrrg#a", "r-*gb|", "sIr+bx", "rrrSib"], "ground": ["mM....", "c.....", "m.....", ".....c"]})");
  chain::Game game(present(level.value, "the level loads").rules, 1);
  const Reading<chain::Move> legal = readLegalMove(text, game);
  checkProblems(legal.problems, legal.value.has_value());
  require(legal.value.has_value() == (move.value && game.play(*move.value).legal()), "the rules agree on legality");
}

void checkChallenge(std::string_view bytes) {
  const ChallengeReading reading = readChallenge(bytes);
  require(reading.result || !reading.problems.empty(), "a challenge with no result says why");
  if (!reading.result) return;
  const Challenge& challenge = present(reading.challenge, "a result has its challenge");
  const Link link = readLink(challengeLink(challenge));
  require(present(link.result, "a challenge verifies again").score == reading.result->score &&
              link.moves == challenge.moves && link.seed == challenge.seed && link.campaignId == challenge.campaignId,
          "a link keeps the challenge");
}

void fuzzLink(std::string_view text) {
  // Mutations rarely get through base64, so the bytes inside a challenge are tried directly too.
  checkChallenge(text);
  const Link link = readLink(text);
  checkProblems(link.problems, !hasErrors(link.problems));
  if (link.kind == Link::Kind::Custom || link.kind == Link::Kind::Challenge) {
    require(link.level || hasErrors(link.problems), "a link with no level has an error");
  }
  if (link.level) require(readLink(link.fragment).draft == link.draft, "the clean fragment is the same link");
  if (link.level) checkLevel(readLevel(link.level->json));
}

void checkChainSave(std::string_view bytes) {
  const Reading<Save> reading = readSave(bytes);
  checkProblems(reading.problems, reading.value.has_value());
  if (!reading.value) return;
  Save save = *reading.value;
  chain::Game game(save.level.rules, save.position);
  for (const chain::Cell bonus : game.board().bonuses()) {
    if (game.play({bonus}).legal()) save.moves.push_back({bonus});
  }
  save.position = game.position();
  const Reading<Save> again = readSave(writeSave(save));
  const Save& resumed = present(again.value, "a resumed game can be saved again");
  require(resumed.position == save.position && resumed.moves == save.moves && resumed.replayable == save.replayable,
          "a save keeps the game");
}

void checkTwenty48Save(std::string_view bytes) {
  const Reading<twenty48::Game> reading = twenty48::readSave(bytes);
  checkProblems(reading.problems, reading.value.has_value());
  if (!reading.value) return;
  const std::string text = twenty48::writeSave(*reading.value);
  const Reading<twenty48::Game> again = twenty48::readSave(text);
  require(twenty48::writeSave(present(again.value, "a 2048 game can be saved again")) == text, "a save keeps the game");
}

void fuzzSave(std::string_view bytes) {
  checkChainSave(bytes);
  checkTwenty48Save(bytes);
}

void fuzzPacked(std::string_view bytes) {
  // Mutations rarely get through base64, so the bytes are also tried as a frame.
  for (const std::string& text : {std::string(bytes), "pack=" + toBase64Url(bytes)}) {
    const PackedLink link = readPackedLink(text);
    checkProblems(link.problems, link.problems.empty());
    require(link.problems.empty() || link.bytes.empty(), "a refused link gives nothing to inflate");
  }
  const std::string fragment = present(writePackedLink(PackedLink::Kind::Attempts, bytes).value, "bytes make a link");
  require(readPackedLink("See #" + fragment + " and tell me").bytes == bytes, "a link keeps its bytes");
  require(hasErrors(readPackedLink(fragment.substr(0, fragment.size() - 3)).problems), "a cut is noticed");
}

void fuzzAttempts(std::string_view bytes) {
  const Reading<std::vector<PlayedLevel>> reading = readAttempts(bytes);
  checkProblems(reading.problems, reading.value.has_value());
  for (const auto& [level, attempts, of] : reading.value.value_or(std::vector<PlayedLevel>())) {
    require(playKey(present(readLevel(level.json).value, "a played level loads").rules) == playKey(level.rules),
            "a level keeps its key");
    for (const Attempt& attempt : attempts) {
      const Save save{.level = level, .seed = attempt.seed, .moves = attempt.moves, .position = attempt.end};
      require(readSave(writeSave(save)).value.has_value(), "an attempt's moves lead to its end");
    }
  }
}

using Target = void (*)(std::string_view);

Target chosenTarget() {
  const std::map<std::string_view, Target> targets = {
      {"level", fuzzLevel}, {"pack", fuzzPack},     {"move", fuzzMove},        {"link", fuzzLink},
      {"save", fuzzSave},   {"packed", fuzzPacked}, {"attempts", fuzzAttempts}};
  const char* name = std::getenv("FUZZ_TARGET");
  require(name != nullptr && targets.contains(name),
          "FUZZ_TARGET is level, pack, move, link, save, packed or attempts");
  return targets.at(name);
}

}  // namespace
}  // namespace chainfall::chain

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const auto target = chainfall::chain::chosenTarget();
  target({reinterpret_cast<const char*>(data), size});
  return 0;
}
