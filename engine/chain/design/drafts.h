#pragma once

#include "chain/design/furnishing.h"
#include "chain/design/generator.h"
#include "chain/design/naming.h"

// A level's board, colours and kinds of goal, before the bots have played it.
namespace chainfall::chain::generation {

// What a level is about.
struct Idea {
  std::optional<int> lead;  // the row of kFurniture whose goal it must have
  Furnishings elements = 0;
  bool counts = false;     // it has a goal to collect or to score
  bool scores = false;     // rather than collects
  Furnishings throws = 0;  // what its foe had best throw
};

struct Draft {
  Level level;                         // its goals are those that the board decides, the lead's first
  FixedList<Goal, kMaxGoals> counted;  // goals whose amounts are still to be found; with none, a weight is
  int keptGoals = 0;  // if one of these first ones decides nothing the draft is spoilt; a later one is dropped
};

// From -kMostToughness, for few and weak obstacles, four colours and generous rewards, to the opposite.
inline constexpr int kMostToughness = 5;

// Nothing if the picture has no room for the idea.
std::optional<Draft> draftOf(const Picture& picture, const Idea& idea, int toughness, Random& random);

// Gives the level those of the elements that have no cells of their own to be placed on: its currents, rings, foe and
// combos, and the chains that earn its novas. False if there is no room.
bool addTwists(Draft& draft, const Idea& idea, Random& random);

// The same goals and elements on a kindred board, with `added` too. That board is `picture`, if there is one.
std::optional<Draft> variationOf(const Level& original, const Picture* picture, Furnishings added, int toughness,
                                 Random& random);

// The level as it is, without its seed.
Draft unchanged(const Level& original);

// Each `turn` of kWordings gives another.
Naming namingOf(const Picture& picture, const Idea& idea, std::uint32_t turn);

}  // namespace chainfall::chain::generation
