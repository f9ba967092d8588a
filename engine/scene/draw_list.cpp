#include "scene/draw_list.h"

#include <string>

namespace chainfall {

void DrawList::begin(const Layout& layout, Vec shake) {
  quads_.clear();
  layout_ = layout;
  // Whole pixels, or seams would open between the backing's tiles.
  layout_.origin = layout.origin + Vec{std::round(shake.x * layout.cell), std::round(shake.y * layout.cell)};
}

void DrawList::add(Quad quad) {
  if (quad.tint.alpha <= 0 || quad.size.x <= 0 || quad.size.y <= 0) return;
  quad.center = layout_.toPixels(quad.center);
  quad.size = quad.size * layout_.cell;
  quads_.push_back(quad);
}

void DrawList::sprite(Sprite sprite, Vec center, float size, Tint tint, float angle) {
  add({sprite, center, {size, size}, tint, angle});
}

void DrawList::light(Sprite sprite, Vec center, float size, Tint tint, float angle) {
  add({sprite, center, {size, size}, tint, angle, true});
}

void DrawList::line(Vec from, Vec to, float width, Tint tint) {
  const Vec span = to - from;
  add({Sprite::Dot, mix(from, to, 0.5F), {span.length(), width}, tint, span.angle(), false, true});
  sprite(Sprite::Dot, from, width, tint);
  sprite(Sprite::Dot, to, width, tint);
}

void DrawList::number(int value, Vec center, float size, Tint tint, bool withPlus) {
  std::string text(withPlus ? 1 : 0, '+');
  text += std::to_string(value);
  const float advance = size * kDigitAdvance;
  Vec at = center - Vec{advance * static_cast<float>(text.size() - 1) / 2, 0};
  for (const char letter : text) {
    sprite(letter == '+' ? Sprite::Plus : Sprite::Digit0 + (letter - '0'), at, size, tint);
    at.x += advance;
  }
}

void DrawList::veil(const Rect& screen, float depth) {
  // Larger than the screen, so that a shake shows no edge.
  add({Sprite::Dot, screen.origin + screen.size * 0.5F, screen.size * 1.2F, Tint::hex(0x06031c).faded(depth), 0, false,
       true});
}

// `cells` has a bit for each of the four places around the corner, clockwise from the bottom right. Turning
// one of five tiles by quarter turns covers every case.
void DrawList::backingCorner(Vec corner, unsigned cells) {
  constexpr std::array<unsigned, 5> kTileCells = {0b0001, 0b0011, 0b1011, 0b0101, 0b1111};
  for (int turns = 0; turns < 4; ++turns) {
    const auto tile = std::find(kTileCells.begin(), kTileCells.end(), cells);
    if (tile != kTileCells.end()) {
      sprite(Sprite::BoardCorner + static_cast<int>(tile - kTileCells.begin()), corner, 1, kWhite, turns * kPi / 2);
      return;
    }
    cells = (cells >> 1 | cells << 3) & 0b1111;
  }
}

}  // namespace chainfall
