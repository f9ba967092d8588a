#include "chain/review/playouts.h"

#include <numeric>

#include "chain/bots/skilled.h"

namespace chainfall::chain {

namespace {

// Fewer say too little about their own spread. More are wasted near the end of a game, where the spread is small.
constexpr int kFewestPlayouts = 12;
constexpr int kMostPlayouts = 800;
constexpr Hundredths kLeastClearDifference = 25;
constexpr int kLeastClearChance = 50;  // per thousand

// In fifths of a plain move. A clock would give another review each run.
constexpr int kPlainMoveWork = 5;

// Brambles and prisms can each double the time of the bot's move. A foe with rings is slow too, and its games are long.
int workOfMoveIn(const Game& game) {
  const int slowing = (game.board().spreaders().any() ? 1 : 0) + (game.board().joiners().any() ? 1 : 0);
  return kPlainMoveWork * (1 + slowing) + (game.level().foe && game.level().hasRings() ? 1 : 0);
}

}  // namespace

Playouts Playouts::from(const Game& game, int horizon, PlayoutPlan plan) { return play(game, nullptr, horizon, plan); }

Playouts Playouts::after(const Game& game, const Move& move, int horizon, PlayoutPlan plan) {
  return play(game, &move, horizon, plan);
}

Playouts Playouts::play(const Game& game, const Move* first, int horizon, PlayoutPlan plan) {
  const int given = first != nullptr ? 1 : 0;
  const Game start = game.status() == Status::Playing ? game.withMovesLeft(given + horizon) : game;
  Playouts playouts;
  playouts.futures_ = plan.futures;
  Random seeds(plan.futures, Stream::Seeds);
  for (int work = 0; playouts.count() < (work < plan.work * kPlainMoveWork ? kMostPlayouts : kFewestPlayouts);) {
    const std::uint32_t seed = seeds.next();
    Game played = start.withRandom(Random(seed, Stream::Rules));
    // A stream for each choice, so that a given first move leaves the later choices their numbers.
    Random choices(seed, Stream::Bots);
    int made = 0;
    for (; played.status() == Status::Playing; ++made) {
      work += workOfMoveIn(played);
      Random choice(choices.next(), Stream::Bots);
      played.playLegal(made == 0 && first != nullptr ? *first : skilledMove(played, choice));
    }
    const bool won = played.status() == Status::Won;
    playouts.lengths_.push_back(won ? made - given : horizon);
    playouts.unwon_ += won ? 0 : 1;
  }
  return playouts;
}

Hundredths Playouts::mean() const {
  const std::int64_t sum = std::accumulate(lengths_.begin(), lengths_.end(), std::int64_t{0});
  return static_cast<Hundredths>((sum * kOneMove + count() / 2) / count());
}

int Playouts::median() const {
  std::vector<int> lengths = lengths_;
  const auto middle = lengths.begin() + count() / 2;
  std::nth_element(lengths.begin(), middle, lengths.end());
  return *middle;
}

// Only the games that both have played can be related.
std::int64_t Playouts::covariance(const Playouts& other) const {
  if (futures_ != other.futures_) return 0;
  const std::int64_t shared = std::min(count(), other.count());
  std::int64_t mine = 0;
  std::int64_t theirs = 0;
  std::int64_t products = 0;
  for (std::int64_t game = 0; game < shared; ++game) {
    mine += lengths_[game];
    theirs += other.lengths_[game];
    products += std::int64_t{lengths_[game]} * other.lengths_[game];
  }
  return (shared * products - mine * theirs) * kOneMove * kOneMove / ((shared - 1) * count() * other.count());
}

std::int64_t Playouts::varianceAgainst(const Playouts& other) const {
  return std::max<std::int64_t>(variance() + other.variance() - 2 * covariance(other), 0);
}

int Playouts::unwonPercent() const { return static_cast<int>((std::int64_t{100} * unwon_ + count() - 1) / count()); }

bool Playouts::winsClearlyMoreThan(const Playouts& other) const {
  const auto varianceOf = [](const Playouts& games) {
    return std::int64_t{games.wonPerThousand()} * (1000 - games.wonPerThousand()) / games.count();
  };
  const std::int64_t lead = wonPerThousand() - other.wonPerThousand();
  return lead >= kLeastClearChance && lead * lead >= 9 * (varianceOf(*this) + varianceOf(other));
}

bool isClear(Hundredths difference, std::int64_t variance) {
  return difference >= kLeastClearDifference && std::int64_t{difference} * difference >= 9 * variance;
}

Hundredths marginOf(std::int64_t variance) {
  Hundredths margin = 0;
  while (std::int64_t{margin} * margin < 4 * variance) ++margin;
  return margin;
}

}  // namespace chainfall::chain
