#include "formats/save.h"

#include <algorithm>
#include <limits>

#include "chain/notation.h"
#include "formats/fields.h"
#include "formats/play.h"
#include "formats/text.h"

namespace chainfall::formats {
namespace {

using chain::Status;

// Room for the largest and deepest level, and a whole game of it.
constexpr Limits kSaveLimits{2 * Limits{}.bytes, Limits{}.depth + 1};
// The `rules` of a game that was begun by one version and went on by another.
constexpr int kMixedRules = 0;
constexpr int kAnyVersion = std::numeric_limits<int>::max();
// More than any game can score or collect, with room for a game more before an int overflows.
constexpr int kMostPoints = 1'000'000'000;
constexpr int kRandomDigits = 16;

std::string positionJson(const chain::Position& position) {
  std::string rows = "[";
  for (const std::string& row : chain::boardRows(position.board)) appendItem(rows, quote(row));
  std::string collected = "[";
  for (const int count : position.collected) appendItem(collected, std::to_string(count));
  std::string json = "{";
  appendMember(json, "board", rows += ']');
  appendMember(json, "random", quote(hexText(position.random.state(), kRandomDigits)));
  appendMember(json, "score", std::to_string(position.score));
  appendMember(json, "movesLeft", std::to_string(position.movesLeft));
  appendMember(json, "collected", collected += ']');
  appendMember(json, "status", quote(statusName(position.status)));
  appendMember(json, "shuffled", position.shuffled ? "true" : "false");
  return json += '}';
}

// Each of these readers says whether its value was sound.

bool readCount(Value value, int most, int& count) {
  count = static_cast<int>(value.wholeNumber(0, most).value_or(-1));
  return count >= 0;
}

bool readBoard(Value list, const chain::Board& start, chain::Board& board) {
  std::vector<std::string> rows;
  for (const Value row : list.items(chain::kMaxRows + 1)) rows.push_back(row.text());
  board = chain::boardFromRows(rows).value_or(chain::Board());
  // Whatever the rules, a board keeps its shape and gains no obstacle.
  return board.columns() == start.columns() && board.rows() == start.rows() &&
         board.cellsOf(chain::Sign::NoCell) == start.cellsOf(chain::Sign::NoCell) &&
         board.cellsOf(chain::Sign::RandomToken).none() && (board.ice() - start.ice()).none() &&
         board.stones().count() <= start.stones().count();
}

bool readRandom(Value value, Random& random) {
  const std::string digits = value.text();
  std::uint64_t state = 0;
  for (const char digit : digits) {
    if (hexDigit(digit) < 0) return false;
    state = state << 4 | hexDigit(digit);
  }
  random = Random::fromState(state);
  return digits.size() == kRandomDigits;
}

bool readCollected(Value list, std::array<int, chain::kColorCount>& collected) {
  const std::vector<Value> items = list.items(chain::kColorCount + 1);
  if (items.size() != collected.size()) return false;
  for (std::size_t color = 0; color < items.size(); ++color) {
    if (!readCount(items[color], kMostPoints, collected[color])) return false;
  }
  return true;
}

// A status that the rest of the position bears out.
bool readStatus(Value value, const chain::Level& level, chain::Position& position) {
  const chain::Game game(level, position);
  const bool goalsMet = std::all_of(level.goals.begin(), level.goals.end(),
                                    [&](const chain::Goal& goal) { return game.progress(goal).met(); });
  const bool canMove = position.movesLeft > 0 && chain::hasLegalMove(position.board);
  position.status = goalsMet ? Status::Won : canMove ? Status::Playing : Status::Lost;
  return value.text() == statusName(position.status);
}

bool readMoves(Value list, std::vector<chain::Move>& moves) {
  for (const Value item : list.items(chain::kMaxMoves + 1)) {
    const Reading<chain::Move> move = readMove(item.text());
    if (!move.value) return false;
    moves.push_back(*move.value);
  }
  return list.isList() && moves.size() <= chain::kMaxMoves;
}

// The key of the first value that is not sound, or nothing.
std::string_view readPosition(Value json, Save& save) {
  const chain::Level& level = save.level.rules;
  chain::Position& position = save.position;
  if (!json.isObject()) return "position";
  if (!readBoard(json["board"], level.board, position.board)) return "position.board";
  if (!readRandom(json["random"], position.random)) return "position.random";
  if (!readCount(json["score"], kMostPoints, position.score)) return "position.score";
  const int mostLeft = std::min(level.moves, chain::kMaxMoves - static_cast<int>(save.moves.size()));
  if (!readCount(json["movesLeft"], mostLeft, position.movesLeft)) return "position.movesLeft";
  if (!readCollected(json["collected"], position.collected)) return "position.collected";
  if (!readStatus(json["status"], level, position)) return "position.status";
  const std::string_view shuffled = json["shuffled"].json();
  position.shuffled = shuffled == "true";
  return position.shuffled || shuffled == "false" ? "" : "position.shuffled";
}

std::string_view checkReplay(const Save& save) {
  chain::Game game(save.level.rules, save.seed);
  for (const chain::Move& move : save.moves) {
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

std::string writeSave(const Save& save) {
  std::string moves = "[";
  for (const chain::Move& move : save.moves) appendItem(moves, quote(chain::moveText(move)));
  std::string json = "{";
  appendMember(json, "version", std::to_string(kSaveVersion));
  appendMember(json, "rules", std::to_string(save.replayable ? chain::kRulesVersion : kMixedRules));
  appendMember(json, "level", save.level.json);
  appendMember(json, "seed", std::to_string(std::int64_t{save.seed}));
  appendMember(json, "moves", moves += ']');
  appendMember(json, "position", positionJson(save.position));
  return json += '}';
}

Reading<Save> readSave(std::string_view bytes) {
  const Reading<std::string> document = readDocument(bytes, kSaveLimits);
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
  LevelReading level = readLevel(root["level"]);
  if (!level.value) return damaged("level", "$.level", level.problems);
  const std::optional<std::int64_t> seed = root["seed"].wholeNumber(0, kMaxSeed);
  if (!seed) return damaged("seed");

  Save save{.level = std::move(*level.value),
            .seed = static_cast<std::uint32_t>(*seed),
            .replayable = rules == chain::kRulesVersion};
  if (!readMoves(root["moves"], save.moves)) return damaged("moves");
  std::string_view badKey = readPosition(root["position"], save);
  if (badKey.empty() && save.replayable) badKey = checkReplay(save);
  if (!badKey.empty()) return damaged(badKey);

  Problems problems = save.replayable ? Problems() : oneProblem("save-other-rules", {}, "$.rules");
  return {std::move(save), std::move(problems)};
}

}  // namespace chainfall::formats
