#pragma once

#include <functional>
#include <vector>

#include "chain/riddles/grade.h"
#include "chain/riddles/ideas.h"

// The generator of riddles. docs/riddles.md says how it works.
namespace chainfall::chain {

inline constexpr int kFewestRiddleMoves = 2;
inline constexpr int kMostRiddleMoves = 6;
inline constexpr int kMostRiddleIdeas = 3;

// The same order gives the same riddle on every platform.
struct RiddleOrder {
  std::uint32_t seed = 1;
  std::uint32_t index = 0;  // a place in the seed's series
  int moves = 3;
  std::vector<Idea> with;
  int redo = 0;  // another riddle for the same place
};

struct ComposedRiddle {
  Level level;
  std::vector<Move> solution;
  RiddleGrade grade;
};

// It needs all its moves and each idea of the order, has one opening and nothing idle, and defeats the longest chain.
// Nothing if no such riddle was found.
std::optional<ComposedRiddle> composeRiddle(const RiddleOrder& order);

// Whether two boards are the same but for a mirror, the naming of the colours, and a cell or two.
bool areTwins(const Board& first, const Board& second);

// One for each order, and no two of them twins, whatever the number of threads. Native only.
std::vector<std::optional<ComposedRiddle>> composeRiddles(std::vector<RiddleOrder> orders, int threads,
                                                          const std::function<void(int done)>& onProgress = {});

}  // namespace chainfall::chain
