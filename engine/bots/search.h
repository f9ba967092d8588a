#pragma once

#include <algorithm>

#include "bots/appraisal.h"

namespace chainfall::bots {

struct Choice {
  chain::Move move;
  Worth worth = kNoWorth;
};

// Up to a sixteenth of a worth, by the lowest bits of `noise`. Added to each choice, it makes a bot vary its games
// on one deal.
constexpr Worth whimFor(Worth worth, std::uint32_t noise) {
  return (std::clamp(worth, 0, 8 * kMoveWorth) >> 8) * static_cast<int>(noise & 15);
}

// The best chain found in a group, which is always a legal one. The longest chain is a hard problem, so the search
// stops after about `steps` steps; small groups take far fewer.
Choice bestChainIn(chain::Bitboard group, const Appraisal& appraisal, int steps);

// The best chain found on the board, with a whim added to each group's worth.
Choice bestChain(const Appraisal& appraisal, Random& random);

// Takes in the cells of `free` that fit between two of the chain's, or after its last. The chain comes back reversed.
void takeDetours(chain::Move& move, chain::Bitboard free);

}  // namespace chainfall::bots
