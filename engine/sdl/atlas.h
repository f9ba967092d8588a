#pragma once

#include <array>
#include <string>
#include <vector>

#include "scene/geometry.h"
#include "scene/sprite.h"

struct SDL_Renderer;
struct SDL_Texture;

namespace chainfall::sdl {

// The sprites, rasterised from SVG at the screen's own pixel size into one texture with premultiplied alpha.
class Atlas {
 public:
  struct Slot {
    int x = 0;
    int y = 0;
    int pixels = 0;
    Rect texels;  // the same square, in shares of the texture
  };

  void addSprite(Sprite sprite, std::string_view svg) { sources_[static_cast<int>(sprite)] = svg; }
  // The sprites of these stamps that it has not been given.
  std::vector<Sprite> missing(const std::vector<Stamp>& stamps) const;
  // Does nothing if it already holds just these stamps. False while a sprite is missing.
  bool prepare(SDL_Renderer* renderer, const std::vector<Stamp>& stamps);
  void release();

  // The sprite's raster nearest to this size. Null if the scene did not ask for it.
  const Slot* find(Sprite sprite, float pixels) const;
  SDL_Texture* texture() const { return texture_; }

 private:
  void pack();
  bool rasterize(const std::string& svg, const Slot& slot);

  std::array<std::string, kMostSprites> sources_;
  std::array<std::vector<Slot>, kMostSprites> slots_;
  std::vector<Stamp> stamps_;
  SDL_Texture* texture_ = nullptr;
  int height_ = 0;
};

}  // namespace chainfall::sdl
