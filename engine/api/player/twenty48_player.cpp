#include "api/player/twenty48_player.h"

#include <memory>

#include "api/player/player.h"
#include "formats/json.h"
#include "formats/twenty48_play.h"
#include "formats/twenty48_save.h"
#include "view/twenty48_scene.h"

using namespace chainfall;

namespace {

std::unique_ptr<view::Twenty48Scene> scene;

void begin(twenty48::Game game) {
  scene = std::make_unique<view::Twenty48Scene>(api::player().stage, std::move(game));
  api::player().show(scene.get());
}

bool isDirection(int direction) { return direction >= 0 && direction < std::ssize(twenty48::kDirections); }

}  // namespace

void cf_twenty48_start(std::uint32_t seed) { begin(twenty48::Game(seed)); }

const char* cf_twenty48_resume(const char* save, std::uint32_t size) {
  formats::Reading<twenty48::Game> reading = formats::readTwenty48Save({save, size});
  if (reading.value) begin(std::move(*reading.value));
  return api::answer(formats::jsonText(formats::problemsJson(reading.problems)));
}

const char* cf_twenty48_save() { return api::answer(scene ? formats::writeTwenty48Save(scene->game()) : "null"); }

const char* cf_twenty48_state() {
  if (!scene) return api::answer("null");
  const twenty48::Game& game = scene->game();
  std::string json = formats::twenty48State(game.model(), scene->lastMove());
  json.back() = ',';
  json += game.model().canMove() ? R"("canMove":true,"moves":)" : R"("canMove":false,"moves":)";
  json += std::to_string(static_cast<int>(game.moves().size()));
  json += R"(,"merged":[)";
  for (const twenty48::Event& event : scene->lastMove()) {
    if (event.kind != twenty48::Event::Kind::Merged) continue;
    if (json.back() != '[') json += ',';
    json += std::to_string(event.value);
  }
  return api::answer(json += "]}");
}

int cf_twenty48_move(int direction) {
  return scene && isDirection(direction) && scene->move(twenty48::kDirections[direction]) ? 1 : 0;
}

int cf_twenty48_undo() { return scene && scene->undo() ? 1 : 0; }

void cf_twenty48_hint(int direction) {
  if (scene && isDirection(direction)) scene->hint(twenty48::kDirections[direction]);
}
