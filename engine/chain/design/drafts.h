#pragma once

#include "chain/design/furnishing.h"
#include "chain/design/naming.h"

// A level's board, colours and kinds of goal, before the bots have played it.
namespace chainfall::chain::generation {

// Some rows of kFurniture, a bit each.
using Furnishings = KindSet;

// What a level is about.
struct Idea {
  std::optional<int> lead;  // the row of kFurniture whose goal it must have
  Furnishings elements = 0;
  bool scores = false;  // rather than collects, if it counts something
};

struct Draft {
  Level level;                         // its goals are those that the board decides, the lead's first
  FixedList<Goal, kMaxGoals> counted;  // goals whose amounts are still to be found
  bool mayCount = true;                // the counted goals may be used
  bool mustCount = true;               // and may not be left out
  int keptGoals = 0;  // if one of these first ones decides nothing the draft is spoilt; a later one is dropped
  bool isVariation = false;
};

// From -kMostToughness, for few and weak obstacles, four colours and generous rewards, to the opposite.
inline constexpr int kMostToughness = 4;

// Nothing if the picture has no room for the idea.
std::optional<Draft> draftOf(const Picture& picture, const Idea& idea, int toughness, Random& random);

// The same goals and elements on a kindred board, with `added` too.
std::optional<Draft> variationOf(const Level& original, Furnishings added, int toughness, Random& random);

// The level as it is, without its seed.
Draft unchanged(const Level& original);

// Each `turn` of kWordings gives another.
Naming namingOf(const Picture& picture, const Idea& idea, std::uint32_t turn);

// The cells that differ in anything but a token's colour.
int cellsApart(const Board& a, const Board& b);

// Boards that are fewer cells apart are alike.
inline constexpr int kFewestCellsApart = 4;

}  // namespace chainfall::chain::generation
