#pragma once

#include <vector>

#include "scene/draw_list.h"
#include "sdl/atlas.h"

struct SDL_Window;

namespace chainfall::sdl {

// The page's canvas, drawn by SDL through WebGL: a whole frame is one draw call.
class Screen {
 public:
  // False if there is no WebGL. Opening again starts afresh on whatever canvas the page has now.
  bool open();
  void resize(int width, int height);
  void addSprite(Sprite sprite, std::string_view svg) { atlas_.addSprite(sprite, svg); }
  std::vector<Sprite> missing(const std::vector<Stamp>& stamps) const { return atlas_.missing(stamps); }
  bool prepare(const std::vector<Stamp>& stamps) { return renderer_ != nullptr && atlas_.prepare(renderer_, stamps); }
  void draw(const DrawList& list);

 private:
  struct Vertex {
    Vec position;
    std::array<std::uint8_t, 4> color;
    Vec texel;
  };

  static constexpr int kVerticesPerQuad = 6;
  using Triangles = std::array<Vertex, kVerticesPerQuad>;

  static Triangles trianglesOf(const Quad& quad, const Atlas::Slot& slot);

  SDL_Window* window_ = nullptr;
  SDL_Renderer* renderer_ = nullptr;
  Atlas atlas_;
  std::vector<Triangles> triangles_;
};

}  // namespace chainfall::sdl
