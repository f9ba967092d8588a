#include "base/read_ahead.h"

#include <gtest/gtest.h>

#include "base/random.h"

namespace chainfall {
namespace {

struct Counting {
  int take(int effort) {
    return stock.take(effort, [this](int& item) { item = made++; });
  }

  ReadAhead<int, 8> stock;
  int made = 0;
};

TEST(ReadAhead, GivesEveryItemOnceAndInOrderWhateverTheEffort) {
  Counting counting;
  Random random{1, Stream::Effects};
  for (int expected = 0; expected < 2000; ++expected) {
    const int effort = expected / 20 % 2 == 0 ? 0 : static_cast<int>(random.below(5));
    const int before = counting.made;
    ASSERT_EQ(counting.take(effort), expected);
    ASSERT_LE(counting.made - before, std::max(effort, 1));
  }
}

TEST(ReadAhead, MakesNothingWithoutEffortUntilTheStockRunsOut) {
  Counting counting;
  counting.take(100);
  EXPECT_EQ(counting.made, 8);
  for (int item = 1; item < 8; ++item) counting.take(0);
  EXPECT_EQ(counting.made, 8);
  counting.take(0);
  EXPECT_EQ(counting.made, 9);
}

}  // namespace
}  // namespace chainfall
