#include <gtest/gtest.h>

#include <filesystem>

#include "chain/bots/simulator.h"
#include "chain/bots/statistics.h"
#include "chain/formats/level.h"
#include "support/files.h"

namespace chainfall::chain {
namespace {

std::vector<Level> campaign() {
  std::vector<Level> levels;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(CHAINFALL_ROOT "/levels")) {
    const std::filesystem::path path = entry.path().lexically_relative(CHAINFALL_ROOT);
    const bool inEpisode = std::next(path.begin())->string().find_first_of("0123456789") == 0;
    if (!inEpisode || path.extension() != ".json") continue;
    levels.push_back(readLevel(testing::readProjectFile(path.string())).value.value().rules);
  }
  return levels;
}

double meanWinRate(const std::vector<Level>& levels, Bot bot, std::uint32_t games) {
  Tally sum;
  for (const Level& level : levels) sum += simulate({level, bot, 20'260'101}, 0, games);
  return shareOf(sum.wins, sum.games);
}

TEST(Campaign, EachTierClearlyBeatsTheOneBelow) {
  const std::vector<Level> levels = campaign();
  ASSERT_FALSE(levels.empty());
  const double skilled = meanWinRate(levels, Bot::Skilled, 100);
  EXPECT_GE(skilled - meanWinRate(levels, Bot::Casual, 100), 0.10);
  EXPECT_GE(meanWinRate(levels, Bot::Expert, 15) - skilled, 0.05);
}

}  // namespace
}  // namespace chainfall::chain
