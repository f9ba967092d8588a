#include <gtest/gtest.h>

#include "chain/formats/pack.h"
#include "chain/formats/samples.h"
#include "chain/rules/prospects.h"
#include "json/json.h"
#include "support/boards.h"

namespace chainfall::chain {
namespace {

std::string exported(const std::string& bytes) { return formatLevel(must(readLevel(bytes).value).json); }

std::string packOf(const std::string& level, int count) {
  std::string text = R"({"levels": [)";
  while (count-- > 0) text += level + ',';
  return text + "]}";
}

TEST(Level, Version1OpensWhole) {
  const Level expected{.board = drawn({"#rrrrr#", "...*...", "..iIi..", "y.p-...", ".s...S."}),
                       .moves = 18,
                       .colors = {Color::Red, Color::Green, Color::Blue},
                       .goals = {Goal::collect(Color::Red, 8), Goal::about("ice"), Goal::score(600)},
                       .stars = {3, 16},
                       .seed = 4294967295};
  EXPECT_TRUE(sampleLevel().rules == expected);
  EXPECT_EQ(sampleLevel().name, "Thin ice");
  EXPECT_EQ(exported(fixture("level-v1.json")), fixture("level-v1.json"));
}

TEST(Level, ExportWritesDefaultsAndPutsUnknownKeysLast) {
  EXPECT_EQ(exported(R"({"My Key": "a\n\u0041,", "board": ["...", "...", "..."], "moves": 18,
                         "goals": [{"x": {}, "target": 5, "type": "score"}], "name": {"n": 1, "DE": "d", "en": "e"}})"),
            R"({
  "version": 1,
  "name": {"en": "e", "de": "d", "n": 1},
  "moves": 18,
  "colors": ["red", "green", "blue", "yellow", "pink"],
  "goals": [
    {"type": "score", "target": 5, "x": {}}
  ],
  "stars": [4, 8],
  "board": [
    "...",
    "...",
    "..."
  ],
  "My Key": "a\nA,"
}
)");
}

TEST(Level, DefaultStarsRoundUpAndStayBelowMoves) {
  using Stars = std::array<int, 2>;
  EXPECT_EQ(defaultStars(1), (Stars{0, 0}));
  EXPECT_EQ(defaultStars(2), (Stars{1, 1}));
  EXPECT_EQ(defaultStars(20), (Stars{4, 8}));
  EXPECT_EQ(defaultStars(21), (Stars{5, 9}));
}

TEST(Level, ReadsAsPeopleSaveIt) {
  const std::string clean = fixture("level-v1.json");
  const std::pair<const char*, const char*> edits[] = {{"{", "\xef\xbb\xbf{"},
                                                       {"\n", "\r\n"},
                                                       {"{", "// it's \"a\n{"},
                                                       {"{", "{/* [[[ // */"},
                                                       {"16]", "16, /* c */ ]"},
                                                       {"true]}", "true,],},"},
                                                       {"moves", " MoVes "},
                                                       {"\"ice\"", "\" Ice\u00a0\""},
                                                       {"\"type", "\"TYPE"},
                                                       {"\"ru", "\"RU"},
                                                       {"#rrrrr#", "#RrRrR#"},
                                                       {"y.p-...", " Y . P - . . . "},
                                                       {"18", "\" 18 \""},
                                                       {"18", "18.0"},
                                                       {"600", "6e2"},
                                                       {"[3,", "[\"3.0\","},
                                                       {"  \"version\": 1,", ""},
                                                       {"  \"moves", "\u00a0\"moves"},
                                                       {"🧊", "\\ud83e\\uddca"}};
  for (const auto& [from, to] : edits) EXPECT_EQ(exported(replaced(clean, from, to)), clean) << to;
}

TEST(Level, ReadsUtf16InEitherOrderOnlyWithAMark) {
  const std::u16string text =
      u"\ufeff{\"name\":\"Лёд 🧊\",\"moves\":1,\"goals\":[{\"type\":\"score\",\"target\":1}],"
      u"\"board\":[\"...\",\"...\",\"...\"]}";
  for (const int firstShift : {0, 8}) {
    std::string bytes;
    for (const char16_t unit : text) {
      bytes += {static_cast<char>(unit >> firstShift), static_cast<char>(unit >> (8 - firstShift))};
    }
    EXPECT_EQ(must(readLevel(bytes).value).name, "Лёд 🧊");
    for (const std::string& damaged : {bytes.substr(2), bytes + ' '}) {
      EXPECT_TRUE(readLevel(damaged).problems.at(0).message().ends_with("byte-order mark. Save the file as UTF-8."));
    }
  }
}

TEST(Level, NamesThePlaceOfHalfASurrogatePair) {
  for (const char* half : {"\x3e\xd8", "\xca\xdd"}) {
    const std::string cutOff = std::string("\xff\xfe[\0\n\0\"\0", 8) + half;
    for (const std::string& bytes : {cutOff, cutOff + std::string("a\0\n\0]\0", 6)}) {
      EXPECT_TRUE(readLevel(bytes).problems.at(0).message().starts_with("Line 2, column 2: this is not UTF"));
    }
  }
}

TEST(Level, ADraftKeepsItsBadValues) {
  const LevelReading level = readLevel(
      R"({"MOVES": 2.5, "moves": 3, "colors": ["RED", "teal"], "goals": [{"n": 1, "type": "Win"}, 7],
          "stars": ["x", 2], "board": ["R x", 5], "seed": -1})");
  EXPECT_FALSE(level.value);
  EXPECT_EQ(level.draft, R"({"version":1,"name":"","moves":2.5,"colors":["red","teal"],"goals":[{"type":"Win","n":1},)"
                         R"(7],"stars":["x",2],"board":["rx",5],"seed":-1,"moves":3})");
  EXPECT_EQ(errorCodes(readLevel(formatLevel(level.draft)).problems), errorCodes(level.problems));
}

TEST(Level, NoChainKnocksIceThatWasCalledOutOfReach) {
  Random random(1, Stream::Bots);
  int warned = 0;
  for (std::uint32_t seed = 0; seed < 2000; ++seed) {
    Level level = randomLevel(random);
    // Without bonuses, only chains break ice; a game ends here when it earns one.
    level.board.put(level.board.bonuses(), Sign::NoCell);
    const Bitboard ice = neverKnocked(level.board) & level.board.cellsOf(Element::named("ice"));
    if (ice.none()) continue;
    ++warned;
    Game game(level, seed);
    while (game.status() == Status::Playing && game.board().bonuses().none()) {
      game.play(randomMove(game.board(), random));
    }
    for (const Cell cell : ice) ASSERT_EQ(game.board().at(cell), level.board.at(cell)) << seed;
  }
  EXPECT_GT(warned, 20);
}

TEST(Pack, Version1OpensWhole) {
  const FileReading pack = readFile(fixture("pack-v1.json"));
  ASSERT_EQ(pack.levels.size(), 2);
  EXPECT_EQ(must(pack.levels[0].value).json, sampleLevel().json);
  EXPECT_EQ(must(pack.levels[1].value).rules.moves, 5);
  EXPECT_EQ(formatFile(pack), fixture("pack-v1.json"));
}

TEST(Pack, FiveHundredFullLevelsExportLaidOutAndLoadAgain) {
  Json level = Json::parse(fixture("level-v1.json"));
  level["board"] = Texts(11, "..iIi..");
  const std::string text = formatFile(readFile(packOf(level.dump(), 500)));
  EXPECT_TRUE(text.starts_with("{\n  \"version\""));
  const FileReading again = readFile(text);
  EXPECT_EQ(again.levels.size(), 500);
  EXPECT_FALSE(hasErrors(again.allProblems()));
  EXPECT_EQ(errorCodes(readFile(packOf(level.dump(), 501)).problems), Texts{"level-count"});
}

TEST(Pack, AProblemBelongsToItsLevel) {
  const FileReading pack = readFile(replaced(fixture("pack-v1.json"), "\"moves\": 5", R"("moves": 5, "Moves": 6)"));
  EXPECT_TRUE(pack.levels.at(0).value);
  EXPECT_FALSE(pack.levels.at(1).value);
  EXPECT_EQ(pack.allProblems().back().path, "$.levels[1].moves");
  EXPECT_EQ(errorCodes(readFile(R"({"version": 4, "name": 5, "levels": 5})").problems),
            (Texts{"newer-version", "bad-name", "not-list"}));
}

TEST(Pack, AFloodOfProblemsIsCappedButEachLevelKeepsAnError) {
  const FileReading pack = readFile(packOf(R"({"board": [")" + std::string(300, 'x') + "\"]}", 500));
  EXPECT_LT(pack.allProblems().size(), 3000);
  EXPECT_TRUE(hasErrors(pack.levels.at(499).problems));
}

}  // namespace
}  // namespace chainfall::chain
