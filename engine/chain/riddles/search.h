#pragma once

#include <vector>

#include "chain/riddles/paths.h"
#include "chain/riddles/table.h"

namespace chainfall::chain {

using Line = std::vector<Stroke>;

Position afterStroke(const Level& level, Position position, const Stroke& stroke);

// An exhaustive search of a riddle, to the depth of a position's moves left. Once the effort has run out, nothing that
// it answers holds.
class Search {
 public:
  Search(const Level& level, LossTable& losses, Effort& effort);

  // The different moves that the cuts do not rule out, each in its shortest form. It gives up on too many to hold.
  std::vector<Stroke> hopefulMoves(const Position& position);

  // If it does, the winning moves are added to `reversed`, the last one first.
  bool wins(const Position& position, Line& reversed);

 private:
  template <class Visit>
  bool forEachHopefulMove(const Position& position, Visit visit);

  const Level& level_;
  bool suitsCensus_;
  LossTable& losses_;
  Effort& effort_;
};

// Every different move of a position, in its shortest form.
std::vector<Stroke> differentMoves(const Level& level, const Position& position, Effort& effort);

// Each ending of each chain that has the most cells.
std::vector<Stroke> longestMoves(const Level& level, const Position& position, Effort& effort);

}  // namespace chainfall::chain
