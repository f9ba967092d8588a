#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "formats/problem.h"
#include "twenty48/model.h"

// Playing 2048 by text: boards and moves as people type them, and the line that answers each move.
namespace chainfall::formats {

// "4,4,4,0/0,0,0,0/0,0,0,0/0,0,0,2", rows from the top, with any spaces. Every problem is reported.
Reading<twenty48::Board> readTwenty48Board(std::string_view text);

// "left", "right", "up" or "down", in any letter case.
Reading<twenty48::Direction> readTwenty48Move(std::string_view text);

// {board, score, maxTile, status, spawned} on one line, after the move that wrote `log`. A bot's move is named too.
std::string twenty48State(const twenty48::Model& model, const twenty48::EventLog& log,
                          std::optional<twenty48::Direction> botMove = std::nullopt);

}  // namespace chainfall::formats
