#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "chain/board.h"
#include "chain/move.h"

// The rules' own notation. Strict: formats/ reads what people type, and explains what is wrong with it.
namespace chainfall::chain {

char letterOf(Sign sign);
std::optional<Sign> signOf(char letter);

std::string cellName(Cell cell);                       // "a1"
std::optional<Cell> cellNamed(std::string_view name);  // any cell of the largest board
std::string moveText(const Move& move);                // "a1-b2-b3"

std::vector<std::string> boardRows(const Board& board);
// Nothing unless the rows are of one legal size and hold only signs.
std::optional<Board> boardFromRows(const std::vector<std::string>& rows);

}  // namespace chainfall::chain
