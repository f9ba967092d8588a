#pragma once

#include <array>
#include <string>
#include <string_view>

#include "chain/riddles/solver.h"

// What a riddle can be about, and whether its wins bear that out.
namespace chainfall::chain {

// In the order of kIdeaNames.
enum class Idea : std::uint8_t {
  Join,   // link tokens that began in different groups
  Spare,  // leave out a token that the chain could have taken
  Aim,    // end a chain where its reward is needed, when another end would lose
  Ring,
  Combo,
  Rocket,
  Column,
  Bomb,
  Nova,
  Prism,
  Stone,
  Ice,
  Cage,
  Moss,
  Acorn,
  Current,
};

inline constexpr std::array<std::string_view, 16> kIdeaNames = {"join",   "spare", "aim",   "ring",   "combo", "rocket",
                                                                "column", "bomb",  "nova",  "prism",  "stone", "ice",
                                                                "cage",   "moss",  "acorn", "current"};

constexpr std::string_view nameOf(Idea idea) { return kIdeaNames[static_cast<int>(idea)]; }
std::optional<Idea> ideaNamed(std::string_view name);
std::string ideaNames();  // "join, spare, ..."

// Each of these is for a riddle whose shortest win takes all its moves. They are meant for small ones, and answer false
// where the search would be long.

// Whether every win uses the idea.
bool needs(const Level& riddle, Idea idea);

// Whether always playing a longest chain loses, however ties are broken and wherever the chains end.
bool defeatsLongestChain(const Level& riddle);

// Whether each obstacle, bonus, prism, acorn, ground and rule matters: without any one of them, the riddle would have
// another shortest win or more than its one opening.
bool hasNothingIdle(const Level& riddle);

// Whether the chain could take one more token.
bool isExtensible(const Board& board, Bitboard chain);

}  // namespace chainfall::chain
