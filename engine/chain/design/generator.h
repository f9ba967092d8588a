#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "chain/bots/bot.h"
#include "chain/bots/tally.h"
#include "chain/design/naming.h"

// Makes levels. docs/generator.md says how. Rates are in wins per thousand.
namespace chainfall::chain {

inline constexpr int kFewestGeneratedMoves = 10;
inline constexpr int kMostGeneratedMoves = 35;

// Some of the elements that the generator knows, a bit each: see addElementNamed().
using Furnishings = KindSet;

// The level follows from this alone.
struct LevelOrder {
  std::uint32_t seed = 0;   // names a series
  std::uint32_t index = 0;  // a place in it; neighbours differ in picture and in idea
  std::optional<int> rate;  // by default that of `like`, or else 600
  Bot bot = Bot::Skilled;
  std::optional<int> moves;          // by default those of `like`, as near as can be, or else what suits the board
  Furnishings with = 0;              // elements to have, and no others; of more than three on the board, three
  std::optional<Furnishings> among;  // without `with`: the elements to choose from, if not all
  std::optional<Level> like;         // a level to vary; `with` then adds to its elements
};

struct GeneratedLevel {
  Level level;
  Naming naming;
  int target = 0;
  int rate = 0;  // in the games that it was fitted on
  bool onTarget = false;
  bool isSound = false;   // if not, a goal decides little, games get stuck, or most of the moves go unused
  bool repeats = false;   // in a pack: no board was found that is unlike the earlier ones
  Count movesPlayed = 0;  // by the bot, to make it
};

// Each `retry` gives another level for the same order.
GeneratedLevel generateLevel(const LevelOrder& order, int retry = 0);

// A level for each order, no two alike in board and seldom in naming, and the same whatever the number of threads.
// `onProgress` hears how many are done, from one thread at a time. Native only.
std::vector<GeneratedLevel> generateLevels(const std::vector<LevelOrder>& orders, int threads,
                                           const std::function<void(int done)>& onProgress = {});

// Too near for both to be in one pack, whatever their tokens' colours.
bool areAlike(const Board& a, const Board& b);

// Adds the element of this name. False if the generator knows none.
bool addElementNamed(Furnishings& elements, std::string_view name);
// "ice, stone, ..."
std::string generatorElementNames();

}  // namespace chainfall::chain
