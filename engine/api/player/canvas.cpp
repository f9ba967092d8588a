#include "api/player/canvas.h"

#include <utility>

#include "api/player/player.h"
#include "formats/json.h"

using chainfall::api::player;
using chainfall::sdl::Load;
using chainfall::view::Scene;

namespace {

Scene* scene() { return player().scene; }

Load loadOf(const Scene* shown) {
  if (shown == nullptr || !shown->animating()) return Load::Resting;
  return shown->busy() ? Load::MovingPieces : Load::Drawing;
}

}  // namespace

int cf_open_canvas() { return player().screen.open() ? 1 : 0; }

int cf_add_sprite(const char* name, std::uint32_t nameSize, const char* svg, std::uint32_t svgSize) {
  return player().screen.addSprite({name, nameSize}, {svg, svgSize}) ? 1 : 0;
}

void cf_resize(int width, int height, float boardX, float boardY, float boardWidth, float boardHeight,
               float pixelRatio) {
  player().viewport = {{1.F * width, 1.F * height}, {{boardX, boardY}, {boardWidth, boardHeight}}, pixelRatio};
  player().screen.resize(width, height);
  if (scene() != nullptr) scene()->resize(player().viewport);
}

const char* cf_layout() {
  chainfall::formats::Json json;
  if (scene() != nullptr) {
    json["x"] = static_cast<int>(scene()->layout().origin.x);
    json["y"] = static_cast<int>(scene()->layout().origin.y);
    json["cell"] = scene()->layout().cell;
  }
  return chainfall::api::answer(chainfall::formats::jsonText(json));
}

void cf_set_reduced_motion(int reduced) { player().stage.reducedMotion = reduced != 0; }

void cf_pointer_down(int id, float x, float y) {
  if (scene() != nullptr) scene()->pointerDown(id, {x, y});
}

void cf_pointer_move(int id, float x, float y) {
  if (scene() != nullptr) scene()->pointerMove(id, {x, y});
}

void cf_pointer_up(int id, float x, float y) {
  if (scene() != nullptr) scene()->pointerUp(id, {x, y});
}

void cf_pointer_cancel(int id) {
  if (scene() != nullptr) scene()->pointerCancel(id);
}

void cf_cancel_gesture() {
  if (scene() != nullptr) scene()->cancel();
}

void cf_frame(float seconds) {
  auto& [stage, viewport, drawList, shown, screen, mixer] = player();
  drawList.begin({});
  if (shown != nullptr) {
    shown->advance(seconds);
    if (screen.prepare(shown->stamps())) shown->draw(drawList);
  }
  screen.draw(drawList);
  for (const std::string& sound : stage.sounds) mixer.play(sound);
  stage.sounds.clear();
  mixer.setLoad(loadOf(shown));
}

int cf_is_animating() { return scene() != nullptr && scene()->animating() ? 1 : 0; }

int cf_is_busy() { return scene() != nullptr && scene()->busy() ? 1 : 0; }

std::uint32_t cf_take_notices() { return std::exchange(player().stage.notices, 0); }

void cf_celebrate() {
  if (scene() != nullptr) scene()->celebrate();
}

void cf_hide_game() { player().show(nullptr); }
