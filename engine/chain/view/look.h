#pragma once

#include "chain/rules/foe.h"
#include "scene/draw_list.h"

// Where Chain's cells are, and what its signs and grounds look and sound like. A sprite's file has the name that the
// rules' table gives it.
namespace chainfall::chain {

constexpr Vec centerOf(Cell cell) { return {columnOf(cell) + 0.5F, rowOf(cell) + 0.5F}; }

template <class Id>
struct Look {
  Id id;
  // For the chain's line and for particles: a little lighter than the art, to carry on the dark board.
  std::uint32_t tint = 0xffffff;
  std::string_view sound;  // when it is hit, fired, spent or delivered: a file of web/assets/audio/
  Sprite debris = Sprite::Shard;
};

inline constexpr Look<Sign> kSignLooks[] = {
    {Sign::Empty},
    {Sign::Red, 0xff3d5e},
    {Sign::Green, 0x3ad46c},
    {Sign::Blue, 0x3fa0ff},
    {Sign::Yellow, 0xffcf33},
    {Sign::Pink, 0xffb0dd},
    {Sign::Rocket, 0xffe9b0, "rocket"},
    {Sign::Bomb, 0xffe9b0, "bomb"},
    {Sign::Stone1, 0xb5a59c, "stone", Sprite::Chip},
    {Sign::Stone2, 0x9a95ad, "stone", Sprite::Chip},
    {Sign::Ice1, 0xb9ecff, "ice"},
    {Sign::Ice2, 0xe2f7ff, "ice"},
    {Sign::NoCell},
    {Sign::RandomToken},
    {Sign::Column, 0xffe9b0, "column"},
    {Sign::Prism, 0xf3ecff, "prism"},
    {Sign::Acorn, 0xe8a957, "acorn", Sprite::Leaf},
    {Sign::Bramble, 0xb04f9e, "bramble", Sprite::Leaf},
    {Sign::Nova, 0xc9f0ff, "nova"},
};

inline constexpr Look<Ground> kGroundLooks[] = {
    {Ground::Bare},
    {Ground::Moss1, 0xa5dc5a, "moss", Sprite::Leaf},
    {Ground::Moss2, 0x7cc04a, "moss", Sprite::Leaf},
    {Ground::Cage, 0xf0c869, "cage", Sprite::Chip},
    {Ground::CurrentLeft, 0x7fe3f5, "current"},
    {Ground::CurrentRight, 0x7fe3f5, "current"},
};

template <class Id, std::size_t Size>
constexpr bool hasEveryLook(const Look<Id> (&looks)[Size]) {
  for (std::size_t row = 0; row < Size; ++row) {
    if (looks[row].id != static_cast<Id>(row)) return false;
  }
  return Size == static_cast<std::size_t>(Id::Count);
}
static_assert(hasEveryLook(kSignLooks) && hasEveryLook(kGroundLooks));

constexpr const Look<Sign>& lookOf(Sign sign) { return kSignLooks[static_cast<int>(sign)]; }
constexpr const Look<Ground>& lookOf(Ground ground) { return kGroundLooks[static_cast<int>(ground)]; }
template <class Id>
constexpr Tint tintOf(Id id) {
  return Tint::hex(lookOf(id).tint);
}

constexpr Sprite spriteOf(Sign sign) { return Sprite::FirstOfGame + static_cast<int>(sign); }
constexpr Sprite spriteOf(Ground ground) { return Sprite::FirstOfGame + (kSignCount + static_cast<int>(ground)); }
constexpr Sprite spriteOf(const MissileKind& missile) {
  return missile.sign != Sign::Empty ? spriteOf(missile.sign) : spriteOf(missile.ground);
}
inline constexpr Sprite kExitSprite = Sprite::FirstOfGame + (kSignCount + kGroundCount);
inline constexpr Sprite kMarkSprite = kExitSprite + 1;
static_assert(static_cast<int>(kMarkSprite) < kMostSprites);

// The name of a sprite's file, be it Chain's own or not. Empty where there is nothing to draw.
constexpr std::string_view nameOf(Sprite sprite) {
  const int own = static_cast<int>(sprite) - static_cast<int>(Sprite::FirstOfGame);
  if (own < 0) return kSpriteNames[static_cast<int>(sprite)];
  if (own < kSignCount) return kSigns[own].role == Role::Nothing ? "" : kSigns[own].name;
  if (sprite < kExitSprite) return sprite == spriteOf(Ground::Bare) ? "" : kGrounds[own - kSignCount].name;
  return sprite == kExitSprite ? "exit" : sprite == kMarkSprite ? "mark" : "";
}

}  // namespace chainfall::chain
