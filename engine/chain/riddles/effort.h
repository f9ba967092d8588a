#pragma once

#include <cstdint>

#include "chain/rules/bitboard.h"

namespace chainfall::chain {

inline constexpr std::int64_t kUsualEffort = 50'000'000;
inline constexpr std::int64_t kMostEffort = 1'000'000'000'000'000;

// Counts the positions that a search looks at, and says when it must give up.
class Effort {
 public:
  constexpr explicit Effort(std::int64_t allowed = kMostEffort) : allowed_(allowed) {}

  constexpr void spend(std::int64_t positions) { spent_ += positions; }
  // A long chain takes longer to follow, so it counts for more. That keeps the count close to the time.
  constexpr void spendOn(Bitboard chain) { spend(1 + chain.count() / 8); }
  constexpr void giveUp() { spent_ = allowed_ + 1; }

  constexpr std::int64_t spent() const { return spent_; }
  constexpr bool ranOut() const { return spent_ > allowed_; }

 private:
  std::int64_t allowed_;
  std::int64_t spent_ = 0;
};

}  // namespace chainfall::chain
