#include "chain/rules/flow.h"

namespace chainfall::chain {
namespace {

void feed(Flow& flow, Bitboard cells, int offset, int roll = 0) {
  flow.supplied |= cells;
  for (const Cell cell : cells) {
    flow.feeders[cell] = static_cast<std::int8_t>(cell + offset);
    flow.rolls[cell] = static_cast<std::int8_t>(roll);
  }
}

// Spreads outward from the row's supplied cells a step at a time, so each cell finds the nearest; left wins a tie.
void feedAlongRow(Flow& flow, Bitboard row) {
  for (int roll = 1;; ++roll) {
    const Bitboard waiting = row - flow.supplied;
    const Bitboard fromLeft = waiting & flow.supplied.right();
    const Bitboard fromRight = (waiting & flow.supplied.left()) - fromLeft;
    if ((fromLeft | fromRight).none()) return;
    feed(flow, fromLeft, -1, roll);
    feed(flow, fromRight, 1, roll);
    flow.rolling |= fromLeft | fromRight;
  }
}

}  // namespace

Flow flowOf(const Board& board) {
  Flow flow;
  flow.feeders.fill(kNoCell);
  const Bitboard open = board.open();
  const Bitboard noCells = board.cellsOf(Sign::NoCell);
  Bitboard underSky = Bitboard::ofRow(0);
  for (int rowIndex = 0; rowIndex < board.rows(); ++rowIndex) {
    const Bitboard row = open & Bitboard::ofRow(rowIndex);
    const Bitboard underSupplied = flow.supplied.down();
    flow.sources |= row & underSky;
    flow.supplied |= row & underSky;
    underSky = (underSky & noCells).down();
    flow.fedFromAbove |= (row - flow.supplied) & underSupplied;
    flow.supplied |= flow.fedFromAbove;
    if ((row - flow.supplied).none()) continue;
    feed(flow, (row - flow.supplied) & underSupplied.right(), -kStride - 1);
    feed(flow, (row - flow.supplied) & underSupplied.left(), -kStride + 1);
    feedAlongRow(flow, row);
  }
  flow.sealed = open - flow.supplied;
  return flow;
}

Bitboard exitsOf(const Board& board) {
  const Bitboard cells = Bitboard::all() - board.cellsOf(Sign::NoCell);
  Bitboard aboveCell = cells.up();
  for (const int rows : {1, 2, 4, 4}) aboveCell |= aboveCell.up(rows);
  return cells - aboveCell;
}

}  // namespace chainfall::chain
