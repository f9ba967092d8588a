#pragma once

#include "chain/bots/search.h"

// Chains that go round something.
namespace chainfall::chain {

// The best ring found in a group, with whatever else of the group it can take along. Its worth is kNoWorth if the
// group has none.
Choice bestRingIn(Bitboard group, const Appraisal& appraisal);

}  // namespace chainfall::chain
