#include "base/random.h"

#include <gtest/gtest.h>

#include <array>
#include <map>

namespace chainfall {
namespace {

TEST(Random, StreamsOfOneSeedDiffer) { EXPECT_NE(Random(7, Stream::Rules).next(), Random(7, Stream::Bots).next()); }

TEST(Random, GoesOnFromASavedState) {
  Random random(1, Stream::Rules);
  random.next();
  Random restored = Random::fromState(random.state());
  for (int draw = 0; draw < 10; ++draw) EXPECT_EQ(restored.next(), random.next());
}

TEST(Random, BelowIsUniform) {
  Random random(2, Stream::Rules);
  std::array<int, 5> counts{};
  for (int draw = 0; draw < 50'000; ++draw) ++counts.at(random.below(5));
  for (const int count : counts) EXPECT_NEAR(count, 10'000, 300);
}

TEST(Random, ShuffleGivesEveryOrderEqually) {
  Random random(3, Stream::Rules);
  std::map<std::array<int, 3>, int> counts;
  for (int draw = 0; draw < 12'000; ++draw) {
    std::array<int, 3> order{1, 2, 3};
    random.shuffle(order);
    ++counts[order];
  }
  ASSERT_EQ(counts.size(), 6U);
  for (const auto& [order, count] : counts) EXPECT_NEAR(count, 2'000, 150);
}

}  // namespace
}  // namespace chainfall
