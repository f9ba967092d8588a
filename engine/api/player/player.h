#pragma once

#include "sdl/mixer.h"
#include "sdl/screen.h"
#include "view/scene.h"

namespace chainfall::api {

// What the player's C functions share. Each game owns its scene, and lends it here while it is shown.
struct Player {
  view::Stage stage;
  view::Viewport viewport;
  view::DrawList drawList;
  view::Scene* scene = nullptr;
  sdl::Screen screen;
  sdl::Mixer mixer;

  // Null shows nothing.
  void show(view::Scene* next);
};

Player& player();

}  // namespace chainfall::api
