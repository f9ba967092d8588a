#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "chain/game.h"

namespace chainfall::bots {

enum class Bot : std::uint8_t { Casual, Skilled, Expert };
inline constexpr std::array<std::string_view, 3> kBotNames = {"casual", "skilled", "expert"};

constexpr std::string_view nameOf(Bot bot) { return kBotNames[static_cast<int>(bot)]; }
std::optional<Bot> botNamed(std::string_view name);

// A legal move for a game in play. It depends on the board, the goals' progress and the bot's own `random`:
// never on the refills to come, and never on the moves left, so one long game answers for every move limit.
chain::Move chooseMove(Bot bot, const chain::Game& game, Random& random);

}  // namespace chainfall::bots
