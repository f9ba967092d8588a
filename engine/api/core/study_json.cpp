#include "api/core/study_json.h"

#include "chain/bots/statistics.h"
#include "chain/design/assessment.h"
#include "chain/design/differences.h"
#include "chain/formats/play.h"
#include "chain/rules/notation.h"

namespace chainfall::api {
namespace {

double fromThousandths(int thousandths) { return thousandths / 1000.0; }

Json revisionJson(const chain::LevelFile& file, const chain::Level& level, int rateBefore, int rate) {
  Json differences = Json::array();
  for (const chain::Difference& difference : chain::differencesBetween(file.rules, level)) {
    differences.push_back({{"kind", chain::kDifferenceNames[static_cast<int>(difference.kind)]},
                           {"subject", difference.subject},
                           {"from", difference.from},
                           {"to", difference.to},
                           {"cells", chain::cellNames(difference.cells)},
                           {"fromCells", chain::cellNames(difference.fromCells)}});
  }
  return {{"level", chain::writeLevel(level, file.json).draft},
          {"differences", std::move(differences)},
          {"stars", level.stars == file.rules.stars ? Json() : Json(level.stars)},
          {"rateBefore", fromThousandths(rateBefore)},
          {"rate", fromThousandths(rate)}};
}

Json tunedJson(const chain::LevelFile& file, const chain::Tuned& tuned, int rateBefore) {
  Json json = revisionJson(file, tuned.level, rateBefore, tuned.rate());
  json["way"] = chain::kWayNames[static_cast<int>(tuned.way)];
  json["games"] = tuned.check.games;
  json["reached"] = tuned.reached;
  json["idleGoals"] = Json::array();
  for (const int goal : chain::idleGoals(tuned.level, tuned.check))
    json["idleGoals"].push_back(tuned.level.goals[goal].subject().name);
  return json;
}

}  // namespace

Json tuningJson(const chain::LevelFile& file, const chain::Tuning& tuning) {
  Json json = tunedJson(file, tuning.gentle, tuning.rateBefore);
  json["movesNeeded"] = tuning.movesNeeded;
  json["choices"] = Json::array();
  for (const chain::Tuned& choice : tuning.choices)
    json["choices"].push_back(tunedJson(file, choice, tuning.rateBefore));
  return json;
}

Json suggestionsJson(const chain::LevelFile& file, const chain::Suggestions& suggestions) {
  Json list = Json::array();
  for (const chain::Suggestion& each : suggestions.list)
    list.push_back(revisionJson(file, each.level, suggestions.rate, each.rate));
  return {{"onTarget", suggestions.onTarget}, {"list", std::move(list)}};
}

Json cellEffectsJson(const std::vector<chain::CellEffect>& effects) {
  Json cells = Json::object();
  for (const chain::CellEffect& effect : effects) {
    if (effect.games > 0)
      cells[chain::cellName(effect.cell)] = effect.real ? Json(fromThousandths(effect.gain)) : Json();
  }
  return cells;
}

Json lossJson(const std::optional<chain::LostGame>& loss) {
  if (!loss) return nullptr;
  return {{"seed", loss->seed}, {"moves", chain::movesJson(loss->moves)}};
}

Json assessmentJson(const chain::Level& level, const chain::Tally& tally) {
  Json shares = Json::array();
  for (const chain::Count wins : chain::starCounts(level, tally)) shares.push_back(chain::shareOf(wins, tally.wins));
  return {{"starShares", std::move(shares)},
          {"fittedStars", chain::fittedStars(level, tally)},
          {"idleGoals", chain::idleGoals(level, tally)}};
}

}  // namespace chainfall::api
