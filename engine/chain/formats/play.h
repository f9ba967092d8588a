#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "chain/rules/game.h"
#include "json/json.h"

// Playing by text: seeds and moves as people type them, and the line that answers each move.
namespace chainfall::chain {

Reading<std::uint32_t> readSeed(std::string_view text);

// "a1-b2-b3", in any letter case, with dashes, spaces, commas, arrows or nothing between the cells.
Reading<Move> readMove(std::string_view text);

// The same, but only a move that is legal in this game now. The one problem says why not.
Reading<Move> readLegalMove(std::string_view text, const Game& game);

// ["a1-b2-b3", ...]
Json movesJson(const std::vector<Move>& moves);

// {board, score, movesLeft, goals: [{current, target}], status, shuffled}, with `ground` and `foe` for a level
// that has them, and `total` once it is won.
Json stateJson(const Game& game);
// The same on one line, as `chainfall play` prints it, with no line break.
std::string stateLine(const Game& game);

// {health, weak, marks}
Json foeJson(const FoeState& foe);

std::string_view statusName(Status status);  // "playing"

}  // namespace chainfall::chain
