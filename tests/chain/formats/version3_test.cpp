#include <gtest/gtest.h>

#include "chain/formats/play.h"
#include "chain/formats/samples.h"
#include "chain/formats/save.h"
#include "chain/formats/upgrade.h"
#include "support/boards.h"

namespace chainfall::chain {
namespace {

// A level with these keys, and with whichever of the required ones they lack.
std::string textWith(const std::string& keys, int version = 3) {
  std::string text = R"({"moves": 9, "version": )" + std::to_string(version) + ", " + keys;
  if (keys.find("\"goals\"") == std::string::npos) text += R"(, "goals": [{"type": "score", "target": 60}])";
  if (keys.find("\"board\"") == std::string::npos) text += R"(, "board": ["rrr", "gsb", "ysp"])";
  return text + '}';
}

Texts faultsOf(const std::string& keys, int version = 3) {
  Texts found;
  for (const Problem& problem : readLevel(textWith(keys, version)).problems)
    found.push_back(std::string(problem.code.kind().key) + ' ' + problem.path);
  return found;
}

const std::string kFoe = R"("foe": {"health": 9, "throws": "ice", "count": 1, "every": 2})";
const std::string kDefeat = R"("goals": [{"type": "defeat"}])";

TEST(Version3, EachFaultHasItsCode) {
  const std::string riddle = R"("refill": false, )";
  const std::vector<std::pair<std::string, Texts>> cases = {
      {kFoe + ", " + kDefeat, {}},
      {kFoe, {"no-defeat-goal $.foe"}},
      {kDefeat, {"no-foe $.goals[0]"}},
      {R"("foe": {"health": 0, "throws": "acorn", "count": 13}, )" + kDefeat,
       {"bad-number $.foe.health", "bad-choice $.foe.throws", "bad-number $.foe.count", "missing-key $.foe.every"}},
      {R"("foe": true, )" + kDefeat, {"not-object $.foe"}},
      {kFoe + ", " + kDefeat + R"(, "board": ["###", "###", "..."])", {"foe-cannot-mark $.foe"}},
      {R"("combos": 1)", {"bad-truth $.combos"}},
      {R"("combos": true, "earns": {"prism": 5})", {"no-combo $.combos"}},
      {R"("earns": {"bomb": "ring", "nova": "ring"})", {"duplicate-ring $.earns.nova"}},
      {R"("earns": {"nova": "ring"}, "board": ["..#", "..#", "..#"])", {"no-ring $.earns.nova"}},
      {R"("weights": {"red": 0, "blue": 1001, "teal": 5})",
       {"bad-number $.weights.red", "bad-number $.weights.blue", "unknown-key $.weights.teal"}},
      {R"("colors": ["red", "blue"], "weights": {"pink": 40})", {"weight-unused $.weights.pink"}},
      {R"("goals": [{"type": "clear", "obstacle": "stone", "count": 3}])", {"count-too-high $.goals[0].count"}},
      {R"("goals": [{"type": "clear", "obstacle": "stone", "count": 0}])", {"bad-number $.goals[0].count"}},
      {R"("ground": ["...", "<>>", "..."])", {"current-too-short $.ground[1]"}},
      {R"("ground": ["...", ">>>", "..."], "board": ["...", ".i.", "..."])", {"current-on-wall $.ground[1]"}},
      {R"("goals": [{"type": "sweep"}])", {"sweep-needs-riddle $.goals[0]"}},
      {R"("board": ["_rr", "rgb", "ybg"])", {"bad-sign:empty $.board[0]"}},
      {riddle + R"("goals": [{"type": "sweep"}], "board": ["_r_", "rIr", "g_g"])", {}},
      {riddle + R"("goals": [{"type": "sweep"}], "board": ["___", "___", "s-s"])", {"no-token $.goals[0]"}},
      {riddle + R"("board": ["rrr", "g_b", "ygb"])", {"riddle-hanging $.board[0]"}},
      {riddle + R"("board": ["rrr", "g.b", "ygx"])", {"riddle-random-cell $.board[1]", "riddle-bramble $.board[2]"}},
      {riddle + R"("board": ["rgb", "ypr", "gby"])", {"no-chain:riddle $.board"}},
      {riddle + kFoe + ", " + kDefeat, {"riddle-foe $.foe"}},
      {riddle + R"("weights": {"red": 5})", {"riddle-weights $.weights"}},
      {riddle + R"("goals": [{"type": "collect", "color": "red", "count": 4}])",
       {"collect-impossible:riddle $.goals[0].count"}},
  };
  for (const auto& [keys, faults] : cases) EXPECT_EQ(faultsOf(keys), faults) << keys;
}

TEST(Version3, AnOlderFileKeepsItsUnknownKeysAndIsToldToRaiseItsVersion) {
  const std::string keys = R"("combos": true, "earns": {"nova": 9}, "weights": 1, "refill": false, "foe": "Bob", )"
                           R"("goals": [{"type": "clear", "obstacle": "stone", "count": 1}])";
  EXPECT_EQ(faultsOf(keys, 2), (Texts{"unknown-key:version $.earns.nova", "unknown-key:version $.goals[0].count",
                                      "unknown-key:version $.combos", "unknown-key:version $.weights",
                                      "unknown-key:version $.refill", "unknown-key:version $.foe"}));
  const Level older = readLevel(textWith(keys, 2)).value.value().rules;
  EXPECT_FALSE(older.combos || older.isRiddle() || older.goals[0].hasCount() || older.earns.gives(Sign::Nova));

  Json raised = reread(textWith(keys, 2));
  EXPECT_EQ(upgrade(raised, 3).size(), 6U);
  EXPECT_EQ(readLevel(jsonText(raised)).value.value().rules, older);

  EXPECT_EQ(faultsOf(R"("board": ["rro", "gsb", "ysp"])", 2), Texts{"bad-sign:version $.board[0]"});
  EXPECT_EQ(faultsOf(R"("ground": [">>.", "...", "..."])", 2).front(), "bad-sign:version $.ground[0]");
  EXPECT_EQ(faultsOf(R"("earns": {"bomb": "ring"})", 2), Texts{"bad-choice:version $.earns.bomb"});
  EXPECT_EQ(faultsOf(kDefeat, 2).front(), "bad-choice:version $.goals[0].type");
}

TEST(Version3, IsReadAsPeopleTypeItAndExportedAtTheLowestVersion) {
  const auto json = [](const std::string& keys) { return readLevel(textWith(keys)).value.value().json; };
  EXPECT_EQ(
      json(
          R"(" Combos ": "True", "EARNS": {"Nova": " Ring"}, "weights": {"Pink": "40"}, "board": ["rrO", "...", "..."])"),
      json(R"("combos": true, "earns": {"nova": "ring"}, "weights": {"pink": 40}, "board": ["rro", "...", "..."])"));
  EXPECT_EQ(readLevel(textWith(R"("combos": false, "refill": true, "weights": {"red": 100})")).version, 1);
  EXPECT_EQ(readLevel(textWith(R"("earns": {"column": 5})")).version, 2);
  EXPECT_EQ(readLevel(textWith(R"("goals": [{"type": "clear", "obstacle": "stone", "count": 2}])")).version, 3);
}

TEST(Version3, AnyLevelAndAnyGameOfItSurviveBeingWritten) {
  Random random(3, Stream::Seeds);
  int written = 0;
  for (std::uint32_t seed = 0; seed < 300; ++seed) {
    const Level rules = seed % 4 == 0 ? randomRiddle(random) : randomLevelWithPowers(random);
    const LevelReading level = writeLevel(rules);
    if (!level.value) continue;
    ++written;
    ASSERT_EQ(level.value->rules, rules) << level.draft;
    Save save{.level = *level.value, .seed = seed};
    Game game(rules, seed);
    while (game.status() == Status::Playing && save.moves.size() < 5)
      game.play(save.moves.emplace_back(randomMove(game.board(), random)));
    save.position = game.position();
    ASSERT_EQ(readSave(writeSave(save)).value.value_or(Save()).position, save.position) << writeSave(save);
  }
  EXPECT_GT(written, 200);
}

TEST(Version3, TheFixturesKeepOpening) {
  for (const char* name : {"level-v3.json", "riddle-v3.json"}) {
    const std::string text = testing::readProjectFile(std::string("tests/fixtures/formats/") + name);
    EXPECT_EQ(formatLevel(readLevel(text).value.value().json), text);
  }
  const Save save = readSave(testing::readProjectFile("tests/fixtures/formats/save-v3.json")).value.value();
  EXPECT_TRUE(save.replayable && save.position.foe.marks.any());
}

TEST(Version3, ALineOfPlayHasTheFoeAndAWinsTotal) {
  const std::string keys = R"("colors": ["red", "blue"], "board": ["bbb", "rrr", "-ss"], )" + kDefeat +
                           R"(, "foe": {"health": 9, "throws": "moss", "count": 5, "every": 2})";
  Game game(readLevel(textWith(keys)).value.value().rules, 1);
  EXPECT_EQ(jsonText(stateJson(game)["foe"]), R"({"health":9,"weak":"red","marks":["a2","b2","c2"],"throwsIn":2})");
  EXPECT_TRUE(stateJson(game).contains("ground"));
  EXPECT_FALSE(stateJson(game).contains("total"));
  game.play(chainOf("a2-b2-c2"));
  EXPECT_EQ(jsonText(stateJson(game)["foe"]), R"({"health":0,"weak":"red","marks":[],"throwsIn":0})");
  EXPECT_EQ(jsonText(stateJson(game)["total"]), std::to_string(160 + 8 * 1000 + 200));
}

}  // namespace
}  // namespace chainfall::chain
