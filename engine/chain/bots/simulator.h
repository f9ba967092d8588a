#pragma once

#include <optional>
#include <vector>

#include "chain/bots/bot.h"
#include "chain/bots/tally.h"

namespace chainfall::chain {

// An endless row of games. The deal and the bot's choices in each follow from `seed` and the game's number alone.
// A level with a seed of its own is dealt the same way every time.
struct Series {
  Level level;
  Bot bot = Bot::Skilled;
  std::uint32_t seed = 0;
  bool curve = false;  // play on past the level's limit, up to kMaxMoves
  Unseen unseen;       // see Strategist
};

Tally simulate(const Series& series, std::uint32_t first, std::uint32_t count);

struct WinningGame {
  std::uint32_t seed = 0;  // of the deal
  std::vector<Move> moves;
  int stars = 0;
};

// Plays one game of the series again. Nothing if the bot does not win it within the level's limit.
std::optional<WinningGame> winningGame(const Series& series, std::uint32_t game);

}  // namespace chainfall::chain
