#pragma once

#include <string>

namespace chainfall::chain {

struct Signature {
  std::string digest;  // 16 hexadecimal digits
  // What the games went through, to show that the digest covers it.
  int moves = 0;
  int wins = 0;
  int shuffles = 0;
  int stuck = 0;
  int sealed = 0;   // positions with a sealed cell
  int rolling = 0;  // positions with a cell fed from the side
  int deliveries = 0;
  int growths = 0;
  int rings = 0;
  int combos = 0;
  int parries = 0;
};

// Digests every position of many seeded games on random boards. The moves are random walks, not a bot's choices,
// so only a change to the rules or to their random draws changes it.
Signature rulesSignature();
// The same, on boards with the elements of level format 2.
Signature elementsSignature();
// The same, with what format 3 adds.
Signature powersSignature();

}  // namespace chainfall::chain
