#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "campaign/campaign_files.h"
#include "chain/formats/play.h"

namespace chainfall::testing {
namespace {

constexpr std::string_view kHowToRecord = " Run `scripts/campaign record`.";

nlohmann::json storedWins() {
  const auto fixture = nlohmann::json::parse(readProjectFile("tests/fixtures/campaign-wins.json"));
  EXPECT_EQ(fixture.at("version"), 1);
  return fixture.at("wins");
}

::testing::AssertionResult earnsThreeStars(const CampaignFile& file, const nlohmann::json& win) {
  if (!file.reading.value) return ::testing::AssertionFailure() << "The level has errors.";
  chain::Game game(file.reading.value->rules, win.at("seed").get<std::uint32_t>());
  for (const auto& text : win.at("moves")) {
    const Reading<chain::Move> move = chain::readLegalMove(text.get<std::string>(), game);
    if (!move.value) return ::testing::AssertionFailure() << text << ": " << move.problems.front().message();
    game.play(*move.value);
  }
  if (game.stars() == 3) return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure() << "It earns " << game.stars() << " of 3 stars.";
}

TEST(CampaignWins, EachStoredWinEarnsThreeStars) {
  const nlohmann::json wins = storedWins();
  for (const CampaignFile& file : campaignFiles()) {
    if (!wins.contains(file.id)) continue;
    EXPECT_TRUE(earnsThreeStars(file, wins.at(file.id)))
        << "The stored win no longer fits " << file.path << '.' << kHowToRecord;
  }
}

TEST(CampaignWins, EveryLevelHasOne) {
  const nlohmann::json wins = storedWins();
  std::string newLevels;
  for (const CampaignFile& file : campaignFiles()) {
    if (wins.contains(file.id)) continue;
    EXPECT_FALSE(isReleased(file.id)) << "No stored win for " << file.path << '.' << kHowToRecord;
    newLevels += ' ' + file.path;
  }
  // Adding a level takes no other edit, so until it is released this is only a reminder.
  if (!newLevels.empty()) GTEST_SKIP() << "No stored win yet for" << newLevels << '.' << kHowToRecord;
}

}  // namespace
}  // namespace chainfall::testing
