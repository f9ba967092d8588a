#include "sdl/atlas.h"

#include <SDL.h>
#include <SDL_image.h>

#include <algorithm>
#include <cmath>

#include "sdl/reader.h"

namespace chainfall::sdl {
namespace {

constexpr int kWidth = 2048;
constexpr int kGap = 2;  // keeps smooth scaling from reading a neighbour

}  // namespace

std::vector<Sprite> Atlas::missing(const std::vector<Stamp>& stamps) const {
  std::vector<Sprite> sprites;
  for (const Stamp& stamp : stamps) {
    for (Sprite sprite = stamp.first; sprite <= stamp.last; sprite = sprite + 1) {
      if (sources_[static_cast<int>(sprite)].empty()) sprites.push_back(sprite);
    }
  }
  return sprites;
}

bool Atlas::prepare(SDL_Renderer* renderer, const std::vector<Stamp>& stamps) {
  if (texture_ != nullptr && stamps == stamps_) return true;
  if (!missing(stamps).empty()) return false;
  stamps_ = stamps;
  pack();
  release();
  texture_ = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, kWidth, height_);
  if (texture_ == nullptr) return false;
  SDL_SetTextureScaleMode(texture_, SDL_ScaleModeLinear);
  SDL_SetTextureBlendMode(
      texture_,
      SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD,
                                 SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD));
  for (int sprite = 0; sprite < kMostSprites; ++sprite) {
    for (const Slot& slot : slots_[sprite]) {
      if (!rasterize(sources_[sprite], slot)) return false;
    }
  }
  return true;
}

void Atlas::release() {
  if (texture_ != nullptr) SDL_DestroyTexture(texture_);
  texture_ = nullptr;
}

// Shelves, in the stamps' order.
void Atlas::pack() {
  slots_ = {};
  height_ = 0;
  Slot next{kGap, kGap};
  for (const Stamp& stamp : stamps_) {
    next.pixels = std::clamp(stamp.pixels, 1, kWidth / 4);
    for (int sprite = static_cast<int>(stamp.first); sprite <= static_cast<int>(stamp.last); ++sprite) {
      if (next.x + next.pixels + kGap > kWidth) next = {kGap, height_, next.pixels};
      slots_[sprite].push_back(next);
      next.x += next.pixels + kGap;
      height_ = std::max(height_, next.y + next.pixels + kGap);
    }
  }
  const auto share = [&](int x, int y) { return Vec{1.F * x / kWidth, 1.F * y / height_}; };
  for (std::vector<Slot>& slots : slots_) {
    for (Slot& slot : slots) slot.texels = {share(slot.x, slot.y), share(slot.pixels, slot.pixels)};
  }
}

bool Atlas::rasterize(const std::string& svg, const Slot& slot) {
  SDL_RWops* source = reader(svg);
  if (source == nullptr) return false;
  SDL_Surface* surface = IMG_LoadSizedSVG_RW(source, slot.pixels, slot.pixels);
  SDL_RWclose(source);
  if (surface == nullptr) return false;
  auto* const bytes = static_cast<Uint8*>(surface->pixels);
  for (Uint8* pixel = bytes; pixel < bytes + surface->pitch * surface->h; pixel += 4) {
    for (int channel = 0; channel < 3; ++channel) pixel[channel] = (pixel[channel] * pixel[3] + 127) / 255;
  }
  // Rounding can leave the surface a pixel larger than was asked for.
  const SDL_Rect place{slot.x, slot.y, std::min(slot.pixels, surface->w), std::min(slot.pixels, surface->h)};
  const bool uploaded = SDL_UpdateTexture(texture_, &place, bytes, surface->pitch) == 0;
  SDL_FreeSurface(surface);
  return uploaded;
}

const Atlas::Slot* Atlas::find(Sprite sprite, float pixels) const {
  const std::vector<Slot>& slots = slots_[static_cast<int>(sprite)];
  const auto nearest = std::min_element(slots.begin(), slots.end(), [&](const Slot& a, const Slot& b) {
    return std::abs(a.pixels - pixels) < std::abs(b.pixels - pixels);
  });
  return nearest == slots.end() ? nullptr : &*nearest;
}

}  // namespace chainfall::sdl
