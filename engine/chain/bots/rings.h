#pragma once

#include "chain/bots/search.h"

// Chains that go round something.
namespace chainfall::chain {

// A quick test that passes most groups by: some place has the group above it and to its left, and some below and right.
constexpr bool mayHoldRing(Bitboard group) {
  return group.count() > kMinLinks && (group.down() & group.right()).any() && (group.up() & group.left()).any();
}

// The best ring found in a group, with whatever else of the group it can take along. Its worth is kNoWorth if the
// group has none.
Choice bestRingIn(Bitboard group, const Appraisal& appraisal);

}  // namespace chainfall::chain
