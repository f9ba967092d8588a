#include "chain/bots/statistics.h"

#include <gtest/gtest.h>

namespace chainfall::chain {
namespace {

using Stars = std::array<int, 2>;

TEST(Statistics, WilsonIntervals) {
  EXPECT_NEAR(wilsonInterval(50, 100).low, 0.4038, 1e-4);
  EXPECT_NEAR(wilsonInterval(50, 100).high, 0.5962, 1e-4);
  EXPECT_EQ(wilsonInterval(0, 10).low, 0);
  EXPECT_NEAR(wilsonInterval(0, 10).high, 0.2775, 1e-4);
  EXPECT_NEAR(wilsonInterval(10, 10).low, 0.7225, 1e-4);
  EXPECT_EQ(wilsonInterval(10, 10).high, 1);
  EXPECT_EQ(wilsonInterval(0, 0).high - wilsonInterval(0, 0).low, 1);
}

TEST(Statistics, AdvisesTheFewestMovesThatReachTheRate) {
  Tally tally{.games = 200};
  for (int moves = 11; moves <= 28; ++moves) tally.winsByMoves[moves] = 10;

  const Advice half = advise(tally, 500).value();
  EXPECT_EQ(half.moves, 20);
  EXPECT_EQ(half.winRate, 0.5);
  EXPECT_EQ(half.stars, (Stars{5, 8}));
  EXPECT_EQ(advise(tally, 501).value().moves, 21);
  EXPECT_EQ(advise(tally, 0).value().moves, 11);
  EXPECT_FALSE(advise(tally, 901));
  EXPECT_FALSE(advise(Tally{}, 500));
  tally.horizon = 19;
  EXPECT_FALSE(advise(tally, 500));
}

TEST(Statistics, AdvisedStarsAreValidAndWereEarned) {
  Random random(1, Stream::Seeds);
  for (int round = 0; round < 2000; ++round) {
    Tally tally;
    int fewest = kMaxMoves;
    for (const int spread = 1 + random.below(12); tally.games <= round % 40; ++tally.games) {
      const int moves = 1 + round % 3 + random.below(spread);
      ++tally.winsByMoves[moves];
      fewest = std::min(fewest, moves);
    }
    const Advice advice = advise(tally, random.below(1001)).value();
    ASSERT_GE(advice.stars[0], 0);
    ASSERT_LE(advice.stars[0], advice.stars[1]);
    ASSERT_LE(advice.stars[1], advice.moves - fewest);
  }
}

}  // namespace
}  // namespace chainfall::chain
