#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "base/fixed_list.h"
#include "base/random.h"
#include "chain/rules/board.h"
#include "chain/rules/foe.h"
#include "chain/rules/goals.h"
#include "chain/rules/supply.h"

namespace chainfall::chain {

inline constexpr int kMaxGoals = 4;
inline constexpr int kMaxMoves = 200;

// Uniform, whatever the level's weights.
constexpr Sign randomToken(const Palette& colors, Random& random) {
  return tokenOf(colors[random.below(colors.size())]);
}

inline constexpr int kFewestTokensToEarn = 4;
inline constexpr int kRewardCount = std::popcount(signsOf(Role::Bonus) | signsOf(Role::Joiner));

// What long chains and rings leave behind.
class Earns {
 public:
  struct Threshold {
    Sign reward;
    std::uint8_t fewestTokens;
    constexpr bool operator==(const Threshold&) const = default;
  };

  static constexpr Earns usual() { return Earns().with(Sign::Rocket, 5).with(Sign::Bomb, 8); }

  // The largest first.
  constexpr const auto& thresholds() const { return thresholds_; }
  // 0 if it is never earned.
  constexpr int fewestTokensFor(Sign reward) const {
    for (const Threshold& threshold : thresholds_) {
      if (threshold.reward == reward) return threshold.fewestTokens;
    }
    return 0;
  }
  constexpr Earns with(Sign reward, int fewestTokens) const {
    Earns earns;
    earns.ring_ = ring_ == reward ? Sign::Empty : ring_;
    auto& list = earns.thresholds_;
    for (const Threshold& threshold : thresholds_) {
      if (threshold.reward != reward) list.push(threshold);
    }
    if (fewestTokens > 0) list.push({reward, static_cast<std::uint8_t>(fewestTokens)});
    for (int at = list.size() - 1; at > 0 && list[at - 1].fewestTokens < list[at].fewestTokens; --at)
      std::swap(list[at - 1], list[at]);
    return earns;
  }

  // Sign::Empty in a level without rings.
  constexpr Sign ringReward() const { return ring_; }
  constexpr Earns withRing(Sign reward) const {
    Earns earns = with(reward, 0);
    earns.ring_ = reward;
    return earns;
  }
  constexpr bool gives(Sign reward) const { return ring_ == reward || fewestTokensFor(reward) > 0; }

  // The reward of the largest threshold that this many tokens reach, or Sign::Empty.
  constexpr Sign rewardFor(int tokens) const {
    for (const Threshold& threshold : thresholds_) {
      if (tokens >= threshold.fewestTokens) return threshold.reward;
    }
    return Sign::Empty;
  }

  constexpr bool operator==(const Earns&) const = default;

 private:
  FixedList<Threshold, kRewardCount> thresholds_;
  Sign ring_ = Sign::Empty;
};

// The part of a level that the rules read. Its name, theme, tip and unknown keys are formats/' business.
struct Level {
  Board board;
  int moves = 1;
  Palette colors = {Color::Red, Color::Green, Color::Blue, Color::Yellow, Color::Pink};
  Weights weights = kEvenWeights;
  bool refill = true;
  Earns earns = Earns::usual();
  bool combos = false;
  std::optional<Foe> foe;
  FixedList<Goal, kMaxGoals> goals;
  std::array<int, 2> stars{};  // moves left that earn two stars, and three
  std::optional<std::uint32_t> seed;

  constexpr bool isRiddle() const { return !refill; }
  constexpr bool hasRings() const { return earns.ringReward() != Sign::Empty; }
  // Whether a game of it may ever have ground that is not bare.
  constexpr bool hasGround() const {
    return board.grounded().any() || (foe && kindOf(foe->throws).ground != Ground::Bare);
  }
  constexpr int starsFor(int movesLeft) const {
    return 1 + (movesLeft >= stars[0] ? 1 : 0) + (movesLeft >= stars[1] ? 1 : 0);
  }
  constexpr bool operator==(const Level&) const = default;
};

}  // namespace chainfall::chain
