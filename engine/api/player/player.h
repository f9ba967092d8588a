#pragma once

#include "scene/scene.h"
#include "sdl/screen.h"

namespace chainfall::api {

// What the player's C functions share. Each game owns its scene, and lends it here while it is shown.
struct Player {
  Stage stage;
  Viewport viewport;
  DrawList drawList;
  Scene* scene = nullptr;
  sdl::Screen screen;

  // Null shows nothing.
  void show(Scene* next);
};

Player& player();

}  // namespace chainfall::api
