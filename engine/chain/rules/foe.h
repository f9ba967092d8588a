#pragma once

#include <array>
#include <string_view>

#include "chain/rules/bitboard.h"
#include "chain/rules/signs.h"

namespace chainfall::chain {

// What a foe throws, which is also who it is. In the order of kMissiles.
enum class Missile : std::uint8_t { Stone, Ice, Bramble, Cage, Moss };

// It takes a token's place as a sign, or is laid under one as a ground.
struct MissileKind {
  Missile missile;
  Sign sign = Sign::Empty;
  Ground ground = Ground::Bare;

  constexpr std::string_view name() const {
    return sign != Sign::Empty ? kindOf(sign).element : kindOf(ground).element;
  }
  constexpr bool makesWall() const { return kindOf(sign).wall || kindOf(ground).holdsToken; }
};

inline constexpr std::array kMissiles = {
    MissileKind{.missile = Missile::Stone, .sign = Sign::Stone1},
    MissileKind{.missile = Missile::Ice, .sign = Sign::Ice1},
    MissileKind{.missile = Missile::Bramble, .sign = Sign::Bramble},
    MissileKind{.missile = Missile::Cage, .ground = Ground::Cage},
    MissileKind{.missile = Missile::Moss, .ground = Ground::Moss1},
};

constexpr const MissileKind& kindOf(Missile missile) { return kMissiles[static_cast<int>(missile)]; }

inline constexpr int kMaxFoeHealth = 9'999;
inline constexpr int kMaxMarks = 12;
inline constexpr int kMaxThrowInterval = 9;
inline constexpr int kWeakColorHarm = 3;

// As a level gives it.
struct Foe {
  int health = 120;
  Missile throws = Missile::Stone;
  int count = 3;  // of marks
  int every = 2;  // moves

  constexpr bool operator==(const Foe&) const = default;
};

// As it stands in a game. With no health it does nothing, and so this also serves a level that has no foe.
struct FoeState {
  Bitboard marks;
  int health = 0;
  Color weak = Color::Red;

  constexpr bool stands() const { return health > 0; }
  constexpr bool operator==(const FoeState&) const = default;
};

}  // namespace chainfall::chain
