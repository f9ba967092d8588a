#include <gtest/gtest.h>

#include "support/boards.h"

namespace chainfall::chain {
namespace {

TEST(Judge, NamesTheFaultAndItsCell) {
  const Board board = drawn({"rrg", "rsb", "yyr"});
  const auto expectFault = [&](const std::string& move, Fault fault, Cell cell) {
    EXPECT_EQ(judge(board, chainOf(move)).fault, fault) << move;
    EXPECT_EQ(judge(board, chainOf(move)).cell, cell) << move;
  };
  expectFault("b1-a1-a2", Fault::None, kNoCell);
  expectFault("a1-b1", Fault::TooShort, kNoCell);
  expectFault("", Fault::TooShort, kNoCell);
  expectFault("a1-b1-c1", Fault::MixedColors, at("c1"));
  expectFault("a1-b2", Fault::NotLinkable, at("b2"));
  expectFault("a1-b1-a1", Fault::Repeated, at("a1"));
  expectFault("a1-b1-c3", Fault::NotTouching, at("c3"));
  expectFault("c3-d3", Fault::OffBoard, at("d3"));
}

TEST(Judge, AChainMayCrossItself) { EXPECT_TRUE(judge(drawn({"rrg", "rrb", "ygy"}), chainOf("a1-b2-b1-a2")).legal()); }

TEST(Outcome, AChainedBombWinsOnTheLastMove) {
  Game game(levelOf({"-gby*", "rgbyr", "gbyrs"}, 1, {Goal::about("stone")}), 1);
  ASSERT_TRUE(game.play(chainOf("a1")).legal());
  EXPECT_EQ(game.status(), Status::Won);
  EXPECT_EQ(game.movesLeft(), 0);
}

TEST(Outcome, RunningOutOfMovesLosesAndEndsPlay) {
  Game game(levelOf({"rrr", "ggg", "bbb"}, 1), 1);
  game.play(chainOf("a1-b1-c1"));
  EXPECT_EQ(game.status(), Status::Lost);
  EXPECT_FALSE(game.stuck());
  EXPECT_EQ(game.stars(), 0);
  EXPECT_EQ(game.play(chainOf("a3-b3-c3")).fault, Fault::GameOver);
}

TEST(Outcome, EveryGoalMustBeMetAndProgressIsNotCapped) {
  const Level level =
      levelOf({"rrrr", "gSbi", "-ybg"}, 9,
              {Goal::collect(Color::Red, 3), Goal::about("ice"), Goal::about("stone"), Goal::score(100)});
  Game game(level, 1);
  game.play(chainOf("a1-b1-c1-d1"));
  EXPECT_EQ(game.progress(level.goals[0]), (Progress{4, 3}));
  EXPECT_EQ(game.progress(level.goals[1]), (Progress{1, 1}));
  EXPECT_EQ(game.progress(level.goals[2]), (Progress{0, 1}));
  EXPECT_EQ(game.progress(level.goals[3]), (Progress{200, 100}));
  EXPECT_EQ(game.status(), Status::Playing);
}

TEST(Outcome, StarsFollowTheMovesLeft) {
  const Level level{.stars = {3, 6}};
  EXPECT_EQ(level.starsFor(2), 1);
  EXPECT_EQ(level.starsFor(3), 2);
  EXPECT_EQ(level.starsFor(5), 2);
  EXPECT_EQ(level.starsFor(6), 3);
}

TEST(Blast, OverlappingBlastsScoreEachCellOnce) {
  const Level level = levelOf({"*r*", "gSg", "-b-"}, 9, {Goal::collect(Color::Green, 9)});
  Game game(level, 1);
  game.play(chainOf("a1"));
  EXPECT_EQ(game.score(), 4 * 20 + 2 * 50);
  EXPECT_EQ(game.progress(level.goals[0]).current, 2);
}

TEST(Shuffle, KeepsTheTokensWhenSomeOrderOfThemPlays) {
  const Level level = levelOf({"rgr", "bsy", "rpg"});
  for (std::uint32_t seed = 0; seed < 50; ++seed) {
    const Game game(level, seed);
    EXPECT_TRUE(game.shuffled());
    EXPECT_TRUE(hasLegalMove(game.board()));
    EXPECT_EQ(game.board().at(at("b2")), Sign::Stone1);
    EXPECT_EQ(game.board().cellsOf(Color::Red).count(), 3);
    EXPECT_EQ(game.movesLeft(), level.moves);
  }
}

TEST(Shuffle, RecoloursWhenNoColourHasThreeTokens) {
  Level level = levelOf({"rgb", "ypr", "gby"});
  level.colors = {Color::Pink, Color::Blue};
  for (std::uint32_t seed = 0; seed < 50; ++seed) {
    const Game game(level, seed);
    EXPECT_EQ(game.status(), Status::Playing);
    const Board& board = game.board();
    EXPECT_TRUE((middlesOfThree(board.cellsOf(Color::Pink)) | middlesOfThree(board.cellsOf(Color::Blue))).any());
  }
}

TEST(Shuffle, NoThreeTouchingCellsIsStuck) {
  Game game(levelOf({"g#b", "III", "rrr"}), 1);
  game.play(chainOf("a3-b3-c3"));
  EXPECT_TRUE(game.stuck());
}

TEST(Shuffle, LeavesCagedTokensPrismsAndAcornsAsTheyAre) {
  Level level = levelOf({"+ayg", "ss#b", "rgpr", "byrg"});
  level.board = drawn(boardRows(level.board), {"....", "....", ".c..", "...c"});
  for (std::uint32_t seed = 0; seed < 50; ++seed) {
    const Game game(level, seed);
    ASSERT_TRUE(game.shuffled());
    for (const char* cell : {"a1", "b1", "b3", "d4"}) EXPECT_EQ(game.board().at(at(cell)), level.board.at(at(cell)));
  }
}

TEST(Bramble, ProgressNeverFallsBelowZeroAndNothingGrowsOnceTheGameIsOver) {
  const Level level = levelOf({"gbyg", "bygb", "xpyg", "#bpy", "#rrr"}, 2, {Goal::about("bramble")});
  Game game(level, 1);
  game.play(chainOf("b5-c5-d5"));
  EXPECT_EQ(game.progress(level.goals[0]).current, 0);
  EXPECT_EQ(game.progress(level.goals[0]).left(), 2);

  Game last = Game(level, 1).withMovesLeft(1);
  last.play(chainOf("b5-c5-d5"));
  EXPECT_EQ(last.board().spreaders().count(), 1);
}

TEST(Outcome, SaysWhichStarsAreStillInReach) {
  Level level = levelOf({"rrr", "ggg", "bbb"}, 10);
  level.stars = {3, 6};
  const auto reach = [&](int movesLeft) {
    const StarsInReach left = Game(level, 1).withMovesLeft(movesLeft).starsInReach();
    return std::pair(left.stars, left.within);
  };
  EXPECT_EQ(reach(10), std::pair(3, 4));
  EXPECT_EQ(reach(7), std::pair(3, 1));
  EXPECT_EQ(reach(6), std::pair(2, 3));
  EXPECT_EQ(reach(3), std::pair(1, 3));
}

TEST(Position, NamesWhatNoGameCouldHaveComeTo) {
  Level level = levelOf({"rrra", "gxis", "bbby"});
  level.board = drawn(boardRows(level.board), {"m...", "....", "c..."});
  const auto flawWith = [&](const char* cell, auto what) {
    Position position = Game(level, 1).position();
    position.board.put(at(cell), what);
    return flawOf(level, position);
  };
  EXPECT_EQ(flawWith("a2", Sign::Bramble), Flaw::None);
  for (const Sign gained : {Sign::Ice1, Sign::Stone2, Sign::Acorn, Sign::NoCell})
    EXPECT_EQ(flawWith("a2", gained), Flaw::Board);
  EXPECT_EQ(flawWith("a1", Ground::Moss2), Flaw::Ground);
  EXPECT_EQ(flawWith("a3", Sign::Bomb), Flaw::Ground);
}

TEST(Shuffle, SmallBoardsAlwaysOpenWithAMove) {
  int shuffles = 0;
  for (std::uint32_t seed = 0; seed < 500; ++seed) {
    const Game game(levelOf({"...", "...", "..."}), seed);
    EXPECT_TRUE(hasLegalMove(game.board()));
    shuffles += game.shuffled() ? 1 : 0;
  }
  EXPECT_GT(shuffles, 50);
}

TEST(Supply, DrawsEachColourByItsWeight) {
  const Supply supply({Color::Pink, Color::Red, Color::Blue}, {100, 7, 300, 7, 40});
  Random random(1, Stream::Rules);
  std::array<int, kColorCount> drawn{};
  for (int token = 0; token < 44'000; ++token) ++drawn[static_cast<int>(supply.draw(random))];
  const std::array expected = {10'000, 0, 30'000, 0, 4'000};
  for (int color = 0; color < kColorCount; ++color) EXPECT_NEAR(drawn[color], expected[color], expected[color] * 0.05);
}

TEST(Foe, IsWeakToEachColourInTurnAndThrowsOnTime) {
  Level level = levelOf(std::vector<std::string>(9, "......."), 20, {Goal::about("foe")});
  level.colors = {Color::Blue, Color::Red, Color::Pink};
  level.foe = Foe{.health = kMaxFoeHealth, .throws = Missile::Moss, .count = 4, .every = 3};
  Game game(level, 1);
  for (int made = 0; made < 12; ++made) {
    EXPECT_EQ(game.foe().weak, level.colors[made / 3 % 3]);
    EXPECT_EQ(game.throwsIn(), 3 - made % 3);
    const Bitboard before = game.board().grounded();
    game.play(anyLegalMove(game.board()));
    EXPECT_EQ((game.board().grounded() - before).any(), made % 3 == 2);
  }
}

TEST(Goals, ACountIsMetWithSomeLeftStanding) {
  Game game(levelOf({"rrr", "sgb", "bgs"}, 5, {Goal::about("stone", 1)}), 1);
  game.play(chainOf("a1-b1-c1"));
  EXPECT_EQ(game.status(), Status::Won);
  EXPECT_EQ(game.progress(game.level().goals[0]), (Progress{1, 1}));
}

TEST(Riddle, IsLostAsStuckAndNeverShuffled) {
  Level level = levelOf({"ggb", "rrr", "byg"}, 5, {Goal::about("token")});
  level.refill = false;
  level.board.put(at("a1"), Sign::Pink);
  Game game(level, 1);
  game.play(chainOf("a2-b2-c2"));
  EXPECT_TRUE(game.stuck());
  EXPECT_FALSE(game.shuffled());
}

}  // namespace
}  // namespace chainfall::chain
