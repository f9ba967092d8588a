#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "shell.h"

namespace chainfall::testing {
namespace {

// A command that is given this riddle on standard input.
Outcome onRiddle(const std::string& board, const std::string& call) {
  return shell(R"(echo '{"version": 3, "moves": 2, "refill": false, "goals": [{"type": "sweep"}], "board": )" + board +
               "}' | chainfall " + call);
}

const char* const kTee = R"(["bbb", "#r#", "#r#", "#r#"])";

TEST(Solve, PrintsAWinThatPlays) {
  const Outcome outcome = onRiddle(kTee, "solve - --json");
  ASSERT_EQ(outcome.status, 0) << outcome.error;
  const auto line = nlohmann::json::parse(outcome.out);
  EXPECT_EQ(line.at("shortest"), 2);
  EXPECT_EQ(line.at("openings"), 1);
  EXPECT_EQ(line.at("proved"), true);
  EXPECT_TRUE(line.at("seconds").is_number());
  const std::vector<std::string> win = line.at("solution");
  const Outcome played = onRiddle(kTee, "play - " + win.at(0) + ' ' + win.at(1));
  EXPECT_EQ(nlohmann::json::parse(played.lines().back()).at("status"), "won");
  EXPECT_NE(onRiddle(kTee, "solve -").out.find(win.at(0) + ' ' + win.at(1)), std::string::npos);
}

TEST(Solve, TellsNoWinFromNoAnswer) {
  for (const bool proved : {true, false}) {
    const Outcome outcome =
        proved ? onRiddle(R"(["rrr", "ggg", "bby"])", "solve - --json") : onRiddle(kTee, "solve - --json --effort 2");
    EXPECT_EQ(outcome.status, 1);
    const auto line = nlohmann::json::parse(outcome.out);
    EXPECT_EQ(line.at("proved"), proved);
    EXPECT_TRUE(line.at("shortest").is_null());
    EXPECT_EQ(line.at("openings").is_null(), !proved);
  }
}

TEST(Solve, RefusesWhatIsNoRiddleAndABadEffort) {
  const Outcome level = shell("chainfall solve tests/fixtures/formats/level-v1.json");
  EXPECT_EQ(level.status, 1);
  EXPECT_NE(level.error.find("holds no riddle"), std::string::npos);
  EXPECT_EQ(onRiddle(kTee, "solve - --effort 0").status, 2);
}

TEST(Riddles, AreGeneratedAsAPackThatSolveProves) {
  const Outcome outcome =
      shell("chainfall generate --riddles --moves 3 --with stone --count 3 | chainfall solve - --json");
  ASSERT_EQ(outcome.lines().size(), 3U) << outcome.error;
  for (const std::string& line : outcome.lines()) {
    EXPECT_EQ(nlohmann::json::parse(line).at("shortest"), 3);
    EXPECT_EQ(nlohmann::json::parse(line).at("openings"), 1);
  }
  for (const std::string options : {"--moves 7", "--with bramble", "--target 60", "--with ice,stone,moss,cage"}) {
    EXPECT_EQ(shell("chainfall generate --riddles " + options).status, 2) << options;
  }
}

TEST(Riddles, AreReviewedExactlyAndSimulatedWithAWarning) {
  const std::vector<std::string> review = onRiddle(kTee, "review - b2-b3-b4 --json").lines();
  ASSERT_EQ(review.size(), 2U);
  EXPECT_EQ(nlohmann::json::parse(review[0]).at("winnable"), false);
  EXPECT_EQ(nlohmann::json::parse(review[1]).at("winnableAfter"), 0);
  EXPECT_NE(onRiddle(kTee, "simulate - --games 5 --luck").error.find("chainfall solve"), std::string::npos);
}

}  // namespace
}  // namespace chainfall::testing
