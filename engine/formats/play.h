#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "chain/game.h"
#include "formats/problem.h"

// Playing by text: seeds and moves as people type them, and the line that answers each move.
namespace chainfall::formats {

Reading<std::uint32_t> readSeed(std::string_view text);

// "a1-b2-b3", in any letter case, with dashes, spaces, commas, arrows or nothing between the cells.
Reading<chain::Move> readMove(std::string_view text);

// The same, but only a move that is legal in this game now. The one problem says why not.
Reading<chain::Move> readLegalMove(std::string_view text, const chain::Game& game);

// stateJson (json.h) on one line, as `chainfall play` prints it, with no line break.
std::string stateLine(const chain::Game& game);

std::string_view statusName(chain::Status status);  // "playing"

}  // namespace chainfall::formats
