#pragma once

#include <optional>

#include "chain/review/playouts.h"

// The last moves of a game, where the chance of winning in time matters and not the mean length.
namespace chainfall::chain {

// A move that wins at once. No refill has a say in that, so it is certain. Every chain is tried, unless the board has
// so many that the search gives up.
std::optional<Move> winningMove(const Game& game);

// The skilled bot's games after a move, within the moves that the level's limit leaves.
Playouts withinLimit(const Game& game, const Move& move, PlayoutPlan plan);

// The same, if the limit is near and may well decide the game.
std::optional<Playouts> pressedAfter(const Game& game, const Move& move, PlayoutPlan plan);

// The move that seems to have the best chance, if any has one. It is chosen on these futures, so they flatter it.
std::optional<Move> bestGamble(const Game& game, PlayoutPlan plan);

// A win that is there, a gamble if the limit presses, and otherwise the expert's choice. Always the same for one
// position. Nothing once the game is over.
std::optional<Move> hint(const Game& game);

}  // namespace chainfall::chain
