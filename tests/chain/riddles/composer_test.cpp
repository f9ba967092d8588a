#include "chain/riddles/composer.h"

#include <gtest/gtest.h>

#include "chain/formats/level.h"
#include "plain_search.h"
#include "small_riddles.h"

namespace chainfall::chain {
namespace {

TEST(Composer, MakesASmallSoundRiddleOfEachIdea) {
  for (const std::string_view name : kIdeaNames) {
    const Idea idea = ideaNamed(name).value();
    const std::optional<ComposedRiddle> riddle = composeRiddle({.moves = idea == Idea::Spare ? 3 : 2, .with = {idea}});
    ASSERT_TRUE(riddle) << name;
    const Level& level = riddle.value().level;
    EXPECT_TRUE(writeLevel(level).problems.empty()) << name;
    EXPECT_LE((Bitboard::all() - level.board.cellsOf(Sign::NoCell)).count(), 24) << name;
    const auto [shortest, openings] = PlainSearch().solve(Game(level, 0));
    EXPECT_EQ(shortest, level.moves) << name;
    EXPECT_EQ(openings.size(), 1U) << name;
  }
}

TEST(Composer, GivesTheSameRiddlesOnAnyNumberOfThreadsAndNoTwins) {
  const std::vector<RiddleOrder> orders(3, {.seed = 5});
  const auto alone = composeRiddles(orders, 1);
  const auto shared = composeRiddles(orders, 3);
  for (std::size_t place = 0; place < orders.size(); ++place) {
    EXPECT_EQ(alone[place].value().level, shared[place].value().level);
    EXPECT_FALSE(areTwins(alone[place].value().level.board, alone[(place + 1) % 3].value().level.board));
  }
  EXPECT_TRUE(areTwins(drawn({"rrg", "bgg", "bby"}), drawn({"bbp", "bbr", "grr"})));
}

TEST(Ideas, AreNeededOnlyIfEveryWinUsesThem) {
  Level joining = riddleOf({"_r_", "bbb", "r#r"}, 2);
  EXPECT_TRUE(needs(joining, Idea::Join));
  EXPECT_FALSE(needs(joining, Idea::Spare));
  EXPECT_FALSE(needs(riddleOf({"bbb", "#r#", "#r#", "#r#"}, 2), Idea::Join));

  Level sparing = riddleOf({"__r__", "__b__", "__r__", "__r__", "bbrrr"}, 3);
  sparing.earns = {};
  EXPECT_TRUE(needs(sparing, Idea::Spare));

  EXPECT_TRUE(needs(riddleOf({"__b__", "_bbb_", "rgbyp"}, 2), Idea::Aim));
  EXPECT_FALSE(needs(riddleOf({"_g_", "_g_", "_g_", "_g_", "rgb"}, 2), Idea::Aim));  // both ends do alike
}

TEST(Ideas, TheLongestChainIsDefeatedOnlyIfNoneOfThemWins) {
  EXPECT_TRUE(defeatsLongestChain(riddleOf({"__y__", "_ggg_", "yyyy_"}, 2)));
  EXPECT_FALSE(defeatsLongestChain(riddleOf({"bbb", "#r#", "#r#", "#r#"}, 2)));  // one of the two does
}

TEST(Ideas, AnObstacleThatChangesNothingIsIdle) {
  EXPECT_FALSE(hasNothingIdle(riddleOf({"bbbs", "#r##", "#r##", "#r##"}, 2)));
  EXPECT_TRUE(hasNothingIdle(riddleOf({"_-_", "_g_", "_g_", "rgb"}, 2)));
}

TEST(RiddleGrade, CountsChoicesAndTemptingMoves) {
  const Level riddle = riddleOf({"__y__", "_ggg_", "yyyy_"}, 2);
  const RiddleGrade grade = gradeOf(riddle, solve(riddle)).value();
  EXPECT_EQ(grade.choices, 4);   // the greens, all four yellows, and either three
  EXPECT_EQ(grade.tempting, 1);  // all four
  EXPECT_EQ(grade.grade, 1);
}

}  // namespace
}  // namespace chainfall::chain
