#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "chain/rules/board.h"

// What a generated level looks like before anything stands in the player's way.
namespace chainfall::chain::generation {

struct Picture {
  std::string_view key;         // its name is `names.pictures.<key>` in the catalogs
  Board board;                  // an outline full of tokens
  std::vector<Bitboard> parts;  // such as eyes, a roof or stripes: the picture stays whole if an element takes one
};

// Rows are parted by spaces. A row of four signs is the left half and the middle of a symmetric one. The capitals of
// one colour make a part.
struct Drawing {
  std::string_view key;
  std::string_view rows;
};

std::span<const Drawing> gallery();

Picture pictureOf(const Drawing& drawing, bool mirrored = false);

// An abstract one: a symmetric outline with bands of colour.
Picture ornament(Random& random);

}  // namespace chainfall::chain::generation
