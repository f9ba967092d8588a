#include <gtest/gtest.h>

#include <set>

#include "chain/bots/bot.h"
#include "chain/bots/simulator.h"
#include "support/boards.h"

namespace chainfall::chain {
namespace {

Move choice(Bot bot, const Game& game, std::uint32_t seed = 1) { return Strategist(bot, seed).choose(game); }

// Random boards, with whichever goals they allow.
Level levelWithGoals(Random& random) {
  constexpr std::array kMakers = {randomLevel, randomLevelWithElements, randomLevelWithPowers};
  Level level = kMakers[random.below(kMakers.size())](random);
  level.goals = {Goal::collect(level.colors.front(), 1 + random.below(80))};
  if (level.foe) level.goals.push(Goal::about("foe"));
  if (random.below(2) == 0) level.goals.push(Goal::score(1 + random.below(20'000)));
  addClearingGoals(level, random);
  return level;
}

class EachBot : public ::testing::TestWithParam<Bot> {
 protected:
  // Plays seeded games on random levels, and shows `check` every position with the bot as it then stands.
  template <class Check>
  void forEachPosition(Check check) {
    const std::uint32_t games = GetParam() == Bot::Expert ? 120 : 1000;
    for (std::uint32_t seed = 0; seed < games && !HasFailure(); ++seed) {
      Random random(seed, Stream::Seeds);
      Game game(levelWithGoals(random), seed);
      Strategist strategist(GetParam(), seed);
      while (game.status() == Status::Playing) {
        const Strategist before = strategist;
        const Move move = strategist.choose(game);
        check(game, before, move);
        ASSERT_TRUE(game.play(move).legal()) << moveText(move) << ::testing::PrintToString(game.board());
      }
    }
  }
};

INSTANTIATE_TEST_SUITE_P(Bots, EachBot, ::testing::ValuesIn(kBots),
                         [](const auto& test) { return std::string(nameOf(test.param)); });

TEST_P(EachBot, CannotSeeTheRefillsToCome) {
  Random others(7, Stream::Effects);
  int otherFutures = 0;
  forEachPosition([&](Game game, Strategist strategist, const Move& move) {
    Game other = game.withRandom(Random(others.next(), Stream::Rules));
    EXPECT_EQ(moveText(strategist.choose(other)), moveText(move));
    game.play(move);
    other.play(move);
    otherFutures += game.board() != other.board() ? 1 : 0;
  });
  EXPECT_GT(otherFutures, 500);
}

TEST_P(EachBot, IgnoresTheMovesLeft) {
  forEachPosition([](const Game& game, Strategist strategist, const Move& move) {
    EXPECT_EQ(moveText(strategist.choose(game.withMovesLeft(1))), moveText(move));
  });
}

// An unbounded search of these would outlast any test run.
TEST_P(EachBot, PlaysBoardsWithEndlessChains) {
  for (const char* row : {".......", "rrrrrrr", "*-*-*-*", "r*g-r*g", "r+g+r+g", "+++++++"}) {
    Level level = levelOf(std::vector<std::string>(kMaxRows, row), 10);
    level.colors = {Color::Red, Color::Green};
    EXPECT_EQ(simulate({level, GetParam()}, 0, 5).movesPlayed, 50) << row;
  }
}

TEST_P(EachBot, VariesItsGamesOnOneDeal) {
  Level level = levelOf(std::vector<std::string>(8, "......."), kMaxMoves, {Goal::score(6000)});
  level.seed = 5;
  std::set<std::string> games;
  for (std::uint32_t game = 0; game < 30; ++game) {
    const WinningGame win = winningGame({level, GetParam()}, game).value();
    EXPECT_EQ(win.seed, 5U);
    std::string moves;
    for (const Move& move : win.moves) moves += moveText(move) + ' ';
    games.insert(moves);
  }
  EXPECT_GE(games.size(), 25U);
}

// Six red along the top, three green by a stone, three blue by ice.
const std::vector<std::string> kChoices = {"rrrrrr#", "#######", "gggs###", "#######", "bbbi###"};

Bitboard skilledCells(const std::vector<std::string>& rows, const Goal& goal, std::uint32_t seed = 1) {
  return cellsOf(choice(Bot::Skilled, Game(levelOf(rows, 20, {goal}), 1), seed));
}

TEST(Skilled, PlaysForWhicheverGoalItHas) {
  EXPECT_EQ(skilledCells(kChoices, Goal::score(5000)), cellsOf(chainOf("a1-b1-c1-d1-e1-f1")));
  EXPECT_EQ(skilledCells(kChoices, Goal::collect(Color::Blue, 50)), cellsOf(chainOf("a5-b5-c5")));
  EXPECT_EQ(skilledCells(kChoices, Goal::about("stone")), cellsOf(chainOf("a3-b3-c3")));
  EXPECT_EQ(skilledCells(kChoices, Goal::about("ice")), cellsOf(chainOf("a5-b5-c5")));
}

TEST(Skilled, LeavesAGoalThatIsMet) {
  const Level level = levelOf(kChoices, 20, {Goal::collect(Color::Red, 9), Goal::collect(Color::Green, 9)});
  Position position = Game(level, 1).position();
  position.collected[static_cast<int>(Color::Red)] = 9;
  EXPECT_EQ(cellsOf(choice(Bot::Skilled, Game(level, position))), cellsOf(chainOf("a3-b3-c3")));
}

TEST(Skilled, BreaksTheIceThatSealsARoom) {
  const std::vector<std::string> rows = {"rrrr#gg", "#####gy", "#####i#", "#####b#", "#####S#"};
  EXPECT_EQ(skilledCells(rows, Goal::about("stone")), cellsOf(chainOf("f1-g1-f2")));
}

TEST(Skilled, BreaksTheIceThatHoldsAStoneOutOfReach) {
  const std::vector<std::string> rows = {"S##rrrr", "ig#####", "#gg####", "#######", "ibbb###"};
  EXPECT_EQ(skilledCells(rows, Goal::about("stone")), cellsOf(chainOf("b2-b3-c3")));
}

TEST(Skilled, LeavesItsRocketInTheRowOfAStoneThatNoChainReaches) {
  const Game game(levelOf({"rr####S", "##r####", "###rr##"}, 20, {Goal::about("stone")}), 1);
  for (std::uint32_t seed = 0; seed < 20; ++seed) {
    EXPECT_EQ(choice(Bot::Skilled, game, seed).back(), at("a1"));
  }
}

TEST(Skilled, FindsTheChainThroughAWholeBoard) {
  EXPECT_EQ(skilledCells(std::vector<std::string>(kMaxRows, "rrrrrrr"), Goal::score(99'999)).count(), kMaxCells);
}

TEST_P(EachBot, DrawsOnMossDigsUnderAcornsHoldsBramblesBackAndJoinsGroups) {
  // The chain that earns most is the six red along the top. Most of its games take the one that the element asks for.
  const auto takes = [](const std::vector<std::string>& rows, const std::vector<std::string>& ground, const Goal& goal,
                        const char* cell) {
    Level level = levelOf(rows, 20, {goal});
    level.board = drawn(rows, ground);
    int games = 0;
    for (std::uint32_t seed = 0; seed < 40; ++seed)
      games += choice(GetParam(), Game(level, 1), seed).contains(at(cell)) ? 1 : 0;
    return games > 20;
  };
  const std::vector<std::string> plain = {"rrrrrr#", "#######", "ggg#bbb"};
  EXPECT_TRUE(takes(plain, {".......", ".......", "MM....."}, Goal::about("moss"), "a3"));
  EXPECT_TRUE(takes(plain, {".......", ".......", ".....c."}, Goal::about("cage"), "f3"));
  EXPECT_TRUE(takes({"rrrrr#a", "######g", "######g", "######g", "######b"}, {}, Goal::about("acorn"), "g3"));
  EXPECT_TRUE(takes({"rrrr#yb", "#####py", "##gggxb"}, {}, Goal::collect(Color::Pink, 50), "e3"));
  EXPECT_TRUE(takes({"rrrr###", "#######", "ggg+bbb"}, {}, Goal::score(9000), "d3"));
}

TEST(Skilled, SpendsPrismsBeforeTheyWallOffItsTargets) {
  Level level = levelOf({".......", ".......", ".......", ".......", ".......", "xx...xx", "xxx.xxx"}, 40,
                        {Goal::about("bramble")});
  level.colors = {Color::Red, Color::Green, Color::Blue, Color::Yellow};
  level.earns = Earns().with(Sign::Prism, 4);
  EXPECT_GE(simulate({level}, 0, 100).wins, 90);
}

TEST(Expert, LowersABonusToItsTargetBeforeFiringIt) {
  // Taking the three green drops the rocket into the stone's row.
  const Game game(levelOf({"-#rrrr#", "g######", "g######", "g####s#"}, 20, {Goal::about("stone")}), 1);
  for (std::uint32_t seed = 0; seed < 20; ++seed) {
    EXPECT_EQ(cellsOf(choice(Bot::Expert, game, seed)), cellsOf(chainOf("a2-a3-a4")));
  }
}

}  // namespace
}  // namespace chainfall::chain
