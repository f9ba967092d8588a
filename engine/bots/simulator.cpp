#include "bots/simulator.h"

namespace chainfall::bots {

using namespace chain;

namespace {

struct Seeds {
  std::uint32_t deal;
  std::uint32_t bot;
};

Seeds seedsOf(const Series& series, std::uint32_t game) {
  // Mixed in 64 bits, so that no series is another one shifted by some games.
  Random random = Random::fromState(Random(series.seed, Stream::Seeds).state() ^ Random(game, Stream::Bots).state());
  const std::uint32_t deal = random.next();
  return {series.level.seed.value_or(deal), random.next()};
}

// Plays until the game ends or `limit` moves have been made in all, and returns how many have.
int playUpTo(int limit, Game& game, Player& player) {
  const auto made = [&] { return game.level().moves - game.movesLeft(); };
  while (game.status() == Status::Playing && made() < limit) {
    [[maybe_unused]] const Verdict verdict = game.play(player.choose(game));
    assert(verdict.legal());
  }
  return made();
}

}  // namespace

Tally simulate(const Series& series, std::uint32_t first, std::uint32_t count) {
  const int limit = series.level.moves;
  Level level = series.level;
  if (series.curve) level.moves = kMaxMoves;

  Tally tally{.games = count, .horizon = level.moves};
  for (std::uint32_t offset = 0; offset < count; ++offset) {
    const Seeds seeds = seedsOf(series, first + offset);
    Game game(level, seeds.deal);
    Player player(series.bot, seeds.bot);
    int moves = playUpTo(limit, game, player);
    if (game.status() == Status::Won) {
      ++tally.wins;
      if (!tally.best || moves < tally.best->moves) tally.best = {moves, first + offset};
    } else {
      // Played on with `curve`, the board may have been shuffled after the last move. That moves no obstacle.
      tally.countLoss(game);
      if (moves < limit) ++tally.stuck;
      moves = playUpTo(level.moves, game, player);
    }
    if (game.status() == Status::Won) ++tally.winsByMoves[moves];
    tally.movesPlayed += moves;
  }
  return tally;
}

std::optional<WinningGame> winningGame(const Series& series, std::uint32_t game) {
  const Seeds seeds = seedsOf(series, game);
  Game played(series.level, seeds.deal);
  Player player(series.bot, seeds.bot);
  WinningGame win{.seed = seeds.deal};
  while (played.status() == Status::Playing) {
    win.moves.push_back(player.choose(played));
    played.play(win.moves.back());
  }
  if (played.status() != Status::Won) return std::nullopt;
  win.stars = played.stars();
  return win;
}

}  // namespace chainfall::bots
