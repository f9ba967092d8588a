#include "api/player/chain.h"

#include <memory>

#include "api/common/formats.h"
#include "api/player/player.h"
#include "chain/formats/link.h"
#include "chain/formats/play.h"
#include "chain/formats/save.h"
#include "chain/rules/notation.h"
#include "chain/view/scene.h"

using namespace chainfall;
using api::answerJson;

namespace {

struct Session {
  explicit Session(chain::Save from)
      : start(std::move(from)), scene(api::player().stage, chain::Game(start.level.rules, start.position)) {}

  chain::Save save() const {
    chain::Save now = start;
    now.moves.insert(now.moves.end(), scene.moves().begin(), scene.moves().end());
    now.position = scene.game().position();
    return now;
  }

  chain::Save start;
  chain::ChainScene scene;
};

std::unique_ptr<Session> session;

void beginLevel(chain::Save save) {
  session = std::make_unique<Session>(std::move(save));
  api::player().show(&session->scene);
}

Json progressJson(const chain::Progress& progress) {
  Json json;
  json["current"] = progress.current;
  json["target"] = progress.target;
  json["left"] = progress.left();
  return json;
}

}  // namespace

const char* cf_start_level(const char* level, std::uint32_t size, std::uint32_t seed, int overrideSeed) {
  chain::LevelReading reading = chain::readLevel({level, size});
  if (reading.value) {
    const std::uint32_t dealt = overrideSeed != 0 ? seed : reading.value->rules.seed.value_or(seed);
    const chain::Position opening = chain::Game(reading.value->rules, dealt).position();
    beginLevel({.level = std::move(*reading.value), .seed = dealt, .position = opening});
  }
  return answerJson(problemsJson(reading.problems));
}

const char* cf_resume_level(const char* save, std::uint32_t size) {
  Reading<chain::Save> reading = chain::readSave({save, size});
  if (reading.value) beginLevel(std::move(*reading.value));
  return answerJson(problemsJson(reading.problems));
}

int cf_rewind_level(const char* save, std::uint32_t size, std::uint32_t moves) {
  Reading<chain::Save> reading = chain::readSave({save, size});
  if (!reading.value || !reading.value->replayable) return 0;
  // Dealing the pieces in at each step through a game would hide what changed.
  bool& still = api::player().stage.reducedMotion;
  const bool wasStill = std::exchange(still, true);
  beginLevel(chain::rewound(std::move(*reading.value), moves));
  still = wasStill;
  return 1;
}

const char* cf_chain_level() { return api::answer(session ? session->start.level.json : "null"); }

int cf_chain_plays_like(const char* level, std::uint32_t size) {
  const chain::LevelReading other = chain::readLevel({level, size});
  return session && other.value && other.value->rules == session->start.level.rules ? 1 : 0;
}

const char* cf_chain_state() {
  if (!session) return answerJson({});
  const chain::Game& game = session->scene.game();
  Json json = chain::stateJson(game);
  json["stars"] = session->start.practice ? 0 : game.stars();
  json["practice"] = session->start.practice;
  json["stuck"] = game.stuck();
  json["seed"] = session->start.seed;
  json["exits"] = chain::cellNames(session->scene.exits());
  json["reach"]["stars"] = game.starsInReach().stars;
  json["reach"]["within"] = game.starsInReach().within;
  for (int index = 0; index < game.level().goals.size(); ++index)
    json["goals"][index] = progressJson(game.progress(game.level().goals[index]));
  return answerJson(json);
}

const char* cf_chain_tally() {
  Json json;
  if (!session) return answerJson(json);
  json["score"] = session->scene.scoreboard().score();
  for (const chain::Progress& progress : session->scene.scoreboard().goals())
    json["goals"].push_back(progressJson(progress));
  if (const auto& finale = session->scene.finale()) json["spareMoves"] = finale->spareMoves();
  return answerJson(json);
}

const char* cf_chain_drawn() {
  Json json;
  if (!session) return answerJson(json);
  const chain::ChainScene& scene = session->scene;
  json["cells"] = Json::array();
  for (const chain::Cell cell : scene.chain()) json["cells"].push_back(chain::cellName(cell));
  const chain::Game& game = scene.game();
  const chain::Impact impact = impactOf(chain::Survey(game.board(), game.level()), chain::cellsOf(scene.chain()));
  json["tokens"] = impact.matched.count();
  json["legal"] = game.judge(scene.chain()).legal();
  json["reward"] = std::string(1, chain::letterOf(rewardOf(game.level().earns, impact)));
  json["enclosed"] = impact.enclosed.count();
  json["combo"] = impact.combo;
  json["blasted"] = impact.blasted.count();
  json["grows"] = scene.preview().grows();
  json["harm"] = scene.preview().harm();
  json["parried"] = chain::cellNames(scene.preview().parried());
  return answerJson(json);
}

const char* cf_chain_save() { return api::answer(session ? chain::writeSave(session->save()) : "null"); }

const char* cf_chain_challenge(const char* campaignId, std::uint32_t size) {
  if (!session || !session->start.replayable || session->start.practice ||
      session->scene.game().status() != chain::Status::Won) {
    return answerJson({});
  }
  const chain::Save save = session->save();
  return answerJson(chain::challengeLink({save.level, save.seed, save.moves, {campaignId, size}}));
}

int cf_chain_rank(int score, int movesLeft) {
  if (!session) return 0;
  const chain::Result mine = session->scene.game().result();
  const chain::Result theirs{score, movesLeft};
  return mine.beats(theirs) ? 1 : theirs.beats(mine) ? -1 : 0;
}

void cf_chain_set_goal_anchor(int goal, float x, float y) {
  if (session && goal >= 0 && goal < chain::kMaxGoals) session->scene.setGoalAnchor(goal, {x, y});
}

void cf_chain_set_moves_anchor(float x, float y) {
  if (session) session->scene.setMovesAnchor({x, y});
}

int cf_chain_choose(int column, int row) {
  const bool onLargestBoard = column >= 0 && column < chain::kMaxColumns && row >= 0 && row < chain::kMaxRows;
  return session && onLargestBoard && session->scene.choose(chain::cellAt(column, row)) ? 1 : 0;
}

int cf_chain_trace(const char* move, std::uint32_t size, int plays) {
  const std::optional<chain::Move> read = chain::readMove({move, size}).value;
  if (!session || !read) return 0;
  return (plays != 0 ? session->scene.demonstrate(*read) : session->scene.hint(*read)) ? 1 : 0;
}
