#include "chain/formats/save.h"

#include <algorithm>
#include <limits>

#include "chain/formats/play.h"
#include "chain/formats/problem_kinds.h"
#include "chain/rules/notation.h"
#include "json/text.h"

namespace chainfall::chain {
namespace {

// Room for the largest and deepest level, and a whole game of it.
constexpr Limits kSaveLimits{2 * Limits{}.bytes, Limits{}.depth + 1};
// The `rules` of a game that was begun by one version and went on by another.
constexpr int kMixedRules = 0;
constexpr int kAnyVersion = std::numeric_limits<int>::max();
// More than any game can score or collect, with room for a game more before an int overflows.
constexpr int kMostPoints = 1'000'000'000;
constexpr int kRandomDigits = 16;

Json positionJson(const Level& level, const Position& position) {
  Json json;
  json["board"] = boardRows(position.board);
  if (level.hasGround()) json["ground"] = groundRows(position.board);
  json["random"] = hexText(position.random.state(), kRandomDigits);
  json["score"] = position.score;
  json["movesLeft"] = position.movesLeft;
  json["collected"] = position.collected;
  json["status"] = statusName(position.status);
  json["shuffled"] = position.shuffled;
  if (level.foe) json["foe"] = foeJson(position.foe);
  return json;
}

// Each of these readers says whether its value was sound.

bool readCount(Value value, int most, int& count) {
  count = static_cast<int>(value.wholeNumber(0, most).value_or(-1));
  return count >= 0;
}

std::vector<std::string> textsOf(Value list) {
  std::vector<std::string> texts;
  for (const Value item : list.items()) texts.emplace_back(item.text());
  return texts;
}

bool readRandom(Value value, Random& random) {
  const std::string_view digits = value.text();
  std::uint64_t state = 0;
  for (const char digit : digits) {
    if (hexDigit(digit) < 0) return false;
    state = state << 4 | hexDigit(digit);
  }
  random = Random::fromState(state);
  return digits.size() == kRandomDigits;
}

bool readCollected(Value list, std::array<int, kColorCount>& collected) {
  const std::vector<Value> items = list.items();
  if (items.size() != collected.size()) return false;
  for (std::size_t color = 0; color < items.size(); ++color) {
    if (!readCount(items[color], kMostPoints, collected[color])) return false;
  }
  return true;
}

bool readStatus(Value value, Status& status) {
  for (const Status named : {Status::Playing, Status::Won, Status::Lost}) {
    status = named;
    if (value.text() == statusName(named)) return true;
  }
  return false;
}

bool readFoeState(Value json, FoeState& foe) {
  for (const Value mark : json["marks"].items()) {
    const std::optional<Cell> cell = cellNamed(mark.text());
    if (!cell) return false;
    foe.marks |= Bitboard::of(*cell);
  }
  for (const Color color : Level().colors) {
    foe.weak = color;
    if (json["weak"].text() == nameOf(color)) return readCount(json["health"], kMaxFoeHealth, foe.health);
  }
  return false;
}

std::string_view keyOf(Flaw flaw) {
  switch (flaw) {
    case Flaw::Board: return "position.board";
    case Flaw::Ground: return "position.ground";
    case Flaw::Score: return "position.score";
    case Flaw::MovesLeft: return "position.movesLeft";
    case Flaw::Collected: return "position.collected";
    case Flaw::Foe: return "position.foe";
    case Flaw::Status: return "position.status";
    case Flaw::None: break;
  }
  return "";
}

bool readMoves(Value list, std::vector<Move>& moves) {
  if (!list.isList() || list.size() > kMaxMoves) return false;
  for (const Value item : list.items()) {
    const Reading<Move> move = readMove(item.text());
    if (!move.value) return false;
    moves.push_back(*move.value);
  }
  return true;
}

// The key of the first value that is not sound, or nothing.
std::string_view readPosition(Value json, Save& save) {
  const Level& level = save.level.rules;
  Position& position = save.position;
  if (!json.isObject()) return "position";
  const std::vector<std::string> rows = textsOf(json["board"]);
  if (!boardFromRows(rows)) return "position.board";
  const std::optional<Board> board = boardFromRows(rows, textsOf(json["ground"]));
  if (!board || json["ground"].isList() != level.hasGround()) return "position.ground";
  position.board = *board;
  if (!readRandom(json["random"], position.random)) return "position.random";
  if (!readCount(json["score"], kMostPoints, position.score)) return "position.score";
  const int mostLeft = kMaxMoves - static_cast<int>(save.moves.size());
  if (!readCount(json["movesLeft"], mostLeft, position.movesLeft)) return "position.movesLeft";
  if (!readCollected(json["collected"], position.collected)) return "position.collected";
  if (!readStatus(json["status"], position.status)) return "position.status";
  const std::optional<bool> shuffled = json["shuffled"].truth();
  if (!shuffled) return "position.shuffled";
  position.shuffled = *shuffled;
  if (level.foe && !readFoeState(json["foe"], position.foe)) return "position.foe";
  return keyOf(flawOf(level, position));
}

std::string_view checkReplay(const Save& save) {
  Game game(save.level.rules, save.seed);
  for (const Move& move : save.moves) {
    if (!game.play(move).legal()) return "moves";
  }
  return game.position() == save.position ? "" : "position";
}

Reading<Save> damaged(std::string_view key, std::string_view causePath = "$", const Problems& causes = {}) {
  Problems problems = oneProblem("save-damaged", {{"key", key}}, key == "$" ? "$" : "$." + std::string(key));
  addProblemsAt(problems, causePath, causes);
  return {{}, std::move(problems)};
}

}  // namespace

GameOrder orderOf(const Save& first, const Save& second) {
  const bool sameDeal = first.level.rules == second.level.rules && first.seed == second.seed;
  if (first.practice != second.practice) return GameOrder::Unrelated;
  return sameDeal ? chainfall::orderOf(first.moves, second.moves) : GameOrder::Unrelated;
}

Save rewound(Save save, std::size_t moves) {
  while (save.moves.size() > moves) save.moves.pop_back();
  Game game(save.level.rules, save.seed);
  for (const Move& move : save.moves) game.play(move);
  save.position = game.position();
  save.practice = true;
  return save;
}

std::string writeSave(const Save& save) {
  Json json;
  json["version"] = save.level.version;
  json["rules"] = save.replayable ? kRulesVersion : kMixedRules;
  json["level"] = verbatim(save.level.json);
  json["seed"] = save.seed;
  json["moves"] = movesJson(save.moves);
  json["position"] = positionJson(save.level.rules, save.position);
  if (save.practice) json["practice"] = true;
  return jsonText(json);
}

Reading<Save> readSave(std::string_view bytes) {
  const Reading<Json> document = readDocument(bytes, kSaveLimits);
  if (!document.value) return damaged("$", "$", document.problems);
  const Value root(*document.value);

  const std::optional<std::int64_t> version = root["version"].wholeNumber(1, kAnyVersion);
  if (!version) return damaged("version");
  if (*version > kSaveVersion) {
    return {{}, oneProblem("newer-version", {{"value", root["version"].shown()}, {"max", kSaveVersion}}, "$.version")};
  }
  int rules = 0;
  if (!readCount(root["rules"], kAnyVersion, rules)) return damaged("rules");
  if (!root["level"].exists()) return damaged("level");
  LevelReading level = readLevelIn(root["level"].json());
  if (!level.value) return damaged("level", "$.level", level.problems);
  const std::optional<std::int64_t> seed = root["seed"].wholeNumber(0, kMaxSeed);
  if (!seed) return damaged("seed");

  Save save{.level = std::move(*level.value),
            .seed = static_cast<std::uint32_t>(*seed),
            .replayable = rules == kRulesVersion};
  const std::optional<bool> practice = root["practice"].truth();
  if (root["practice"].exists() && !practice) return damaged("practice");
  save.practice = practice.value_or(false);
  if (!readMoves(root["moves"], save.moves)) return damaged("moves");
  std::string_view badKey = readPosition(root["position"], save);
  if (badKey.empty() && save.replayable) badKey = checkReplay(save);
  if (!badKey.empty()) return damaged(badKey);

  Problems problems = save.replayable ? Problems() : oneProblem("save-other-rules"_code, {}, "$.rules");
  return {std::move(save), std::move(problems)};
}

}  // namespace chainfall::chain
