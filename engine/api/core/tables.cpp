#include "api/core/tables.h"

#include "api/common/formats.h"
#include "chain/formats/attempts.h"
#include "chain/formats/board_reader.h"
#include "chain/formats/labels.h"
#include "chain/formats/pack.h"
#include "chain/formats/problem_kinds.h"
#include "chain/formats/sharing_kinds.h"
#include "chain/formats/upgrade.h"
#include "chain/rules/blast.h"
#include "chain/rules/game.h"
#include "twenty48/formats/problem_kinds.h"
#include "twenty48/rules/board.h"

using namespace chainfall;

namespace {

std::string_view roleName(chain::Role role) {
  switch (role) {
    case chain::Role::Token: return "token";
    case chain::Role::Bonus: return "bonus";
    case chain::Role::Joiner: return "joiner";
    case chain::Role::Obstacle: return "obstacle";
    case chain::Role::Cargo: return "cargo";
    case chain::Role::Nothing: break;
  }
  return "nothing";
}

template <class Kind>
Json rowJson(const Kind& kind) {
  Json json;
  json["letter"] = std::string(1, kind.letter);
  json["name"] = kind.name;
  json["element"] = api::textOrNull(std::string(kind.element));
  json["strength"] = kind.weakensTo == decltype(kind.weakensTo){} ? 1 : 2;
  json["version"] = kind.version;
  return json;
}

Json signsJson() {
  Json rows = Json::array();
  for (const chain::SignKind& kind : chain::kSigns) {
    Json json = rowJson(kind);
    json["role"] = roleName(kind.role);
    json["wall"] = kind.wall;
    json["reward"] = chain::isReward(kind.sign);
    json["usuallyEarnedBy"] = chain::Earns::usual().fewestTokensFor(kind.sign);
    rows.push_back(std::move(json));
  }
  return rows;
}

Json groundsJson() {
  Json rows = Json::array();
  for (const chain::GroundKind& kind : chain::kGrounds) {
    Json json = rowJson(kind);
    json["overToken"] = kind.holdsToken;
    json["carries"] = kind.carries;
    std::string under;
    for (const chain::SignKind& sign : chain::kSigns) {
      if (chain::allows(kind.ground, sign.sign)) under += sign.letter;
    }
    json["allowedUnder"] = under;
    rows.push_back(std::move(json));
  }
  return rows;
}

Json subjectsJson() {
  Json rows = Json::array();
  for (const chain::Subject& subject : chain::kSubjects) {
    const chain::GoalTypeKind& type = chain::kindOf(subject.type);
    Json json;
    json["name"] = subject.name;
    json["type"] = type.name;
    json["subjectKey"] = api::textOrNull(std::string(type.subjectKey));
    json["amountKey"] = api::textOrNull(std::string(type.amountKey));
    json["mostAmount"] = type.mostAmount;
    json["usualAmount"] = type.usualAmount;
    json["takesCount"] = type.takesCount;
    json["version"] = subject.version;
    rows.push_back(std::move(json));
  }
  return rows;
}

Json limitsJson() {
  Json json;
  json["minSide"] = chain::kMinSide;
  json["maxColumns"] = chain::kMaxColumns;
  json["maxRows"] = chain::kMaxRows;
  json["maxMoves"] = chain::kMaxMoves;
  json["minColors"] = chain::kMinColors;
  json["maxGoals"] = chain::kMaxGoals;
  json["maxCount"] = chain::kindOf(chain::GoalType::Collect).mostAmount;
  json["maxTarget"] = chain::kindOf(chain::GoalType::Score).mostAmount;
  json["maxSeed"] = chain::kMaxSeed;
  json["maxNameLength"] = chain::kMaxNameLength;
  json["maxPackLevels"] = chain::kMaxPackLevels;
  json["maxTesterName"] = chain::kMaxTesterName;
  json["maxComment"] = chain::kMaxComment;
  json["maxBytes"] = Limits{}.bytes;
  json["maxTipLength"] = chain::kMaxTipLength;
  json["minThreshold"] = chain::kFewestTokensToEarn;
  json["maxThreshold"] = chain::kMaxCells;
  json["minLinks"] = chain::kMinLinks;
  json["usualWeight"] = chain::kUsualWeight;
  json["maxWeight"] = chain::kMaxWeight;
  json["maxFoeHealth"] = chain::kMaxFoeHealth;
  json["maxMarks"] = chain::kMaxMarks;
  json["maxThrowInterval"] = chain::kMaxThrowInterval;
  json["version"] = chain::kLevelVersion;
  return json;
}

}  // namespace

const char* cf_limits() { return api::answerJson(limitsJson()); }

const char* cf_tables() {
  Json json;
  json["SIGNS"] = signsJson();
  json["GROUNDS"] = groundsJson();
  json["SUBJECTS"] = subjectsJson();
  for (const std::string_view theme : chain::themes()) json["THEMES"].push_back(theme);
  json["LIMITS"] = limitsJson();
  for (const chain::LaterKey& key : chain::kLaterKeys) json["KEY_VERSIONS"][std::string(key.name)] = key.version;
  for (const chain::MissileKind& kind : chain::kMissiles) json["MISSILES"].push_back(kind.name());
  Json& foe = json["USUAL_FOE"];
  foe["health"] = chain::Foe().health;
  foe["throws"] = chain::kindOf(chain::Foe().throws).name();
  foe["count"] = chain::Foe().count;
  foe["every"] = chain::Foe().every;
  Json& points = json["POINTS"];
  points["hit"] = chain::kHitPoints;
  points["delivery"] = chain::kDeliveryPoints;
  points["spareMove"] = chain::kSpareMovePoints;
  points["spareBonus"] = chain::kSpareBonusPoints;
  points["weakColorHarm"] = chain::kWeakColorHarm;
  Json& tiles = json["TWENTY48"];
  tiles["side"] = twenty48::kSide;
  tiles["winningTile"] = twenty48::kWinningTile;
  tiles["largestTile"] = twenty48::kLargestTile;
  return api::answerJson(json);
}

const char* cf_problem_kinds() {
  Json json;
  for (const std::span<const ProblemKind> table : std::initializer_list<std::span<const ProblemKind>>{
           kProblemKinds, chain::kOwnProblemKinds, chain::kSharingProblemKinds, twenty48::kOwnProblemKinds}) {
    for (const ProblemKind& kind : table) json[std::string(kind.key)] = kind.message;
  }
  return api::answerJson(json);
}
