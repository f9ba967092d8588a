#pragma once

#include "chain/rules/events.h"
#include "chain/view/look.h"

// How big each kind of blast looks and sounds.
namespace chainfall::chain {

// From the smallest to the biggest, in the order of kRankLooks.
enum class Rank : std::uint8_t { Rocket, Bomb, Ring, Nova, Combo, LargeNova };

struct RankLook {
  float charge;  // seconds from being lit to going off
  float size;    // of its widest shock ring, in cells
  float shake;
  int rays = 0;
  std::uint32_t tint = 0xff9a3c;
  std::string_view sound;  // the bonus's own if empty
};

inline constexpr RankLook kRankLooks[] = {
    {0.07F, 2.4F, 0.035F},
    {0.13F, 6.6F, 0.12F},
    {0.26F, 10, 0.18F, 12, 0x3cf0b0, "ring"},
    {0.28F, 11, 0.18F, 12, 0x4ab8ff},
    {0.34F, 13, 0.23F, 14, 0xff8a2a, "combo"},
    {0.64F, 24, 0.36F, 25, 0xa868ff, "supernova"},
};

constexpr const RankLook& lookOf(Rank rank) { return kRankLooks[static_cast<int>(rank)]; }
constexpr bool isBig(Rank rank) { return rank > Rank::Bomb; }

// Of an event that is Fired or Ringed.
constexpr Rank rankOf(const Event& blast) {
  if (blast.kind == Event::Kind::Ringed) return Rank::Ring;
  const Reach reach = kindOf(blast.sign).reach;
  if (reach == Reach::Color) return blast.large ? Rank::LargeNova : Rank::Nova;
  if (blast.large) return Rank::Combo;
  return reach == Reach::Square ? Rank::Bomb : Rank::Rocket;
}

// Where it spreads from: the bonus, or the middle of the ring.
inline Vec originOf(const Event& blast) {
  if (blast.kind != Event::Kind::Ringed) return centerOf(blast.cell);
  Vec sum;
  for (const Cell cell : blast.area) sum = sum + centerOf(cell);
  return sum * (1.F / blast.area.count());
}

inline constexpr float kBlastSecondsPerCell = 0.04F;

}  // namespace chainfall::chain
