#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "bots/casual.h"
#include "chain/game.h"

namespace chainfall::bots {

enum class Bot : std::uint8_t { Casual, Skilled, Expert };
inline constexpr std::array kBots = {Bot::Casual, Bot::Skilled, Bot::Expert};

std::string_view nameOf(Bot bot);
std::optional<Bot> botNamed(std::string_view name);

// A bot for the length of one game.
class Player {
 public:
  Player(Bot bot, std::uint32_t seed);

  // A legal move for a game in play. It depends on the board, the goals' progress and the bot's own random
  // numbers: never on the refills to come, and never on the moves left, so one long game answers for every limit.
  chain::Move choose(const chain::Game& game);

 private:
  Bot bot_;
  Random random_;
  Attention attention_;
};

// The expert's choice, always the same for one position. Nothing once the game is over.
std::optional<chain::Move> hint(const chain::Game& game);

}  // namespace chainfall::bots
