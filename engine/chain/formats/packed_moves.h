#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "chain/rules/move.h"

// Moves in little room. A move is its first cell, and then its steps: each 0 to 8, in reading order of the 3x3 square
// around the cell before. Links and stored games hold these, so they must never change.
namespace chainfall::chain {

// The middle of the square.
inline constexpr int kNoStep = 4;

// The step that leads to the cell at `index`. The cells must touch.
int stepTo(const Move& move, int index);
// These are false if the cell would lie off the largest board, or the move is full.
bool addCell(Move& move, int column, int row);
bool addStep(Move& move, int step);

// As letters: b1-c1-c2 is "bA57", with the row from A. Nothing, if two cells of a move do not touch.
std::optional<std::string> packMoves(const std::vector<Move>& moves);
std::optional<std::vector<Move>> unpackMoves(std::string_view letters);

}  // namespace chainfall::chain
