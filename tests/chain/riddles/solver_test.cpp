#include "chain/riddles/solver.h"

#include <gtest/gtest.h>

#include <cstdlib>

#include "chain/riddles/hints.h"
#include "chain/riddles/repairs.h"
#include "plain_search.h"
#include "small_riddles.h"

namespace chainfall::chain {
namespace {

Game played(const Level& riddle, const std::vector<Move>& moves) {
  Game game(riddle, 0);
  for (const Move& move : moves) EXPECT_TRUE(game.play(move).legal()) << moveText(move);
  return game;
}

std::vector<std::string> winsOf(const Level& riddle, const Solution& solution) {
  std::vector<std::string> wins;
  for (const Opening& opening : solution.openings) {
    wins.emplace_back();
    for (const Move& move : movesOf(riddle, openingOf(riddle), opening.line)) wins.back() += moveText(move) + ' ';
  }
  return wins;
}

// CHAINFALL_RIDDLES=N checks N times as many riddles, and larger ones.
int thoroughness() {
  const char* const wish = std::getenv("CHAINFALL_RIDDLES");
  return wish != nullptr ? static_cast<int>(std::strtol(wish, nullptr, 10)) : 1;
}

// Few random riddles need many moves, or only just have a win, which is where an unsound cut would show. So tokens are
// recoloured while that lengthens the shortest win, and then half the time once more, whatever comes of it.
Level tightened(Level riddle, Random& random) {
  const auto recolored = [&](Level level) {
    if (level.board.tokens().any())
      level.board.put(randomCell(level.board.tokens(), random), randomToken(level.colors, random));
    return level;
  };
  for (int tries = 0, longest = 0; tries < 30 && longest < riddle.moves; ++tries) {
    const Level other = recolored(riddle);
    const int shortest = solve(other, {.effort = 2'000, .enoughOpenings = 1}).shortest().value_or(0);
    if (shortest >= longest) riddle = other;
    longest = std::max(longest, shortest);
  }
  return random.below(2) == 0 ? recolored(riddle) : riddle;
}

// Gives how many of the riddles have each `shortest`.
std::array<int, 5> checkAgainstPlainSearch(int riddles, bool isPlain) {
  std::array<int, 5> byShortest{};
  for (int seed = 0; seed < riddles * thoroughness(); ++seed) {
    Random random(seed, Stream::Seeds);
    const int moves = 2 + seed % 3;
    const Level riddle = tightened(
        smallRiddle(random, moves, 3 * moves + (isPlain ? 3 : 2) + (seed < riddles ? 0 : seed % 6), isPlain), random);
    const auto [shortest, openings] = PlainSearch().solve(Game(riddle, 0));
    const Solution solution = solve(riddle);
    std::set<std::string> found;
    for (const Opening& opening : solution.openings) {
      const std::vector<Move> win = movesOf(riddle, openingOf(riddle), opening.line);
      EXPECT_EQ(played(riddle, win).status(), Status::Won);
      found.insert(PlainSearch::resultOf(played(riddle, {win.front()})));
    }
    const bool agrees = solution.proved && solution.shortest().value_or(0) == shortest && found == openings &&
                        found.size() == solution.openings.size();
    EXPECT_TRUE(agrees) << "seed " << seed << ::testing::PrintToString(riddle.board);
    ++byShortest.at(shortest);
  }
  return byShortest;
}

TEST(Solver, AgreesWithAPlainSearchOnEveryElementAndGoal) {
  for (const int riddles : checkAgainstPlainSearch(1'500, false)) EXPECT_GE(riddles, 10);
}

TEST(Solver, AgreesWithAPlainSearchWhereItCountsColumns) {
  for (const int riddles : checkAgainstPlainSearch(1'200, true)) EXPECT_GE(riddles, 10);
}

// On boards too large for the plain search. A prism that no chain is long enough to earn turns the counting off.
TEST(Solver, FindsTheSameOpeningsWithoutCountingColumns) {
  int winnable = 0;
  for (int seed = 0; seed < 300 * thoroughness(); ++seed) {
    Random random(seed, Stream::Seeds);
    Level riddle = smallRiddle(random, 3, 22 + seed % 8, true);
    const Solution counted = solve(riddle);
    riddle.earns = riddle.earns.with(Sign::Prism, kMaxCells);
    const Solution uncounted = solve(riddle, {.effort = 100'000});
    if (!uncounted.proved) continue;
    EXPECT_EQ(counted.shortest(), uncounted.shortest()) << "seed " << seed;
    EXPECT_EQ(counted.openings.size(), uncounted.openings.size()) << "seed " << seed;
    winnable += uncounted.shortest() == 3 ? 1 : 0;
  }
  EXPECT_GE(winnable, 40);
}

TEST(Solver, ListsEachDifferentMoveOnce) {
  for (std::uint32_t seed = 0; seed < 300; ++seed) {
    Random random(seed, Stream::Seeds);
    const Level riddle = smallRiddle(random, 2, 14, false);
    Effort effort;
    std::multiset<std::string> found;
    for (const Stroke& stroke : differentMoves(riddle, openingOf(riddle), effort)) {
      found.insert(PlainSearch::resultOf(played(riddle, {drawnOn(riddle.board, stroke)})));
    }
    std::multiset<std::string> expected;
    for (const auto& [result, game] : PlainSearch::successorsOf(Game(riddle, 0))) expected.insert(result);
    ASSERT_EQ(found, expected) << "seed " << seed << ::testing::PrintToString(riddle.board);
  }
}

Level fourMoves() { return riddleOf({"ryggSg", "bprryS", "grygrb", "rrgigs", "rygSbg", "yyybpg"}, 4); }

TEST(Solver, AnswersAlikeOnAnyNumberOfThreadsWhateverTheEffort) {
  const Level riddle = fourMoves();
  const Solution whole = solve(riddle);
  ASSERT_EQ(whole.shortest(), 4);
  ASSERT_EQ(whole.openings.size(), 6U);
  for (const int threads : {1, 2, 7}) {
    EXPECT_EQ(winsOf(riddle, solveInParallel(riddle, threads, whole.effort)), winsOf(riddle, whole));
    const Solution cutShort = solveInParallel(riddle, threads, whole.effort - 1);
    EXPECT_FALSE(cutShort.proved);
    EXPECT_EQ(cutShort.shortest(), std::nullopt);
    EXPECT_EQ(cutShort.noWinWithin, 3);
  }
}

TEST(Solver, SweepsTheLargestBoardOfOneColour) {
  const Level riddle = riddleOf(std::vector<std::string>(kMaxRows, "rrrrrrr"), 3);
  const Solution solution = solve(riddle);
  EXPECT_EQ(solution.shortest(), 1);
  EXPECT_EQ(solution.openings.size(), 7U);  // the bomb may land in any column
}

TEST(Solver, ClaimsNothingWhenTheChainsAreTooMany) {
  const Level riddle = riddleOf(std::vector<std::string>(kMaxRows, "rrrrrrr"), 3, {Goal::collect(Color::Red, 10)});
  const Solution solution = solve(riddle, {.effort = 300'000});
  EXPECT_FALSE(solution.proved);
  EXPECT_TRUE(solution.openings.empty());
}

TEST(Solver, ProvesThatNoNumberOfMovesWins) {
  const Solution solution = solve(riddleOf({"rrrg", "bbbb", "yyyy"}, kMaxMoves, {Goal::score(9'999)}));
  EXPECT_TRUE(solution.proved);
  EXPECT_EQ(solution.noWinWithin, kMaxMoves);
}

TEST(RiddleHint, FindsTheLastPointThatCouldBeWon) {
  const Level riddle = riddleOf({"ggg", "rrr", "rbb", "yyb", "y##"}, 4);
  const std::vector<Move> moves = {chainOf("a1-b1-c1"), chainOf("a2-b2-c2"), chainOf("b3-c3-c4")};
  const RiddleHint onTrack = riddleHint(riddle, std::span(moves).first(1));
  EXPECT_EQ(onTrack.after, 1);
  const RiddleHint astray = riddleHint(riddle, moves);
  EXPECT_EQ(astray.after, 1);
  std::vector<Move> mended = {moves.front()};
  mended.insert(mended.end(), astray.win.begin(), astray.win.end());
  EXPECT_EQ(played(riddle, mended).status(), Status::Won);
  EXPECT_EQ(riddleHint(riddle, mended).after, 4);

  const RiddleHint hopeless = riddleHint(riddleOf({"rrr", "ggg", "bby"}, 3), {});
  EXPECT_TRUE(hopeless.proved);
  EXPECT_EQ(hopeless.after, std::nullopt);
  EXPECT_FALSE(riddleHint(fourMoves(), {}, 10).proved);
}

TEST(Repairs, MakeARiddleSolvableOrLeaveOneOpening) {
  const auto repairsOf = [](const Level& riddle) {
    std::set<std::string> repairs;
    for (const CellChange& change : cellChangesFor(riddle)) {
      if (tryRepair(riddle, solve(riddle).shortest(), change))
        repairs.insert(cellName(change.cell) + letterOf(change.sign));
    }
    return repairs;
  };
  const std::set<std::string> solvable = repairsOf(riddleOf({"rrr", "ggg", "bby"}, 3));
  EXPECT_TRUE(solvable.contains("c3b"));
  EXPECT_FALSE(solvable.contains("a1g"));

  const Level loose = riddleOf({"rrrr", "gggg", "rrrg"}, 3);
  ASSERT_GT(solve(loose).openings.size(), 1U);
  const std::set<std::string> tightening = repairsOf(loose);
  ASSERT_FALSE(tightening.empty());
  for (const std::string& repair : tightening) {
    const Level mended = changed(loose, {at(repair.substr(0, 2)), signOf(repair[2]).value()});
    EXPECT_EQ(PlainSearch().solve(Game(mended, 0)).second.size(), 1U) << repair;
  }
}

}  // namespace
}  // namespace chainfall::chain
