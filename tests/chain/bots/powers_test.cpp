#include <gtest/gtest.h>

#include "chain/bots/bot.h"
#include "support/boards.h"

namespace chainfall::chain {
namespace {

// In how many of 40 games the bot's first chain takes this cell.
int timesTaken(Bot bot, const Game& game, const char* cell, Unseen unseen = {}) {
  int games = 0;
  for (std::uint32_t seed = 0; seed < 40; ++seed)
    games += Strategist(bot, seed, unseen).choose(game).contains(at(cell)) ? 1 : 0;
  return games;
}

TEST(Powers, SkilledPrefersASmallRingToALongerChainAndCasualSeesItSometimes) {
  // The red group is a ring only if its middle is left out.
  Level level = levelOf({"#r#gggg", "rrr###g", "#r#####"});
  level.earns = Earns().withRing(Sign::Bomb);
  const Game game(level, 1);
  const auto rings = [&](Bot bot, Unseen unseen) {
    int games = 0;
    for (std::uint32_t seed = 0; seed < 100; ++seed)
      games += enclosedBy(cellsOf(Strategist(bot, seed, unseen).choose(game))).any() ? 1 : 0;
    return games;
  };
  EXPECT_EQ(rings(Bot::Skilled, {}), 100);
  EXPECT_EQ(rings(Bot::Skilled, Unseen::named("ring")), 0);
  EXPECT_GT(rings(Bot::Casual, {}), 15);
  EXPECT_LT(rings(Bot::Casual, {}), 75);
}

TEST(Powers, SkilledKeepsALoneBonusForACombo) {
  Level level = levelOf({"rrrr-#b", "######y", "gby###b"});
  level.combos = true;
  EXPECT_EQ(timesTaken(Bot::Skilled, Game(level, 1), "e1"), 0);
  EXPECT_EQ(timesTaken(Bot::Skilled, Game(level, 1), "e1", Unseen::named("combo")), 40);
}

TEST(Powers, SkilledSpendsANovaOnTheColourThatIsWanted) {
  const Game game(levelOf({"rrrob#b", "#######", "b#b#r#r"}, 20, {Goal::collect(Color::Blue, 30)}), 1);
  EXPECT_EQ(timesTaken(Bot::Skilled, game, "e1"), 40);
}

TEST(Powers, SkilledLetsACurrentCarryARocketToItsTarget) {
  Level level = levelOf({"rrr####", "##r|gby", "#######", "####I##", "####I##"}, 20, {Goal::about("ice")});
  level.board.put(Bitboard::ofRow(1, 0b1111000), Ground::CurrentRight);
  EXPECT_EQ(timesTaken(Bot::Skilled, Game(level, 1), "d2"), 0);
  EXPECT_GT(timesTaken(Bot::Skilled, Game(level, 1), "d2", Unseen::named("current")), 20);
}

TEST(Powers, SkilledStrikesTheWeakColourUnlessAParryIsWorthMore) {
  Level level = levelOf({"#######", "yby#yby", "rrr#ppp", "######p", "bbbb###"}, 20, {Goal::about("foe")});
  level.foe = Foe{.health = 500, .throws = Missile::Bramble, .count = 4, .every = 1};
  Position position = Game(level, 1).position();
  position.foe.marks = {};
  EXPECT_EQ(timesTaken(Bot::Skilled, Game(level, position), "a3"), 40);
  position.foe.marks = cellsOf(chainOf("e3-f3-g3-g4"));
  EXPECT_EQ(timesTaken(Bot::Skilled, Game(level, position), "e3"), 40);
}

}  // namespace
}  // namespace chainfall::chain
