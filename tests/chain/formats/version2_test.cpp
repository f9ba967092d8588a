#include <gtest/gtest.h>

#include "chain/formats/link.h"
#include "chain/formats/pack.h"
#include "chain/formats/play.h"
#include "chain/formats/samples.h"
#include "chain/formats/save.h"
#include "chain/formats/upgrade.h"
#include "support/boards.h"

namespace chainfall::chain {
namespace {

LevelFile elementsLevel() { return must(readLevel(fixture("level-v2.json")).value); }

// A plain level with these keys first.
std::string levelWith(const std::string& keys) {
  Json level = Json::parse('{' + keys + '}');
  level.emplace("moves", 9);
  level.emplace("goals", Json::parse(R"([{"type": "score", "target": 60}])"));
  level.emplace("board", Texts{"...", "...", "..."});
  return level.dump();
}

Texts problemsOf(const std::string& keys) {
  Texts found;
  for (const Problem& problem : readLevel(levelWith(keys)).problems) {
    found.push_back(std::string(problem.code.kind().key) + ' ' + problem.path +
                    (problem.cells.empty() ? "" : ' ' + problem.cells[0]));
  }
  return found;
}

TEST(Version2, ALevelOpensWhole) {
  const Level expected{
      .board = drawn({"#.a.#", "rr+bb", ".|...", "..s..", "x...."}, {".....", "mM...", "...c.", "..m..", "....."}),
      .moves = 30,
      .colors = {Color::Red, Color::Green, Color::Blue},
      .earns = Earns().with(Sign::Bomb, 9).with(Sign::Column, 5).with(Sign::Prism, 7),
      .goals = {Goal::about("moss"), Goal::about("cage"), Goal::about("bramble"), Goal::about("acorn")},
      .stars = {6, 12},
      .seed = 7};
  EXPECT_TRUE(elementsLevel().rules == expected);
  EXPECT_EQ(formatLevel(elementsLevel().json), fixture("level-v2.json"));
}

TEST(Version2, APackALinkASaveAndAChallengeOpenWhole) {
  const FileReading pack = readFile(fixture("pack-v2.json"));
  EXPECT_EQ(must(pack.levels.at(0).value).json, sampleLevel().json);
  EXPECT_EQ(must(pack.levels.at(1).value).json, elementsLevel().json);
  EXPECT_EQ(formatFile(pack), fixture("pack-v2.json"));
  EXPECT_EQ(must(readLink(fixture("custom-link-v2.txt")).level).json, elementsLevel().json);

  const Save save = must(readSave(fixture("save-v2.json")).value);
  EXPECT_EQ(save.position.score, 200);
  EXPECT_EQ(groundRows(save.position.board)[1], ".m...");
  EXPECT_EQ(writeSave(save) + '\n', fixture("save-v2.json"));
  EXPECT_EQ(readSave(replaced(fixture("save-v2.json"), "\".m...\"", "\".m..m\"")).problems.at(0).path,
            "$.position.ground");

  const Link challenge = readLink(fixture("challenge-link-v2.txt"));
  EXPECT_EQ(must(challenge.level).json, elementsLevel().json);
  EXPECT_EQ(must(challenge.result).stars, 3);
}

TEST(Version2, ReadsAsPeopleSaveIt) {
  const std::string clean = fixture("level-v2.json");
  const std::pair<const char*, const char*> edits[] = {{"#.a.#", "# . A . #"},
                                                       {"x....", "X...."},
                                                       {"...c.", " . . . C ."},
                                                       {"\"ground", "\" Ground"},
                                                       {"\"prism\": 7", "\"PRISM\": \"7\","},
                                                       {"frost-peaks", " Frost-Peaks"},
                                                       {"deliver", "Deliver"},
                                                       {"\"version\": 2", "\"version\": \"2\""}};
  for (const auto& [from, to] : edits)
    EXPECT_EQ(formatLevel(must(readLevel(replaced(clean, from, to)).value).json), clean) << to;
}

TEST(Version2, NamesEachErrorAndWarning) {
  const std::pair<const char*, Texts> cases[] = {
      {R"("ground": ["...", "..."])", {"ground-row-count $.ground"}},
      {R"("ground": ["...", "m...", "..."])", {"ground-row-length $.ground[1]"}},
      {R"("ground": ["...", ".s.", "..."])", {"bad-ground $.ground[1] b2"}},
      {R"("ground": "moss")", {"not-list $.ground"}},
      {R"("board": ["#..", ".-.", "..."], "ground": ["m..", ".c.", "..."])",
       {"ground-not-allowed $.ground[0] a1", "ground-not-allowed $.ground[1] b2"}},
      {R"("earns": {"rocket": 3, "bomb": 78})", {"bad-number $.earns.rocket", "bad-number $.earns.bomb"}},
      {R"("earns": {"rocket": 6, "prism": 6})", {"duplicate-threshold $.earns.prism"}},
      {R"("earns": {"laser": 6})", {"unknown-key $.earns.laser"}},
      {R"("earns": [5])", {"not-object $.earns"}},
      {R"("board": ["...", ".a.", ".#."])", {"acorn-on-exit $.board[1] b2"}},
      {R"("goals": [{"type": "deliver"}])", {"no-acorn $.goals[0]"}},
      {R"("goals": [{"type": "clear", "obstacle": "moss"}])", {"no-obstacle $.goals[0].obstacle"}},
      {R"("board": [".#a", ".##", "..."])", {"never-delivered $.board[0] c1"}},
      {R"("board": ["..#.", "..##", "..##"], "ground": ["...m", "....", "...."], "earns": {})",
       {"never-reached $.ground[0] d1"}},
      {R"("board": ["..#.", "..##", "..##"], "ground": ["...m", "....", "...."])", {}},
      {R"("board": ["r+b", "sss", "sss"])", {}},
      {R"("theme": "moon")", {"unknown-theme $.theme"}},
      {R"("theme": 5, "tip": 5)", {"bad-theme $.theme", "bad-tip $.tip"}},
  };
  for (const auto& [keys, problems] : cases)
    EXPECT_EQ(problemsOf(std::string(R"("version": 2, )") + keys), problems) << keys;
  EXPECT_EQ(problemsOf(R"("version": 2, "tip": ")" + std::string(200, 'a') + '"'), Texts{});
  EXPECT_EQ(problemsOf(R"("version": 2, "tip": ")" + std::string(201, 'a') + '"'), Texts{"tip-too-long $.tip"});
}

TEST(Version2, AVersion1FileKeepsItsUnknownKeysAndIsToldWhatNeedsMore) {
  EXPECT_EQ(problemsOf(R"("ground": 1, "earns": 2, "theme": 3, "tip": 4)"),
            (Texts{"unknown-key:version $.ground", "unknown-key:version $.earns", "unknown-key:version $.theme",
                   "unknown-key:version $.tip"}));
  EXPECT_EQ(problemsOf(R"("board": ["...", ".+.", "..."])"), Texts{"bad-sign:version $.board[1] b2"});
  EXPECT_EQ(problemsOf(R"("goals": [{"type": "deliver"}])").at(0), "bad-choice:version $.goals[0].type");
  EXPECT_EQ(problemsOf(R"("goals": [{"type": "clear", "obstacle": "moss"}])").at(0),
            "bad-choice:version $.goals[0].obstacle");
  EXPECT_NE(readLevel(levelWith(R"("board": ["...", ".x.", "..."])")).problems.at(0).message().find("\"version\": 2"),
            std::string::npos);
}

TEST(Version2, ExportWritesTheLowestVersionThatHoldsIt) {
  const std::string plain =
      levelWith(R"("version": 2, "earns": {"bomb": 8, "rocket": 5}, "ground": ["...", "...", "..."])");
  EXPECT_EQ(readLevel(plain).draft, readLevel(levelWith("")).draft);
  EXPECT_EQ(readLevel(levelWith(R"("version": 2, "earns": {})")).version, 2);
  EXPECT_TRUE(readFile(R"({"version": 2, "levels": [)" + plain + "]}").packDraft.starts_with(R"({"version":1,)"));
}

TEST(Version2, APackRisesToItsHighestLevelAndRenamesWhatWouldGainAMeaning) {
  const FileReading pack = readFile(R"({"tip": 5, "levels": [)" + elementsLevel().json + "]}");
  EXPECT_TRUE(pack.packDraft.starts_with(R"({"version":2,)"));
  EXPECT_TRUE(pack.packDraft.ends_with(R"("_tip":5})"));
  EXPECT_EQ(pack.problems.back().code.kind().key, "key-renamed");
  EXPECT_FALSE(hasErrors(
      readFile(R"({"version": 2, "levels": [)" + levelWith(R"("board": ["...", ".x.", "..."])") + "]}").allProblems()));

  Json level = reread(levelWith(R"("Ground": 1, "_ground": 2)"));
  EXPECT_EQ(upgrade(level, 2).at(0).to, "__Ground");
  EXPECT_TRUE(jsonText(level).starts_with(R"({"version":2,"__Ground":1,"_ground":2,)"));
  EXPECT_TRUE(upgrade(level, 2).empty());
}

TEST(Version2, ALineOfPlayHasTheGroundOnlyWhereTheLevelDoes) {
  EXPECT_TRUE(stateJson(Game(elementsLevel().rules, 1)).contains("ground"));
  EXPECT_FALSE(stateJson(Game(sampleLevel().rules, 1)).contains("ground"));
}

TEST(LevelWriter, WritesWhatReadsBackAndKeepsAllElse) {
  for (const LevelFile& level : {sampleLevel(), elementsLevel()})
    EXPECT_EQ(writeLevel(level.rules, level.json).draft, level.json);
  Random random(5, Stream::Seeds);
  int written = 0;
  for (int index = 0; index < 200; ++index) {
    Level level = index % 2 == 0 ? randomLevel(random) : randomLevelWithElements(random);
    addClearingGoals(level, random);
    const LevelReading reading = writeLevel(level, index % 4 < 2 ? "{}" : sampleLevel().json);
    if (errorCodes(reading.problems) == Texts{"no-chain"}) continue;
    ASSERT_TRUE(must(reading.value).rules == level) << reading.draft;
    ++written;
  }
  EXPECT_GT(written, 150);
}

TEST(Save, StandsBeforeAfterOrApartFromAnother) {
  const Save later = must(readSave(fixture("save-v1.json")).value);
  const Save earlier{later.level, later.seed};
  EXPECT_EQ(orderOf(earlier, later), GameOrder::Earlier);
  EXPECT_EQ(orderOf(later, earlier), GameOrder::Later);
  EXPECT_EQ(orderOf(later, later), GameOrder::Same);
  EXPECT_EQ(orderOf(Save{later.level, later.seed + 1}, later), GameOrder::Unrelated);
  EXPECT_EQ(orderOf(Save{later.level, later.seed, {chainOf("d2")}}, later), GameOrder::Unrelated);
}

}  // namespace
}  // namespace chainfall::chain
