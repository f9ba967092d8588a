#include "chain/review/review.h"

#include <gtest/gtest.h>

#include <cmath>

#include "chain/bots/bot.h"
#include "chain/review/endgame.h"
#include "support/boards.h"

namespace chainfall::chain {
namespace {

// Nothing for a player who moves at random.
using ReviewedPlayer = std::optional<Bot>;
const std::array<ReviewedPlayer, 4> kWeakestFirst = {std::nullopt, Bot::Casual, Bot::Skilled, Bot::Expert};
constexpr ReviewEffort kGlance{.measuring = 0, .screening = 0};

// The skilled bot needs about six moves, so that weaker players often lose it.
Level shortLevel() { return levelOf(std::vector<std::string>(6, "......"), 7, {Goal::score(1900)}); }

// `onMove` hears the game before each move, and its review.
template <class OnMove>
ReviewTotal reviewGame(const Level& level, ReviewedPlayer player, std::uint32_t seed, ReviewEffort effort,
                       OnMove onMove) {
  Reviewer reviewer(level, seed, effort);
  Strategist strategist(player.value_or(Bot::Casual), seed);
  Random random(seed, Stream::Bots);
  while (reviewer.game().status() == Status::Playing) {
    const Game before = reviewer.game();
    onMove(before, reviewer.review(player ? strategist.choose(before) : randomMove(before.board(), random)));
  }
  return reviewer.total();
}

ReviewTotal reviewGame(const Level& level, ReviewedPlayer player, std::uint32_t seed, ReviewEffort effort) {
  return reviewGame(level, player, seed, effort, [](const Game&, const MoveReview&) {});
}

struct Spread {
  void add(Hundredths figure) {
    ++count;
    sum += figure;
    squares += static_cast<double>(figure) * figure;
  }
  double mean() const { return sum / count; }
  double deviation() const { return std::sqrt((squares - sum * mean()) / (count - 1)); }
  double error() const { return deviation() / std::sqrt(count); }

  double count = 0;
  double sum = 0;
  double squares = 0;
};

class ReviewOfPlayer : public ::testing::TestWithParam<int> {};

TEST_P(ReviewOfPlayer, LuckAveragesZero) {
  Spread luck;
  for (std::uint32_t seed = 0; seed < 300; ++seed) {
    luck.add(reviewGame(shortLevel(), kWeakestFirst.at(GetParam()), seed, kGlance).luck);
  }
  EXPECT_LT(std::abs(luck.mean()), 3 * luck.error());
  EXPECT_LT(luck.error(), 0.13 * kOneMove) << "too few games to show a bias";
  EXPECT_GT(luck.deviation(), 0.5 * kOneMove) << "single games are lucky and unlucky";
}

INSTANTIATE_TEST_SUITE_P(RandomAndEachBot, ReviewOfPlayer, ::testing::Range(0, 4));

TEST(Review, SkillRanksThePlayersAndIsZeroForTheYardstick) {
  std::array<Spread, kWeakestFirst.size()> skills;
  for (std::size_t rank = 0; rank < skills.size(); ++rank) {
    for (std::uint32_t seed = 0; seed < 110; ++seed) {
      skills[rank].add(reviewGame(shortLevel(), kWeakestFirst[rank], seed, kGlance).skill);
    }
  }
  for (std::size_t rank = 1; rank < skills.size(); ++rank) {
    const double error = std::hypot(skills[rank].error(), skills[rank - 1].error());
    EXPECT_GT(skills[rank].mean() - skills[rank - 1].mean(), 3 * error) << rank;
  }
  EXPECT_LT(std::abs(skills[2].mean()), 3 * skills[2].error());
}

TEST(Review, AddsUpOnAnyLevel) {
  Random random(5, Stream::Seeds);
  for (std::uint32_t seed = 0; seed < 25; ++seed) {
    Level level = randomLevelWithElements(random);
    level.moves = 3;
    level.goals = {Goal::score(900)};
    ReviewTotal sum;
    const ReviewTotal total =
        reviewGame(level, std::nullopt, seed, {0, 1, 0}, [&](const Game& before, const auto& line) {
          sum.skill += line.skill;
          sum.luck += line.luck;
          EXPECT_TRUE(!line.better || before.judge(line.better->move).legal());
        });
    EXPECT_EQ(total.par - total.moves * kOneMove - total.needed, sum.skill + sum.luck) << seed;
    EXPECT_EQ(total.skill, sum.skill);
    EXPECT_EQ(total.luck, sum.luck);
  }
}

TEST(Review, NoiseAloneIsHardlyEverClear) {
  int clear = 0;
  for (std::uint32_t seed = 0; seed < 400; ++seed) {
    const Game game(shortLevel(), seed);
    const Playouts one = Playouts::from(game, kMaxMoves, {2 * seed, 400});
    const Playouts other = Playouts::from(game, kMaxMoves, {2 * seed + 1, 400});
    clear += isClear(one.mean() - other.mean(), one.varianceAgainst(other)) ? 1 : 0;
  }
  EXPECT_LE(clear, 2);
}

void expectAdviceToHold(Bot player, std::uint32_t games) {
  int mistakes = 0;
  int byChance = 0;
  Spread flattery;
  const auto check = [&](const Game& before, const MoveReview& line) {
    if (!line.better) return;
    const PlayoutPlan plan{static_cast<std::uint32_t>(flattery.count), 2000};
    if (line.chance) {
      EXPECT_GT(withinLimit(before, line.better->move, plan).wonPerThousand(),
                withinLimit(before, line.move, plan).wonPerThousand());
      ++byChance;
      return;
    }
    const Hundredths afterMade = Playouts::after(before, line.move, kMaxMoves, plan).mean();
    const Hundredths gain = afterMade - Playouts::after(before, line.better->move, kMaxMoves, plan).mean();
    EXPECT_GT(gain, 0) << moveText(line.move);
    flattery.add(line.better->gain - gain);
    if (!line.isMistake) return;
    ++mistakes;
    EXPECT_LT(Playouts::from(before, kMaxMoves, plan).mean(), kOneMove + afterMade) << moveText(line.move);
  };
  for (const int limit : {shortLevel().moves, 20}) {
    Level level = shortLevel();
    level.moves = limit;
    for (std::uint32_t seed = 0; seed < games; ++seed) reviewGame(level, player, seed, {700, 100, 500}, check);
  }
  EXPECT_GE(byChance, 3);
  EXPECT_GE(mistakes, 5);
  EXPECT_LT(flattery.mean(), 0.15 * kOneMove);
}

TEST(Review, EveryBetterMoveAndMistakeHoldsOnOtherRefills) { expectAdviceToHold(Bot::Casual, 12); }

// Its rivals are at their closest to it. It does err: it leaves a bomb at either end of a chain by the toss of a coin.
TEST(Review, SoDoThoseOfTheYardstickItself) { expectAdviceToHold(Bot::Skilled, 20); }

TEST(Review, TheMarginCoversTheNoise) {
  Spread skill;
  Spread luck;
  Spread margin;
  for (std::uint32_t salt = 0; salt < 60; ++salt) {
    const ReviewTotal total =
        reviewGame(shortLevel(), Bot::Casual, 3, {.measuring = 300, .screening = 0, .salt = salt});
    skill.add(total.skill);
    luck.add(total.luck);
    margin.add(total.margin);
  }
  EXPECT_NEAR(2 * skill.deviation() / margin.mean(), 1, 0.3);
  EXPECT_NEAR(2 * luck.deviation() / margin.mean(), 1, 0.3);
}

TEST(Review, AMissedWinIsAMistakeAlsoOnTheLastMove) {
  const Level level = levelOf({"rrrgb", "gbyby", "ygbyg", "bbbgy"}, 1, {Goal::collect(Color::Red, 3)});
  Reviewer won(level, 1);
  const MoveReview win = won.review(chainOf("a1-b1-c1"));
  EXPECT_EQ(won.total().par, kOneMove);
  EXPECT_EQ((std::array{win.needed, win.skill, win.luck, won.total().margin}), (std::array{0, 0, 0, 0}));
  EXPECT_FALSE(win.better);

  Reviewer lost(level, 1);
  const MoveReview miss = lost.review(chainOf("a4-b4-c4"));
  EXPECT_EQ(lost.game().status(), Status::Lost);
  EXPECT_EQ((std::array{miss.needed, miss.skill, miss.luck}), (std::array{kOneMove, -kOneMove, 0}));
  EXPECT_TRUE(miss.isMistake);
  EXPECT_TRUE(cellsOf(miss.better.value_or(BetterMove{}).move) == cellsOf(chainOf("a1-b1-c1")));
}

TEST(Review, SeesNeitherTheLimitNorTheRefillsToCome) {
  const Game game(shortLevel(), 1);
  const Game other = game.withMovesLeft(1).withRandom(Random(9, Stream::Rules));
  EXPECT_EQ(Playouts::from(game, kMaxMoves, {1, 500}).mean(), Playouts::from(other, kMaxMoves, {1, 500}).mean());
}

TEST(Review, AGameThatCannotBeWonCountsAsTheHorizonAndBlamesNoMove) {
  const ReviewTotal total =
      reviewGame(levelOf({"....", "....", "...."}, 2), Bot::Casual, 1, {0, 1, 0},
                 [](const Game&, const MoveReview& line) { EXPECT_FALSE(line.better || line.isMistake); });
  EXPECT_EQ((std::array{total.par, total.needed, total.luck}), (std::array{20000, 20000, 0}));
  EXPECT_EQ(total.skill, -2 * kOneMove);
  EXPECT_EQ(total.unwonPercent, 100);
  EXPECT_FALSE(total.winnable);
}

TEST(Review, TheHorizonFollowsTheBotAndNotTheLimit) {
  Level level = shortLevel();
  const ReviewTotal total = Reviewer(level, 1).total();
  level.moves = 1;
  EXPECT_EQ(Reviewer(level, 1).total().par, total.par);
  EXPECT_NEAR(total.horizon * kOneMove, 3 * total.par + 15 * kOneMove, 3 * kOneMove);
  EXPECT_EQ(total.unwonPercent, 0);
}

TEST(Review, AStuckGameCountsAsTheHorizon) {
  // The sealed row is emptied by its one move, and nothing is left to link.
  Reviewer reviewer(levelOf({"III", "III", "rrr"}, 5), 1);
  EXPECT_EQ(reviewer.review(chainOf("a3-b3-c3")).needed, kMaxMoves * kOneMove);
  EXPECT_TRUE(reviewer.game().stuck());
}

}  // namespace
}  // namespace chainfall::chain
