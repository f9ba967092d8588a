#include "chain/formats/save.h"

#include <gtest/gtest.h>

#include "chain/formats/link.h"
#include "chain/formats/samples.h"
#include "json/json.h"
#include "support/boards.h"

namespace chainfall::chain {
namespace {

std::string saveWith(const std::string& from, const std::string& to) {
  return replaced(fixture("save-v1.json"), from, to);
}

TEST(Save, Version1OpensWhole) {
  const Save save = must(readSave(fixture("save-v1.json")).value);
  EXPECT_EQ(save.level.json, sampleLevel().json);
  EXPECT_EQ(save.seed, 7U);
  EXPECT_TRUE(save.moves == std::vector{chainOf("b1-c1-d1-e1-f1")});
  EXPECT_EQ(save.position.score, 150);
  EXPECT_EQ(writeSave(save) + '\n', fixture("save-v1.json"));
}

TEST(Save, ARewoundGameIsPracticeForGood) {
  const Save real = must(readSave(fixture("save-v1.json")).value);
  EXPECT_FALSE(real.practice);
  EXPECT_EQ(writeSave(rewound(real, 1)) + '\n', fixture("save-practice.json"));
  EXPECT_TRUE(must(readSave(fixture("save-practice.json")).value).practice);
  EXPECT_TRUE(rewound(real, 0).position == Game(real.level.rules, real.seed).position());
  EXPECT_EQ(orderOf(rewound(real, 0), real), GameOrder::Unrelated);
  EXPECT_FALSE(readSave(replaced(fixture("save-practice.json"), ":true}", ":1}")).value);
}

TEST(Save, DamageIsNamed) {
  const std::array<const char*, 3> edits[] = {{"{", "[", "$"},
                                              {"\"version\":1", "\"version\":0", "$.version"},
                                              {"\"rules\":1", "\"rules\":-1", "$.rules"},
                                              {"\"moves\":18", "\"moves\":0", "$.level"},
                                              {"\"seed\":7", "\"seed\":4294967303", "$.seed"},
                                              {"\"seed\":7", "\"seed\":8", "$.position"},
                                              {"b1-c1", "a1-c1", "$.moves"},
                                              {"\"score\":150", "\"score\":151", "$.position"},
                                              {"\"random\":\"F", "\"random\":\"", "$.position.random"},
                                              {"playing", "won", "$.position.status"}};
  for (const auto& [from, to, path] : edits) {
    const Reading<Save> reading = readSave(saveWith(from, to));
    EXPECT_FALSE(reading.value) << to;
    EXPECT_EQ(errorCodes(reading.problems).at(0), "save-damaged") << to;
    EXPECT_EQ(reading.problems.at(0).path, path) << to;
  }
  EXPECT_EQ(errorCodes(readSave("[]").problems), Texts{"save-damaged"});
  EXPECT_EQ(errorCodes(readSave(saveWith("\"version\":1", "\"version\":4")).problems), Texts{"newer-version"});
}

TEST(Save, OtherRulesResumeFromThePositionAndStayUnreplayable) {
  const std::string text = replaced(saveWith("\"rules\":1", "\"rules\":9"), "\"score\":150", "\"score\":200");
  const Reading<Save> reading = readSave(text);
  EXPECT_EQ(reading.problems.at(0).code.kind().code(), "save-other-rules");
  const Save again = must(readSave(writeSave(must(reading.value))).value);
  EXPECT_FALSE(again.replayable);
  EXPECT_EQ(again.position.score, 200);
  for (const char* row : {"#rgbb-r", "#rgbb.#", "#rgbbi#", "#rgbbs#", "#rgb#"}) {
    EXPECT_FALSE(readSave(replaced(text, "#rgbb-#", row)).value) << row;
  }
  EXPECT_FALSE(readSave(replaced(text, "\"movesLeft\":17", "\"movesLeft\":0")).value);
}

TEST(Save, RandomGamesSurviveSavesAndChallenges) {
  Random random(2, Stream::Bots);
  int wins = 0;
  for (int round = 0; round < 200; ++round) {
    Json json = Json::parse(R"({"moves": 6, "colors": ["pink", "red"], "goals": [{"type": "score", "target": 1500}]})");
    const Board board = (round % 2 == 0 ? randomLevel(random) : randomLevelWithElements(random)).board;
    json["version"] = 2;
    json["board"] = boardRows(board);
    json["ground"] = groundRows(board);
    const LevelReading level = readLevel(json.dump());
    if (!level.value) continue;
    Save save{.level = *level.value, .seed = random.next()};
    Game game(save.level.rules, save.seed);
    while (game.status() == Status::Playing) {
      save.moves.push_back(randomMove(game.board(), random));
      game.play(save.moves.back());
      save.position = game.position();
      ASSERT_TRUE(must(readSave(writeSave(save)).value).position == game.position());
    }
    const Link link = readLink(challengeLink({save.level, save.seed, save.moves}));
    ASSERT_EQ(link.result.has_value(), game.status() == Status::Won);
    if (!link.result) continue;
    ++wins;
    EXPECT_EQ(link.result->score, game.score());
    EXPECT_TRUE(link.moves == save.moves);
  }
  EXPECT_GT(wins, 20);
}

}  // namespace
}  // namespace chainfall::chain
