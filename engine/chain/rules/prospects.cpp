#include "chain/rules/prospects.h"

#include "chain/rules/blast.h"
#include "chain/rules/flow.h"

namespace chainfall::chain {
namespace {

Board withoutBreakableWalls(Board board) {
  board.put(board.obstacles() & board.walls(), Sign::Empty);
  board.put(board.caged(), Ground::Bare);
  return board;
}

// The cells whose feeder may change as walls break or grow. Any neighbour in their row or above may come to feed them.
Bitboard unsettledCells(const Board& board, const Flow& cleared) {
  const Bitboard cells = Bitboard::all() - board.cellsOf(Sign::NoCell);
  if (board.spreaders().any()) return cells;
  Bitboard changed = board.walls() & cells;
  for (int rowIndex = 1; rowIndex < board.rows(); ++rowIndex) {
    const Bitboard row = cells & Bitboard::ofRow(rowIndex);
    const Bitboard steady = cleared.sources | (cleared.supplied - changed).down();
    if ((changed & (Bitboard::ofRow(rowIndex - 1) | row)).any()) changed |= row - steady;
  }
  return changed;
}

// Where pieces on these cells may ever drop or flow to, these cells included.
Bitboard downstream(Bitboard cells, const Board& board) {
  const Board cleared = withoutBreakableWalls(board);
  const Flow flow = flowOf(cleared);
  const Bitboard unsettled = unsettledCells(board, flow);
  for (Bitboard before; before != cells;) {
    before = cells;
    const Bitboard level = cells | cells.down();
    cells |= (cells.down() & cleared.open()) | ((level.left() | level.right()) & unsettled);
    const Bitboard carried = cells & board.currents();
    cells |= (carried.left() | carried.right()) & board.currents();
    for (const Cell cell : flow.supplied - flow.sources - cells) {
      if (cells.has(flow.feederOf(cell))) cells |= Bitboard::of(cell);
    }
  }
  return cells;
}

// Any cell without an obstacle may come to hold a token. A chain needs three such cells, or a bonus beside one.
Bitboard chainCells(const Board& board) {
  const Bitboard free = Bitboard::all() - board.cellsOf(Sign::NoCell) - board.obstacles();
  return (middlesOfThree(free) | board.bonuses()).grown() & free;
}

Bitboard knockable(const Board& board, Bitboard chains) {
  Bitboard reached = chains.sides() & board.obstacles();
  // A stone that feeds such a cell, or that a current moves, may come out to where chains are.
  const Flow flow = flowOf(board);
  if (board.currents().any()) reached |= board.obstacles() - board.walls();
  for (const Cell cell : chains&(flow.supplied - flow.sources)) {
    reached |= Bitboard::of(flow.feederOf(cell)) & board.obstacles();
  }
  return reached;
}

// What the board's bonuses, and those that its chains may earn, could cover from anywhere that they may get to.
Bitboard blastable(const Board& board, const Level& level, Bitboard chains) {
  const Earns& earns = level.earns;
  Bitboard covered = level.hasRings() ? enclosedBy(chains) : Bitboard{};
  for (const SignKind& kind : kSigns) {
    if (!isBonus(kind.sign)) continue;
    Bitboard places = board.cellsOf(kind.sign);
    const int fewest = earns.ringReward() == kind.sign ? 1 : earns.fewestTokensFor(kind.sign);
    for (Bitboard rest = fewest > 0 ? chains : Bitboard{}; rest.any();) {
      const Bitboard group = joinedTo(Bitboard::of(rest.first()), rest);
      if (group.count() >= fewest) places |= group;
      rest -= group;
    }
    // Wherever it lands, it also lets the cells beside it be linked.
    for (const Cell cell : downstream(places, board))
      covered |= blastArea(kind.sign, cell, level.combos, Bitboard::all()) | Bitboard::of(cell).grown();
  }
  return covered;
}

// Breaks whatever `reach` says can be reached, until that opens nothing more.
template <class Reacher>
Board wornDown(Board board, Reacher reach) {
  for (Board before; before != board;) {
    before = board;
    const Bitboard chains = chainCells(board);
    const Bitboard reached = reach(before, chains);
    board.put(reached - board.obstacles() - board.currents(), Ground::Bare);
    board.put((reached | knockable(before, chains)) & board.obstacles(), Sign::Empty);
  }
  return board;
}

}  // namespace

bool mayHaveChain(const Board& board) {
  return board.bonuses().any() || middlesOfThree(board.linkable() | board.cellsOf(Sign::RandomToken)).any();
}

bool mayHaveRing(const Board& board) {
  const Bitboard cells = Bitboard::all() - board.cellsOf(Sign::NoCell);
  return enclosedBy(cells).any() || (cells.left() & cells.right() & cells.up() & cells.down()).any();
}

Bitboard sealedForever(const Board& board) { return flowOf(withoutBreakableWalls(board)).sealed; }

Bitboard neverKnocked(const Board& board) {
  return wornDown(board, [](const Board& /*board*/, Bitboard chains) { return chains; }).obstacles();
}

Bitboard neverScraped(const Level& level) {
  if (level.board.scrapable().none()) return {};
  const auto reach = [&](const Board& board, Bitboard chains) { return chains | blastable(board, level, chains); };
  return wornDown(level.board, reach).scrapable();
}

Bitboard neverDelivered(const Board& board) {
  Bitboard stranded;
  for (const Cell acorn : board.cargo()) {
    if ((downstream(Bitboard::of(acorn), board) & exitsOf(board)).none()) stranded |= Bitboard::of(acorn);
  }
  return stranded;
}

Bitboard hanging(const Board& board) { return board.pieces() & board.empties().up(); }

}  // namespace chainfall::chain
