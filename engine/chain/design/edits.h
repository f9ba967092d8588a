#pragma once

#include <optional>
#include <vector>

#include "chain/rules/level.h"

// The small changes that make a level easier or harder. None touches the outline, recolours a placed token or breaks a
// symmetry, and none brings an error or a warning. A ladder is a row of levels that starts with the given one, each a
// small change on from the one before.
namespace chainfall::chain {

enum class Toward : std::uint8_t { Easier, Harder };

// For a level whose win rate is this far above its target.
constexpr Toward towardFor(int gap) { return gap > 0 ? Toward::Harder : Toward::Easier; }

// What must stay as it is.
struct Kept {
  bool moves = false;
  bool goals = false;  // their counts, and a foe's health
  bool board = false;
  bool stars = false;   // the moves then stay above them
  bool colors = false;  // and their weights
  bool rewards = false;

  constexpr bool operator==(const Kept&) const = default;
};

struct KeptPart {
  std::string_view name;
  bool Kept::*member;
};
inline constexpr std::array<KeptPart, 6> kKeptParts = {{{"moves", &Kept::moves},
                                                        {"goals", &Kept::goals},
                                                        {"board", &Kept::board},
                                                        {"stars", &Kept::stars},
                                                        {"colors", &Kept::colors},
                                                        {"rewards", &Kept::rewards}}};

// How far edits may take a level from what its designer drew.
enum class Latitude : std::uint8_t {
  Slight,  // each element keeps within a third of its cells and of its hits, and each reward of its chain
  Firm,    // of its cells only, and a reward's chain may treble
  Free,    // elements grow and shrink at will
};

struct Bounds {
  Level original;
  Latitude latitude = Latitude::Slight;
};

// The spare colour, which no goal asks for, grows rarer until it is dropped, and then the next does. The other way,
// the weights even out and colours are added. Three colours always stay.
std::vector<Level> colorLadder(const Level& original, const Level& level, Toward toward);
// The first rung of that ladder with a whole colour fewer or more.
std::optional<Level> withColorChanged(const Level& level, Toward toward);
// The colours that goals collect or free from cages grow commoner or rarer, from a quarter to twice the usual weight.
std::vector<Level> askedColorLadder(const Level& level, Toward toward);

// The goals to change, a bit each.
using GoalSet = unsigned;

// What a goal asks for: a count, a score, a foe's health, or all the cells that its element has.
int amountOf(const Level& level, int goal);
void setAmount(Level& level, int goal, int amount);
// The goals whose amounts do not follow from the board.
GoalSet countedGoals(const Level& level);

// The amounts keep their proportions, and equal ones stay equal. A goal to clear or deliver keeps two thirds of its
// own.
std::vector<Level> amountLadder(const Level& original, const Level& level, Toward toward, GoalSet goals);

// For a level that collects nothing: with a goal to collect one token of its commonest colour, if it has room.
Level withAddedGoal(Level level);

// Rewards take longer or shorter chains, and keep their order.
std::vector<Level> rewardLadder(const Bounds& bounds, const Level& level, Toward toward);

struct BoardEdit {
  Level level;
  bool ofBonus = false;
};

// Every edit of one cell and its twins, the least visible first.
std::vector<BoardEdit> boardEdits(const Bounds& bounds, const Level& level, Toward toward);
// It spreads its edits over the goals' elements, in proportion to their cells, or edits `only` one element.
std::vector<Level> boardLadder(const Bounds& bounds, const Level& level, Toward toward, Element only = {});

// The cells that hold more than a token.
Bitboard furnishedCells(const Board& board);
// With a dealt token for what stands there, or else with bare ground. Nothing if a goal would have too little left.
std::optional<Level> withCellCleared(const Level& level, Cell cell);

}  // namespace chainfall::chain
