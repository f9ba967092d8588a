#include "api/player/chain.h"

#include <memory>

#include "api/player/player.h"
#include "chain/notation.h"
#include "formats/json.h"
#include "formats/link.h"
#include "formats/play.h"
#include "formats/save.h"
#include "view/chain_scene.h"

using namespace chainfall;
using formats::Json;

namespace {

struct Session {
  explicit Session(formats::Save from)
      : start(std::move(from)), scene(api::player().stage, chain::Game(start.level.rules, start.position)) {}

  formats::Save save() const {
    formats::Save now = start;
    now.moves.insert(now.moves.end(), scene.moves().begin(), scene.moves().end());
    now.position = scene.game().position();
    return now;
  }

  formats::Save start;
  view::ChainScene scene;
};

std::unique_ptr<Session> session;

void begin(formats::Save save) {
  session = std::make_unique<Session>(std::move(save));
  api::player().show(&session->scene);
}

const char* answerJson(const Json& json) { return api::answer(formats::jsonText(json)); }

}  // namespace

const char* cf_start_level(const char* level, std::uint32_t size, std::uint32_t seed, int overrideSeed) {
  formats::LevelReading reading = formats::readLevel({level, size});
  if (reading.value) {
    const std::uint32_t dealt = overrideSeed != 0 ? seed : reading.value->rules.seed.value_or(seed);
    const chain::Position opening = chain::Game(reading.value->rules, dealt).position();
    begin({.level = std::move(*reading.value), .seed = dealt, .position = opening});
  }
  return answerJson(formats::problemsJson(reading.problems));
}

const char* cf_resume_level(const char* save, std::uint32_t size) {
  formats::Reading<formats::Save> reading = formats::readSave({save, size});
  if (reading.value) begin(std::move(*reading.value));
  return answerJson(formats::problemsJson(reading.problems));
}

const char* cf_chain_level() { return api::answer(session ? session->start.level.json : "null"); }

int cf_chain_plays_like(const char* level, std::uint32_t size) {
  const formats::LevelReading other = formats::readLevel({level, size});
  return session && other.value && other.value->rules == session->start.level.rules ? 1 : 0;
}

const char* cf_chain_state() {
  if (!session) return answerJson({});
  const chain::Game& game = session->scene.game();
  Json json = formats::stateJson(game);
  json["stars"] = game.stars();
  json["stuck"] = game.stuck();
  return answerJson(json);
}

const char* cf_chain_tally() {
  Json json;
  if (!session) return answerJson(json);
  json["score"] = session->scene.tally().score();
  for (const chain::Progress& progress : session->scene.tally().goals()) {
    Json goal;
    goal["current"] = progress.current;
    goal["target"] = progress.target;
    json["goals"].push_back(goal);
  }
  return answerJson(json);
}

const char* cf_chain_drawn() {
  Json json;
  if (!session) return answerJson(json);
  const view::ChainScene& scene = session->scene;
  json["cells"] = Json::array();
  for (const chain::Cell cell : scene.chain()) json["cells"].push_back(chain::cellName(cell));
  const int tokens = (chain::cellsOf(scene.chain()) & scene.game().board().tokens()).count();
  json["tokens"] = tokens;
  json["legal"] = scene.game().judge(scene.chain()).legal();
  json["reward"] = std::string(1, chain::letterOf(chain::rewardFor(tokens)));
  return answerJson(json);
}

const char* cf_chain_save() { return api::answer(session ? formats::writeSave(session->save()) : "null"); }

const char* cf_chain_challenge(const char* campaignId, std::uint32_t size) {
  if (!session || !session->start.replayable || session->scene.game().status() != chain::Status::Won) {
    return answerJson({});
  }
  const formats::Save save = session->save();
  return answerJson(formats::challengeLink({save.level, save.seed, save.moves, {campaignId, size}}));
}

void cf_chain_set_goal_anchor(int goal, float x, float y) {
  if (session && goal >= 0 && goal < chain::kMaxGoals) session->scene.setGoalAnchor(goal, {x, y});
}

int cf_chain_choose(int column, int row) {
  const bool onLargestBoard = column >= 0 && column < chain::kMaxColumns && row >= 0 && row < chain::kMaxRows;
  return session && onLargestBoard && session->scene.choose(chain::cellAt(column, row)) ? 1 : 0;
}

int cf_chain_trace(const char* move, std::uint32_t size, int plays) {
  const std::optional<chain::Move> read = formats::readMove({move, size}).value;
  if (!session || !read) return 0;
  return (plays != 0 ? session->scene.demonstrate(*read) : session->scene.hint(*read)) ? 1 : 0;
}
