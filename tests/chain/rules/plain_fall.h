#pragma once

#include <utility>

#include "support/boards.h"

namespace chainfall::chain {

// The rules' "Fall and refill", word for word, on rows of letters. New tokens are pink.
class PlainFall {
 public:
  PlainFall(std::vector<std::string> rows, std::vector<std::string> ground, bool refills = true)
      : rows_(std::move(rows)),
        ground_(std::move(ground)),
        columns_(static_cast<int>(rows_[0].size())),
        height_(static_cast<int>(rows_.size())) {
    for (int pass = 0; pass < height_; ++pass) {
      for (Cell cell = 0; cell < kCellSlots; ++cell) {
        if (open(cell) && open(cell + kStride) && letter(cell + kStride) == '_') {
          std::swap(letter(cell), letter(cell + kStride));
        }
      }
    }
    if (!refills) return;
    for (int row = 0; row < height_; ++row) findFeeders(row);
    for (int row = height_ - 1; row >= 0; --row) {
      for (int roll = columns_; roll >= 0; --roll) {
        for (int column = 0; column < columns_; ++column) {
          if (rolls_[cellAt(column, row)] == roll) fill(cellAt(column, row));
        }
      }
    }
  }
  const std::vector<std::string>& rows() const { return rows_; }

 private:
  char& letter(Cell cell) { return rows_[rowOf(cell)][columnOf(cell)]; }
  bool open(Cell cell) {
    return cell >= 0 && columnOf(cell) < columns_ && rowOf(cell) < height_ &&
           std::string("iIx#").find(letter(cell)) == std::string::npos && ground_[rowOf(cell)][columnOf(cell)] != 'c';
  }
  void supply(Cell cell, Cell feeder, int roll) {
    if (supplied_[cell]) return;
    supplied_[cell] = true;
    feeders_[cell] = feeder;
    rolls_[cell] = roll;
  }

  void findFeeders(int row) {
    for (Cell cell = cellAt(0, row); cell < cellAt(columns_, row); ++cell) {
      if (!open(cell)) continue;
      Cell above = cell - kStride;
      while (above >= 0 && letter(above) == '#') above -= kStride;
      if (above < 0) supply(cell, kNoCell, 0);
      for (const Cell feeder : {cell - kStride, cell - kStride - 1, cell - kStride + 1}) {
        if (open(feeder) && supplied_[feeder]) supply(cell, feeder, 0);
      }
    }
    const auto passed = supplied_;
    for (Cell cell = cellAt(0, row); cell < cellAt(columns_, row); ++cell) {
      for (int roll = 1; roll < columns_; ++roll) {
        for (const int way : {-1, 1}) {
          bool clear = true;
          for (int step = 0; step <= roll; ++step) clear = clear && open(cell + way * step);
          if (clear && passed[cell + way * roll]) supply(cell, cell + way, roll);
        }
      }
    }
  }

  void fill(Cell cell) {
    if (!supplied_[cell] || letter(cell) != '_') return;
    Cell from = cell;
    while (from != kNoCell && letter(from) == '_') from = feeders_[from];
    letter(cell) = from == kNoCell ? 'p' : std::exchange(letter(from), '_');
  }

  std::vector<std::string> rows_;
  std::vector<std::string> ground_;
  int columns_;
  int height_;
  std::array<bool, kCellSlots> supplied_{};
  std::array<Cell, kCellSlots> feeders_{};
  std::array<int, kCellSlots> rolls_{};
};

}  // namespace chainfall::chain
