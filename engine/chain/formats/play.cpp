#include "chain/formats/play.h"

#include <algorithm>

#include "chain/formats/level.h"
#include "chain/formats/problem_kinds.h"
#include "chain/rules/notation.h"
#include "json/document.h"
#include "json/text.h"

namespace chainfall::chain {
namespace {

bool isSeparator(char32_t character) {
  const bool dash = (character >= 0x2010 && character <= 0x2015) || character == 0x2212;
  constexpr std::u32string_view kOthers = U"-,;>\"'→";
  return dash || isSpace(character) || kOthers.find(character) != std::u32string_view::npos;
}

Problems problemAtCell(Code code, Cell cell, std::initializer_list<Parameter> parameters = {}) {
  Problems problems = oneProblem(code, parameters);
  problems[0].parameters.emplace_back("cell", cellName(cell));
  problems[0].cells = {cellName(cell)};
  return problems;
}

Problems offBoard(std::string_view name, const Board& board) {
  const Cell last = cellAt(board.columns() - 1, board.rows() - 1);
  return oneProblem("move-off-board"_code, {{"value", folded(clipped(name))}, {"last", cellName(last)}});
}

// Only the board's size matters.
Reading<Move> readCells(std::string_view text, const Board& board) {
  const auto notAMove = [&] { return oneProblem("move-syntax"_code, {{"value", shownText(trimmed(text))}}); };
  Move move;
  Bitboard used;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view name = rest.substr(0, rest.find_first_not_of("0123456789", 1));
    const char32_t letter = takeCharacter(rest);
    if (isSeparator(letter)) continue;
    const int column = static_cast<int>(letter | 32) - 'a';
    if (column < 0 || column >= 26 || name.size() < 2) return {{}, notAMove()};
    rest.remove_prefix(name.size() - 1);

    const std::optional<std::int64_t> row = wholeNumberOf(name.substr(1), 1, board.rows());
    if (!row || column >= board.columns()) return {{}, offBoard(name, board)};
    const Cell cell = cellAt(column, static_cast<int>(*row) - 1);
    // Found here, because a chain that repeats cells may be longer than a Move can hold.
    if (used.has(cell)) return {{}, problemAtCell("move-repeated"_code, cell)};
    used |= Bitboard::of(cell);
    move.push(cell);
  }
  if (move.empty()) return {{}, notAMove()};
  return {move};
}

Problems explain(Verdict verdict, const Move& move, const Board& board) {
  const Cell cell = verdict.cell;
  const auto colorAt = [&](Cell token) { return nameOf(colorOf(board.at(token))); };
  switch (verdict.fault) {
    case Fault::None: return {};
    case Fault::GameOver: return oneProblem("move-game-over"_code);
    case Fault::OffBoard: return offBoard(cellName(cell), board);
    case Fault::Repeated: return problemAtCell("move-repeated"_code, cell);
    case Fault::TooShort: return oneProblem("move-too-short"_code, {{"count", move.size()}, {"min", kMinLinks}});
    case Fault::NotLinkable:
      return problemAtCell("move-not-linkable"_code, cell,
                           {{"value", quote(std::string(1, letterOf(board.at(cell))))}});
    case Fault::NotTouching: {
      const Cell previous = *(std::find(move.begin(), move.end(), cell) - 1);
      return problemAtCell("move-not-touching"_code, cell, {{"previous", cellName(previous)}});
    }
    case Fault::MixedColors: {
      const auto before = std::make_reverse_iterator(std::find(move.begin(), move.end(), cell));
      const Cell last = *std::find_if(before, std::make_reverse_iterator(move.begin()),
                                      [&](Cell at) { return isToken(board.at(at)); });
      return problemAtCell("move-mixed-colors"_code, cell, {{"color", colorAt(cell)}, {"chainColor", colorAt(last)}});
    }
  }
  return {};
}

}  // namespace

Reading<std::uint32_t> readSeed(std::string_view text) {
  const Json json = text;
  const Value value(json);
  if (const auto seed = value.wholeNumber(0, kMaxSeed)) return {static_cast<std::uint32_t>(*seed)};
  return {
      {},
      oneProblem("bad-number", {{"key", "seed"}, {"value", value.shown()}, {"min", 0}, {"max", kMaxSeed}}, "$.seed")};
}

Reading<Move> readMove(std::string_view text) { return readCells(text, Board(kMaxColumns, kMaxRows)); }

Reading<Move> readLegalMove(std::string_view text, const Game& game) {
  if (game.status() != Status::Playing) return {{}, explain({Fault::GameOver}, {}, game.board())};
  Reading<Move> reading = readCells(text, game.board());
  if (!reading.value) return reading;
  const Verdict verdict = game.judge(*reading.value);
  if (verdict.legal()) return reading;
  return {{}, explain(verdict, *reading.value, game.board())};
}

Json movesJson(const std::vector<Move>& moves) {
  Json texts = Json::array();
  for (const Move& move : moves) texts.push_back(moveText(move));
  return texts;
}

Json stateJson(const Game& game) {
  Json goals = Json::array();
  for (const Goal& goal : game.level().goals) {
    const Progress progress = game.progress(goal);
    Json json;
    json["current"] = progress.current;
    json["target"] = progress.target;
    goals.push_back(std::move(json));
  }
  Json state;
  state["board"] = boardRows(game.board());
  if (game.level().hasGround()) state["ground"] = groundRows(game.board());
  state["score"] = game.score();
  state["movesLeft"] = game.movesLeft();
  state["goals"] = std::move(goals);
  state["status"] = statusName(game.status());
  state["shuffled"] = game.shuffled();
  if (game.level().foe) {
    state["foe"] = foeJson(game.foe());
    state["foe"]["throwsIn"] = game.throwsIn();
  }
  if (game.status() == Status::Won) state["total"] = game.total();
  return state;
}

Json foeJson(const FoeState& foe) {
  Json json;
  json["health"] = foe.health;
  json["weak"] = nameOf(foe.weak);
  json["marks"] = cellNames(foe.marks);
  return json;
}

std::string stateLine(const Game& game) { return jsonText(stateJson(game), Spacing::Wide); }

std::string_view statusName(Status status) {
  constexpr std::string_view kNames[] = {"playing", "won", "lost"};
  return kNames[static_cast<int>(status)];
}

}  // namespace chainfall::chain
