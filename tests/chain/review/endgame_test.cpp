#include "chain/review/endgame.h"

#include <gtest/gtest.h>

#include "chain/bots/bot.h"
#include "chain/bots/expert.h"
#include "chain/review/review.h"
#include "support/boards.h"

namespace chainfall::chain {
namespace {

bool wins(Game game, const Move& move) { return game.play(move).legal() && game.status() == Status::Won; }

// Walks every path.
bool plainlyWinnable(const Game& game, Move& move) {
  if (wins(game, move)) return true;
  for (const Cell cell : move.empty() ? game.board().linkable() : Bitboard::of(move.back()).grown()) {
    if (move.contains(cell)) continue;
    move.push(cell);
    const Fault fault = game.judge(move).fault;
    const bool found = (fault == Fault::None || fault == Fault::TooShort) && plainlyWinnable(game, move);
    move.pop();
    if (found) return true;
  }
  return false;
}

TEST(Endgame, AWinIsFoundExactlyWhenThereIsOne) {
  Random random(4, Stream::Seeds);
  std::array<int, 2> lostAndWon{};
  for (std::uint32_t seed = 0; seed < 9000; ++seed) {
    Level level = randomLevelWithPowers(random);
    if (level.board.columns() * level.board.rows() > 20 || level.colors.size() < 4) continue;
    level.goals[0] = Goal::score(1 + random.below(700));
    addClearingGoals(level, random);
    if (level.foe) level.foe->health = 1 + random.below(12);
    const Game game(level, seed);
    if (game.status() != Status::Playing || (game.board().linkable() - game.board().tokens()).count() > 3) continue;
    Move move;
    const std::optional<Move> win = winningMove(game);
    ASSERT_EQ(win.has_value(), plainlyWinnable(game, move)) << ::testing::PrintToString(game.board());
    EXPECT_TRUE(!win || wins(game, hint(game).value_or(Move())));
    ++lostAndWon[win ? 1 : 0];
  }
  EXPECT_GT(std::min(lostAndWon[0], lostAndWon[1]), 50);
}

TEST(Endgame, ALastMoveIsBlamedOnlyIfAnotherWouldHaveWon) {
  const Level level = levelOf(std::vector<std::string>(6, "......"), 3, {Goal::score(900)});
  std::array<int, 2> hopelessAndMissed{};
  for (std::uint32_t seed = 0; seed < 80; ++seed) {
    Reviewer reviewer(level, seed, {100, 30, 100});
    Strategist casual(Bot::Casual, seed);
    Game before = reviewer.game();
    MoveReview last;
    while (reviewer.game().status() == Status::Playing) {
      before = reviewer.game();
      last = reviewer.review(casual.choose(before));
    }
    if (reviewer.game().status() == Status::Won) continue;
    const bool couldWin = winningMove(before).has_value();
    ++hopelessAndMissed[couldWin ? 1 : 0];
    EXPECT_EQ(last.isMistake, couldWin);
    EXPECT_EQ(last.better.has_value(), couldWin);
    EXPECT_TRUE(last.better ? wins(before, last.better->move) : last.skillLeaning != Leaning::Bad);
  }
  EXPECT_GE(std::min(hopelessAndMissed[0], hopelessAndMissed[1]), 3);
}

TEST(Endgame, TheHintGamblesWhenItMust) {
  const Level level = levelOf(std::vector<std::string>(6, "......"), 2, {Goal::score(900)});
  int lead = 0;
  for (std::uint32_t seed = 0; seed < 40; ++seed) {
    const Game game(level, seed);
    Random random(0, Stream::Bots);
    const auto chance = [&](const Move& move) { return withinLimit(game, move, {77, 1600}).wonPerThousand(); };
    lead += chance(hint(game).value_or(Move())) - chance(expertMove(game, random));
  }
  EXPECT_GT(lead, 200);
}

TEST(Endgame, ThereIsNoHintOnceTheGameIsOver) {
  Game game(levelOf({"rrrrrr#", "#######", "bbbi###"}, 20, {Goal::about("ice")}), 1);
  game.play(hint(game).value_or(Move()));
  EXPECT_EQ(game.status(), Status::Won);
  EXPECT_FALSE(hint(game));
}

}  // namespace
}  // namespace chainfall::chain
