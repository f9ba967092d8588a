// The native half of `scripts/benchmark 2048`.
#include <benchmark/benchmark.h>

#include <ctime>
#include <iostream>
#include <string>

#include "twenty48/bots/bot.h"
#include "twenty48/learned/learned.h"
#include "twenty48/rules/model.h"

namespace chainfall::twenty48 {
namespace {

constexpr int kBotGames = 200;
constexpr int kGoalTile = 16384;

struct Timing {
  double moves = 0;
  double cpuSeconds = 0;
};

// Gives the largest tile made.
int playGame(Bot& bot, std::uint32_t seed, Timing& timing) {
  const std::clock_t start = std::clock();
  Model model(seed);
  for (; model.maxTile < kGoalTile; ++timing.moves) {
    const std::optional<Direction> move = bot.bestMove(model.board());
    if (!move) break;
    model.move(*move);
  }
  timing.cpuSeconds += static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  return model.maxTile;
}

// One game an iteration, on seeds from 1. The search was tuned on seeds from 100,000.
void botGames(benchmark::State& state) {
  Bot bot(learnedNetwork());
  Timing ofBot;
  for (std::uint32_t seed = 1; state.KeepRunning(); ++seed) {
    const int largest = playGame(bot, seed, ofBot);
    std::cerr << "Seed " << seed << ": " << largest << "\n";
    for (int tile = kWinningTile; tile <= kGoalTile; tile *= 2) {
      state.counters["made" + std::to_string(tile)].value += largest >= tile ? 1 : 0;
    }
  }
  state.counters["secondsPerMove"] = ofBot.cpuSeconds / ofBot.moves;
}

// Only moves that change the board count; the time of the others, and of dealing, is included.
void randomGames(benchmark::State& state) {
  Random random(1, Stream::Bots);
  double moves = 0;
  while (state.KeepRunning()) {
    Model model(random.next());
    while (model.status() != Status::Lost) moves += model.move(kDirections[random.below(4)]) ? 1 : 0;
  }
  state.counters["movesPerSecond"] = {moves, benchmark::Counter::kIsRate};
}

BENCHMARK(botGames)->Iterations(kBotGames);
BENCHMARK(randomGames);

}  // namespace
}  // namespace chainfall::twenty48

BENCHMARK_MAIN();
