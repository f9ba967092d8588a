#pragma once

#include "bots/appraisal.h"

namespace chainfall::bots {

struct Choice {
  chain::Move move;
  Worth worth = kNoWorth;
};

// The best chain found in a group, which is always a legal one. The longest chain is a hard problem, so the search
// stops after about `steps` steps; small groups take far fewer.
Choice bestChainIn(chain::Bitboard group, const Appraisal& appraisal, int steps);

// The best chain found on the board, with each group's worth raised at random by up to a sixteenth.
Choice bestChain(const Appraisal& appraisal, Random& random);

// Takes in the cells of `free` that fit between two of the chain's, or after its last. The chain comes back reversed.
void takeDetours(chain::Move& move, chain::Bitboard free);

}  // namespace chainfall::bots
