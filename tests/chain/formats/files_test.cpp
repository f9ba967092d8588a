#include <gtest/gtest.h>

#include "chain/formats/ids.h"
#include "chain/formats/link.h"
#include "chain/formats/pack.h"
#include "chain/formats/packed_link.h"
#include "chain/formats/packed_moves.h"
#include "chain/formats/play.h"
#include "chain/formats/samples.h"
#include "json/link_text.h"

namespace chainfall::chain {
namespace {

std::string smallLevel(const std::string& keys = "") {
  return R"({"moves": 9, "goals": [{"type": "score", "target": 60}], "board": ["...", "...", "..."])" + keys + '}';
}

Texts keysOf(const Problems& problems) {
  Texts keys;
  for (const Problem& problem : problems) keys.emplace_back(problem.code.kind().key);
  return keys;
}

TEST(Markdown, GivesTheLevelInItsCodeBlock) {
  const std::string level = smallLevel(R"(, "name": "Use ``` or `{` here")");
  for (const std::string& text :
       {"```json\n" + level + "\n```\n", "```\r\n" + level + "\r\n```", "```" + level + "```", level + "\n```",
        "It's \"done\": `{\"moves\": 1}` [sic]\n```sh\nls\n```\n````JSONC\n// Ice\n" + level + "\n````\nEnjoy {it}!",
        "```json\n" + level}) {
    EXPECT_EQ(readLevel(text).draft, readLevel(level).draft) << text;
  }
  for (const std::string& text : {"~~~json\n" + smallLevel() + "\n~~~", "Try `" + smallLevel() + "`."}) {
    EXPECT_TRUE(readLevel(text).value) << text;
  }
}

TEST(Markdown, NamesWhatCannotBeRead) {
  const auto message = [](const std::string& text) { return readLevel(text).problems.at(0).message(); };
  const std::string block = "```json\n" + smallLevel() + "\n```\n";
  EXPECT_TRUE(message(block + "Or:\n" + block).starts_with("Line 5, column 8: a second code block"));
  EXPECT_TRUE(message("Here:\n```json\n{\n  \"moves\": 9 9}\n```").starts_with("Line 4, column 14: \"9\" is not"));
  EXPECT_TRUE(message("```json\n{\"moves\": 9\n```\nMore").starts_with("Line 3, column 1: the text ends too early"));
  EXPECT_EQ(keysOf(readLevel("Here it is:\n" + smallLevel()).problems), Texts{"syntax:start"});
}

TEST(OtherFiles, GetOneProblemThatSaysWhatTheyAreNot) {
  for (const auto& [bytes, key] : std::vector<std::pair<std::string, std::string>>{
           {R"({"name": "left-pad", "version": "1.3.0", "main": "index.js"})", "foreign"},
           {R"({"name": "pikachu", "moves": [1], "height": 4, "weight": 60, "types": []})", "foreign"},
           {R"({"levels": [{"tiles": [1]}, {"tiles": [2]}, 3]})", "foreign"},
           {std::string("PK\3\4\x14\0\0", 7), "foreign:zip"},
           {R"({"kind": "chainfall-backup"})", "foreign:backup"},
           {fixture("attempts-v1.json"), "foreign:attempts"},
           {"<!doctype html>", "syntax:start"}}) {
    EXPECT_EQ(keysOf(readFile(bytes).allProblems()), Texts{key}) << bytes;
  }
  for (const char* slips : {"{}", R"({"name": "Begun"})", R"({"movs": 9, "gaols": [], "board": []})"}) {
    EXPECT_EQ(readFile(slips).kind, FileReading::Kind::Level) << slips;
  }
}

TEST(Ids, AreKnownKeysInEveryVersionAndOtherValuesAreNot) {
  const FileReading pack =
      readFile(R"({"levels": [)" + smallLevel(R"(, "ID": "a-1")") + ',' + smallLevel() + R"(], "id": "Pack_7"})");
  EXPECT_EQ(keysOf(pack.allProblems()), Texts{});
  EXPECT_EQ(pack.ids, (Texts{"a-1", ""}));
  EXPECT_TRUE(pack.packDraft.starts_with(R"({"version":1,"id":"Pack_7",)"));
  EXPECT_EQ(readFile(formatFile(pack)).ids, pack.ids);
  for (const std::string& value : Texts{"17", R"("")", R"("two words")", '"' + std::string(65, 'a') + '"'}) {
    const LevelReading level = readLevel(smallLevel(", \"id\": " + value));
    EXPECT_EQ(keysOf(level.problems), Texts{"unknown-key"}) << value;
    EXPECT_TRUE(withId(level.draft, "b").ends_with("\"_id\":" + value + R"(,"id":"b"})"));
  }
}

TEST(Ids, OfACopiedLevelCountOnce) {
  const std::string level = smallLevel(R"(, "id": "a")");
  const FileReading pack = readFile(R"({"levels": [)" + level + ',' + level + "]}");
  EXPECT_EQ(pack.ids, (Texts{"a", ""}));
  EXPECT_EQ(keysOf(pack.allProblems()), Texts{"duplicate-id"});
}

TEST(Ids, OutlastNewRules) {
  const std::string unnamed = smallLevel(R"(, "name": "Лёд 🧊")");
  const FileReading pack =
      readFile(R"({"levels": [)" + smallLevel(R"(, "id": "a")") + ',' + unnamed + ',' + unnamed + "]}");
  Level rules = must(pack.levels[0].value).rules;
  EXPECT_EQ(rewriteLevel(pack, 1, rules), pack.levels[1].draft);
  ++rules.moves;
  EXPECT_EQ(idOf(rewriteLevel(pack, 0, rules)), "a");
  // tests/wasm/files.spec.ts has the same checksum from the pages.
  EXPECT_EQ(idOf(rewriteLevel(pack, 1, rules)), "sum-94fe4660");
  EXPECT_EQ(idOf(rewriteLevel(pack, 2, rules)), "");
}

TEST(Players, GetOnlyWhatTheGameReads) {
  const std::string level = R"({"version": 2, "id": "secret", "notes": "secret", "name": {"en": "A", "todo": "secret"},
    "moves": 9, "earns": {"bomb": 6, "why": "secret"}, "goals": [{"type": "score", "target": 60, "was": "secret"}],
    "board": ["rrr", "...", "..."]})";
  const LevelFile file = must(readLevel(level).value);
  const Link challenge = readLink(challengeLink({file, 1, {must(readMove("a1-b1-c1").value)}}));
  EXPECT_TRUE(challenge.result);
  const FileReading pack = readFile(R"({"id": "secret", "by": "secret", "levels": [)" + level + "]}", Audience::Player);
  for (const std::string& sent : {readLink(levelLink(file)).draft, challenge.draft, pack.levels.at(0).draft}) {
    EXPECT_EQ(must(readLevel(sent).value).rules, file.rules);
    EXPECT_EQ((sent + pack.packDraft).find("secret"), std::string::npos) << sent;
  }
  EXPECT_NE(formatLevel(file.json).find(R"("notes": "secret")"), std::string::npos);
}

TEST(Links, NeverHaveTwoUnderscoresAndOpenWithThem) {
  for (std::size_t size = 1; size < 12; ++size) {
    const std::string bytes(size, '\xff');
    const std::string link = must(writePackedLink(PackedLink::Kind::Pack, bytes).value);
    EXPECT_EQ(link.find("__"), std::string::npos) << link;
    std::string released = link;
    std::ranges::replace(released, '/', '_');
    EXPECT_EQ(readPackedLink(link).bytes, bytes);
    EXPECT_EQ(readPackedLink(released).bytes, bytes);
  }
  const std::string challenge = challengeLink({sampleLevel(), kMaxSeed});
  EXPECT_EQ(challenge.find("__"), std::string::npos);
  EXPECT_EQ(readLink(challenge).seed, kMaxSeed);
}

TEST(PackedMoves, KeepTheirLettersAndRefuseOthers) {
  const auto move = [](const char* text) { return must(readMove(text).value); };
  const std::vector moves = {move("b1-c1-c2"), move("g11"), move("b2-a1-a2-b1")};
  EXPECT_EQ(packMoves(moves), "bA57gKbB072");
  EXPECT_EQ(unpackMoves("bA57gKbB072"), moves);
  EXPECT_FALSE(packMoves({move("a1-c1")}));
  for (const char* damaged : {"b", "57", "bA4", "bA9", "aA3", "hA", "aL", "bA5 ", "bAB"}) {
    EXPECT_FALSE(unpackMoves(damaged)) << damaged;
  }
}

}  // namespace
}  // namespace chainfall::chain
