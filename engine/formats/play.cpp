#include "formats/play.h"

#include <algorithm>

#include "chain/notation.h"
#include "formats/document.h"
#include "formats/level.h"
#include "formats/text.h"

namespace chainfall::formats {
namespace {

using chain::Bitboard;
using chain::Cell;
using chain::Fault;

bool isSeparator(char32_t character) {
  const bool dash = (character >= 0x2010 && character <= 0x2015) || character == 0x2212;
  constexpr std::u32string_view kOthers = U"-,;>\"'→";
  return dash || isSpace(character) || kOthers.find(character) != std::u32string_view::npos;
}

Problems problemAtCell(Code code, Cell cell, std::initializer_list<Parameter> parameters = {}) {
  Problems problems = oneProblem(code, parameters);
  problems[0].parameters.emplace_back("cell", chain::cellName(cell));
  problems[0].cells = Bitboard::of(cell);
  return problems;
}

Problems offBoard(std::string_view name, const chain::Board& board) {
  const Cell last = chain::cellAt(board.columns() - 1, board.rows() - 1);
  return oneProblem("move-off-board", {{"value", folded(clipped(name))}, {"last", chain::cellName(last)}});
}

// Only the board's size matters.
Reading<chain::Move> readCells(std::string_view text, const chain::Board& board) {
  const auto notAMove = [&] { return oneProblem("move-syntax", {{"value", quote(clipped(trimmed(text)))}}); };
  chain::Move move;
  Bitboard used;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view name = rest.substr(0, rest.find_first_not_of("0123456789", 1));
    const char32_t letter = takeCharacter(rest);
    if (isSeparator(letter)) continue;
    const int column = static_cast<int>(letter | 32) - 'a';
    if (column < 0 || column >= 26 || name.size() < 2) return {{}, notAMove()};
    rest.remove_prefix(name.size() - 1);

    const std::optional<std::int64_t> row = Value(name.substr(1)).wholeNumber(1, board.rows());
    if (!row || column >= board.columns()) return {{}, offBoard(name, board)};
    const Cell cell = chain::cellAt(column, static_cast<int>(*row) - 1);
    // Found here, because a chain that repeats cells may be longer than a Move can hold.
    if (used.has(cell)) return {{}, problemAtCell("move-repeated", cell)};
    used |= Bitboard::of(cell);
    move.push(cell);
  }
  if (move.empty()) return {{}, notAMove()};
  return {move};
}

Problems explain(chain::Verdict verdict, const chain::Move& move, const chain::Board& board) {
  const Cell cell = verdict.cell;
  const auto colorAt = [&](Cell token) { return colorName(chain::colorOf(board.at(token))); };
  switch (verdict.fault) {
    case Fault::None: return {};
    case Fault::GameOver: return oneProblem("move-game-over");
    case Fault::OffBoard: return offBoard(chain::cellName(cell), board);
    case Fault::Repeated: return problemAtCell("move-repeated", cell);
    case Fault::TooShort: return oneProblem("move-too-short", {{"count", move.size()}, {"min", chain::kMinTokens}});
    case Fault::NotLinkable:
      return problemAtCell("move-not-linkable", cell, {{"value", quote(std::string(1, letterOf(board.at(cell))))}});
    case Fault::NotTouching: {
      const Cell previous = *(std::find(move.begin(), move.end(), cell) - 1);
      return problemAtCell("move-not-touching", cell, {{"previous", chain::cellName(previous)}});
    }
    case Fault::MixedColors: {
      const Cell first = *std::find_if(move.begin(), move.end(), [&](Cell at) { return isToken(board.at(at)); });
      return problemAtCell("move-mixed-colors", cell, {{"color", colorAt(cell)}, {"chainColor", colorAt(first)}});
    }
  }
  return {};
}

}  // namespace

Reading<std::uint32_t> readSeed(std::string_view text) {
  const std::string json = quote(text);
  const Value value(json);
  if (const auto seed = value.wholeNumber(0, kMaxSeed)) return {static_cast<std::uint32_t>(*seed)};
  return {
      {},
      oneProblem("bad-number", {{"key", "seed"}, {"value", value.shown()}, {"min", 0}, {"max", kMaxSeed}}, "$.seed")};
}

Reading<chain::Move> readMove(std::string_view text) {
  return readCells(text, chain::Board(chain::kMaxColumns, chain::kMaxRows));
}

Reading<chain::Move> readLegalMove(std::string_view text, const chain::Game& game) {
  if (game.status() != chain::Status::Playing) return {{}, explain({Fault::GameOver}, {}, game.board())};
  Reading<chain::Move> reading = readCells(text, game.board());
  if (!reading.value) return reading;
  const chain::Verdict verdict = game.judge(*reading.value);
  if (verdict.legal()) return reading;
  return {{}, explain(verdict, *reading.value, game.board())};
}

std::string_view statusName(chain::Status status) {
  constexpr std::string_view kNames[] = {"playing", "won", "lost"};
  return kNames[static_cast<int>(status)];
}

}  // namespace chainfall::formats
