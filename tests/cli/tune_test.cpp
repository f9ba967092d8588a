#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "cli/shell.h"

namespace chainfall::testing {
namespace {

const std::string kPond = R"({"name": "Pond", "moves": 8, "colors": ["red", "green", "blue", "yellow"], "note": 1,
  "goals": [{"type": "clear", "obstacle": "ice"}, {"type": "collect", "color": "red", "count": 10}],
  "board": ["#...#", ".....", ".i.i.", ".iii.", ".....", "#...#"]})";

Outcome piped(const std::string& input, const std::string& command) {
  return shell("printf %s '" + input + "' | chainfall " + command);
}

bool mentions(const std::string& text, const std::string& part) { return text.find(part) != std::string::npos; }

TEST(Tune, PrintsTheCanonicalLevelAndSaysWhatChanged) {
  const Outcome tuned = piped(kPond, "tune --keep moves --keep stars,rewards - --target 80");
  EXPECT_EQ(tuned.status, 0);
  EXPECT_EQ(piped(tuned.out, "format -").out, tuned.out);
  const auto level = nlohmann::json::parse(tuned.out);
  EXPECT_EQ(level["moves"], 8);
  EXPECT_EQ(level["note"], 1);
  EXPECT_TRUE(mentions(tuned.error, "weight of pink: 100 -> " + level["weights"]["pink"].dump())) << tuned.error;
  EXPECT_TRUE(mentions(tuned.error, "earn one")) << tuned.error;
  EXPECT_NEAR(nlohmann::json::parse(piped(tuned.out, "simulate - --json --games 2000").out)["winRate"], 0.8, 0.05);
}

TEST(Tune, GivesAPacksLevelsTheirTargetsAtAnyNumberOfThreads) {
  const std::string pack = R"({"name": "Two", "levels": [)" + kPond + ',' + kPond + "]}";
  const Outcome tuned = piped(pack, "tune - --target 80,40 --threads 2");
  EXPECT_EQ(tuned.status, 0);
  EXPECT_EQ(piped(pack, "tune - --target 80,40 --threads 1").out, tuned.out);
  EXPECT_EQ(nlohmann::json::parse(tuned.out)["name"], "Two");
  EXPECT_TRUE(mentions(tuned.out, R"("id": "sum-)"));
  const std::vector<std::string> rates = piped(tuned.out, "simulate - --json --games 2000").lines();
  ASSERT_EQ(rates.size(), 2U);
  EXPECT_NEAR(nlohmann::json::parse(rates[0])["winRate"], 0.8, 0.05);
  EXPECT_NEAR(nlohmann::json::parse(rates[1])["winRate"], 0.4, 0.05);
}

TEST(Tune, PrintsTheNearestLevelWhenTheTargetIsOutOfReach) {
  const Outcome tuned = piped(kPond, "tune - --target 20 --keep moves,goals,board,colors,rewards");
  EXPECT_EQ(tuned.status, 1);
  EXPECT_EQ(tuned.out, piped(kPond, "format -").out);
  EXPECT_TRUE(mentions(tuned.error, "20% is out of reach")) << tuned.error;
}

TEST(Tune, MakesLargeChangesOnlyWithReshape) {
  const std::string draft = R"({"moves": 9, "goals": [{"type": "clear", "obstacle": "ice"}],
                                "board": [".....", ".....", ".iii.", ".....", "....."]})";
  const Outcome gentle = piped(draft, "tune - --target 60 --keep moves");
  EXPECT_EQ(gentle.status, 1);
  EXPECT_EQ(gentle.out, piped(draft, "format -").out);
  for (const char* part : {"work, and it has 9.", "Without --keep moves", "With --reshape,", "goal added"}) {
    EXPECT_TRUE(mentions(gentle.error, part)) << gentle.error;
  }
  const Outcome reshaped = piped(draft, "tune - --target 60 --keep moves --reshape");
  EXPECT_EQ(reshaped.status, 0);
  EXPECT_TRUE(mentions(reshaped.error, "ice added")) << reshaped.error;
}

TEST(Tune, LeavesARiddleToSolve) {
  const std::string riddle = R"({"version": 3, "refill": false, "moves": 1, "goals": [{"type": "sweep"}],
                                 "board": ["___", "___", "rrr"]})";
  for (const char* call : {"tune - --target 60", "tune - --stars"}) {
    const Outcome outcome = piped(riddle, call);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.out, piped(riddle, "format -").out);
    EXPECT_TRUE(mentions(outcome.error, "chainfall solve")) << outcome.error;
  }
}

TEST(Tune, TunesOnlyTheStars) {
  auto level = nlohmann::json::parse(piped(kPond, "tune - --stars").out);
  const auto before = nlohmann::json::parse(piped(kPond, "format -").out);
  EXPECT_NE(level["stars"], before["stars"]);
  level["stars"] = before["stars"];
  EXPECT_EQ(level, before);
}

TEST(Tune, RefusesWrongCallsAndBadLevels) {
  for (const auto& [call, cause] : {std::pair{"", "--target is required"},
                                    {"--target 0.6", "from 1 to 100"},
                                    {"--target 60,", "from 1 to 100"},
                                    {"--target 60 --keep colours", "moves, goals, colors, board, rewards or stars"},
                                    {"--target 60 --bot all", "casual, skilled or expert"},
                                    {"--target 60 --stars", "takes no --target"}}) {
    const Outcome outcome = piped(kPond, std::string("tune - ") + call);
    EXPECT_EQ(outcome.status, 2) << call;
    EXPECT_TRUE(outcome.out.empty() && mentions(outcome.error, cause)) << outcome.error;
  }
  EXPECT_EQ(shell("chainfall tune missing.json --target 60").status, 2);
  const Outcome bad = piped(R"({"moves": 0})", "tune - --target 60");
  EXPECT_EQ(bad.status, 1);
  EXPECT_TRUE(bad.out.empty() && mentions(bad.error, "$.moves")) << bad.error;
}

TEST(SimulateLuck, GivesOneVerdictALevel) {
  const std::string lottery = R"({"moves": 1, "goals": [{"type": "collect", "color": "red", "count": 3}],
                                  "board": ["...", "...", "..."]})";
  const Outcome table = piped(lottery, "simulate - --luck --bot all --games 10");
  ASSERT_EQ(table.lines().size(), 8U) << table.out;
  EXPECT_TRUE(mentions(table.lines()[5], "Mostly luck")) << table.out;
  const auto luck = nlohmann::json::parse(piped(lottery, "simulate - --luck --json").out)["luck"];
  EXPECT_EQ(luck["verdict"], "luck");
  EXPECT_EQ(luck["kind"]["winRate"], 1);
  EXPECT_FALSE(mentions(piped(lottery, "simulate - --json").out, "luck"));
}

}  // namespace
}  // namespace chainfall::testing
