#include "api/player/canvas.h"

#include <utility>

#include "api/common/formats.h"
#include "api/player/player.h"
#include "chain/view/look.h"

using namespace chainfall;
using api::player;

namespace {

Scene* shownScene() { return player().scene; }

std::vector<Sprite> missingSprites() {
  return shownScene() == nullptr ? std::vector<Sprite>{} : player().screen.missing(shownScene()->stamps());
}

}  // namespace

int cf_open_canvas() { return player().screen.open() ? 1 : 0; }

int cf_add_sprite(const char* name, std::uint32_t nameSize, const char* svg, std::uint32_t svgSize) {
  for (Sprite sprite{}; sprite <= chain::kMarkSprite; sprite = sprite + 1) {
    if (nameSize == 0 || chain::nameOf(sprite) != std::string_view(name, nameSize)) continue;
    player().screen.addSprite(sprite, {svg, svgSize});
    return 1;
  }
  return 0;
}

const char* cf_missing_sprites() {
  Json names = Json::array();
  for (const Sprite sprite : missingSprites()) names.push_back(chain::nameOf(sprite));
  return api::answerJson(names);
}

void cf_resize(int width, int height, float boardX, float boardY, float boardWidth, float boardHeight,
               float pixelRatio) {
  player().viewport = {{1.F * width, 1.F * height}, {{boardX, boardY}, {boardWidth, boardHeight}}, pixelRatio};
  player().screen.resize(width, height);
  if (shownScene() != nullptr) shownScene()->resize(player().viewport);
}

const char* cf_layout() {
  Json json;
  if (shownScene() != nullptr) {
    json["x"] = static_cast<int>(shownScene()->layout().origin.x);
    json["y"] = static_cast<int>(shownScene()->layout().origin.y);
    json["cell"] = shownScene()->layout().cell;
  }
  return api::answerJson(json);
}

void cf_set_reduced_motion(int reduced) { player().stage.reducedMotion = reduced != 0; }

void cf_pointer_down(int id, float x, float y) {
  if (shownScene() != nullptr && missingSprites().empty()) shownScene()->pointerDown(id, {x, y});
}

void cf_pointer_move(int id, float x, float y) {
  if (shownScene() != nullptr) shownScene()->pointerMove(id, {x, y});
}

void cf_pointer_up(int id, float x, float y) {
  if (shownScene() != nullptr) shownScene()->pointerUp(id, {x, y});
}

void cf_pointer_cancel(int id) {
  if (shownScene() != nullptr) shownScene()->pointerCancel(id);
}

void cf_cancel_gesture() {
  if (shownScene() != nullptr) shownScene()->cancel();
}

int cf_frame(float seconds) {
  auto& [stage, viewport, drawList, shown, screen] = player();
  drawList.begin({});
  if (shown != nullptr) {
    const bool prepared = screen.prepare(shown->stamps());
    if (prepared || missingSprites().empty()) shown->advance(seconds);
    if (prepared) shown->draw(drawList);
  }
  screen.draw(drawList);
  return static_cast<int>(stage.sounds.size());
}

const char* cf_take_sounds() { return api::answerJson(std::exchange(player().stage.sounds, {})); }

int cf_is_animating() { return shownScene() != nullptr && shownScene()->animating() ? 1 : 0; }

int cf_is_busy() { return shownScene() != nullptr && shownScene()->busy() ? 1 : 0; }

std::uint32_t cf_take_notices() { return std::exchange(player().stage.notices, 0); }

void cf_celebrate() {
  if (shownScene() != nullptr) shownScene()->celebrate();
}

void cf_hide_game() { player().show(nullptr); }
