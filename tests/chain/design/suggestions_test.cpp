#include "chain/design/suggestions.h"

#include <gtest/gtest.h>

#include <set>
#include <span>

#include "chain/design/differences.h"
#include "tuning_samples.h"

namespace chainfall::chain {
namespace {

TEST(Suggestions, RanksSingleEditsWithTheRatesThatTheSimulatorGives) {
  const Level level = pond(4);
  Suggestions found;
  suggestEdits({level, Bot::Skilled, 5}, 700, {}, found).finish();
  const auto simulated = [](const Level& each) {
    return perThousand(simulate({each, Bot::Skilled, 5}, 0, 2000).wins, 2000);
  };
  EXPECT_EQ(found.rate, simulated(level));
  std::set<Difference::Kind> kinds;
  for (const Suggestion& suggestion : found.list) {
    const std::vector<Difference> differences = differencesBetween(level, suggestion.level);
    ASSERT_EQ(differences.size(), 1U);
    kinds.insert(differences[0].kind);
    EXPECT_EQ(suggestion.rate, simulated(suggestion.level));
    EXPECT_LT(std::abs(suggestion.rate - 700), std::abs(found.rate - 700));
  }
  EXPECT_TRUE(std::ranges::is_sorted(found.list, {}, [](const Suggestion& each) { return std::abs(each.rate - 700); }));
  using enum Difference::Kind;
  for (const Difference::Kind kind : {Moves, Amount, Weight, Remove, Add}) EXPECT_TRUE(kinds.contains(kind));
}

TEST(Suggestions, TouchNothingThatIsKept) {
  const Level level = pond(4);
  Suggestions found;
  suggestEdits({level}, 700, {.moves = true, .board = true, .colors = true}, found).finish();
  ASSERT_FALSE(found.list.empty());
  for (const Suggestion& suggestion : found.list) {
    Level expected = level;
    expected.goals = suggestion.level.goals;
    EXPECT_EQ(suggestion.level, expected);
  }
}

TEST(Suggestions, SuggestsNothingForAGoalThatDecidesNothing) {
  Level level = pond(3);
  level.goals[1] = Goal::score(50);
  Suggestions found;
  suggestEdits({level}, 900, {}, found).finish();
  ASSERT_FALSE(found.list.empty());
  for (const Suggestion& suggestion : found.list) EXPECT_EQ(suggestion.level.goals[1], level.goals[1]);
}

TEST(Suggestions, ShowsTheCellThatMattersAndNoNoise) {
  // The corner is the hardest to knock. The stones are walled off from play.
  const Level level = fourColorLevel({".....", "..i..", ".....", "I....", "#####", "s#s#s"}, 3, {Goal::about("ice")});
  std::vector<CellEffect> found;
  measureCells({level}, found).finish();
  ASSERT_EQ(found.size(), 5U);
  EXPECT_EQ(found[1].cell, at("a4"));
  EXPECT_TRUE(found[1].real);
  EXPECT_GT(found[1].gain, 2 * found[0].gain);
  Level cleared = level;
  cleared.board.put(at("a4"), Sign::RandomToken);
  EXPECT_NEAR(found[1].gain / 1000.0, freshRate(cleared) - freshRate(level), 0.05);
  for (const CellEffect& stone : std::span(found).subspan(2)) EXPECT_FALSE(stone.real) << cellName(stone.cell);
}

TEST(Trial, DealsEachCellTheSameTokenInEveryVariant) {
  // One move, and one more dealt cell that no chain can use, ahead of all the others.
  const Level level = fourColorLevel({"i###", "####", "....", "....", "...."}, 1, {Goal::collect(Color::Red, 3)});
  Level variant = level;
  variant.board.put(at("a1"), Sign::RandomToken);
  Trial base({level});
  Trial other({variant});
  EXPECT_NEAR(base.playUpTo(400).finish(), 400, 200);
  other.playUpTo(400).finish();
  EXPECT_LT(other.against(base).gained + other.against(base).lost, 30);
}

TEST(Trial, FindsALossThatReplays) {
  const Level level = pond(7);
  const LostGame loss = findLoss({level}).finish().value_or(LostGame{});
  Game game(level, loss.seed);
  for (const Move& move : loss.moves) EXPECT_TRUE(game.play(move).legal());
  EXPECT_EQ(game.status(), Status::Lost);
  EXPECT_FALSE(findLoss({fourColorLevel({"...", "...", "..."}, 1, {Goal::score(10)})}).finish());
}

}  // namespace
}  // namespace chainfall::chain
