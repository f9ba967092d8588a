#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "chain/bots/casual.h"
#include "chain/bots/unseen.h"
#include "chain/rules/game.h"

namespace chainfall::chain {

enum class Bot : std::uint8_t { Casual, Skilled, Expert };
inline constexpr std::array kBots = {Bot::Casual, Bot::Skilled, Bot::Expert};

std::string_view nameOf(Bot bot);
std::optional<Bot> botNamed(std::string_view name);

// A bot for the length of one game.
class Strategist {
 public:
  // Only the skilled bot heeds `unseen`.
  Strategist(Bot bot, std::uint32_t seed, Unseen unseen = {});

  // A legal move for a game in play. It depends on the board, the goals' progress and the bot's own random
  // numbers: never on the refills to come, and never on the moves left, so one long game answers for every limit.
  Move choose(const Game& game);

 private:
  Bot bot_;
  Random random_;
  Attention attention_;
  Unseen unseen_;
};

}  // namespace chainfall::chain
