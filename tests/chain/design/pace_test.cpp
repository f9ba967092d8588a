#include "chain/design/pace.h"

#include <gtest/gtest.h>

#include "chain/bots/simulator.h"
#include "chain/bots/statistics.h"
#include "support/boards.h"

namespace chainfall::chain {
namespace {

TEST(Pace, NeverAsksForAnEasierLevelAtAHigherDifficulty) {
  for (int difficulty = 1; difficulty <= kMostDifficulty; ++difficulty) {
    const PaceTarget easier = targetAt(difficulty - 1);
    const PaceTarget harder = targetAt(difficulty);
    EXPECT_GE(harder.bot, easier.bot) << difficulty;
    EXPECT_TRUE(harder.bot != easier.bot || harder.winsPerThousand <= easier.winsPerThousand) << difficulty;
  }
}

TEST(Pace, StaysOnTheLadderThroughAnyRun) {
  for (const bool won : {true, false}) {
    int difficulty = kFirstDifficulty;
    for (int played = 0; played < 100; ++played) difficulty = difficultyAfter(difficulty, played, won);
    EXPECT_EQ(difficulty, won ? kMostDifficulty : 0);
  }
}

int limitNearest(const Tally& tally, int winsPerThousand) {
  const Advice above = advise(tally, winsPerThousand).value();
  const Advice below = adviceFor(tally, above.moves - 1);
  const double rate = winsPerThousand / 1000.0;
  return below.winRate > 0 && rate - below.winRate < above.winRate - rate ? below.moves : above.moves;
}

// One board with its move limit fitted to each target stands in for the generator, which would take minutes.
TEST(Pace, BringsEachBotToTwoWinsInThreeAtItsOwnDifficulty) {
  constexpr int kWarmUp = 20;
  constexpr int kGames = 120;
  const Level board =
      levelOf({"......", "......", "......", "......", "......", "......"}, 20, {Goal::collect(Color::Red, 40)});
  const Tally casual = simulate({board, Bot::Casual, 1, true}, 0, 600);
  const Tally skilled = simulate({board, Bot::Skilled, 1, true}, 0, 600);
  int weakersHeight = 0;
  for (const Bot player : kBots) {
    int difficulty = kFirstDifficulty;
    int wins = 0;
    int height = 0;
    for (int played = 0; played < kWarmUp + kGames; ++played) {
      const PaceTarget target = targetAt(difficulty);
      Level level = board;
      level.moves = limitNearest(target.bot == Bot::Casual ? casual : skilled, target.winsPerThousand);
      const bool won = simulate({level, player, 2}, played, 1).wins == 1;
      difficulty = difficultyAfter(difficulty, played, won);
      if (played < kWarmUp) continue;
      wins += won ? 1 : 0;
      height += difficulty;
    }
    EXPECT_NEAR(wins, kGames * 2.0 / 3, kGames * 0.05) << nameOf(player);
    EXPECT_GT(height, weakersHeight) << nameOf(player);
    weakersHeight = height;
  }
}

}  // namespace
}  // namespace chainfall::chain
