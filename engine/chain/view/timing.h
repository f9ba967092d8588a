#pragma once

#include "scene/geometry.h"

// How long the parts of a move take, in seconds.
namespace chainfall::chain {

inline constexpr float kPopTime = 0.09F;
inline constexpr float kAppearTime = 0.24F;
inline constexpr float kBounceTime = 0.15F;
inline constexpr float kGrowTime = 0.34F;
inline constexpr float kScrapeTime = 0.22F;
inline constexpr float kCarryTime = 0.3F;
inline constexpr float kThrowTime = 0.45F;
inline constexpr float kShuffleTime = 0.6F;

// Falling is counted in ticks, one for each cell travelled. All pieces share one accelerating clock, which
// gives them weight and keeps their spacing.
inline constexpr float kGravity = 95;
inline constexpr float kTopSpeed = 21;
inline constexpr float kSpeedUpTime = kTopSpeed / kGravity;
inline constexpr float kSpeedUpTicks = kTopSpeed * kSpeedUpTime / 2;

inline float ticksAfter(float seconds) {
  if (seconds < kSpeedUpTime) return seconds <= 0 ? 0 : kGravity * seconds * seconds / 2;
  return kSpeedUpTicks + (seconds - kSpeedUpTime) * kTopSpeed;
}

inline float secondsFor(float ticks) {
  return ticks < kSpeedUpTicks ? std::sqrt(2 * ticks / kGravity) : kSpeedUpTime + (ticks - kSpeedUpTicks) / kTopSpeed;
}

}  // namespace chainfall::chain
