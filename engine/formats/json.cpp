#include "formats/json.h"

#include "chain/notation.h"
#include "formats/document.h"
#include "formats/play.h"

namespace chainfall::formats {

std::string jsonText(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

Json cellsJson(chain::Bitboard cells) {
  Json names = Json::array();
  for (const chain::Cell cell : cells) names.push_back(chain::cellName(cell));
  return names;
}

Json problemsJson(const Problems& problems) {
  Json list = Json::array();
  for (const Problem& problem : problems) {
    Json parameters = Json::object();
    for (const Parameter& parameter : problem.parameters) {
      parameters[parameter.name] = parameter.number ? Json(*parameter.number) : Json(parameter.text);
    }
    Json json;
    json["severity"] = problem.severityName();
    json["code"] = problem.code.kind().code;
    json["path"] = problem.path;
    json["cell"] = problem.cells.any() ? Json(chain::cellName(problem.cell())) : Json();
    json["message"] = problem.message();
    json["params"] = std::move(parameters);
    json["cells"] = cellsJson(problem.cells);
    list.push_back(std::move(json));
  }
  return list;
}

Json stateJson(const chain::Game& game) {
  Json goals = Json::array();
  for (const chain::Goal& goal : game.level().goals) {
    const chain::Progress progress = game.progress(goal);
    Json json;
    json["current"] = progress.current;
    json["target"] = progress.target;
    goals.push_back(std::move(json));
  }
  Json state;
  state["board"] = chain::boardRows(game.board());
  state["score"] = game.score();
  state["movesLeft"] = game.movesLeft();
  state["goals"] = std::move(goals);
  state["status"] = statusName(game.status());
  state["shuffled"] = game.shuffled();
  return state;
}

std::string stateLine(const chain::Game& game) { return spaced(jsonText(stateJson(game))); }

}  // namespace chainfall::formats
