#pragma once

#include <vector>

#include "scene/layout.h"
#include "scene/sprite.h"

namespace chainfall {

// Multiplies a sprite's colours.
struct Tint {
  float red = 1;
  float green = 1;
  float blue = 1;
  float alpha = 1;

  static constexpr Tint hex(std::uint32_t rgb) {
    return {(rgb >> 16 & 255) / 255.F, (rgb >> 8 & 255) / 255.F, (rgb & 255) / 255.F};
  }
  constexpr Tint faded(float opacity) const { return {red, green, blue, alpha * opacity}; }
  constexpr Tint toward(Tint other, float share) const {
    return {mix(red, other.red, share), mix(green, other.green, share), mix(blue, other.blue, share),
            mix(alpha, other.alpha, share)};
  }
};

inline constexpr Tint kWhite{};
inline constexpr Tint kGold = Tint::hex(0xffd75e);
inline constexpr Tint kInk = Tint::hex(0x150f38);

struct Quad {
  Sprite sprite;
  Vec center;
  Vec size = {1, 1};
  Tint tint;
  float angle = 0;
  bool shines = false;       // adds light to what lies under it
  bool middleSlice = false;  // stretches the sprite's middle column over the whole width
};

// One frame, back to front. It takes board space and keeps canvas pixels.
class DrawList {
 public:
  void begin(const Layout& layout, Vec shake = {});

  void add(Quad quad);
  void sprite(Sprite sprite, Vec center, float size, Tint tint = kWhite, float angle = 0);
  void light(Sprite sprite, Vec center, float size, Tint tint, float angle = 0);
  // With round ends.
  void line(Vec from, Vec to, float width, Tint tint);
  // `size` is that of a digit's sprite; a digit is kDigitHeight of it tall and kDigitAdvance wide.
  void number(int value, Vec center, float size, Tint tint, bool withPlus = false);
  // Darkens all that has been drawn within `screen`, and the page behind it.
  void veil(const Rect& screen, float depth);
  // The dark backing of a board. `isCell(column, row)` is also asked about the ring of places just outside.
  template <class IsCell>
  void backing(IsCell isCell) {
    for (int row = 0; row <= layout_.rows; ++row) {
      for (int column = 0; column <= layout_.columns; ++column) {
        backingCorner({1.F * column, 1.F * row}, (isCell(column, row) ? 1 : 0) | (isCell(column - 1, row) ? 2 : 0) |
                                                     (isCell(column - 1, row - 1) ? 4 : 0) |
                                                     (isCell(column, row - 1) ? 8 : 0));
      }
    }
  }

  const std::vector<Quad>& quads() const { return quads_; }

  static constexpr float kDigitHeight = 0.72F;
  static constexpr float kDigitAdvance = 0.594F;

 private:
  void backingCorner(Vec corner, unsigned cells);

  Layout layout_;
  std::vector<Quad> quads_;
};

}  // namespace chainfall
