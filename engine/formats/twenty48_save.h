#pragma once

#include <string>
#include <string_view>

#include "formats/problem.h"
#include "twenty48/game.h"

namespace chainfall::formats {

inline constexpr int kTwenty48SaveVersion = 1;

// Minified JSON. Every move is kept, three to a character, so that undo survives a reload.
std::string writeTwenty48Save(const twenty48::Game& game);

// Gives only a game whose moves lead to its saved position. One begun by other rules starts anew from that position.
Reading<twenty48::Game> readTwenty48Save(std::string_view bytes);

}  // namespace chainfall::formats
