#include "chain/design/trial.h"

#include <algorithm>
#include <numeric>

namespace chainfall::chain {
namespace {

constexpr int gamesInStep(Bot bot) { return bot == Bot::Expert ? 2 : 64; }

bool winsOnMatchedDeal(const Series& series, int number) {
  Random random(branchOf(series.seed, number), Stream::Seeds);
  const std::uint32_t refills = random.next();
  Strategist strategist(series.bot, random.next());
  Level level = series.level;
  const Bitboard dealt = level.seed ? Bitboard{} : level.board.cellsOf(Sign::RandomToken);
  const Supply supply(level.colors, level.weights);
  for (const Cell cell : Bitboard::all()) {
    const Sign token = tokenOf(supply.draw(random));
    if (dealt.has(cell)) level.board.put(cell, token);
  }
  Game game(level, level.seed.value_or(refills));
  while (game.status() == Status::Playing) game.playLegal(strategist.choose(game));
  return game.status() == Status::Won;
}

std::optional<LostGame> lossIn(const Series& series, int number) {
  Random random(branchOf(series.seed, number), Stream::Seeds);
  LostGame loss{.seed = series.level.seed.value_or(random.next())};
  Strategist strategist(series.bot, random.next());
  Game game(series.level, loss.seed);
  while (game.status() == Status::Playing) {
    loss.moves.push_back(strategist.choose(game));
    game.playLegal(loss.moves.back());
  }
  if (game.status() == Status::Won) return std::nullopt;
  return loss;
}

}  // namespace

std::uint32_t branchOf(std::uint32_t seed, std::uint32_t branch) {
  return Random::fromState(Random(seed, Stream::Effects).state() ^ Random(branch, Stream::Seeds).state()).next();
}

Work<Tally> playSeries(Series series, int first, int count) {
  Tally tally = simulate(series, 0, 0);
  while (tally.games < count) {
    const Count games = std::min<Count>(gamesInStep(series.bot), count - tally.games);
    tally += simulate(series, static_cast<std::uint32_t>(first + tally.games), static_cast<std::uint32_t>(games));
    co_yield games;
  }
  co_return tally;
}

Count winsWithin(const Tally& tally, int moves) {
  return std::accumulate(tally.winsByMoves.begin(), tally.winsByMoves.begin() + moves + 1, Count{0});
}

Work<int> Trial::playUpTo(int games) {
  while (this->games() < games) {
    const int count = std::min(gamesInStep(series_.bot), games - this->games());
    for (int game = 0; game < count; ++game) won_.push_back(winsOnMatchedDeal(series_, this->games()));
    co_yield count;
  }
  co_return rate();
}

int Trial::rate() const { return perThousand(std::count(won_.begin(), won_.end(), true), games()); }

Trial::Comparison Trial::against(const Trial& base) const {
  Comparison comparison{.games = std::min(games(), base.games())};
  for (int game = 0; game < comparison.games; ++game) {
    if (won_[game] != base.won_[game]) ++(won_[game] ? comparison.gained : comparison.lost);
  }
  return comparison;
}

bool differs(Count winsA, Count winsB, Count games, int zSquared) {
  const Count wins = winsA + winsB;
  return winsA != winsB && (winsA - winsB) * (winsA - winsB) * 2 * games >= zSquared * wins * (2 * games - wins);
}

Work<std::optional<LostGame>> findLoss(Series series) {
  std::optional<LostGame> loss;
  for (int number = 1; number <= 10 * panelGames(series.bot) && !loss; ++number) {
    loss = lossIn(series, number);
    if (number % gamesInStep(series.bot) == 0) co_yield gamesInStep(series.bot);
  }
  co_return loss;
}

}  // namespace chainfall::chain
