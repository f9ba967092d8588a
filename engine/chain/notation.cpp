#include "chain/notation.h"

namespace chainfall::chain {
namespace {

constexpr std::string_view kLetters = "_rgbyp-*sSiI#.";
static_assert(kLetters.size() == kSignCount);

}  // namespace

char letterOf(Sign sign) { return kLetters[static_cast<int>(sign)]; }

std::optional<Sign> signOf(char letter) {
  const std::size_t index = kLetters.find(letter);
  if (index == std::string_view::npos) return std::nullopt;
  return static_cast<Sign>(index);
}

std::string cellName(Cell cell) { return static_cast<char>('a' + columnOf(cell)) + std::to_string(rowOf(cell) + 1); }

std::optional<Cell> cellNamed(std::string_view name) {
  for (const Cell cell : Bitboard::all()) {
    if (cellName(cell) == name) return cell;
  }
  return std::nullopt;
}

std::string moveText(const Move& move) {
  std::string text;
  for (const Cell cell : move) {
    if (!text.empty()) text += '-';
    text += cellName(cell);
  }
  return text;
}

std::vector<std::string> boardRows(const Board& board) {
  std::vector<std::string> rows(board.rows());
  for (int row = 0; row < board.rows(); ++row) {
    for (int column = 0; column < board.columns(); ++column) rows[row] += letterOf(board.at(cellAt(column, row)));
  }
  return rows;
}

std::optional<Board> boardFromRows(const std::vector<std::string>& rows) {
  if (rows.size() < kMinSide || rows.size() > kMaxRows) return std::nullopt;
  const std::size_t columns = rows.front().size();
  if (columns < kMinSide || columns > kMaxColumns) return std::nullopt;
  Board board(static_cast<int>(columns), static_cast<int>(rows.size()));
  for (int row = 0; row < board.rows(); ++row) {
    if (rows[row].size() != columns) return std::nullopt;
    for (int column = 0; column < board.columns(); ++column) {
      const std::optional<Sign> sign = signOf(rows[row][column]);
      if (!sign) return std::nullopt;
      board.put(cellAt(column, row), *sign);
    }
  }
  return board;
}

}  // namespace chainfall::chain
