#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "cli/shell.h"

namespace chainfall::testing::generate {
namespace {

TEST(Generate, PrintsOneCanonicalPackAtAnyNumberOfThreads) {
  const std::string call = "chainfall generate --count 3 --target 95,90 --with ice --seed 4";
  const Outcome one = shell(call + " --threads 1");
  EXPECT_EQ(one.status, 0) << one.error;
  const Outcome many = shell(call + " --threads 3 | chainfall format -");
  EXPECT_EQ(many.out, one.out);
  EXPECT_EQ(one.error + many.error, "");

  const auto levels = nlohmann::json::parse(one.out).at("levels");
  ASSERT_EQ(levels.size(), 3U);
  const Outcome third = shell("chainfall generate --first 3 --target 95 --with ICE --seed 4");
  EXPECT_EQ(nlohmann::json::parse(third.out).at("levels").at(0), levels[2]);
}

TEST(Generate, VariesALevel) {
  const Outcome outcome = shell("chainfall generate --target 90 --like levels/01-*/*-thin-ice.json");
  EXPECT_EQ(outcome.status, 0) << outcome.error;
  EXPECT_EQ(nlohmann::json::parse(outcome.out).at("levels").at(0).at("name").at("en"), "Thin ice 2");
}

TEST(Generate, PrintsTheNearestLevelWhereTheTargetIsOutOfReach) {
  const Outcome outcome = shell("chainfall generate --with acorn,cage,bramble --moves 1 --target 99");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_NE(outcome.error.find("level 1: 99% is out of reach"), std::string::npos) << outcome.error;
  EXPECT_EQ(nlohmann::json::parse(outcome.out).at("levels").size(), 1U);
}

TEST(Generate, FailsRatherThanPassOffALevelThatIsNotSound) {
  // No few acorns are two hundred moves' work.
  const Outcome outcome = shell("chainfall generate --with acorn --moves 200 --target 99");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_NE(outcome.error.find("level 1 fails the quality check"), std::string::npos) << outcome.error;
}

TEST(Generate, NamesWhatIsWrongWithACall) {
  for (const std::string option : {"--count 0", "--count 501", "--target 60,", "--target 0.6", "--bot all",
                                   "--moves 201", "--with ice,lava", "--seed x", "--threads 0"}) {
    const Outcome outcome = shell("chainfall generate " + option);
    EXPECT_EQ(outcome.status, 2) << option;
    EXPECT_EQ(outcome.out, "");
    EXPECT_NE(outcome.error.find(option.substr(2, option.find(' ') - 2)), std::string::npos) << outcome.error;
  }
  EXPECT_EQ(shell("chainfall generate --like nowhere.json").status, 2);
  EXPECT_EQ(shell("echo '{}' | chainfall generate --like -").status, 1);
}

}  // namespace
}  // namespace chainfall::testing::generate
