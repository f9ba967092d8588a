#include "chain/design/tuner.h"

#include <gtest/gtest.h>

#include "chain/design/assessment.h"
#include "chain/design/differences.h"
#include "chain/design/symmetry.h"
#include "tuning_samples.h"

namespace chainfall::chain {
namespace {

Tuning tuningOf(const Level& level, int target, Kept kept = {}) { return tune({level}, target, kept).finish(); }

Tuned tuned(const Level& level, int target, Kept kept = {}) {
  const Tuned gentle = tuningOf(level, target, kept).gentle;
  EXPECT_TRUE(gentle.reached);
  EXPECT_NEAR(freshRate(gentle.level), target / 1000.0, 0.05);
  return gentle;
}

std::vector<Difference::Kind> kindsOfChange(const Level& before, const Tuned& after) {
  std::vector<Difference::Kind> kinds;
  for (const Difference& difference : differencesBetween(before, after.level)) kinds.push_back(difference.kind);
  return kinds;
}

TEST(Tuner, LandsOnFreshGamesAndFitsTheStars) {
  const Tuned tuning = tuned(pond(9), 600);
  EXPECT_LT(tuning.level.moves, 9);
  EXPECT_EQ(tuning.level.board, pond(9).board);
  const std::array<Count, 3> stars = starCounts(tuning.level, tuning.check);
  EXPECT_EQ(stars[0] + stars[1] + stars[2], tuning.check.wins);
  for (const Count wins : stars) EXPECT_GT(wins, tuning.check.wins / 50);
}

TEST(Tuner, TriesTheColoursAndTheirWeightsFirst) {
  using enum Difference::Kind;
  EXPECT_EQ(kindsOfChange(pond(5), tuned(pond(5), 350, {.moves = true})), (std::vector{AddColor, Weight}));
  EXPECT_EQ(kindsOfChange(pond(4), tuned(pond(4), 550, {.moves = true})), std::vector{Weight});
}

TEST(Tuner, WithTheMovesKeptEveryGoalDoesItsShare) {
  const Level level = pond(8);
  const Tuned tuning = tuned(level, 450, {.moves = true});
  const Board& board = tuning.level.board;
  EXPECT_EQ(tuning.level.moves, 8);
  EXPECT_TRUE(symmetryOf(board).mirror);
  EXPECT_EQ(board.cellsOf(Sign::NoCell), level.board.cellsOf(Sign::NoCell));
  ASSERT_EQ(tuning.level.goals.size(), 2);
  for (const int goal : {0, 1}) EXPECT_GT(partOf(tuning.check, goal, 100), kIdlePart);
}

TEST(Tuner, UsesAFoesHealthAndTheCountOfAGoalToClear) {
  const Kept allButGoals{.moves = true, .board = true, .colors = true, .rewards = true};
  Level duel = fourColorLevel({".....", ".....", ".....", "....."}, 5, {Goal::about("foe")});
  duel.foe = Foe{.health = 10};
  EXPECT_EQ(kindsOfChange(duel, tuned(duel, 600, allButGoals)), std::vector{Difference::Kind::Health});

  const Level rink = fourColorLevel({".....", ".....", "iiiii", "..i..", "i.i.i"}, 2, {Goal::about("ice")});
  Level seven = rink;
  seven.goals[0].amount = 7;
  EXPECT_EQ(tuned(rink, static_cast<int>(1000 * freshRate(seven)), allButGoals).level.goals, seven.goals);
}

// The obstacles are gone in a fifth of the moves.
Level firstDraft() {
  return fourColorLevel({".....", ".....", ".iIi.", "..i..", ".....", "....."}, 12,
                        {Goal::score(300), Goal::about("ice")});
}

TEST(Tuner, TakesMovesAwayRatherThanLetACountOutgrowTheObstacles) {
  const Tuned tuning = tuned(firstDraft(), 600);
  EXPECT_GT(shareOf(tuning.check.goalFailures[1], tuning.check.losses()), 0.5);
}

TEST(Tuner, LeavesADraftThatItWouldHaveToReplaceAndOffersTheChoices) {
  const Tuning tuning = tuningOf(firstDraft(), 600, {.moves = true});
  EXPECT_FALSE(tuning.gentle.reached);
  EXPECT_EQ(tuning.gentle.level, firstDraft());
  EXPECT_LE(tuning.movesNeeded, 4);
  ASSERT_EQ(tuning.choices.size(), 3U);
  for (const Tuned& choice : tuning.choices) EXPECT_NEAR(freshRate(choice.level), 0.6, 0.05);
  EXPECT_LT(tuning.choices[0].level.moves, 6);
  const Tuned& grown = tuning.reshaped();
  EXPECT_EQ(grown.level.moves, 12);
  EXPECT_GT(grown.level.board.obstacles().count(), 5);
  EXPECT_TRUE(symmetryOf(grown.level.board).mirror);
  EXPECT_EQ(idleGoals(grown.level, grown.check), std::vector<int>{});
  EXPECT_EQ(idleGoals(tuning.choices[2].level, tuning.choices[2].check), std::vector{1});
  EXPECT_EQ(tuning.choices[2].level.board, firstDraft().board);
}

TEST(Tuner, KeepsTheMovesAboveStarsThatAreKept) {
  Level level = pond(9);
  level.stars = {4, 6};
  const Tuned tuning = tuned(level, 600, {.stars = true});
  EXPECT_EQ(tuning.level.stars, level.stars);
  EXPECT_GT(tuning.level.moves, 6);
}

TEST(Tuner, KeepsWhatItIsToldTo) {
  const Level level = pond(5);
  Level expected = level;
  const Tuned byColors =
      tuned(level, 450, {.moves = true, .goals = true, .board = true, .stars = true, .rewards = true});
  expected.colors = byColors.level.colors;
  expected.weights = byColors.level.weights;
  EXPECT_EQ(byColors.level, expected);

  Level single = level;
  single.goals = {Goal::score(1000)};
  expected = single;
  const Tuned byGoals =
      tuned(single, 450, {.moves = true, .board = true, .stars = true, .colors = true, .rewards = true});
  expected.goals = byGoals.level.goals;
  EXPECT_EQ(byGoals.level, expected);
}

TEST(Tuner, LeavesALevelThatIsOnTarget) {
  const Level level = pond(5);
  EXPECT_EQ(tuned(level, static_cast<int>(1000 * shareOf(freshGames(level, 6000).wins, 6000))).level, level);
}

TEST(Tuner, BringsAHopelessCountWithinReach) {
  const Level level = fourColorLevel({"....", "....", "....", "...."}, 5, {Goal::score(9'999'999)});
  EXPECT_EQ(kindsOfChange(level, tuned(level, 700, {.moves = true})), std::vector{Difference::Kind::Amount});
}

TEST(Tuner, WorksInShortStepsAndCanBeDropped) {
  Work<Tuning> work = tune({pond(9)}, 600, {});
  for (Count before = 0; before < 2500; before = work.gamesPlayed()) {
    ASSERT_TRUE(work.step());
    EXPECT_LE(work.gamesPlayed() - before, 64);
  }
}

TEST(Tuner, TunesTheStarsAlone) {
  Level level = pond(9);
  const Tuned tuning = tuneStars({level}).finish().gentle;
  const std::array<Count, 3> stars = starCounts(tuning.level, tuning.check);
  EXPECT_NEAR(shareOf(stars[1] + stars[2], tuning.check.wins), 0.5, 0.15);
  EXPECT_NEAR(shareOf(stars[2], tuning.check.wins), 0.2, 0.15);
  level.stars = tuning.level.stars;
  EXPECT_EQ(tuning.level, level);
}

TEST(Assessment, NamesTheGoalThatDecidesNothing) {
  EXPECT_EQ(idleGoals(pond(5), freshGames(pond(5), 400)), std::vector<int>{});
  Level level = pond(5);
  level.goals[1] = Goal::score(10);
  EXPECT_EQ(idleGoals(level, freshGames(level, 400)), std::vector{1});
  EXPECT_EQ(idleGoals(level, freshGames(level, 50)), std::vector<int>{}) << "too few games to tell";
}

}  // namespace
}  // namespace chainfall::chain
