#include "formats/playability.h"

#include "chain/flow.h"
#include "chain/move.h"
#include "chain/notation.h"
#include "formats/level.h"

namespace chainfall::formats {
namespace {

using chain::Bitboard;
using chain::Board;
using chain::Sign;

constexpr std::string_view kBoardPath = "$.board";

std::string cellList(Bitboard cells) {
  constexpr int kMostNamed = 8;
  std::string text;
  int named = 0;
  for (const chain::Cell cell : cells) {
    if (named > 0) text += ", ";
    if (named++ == kMostNamed) return text + "...";
    text += chain::cellName(cell);
  }
  return text;
}

void addCells(Report& report, Code code, Bitboard cells, std::string_view obstacle = {}) {
  if (cells.none()) return;
  const std::string path = itemPath(kBoardPath, chain::rowOf(cells.first()));
  if (obstacle.empty()) {
    report.add(code, path, {{"cells", cellList(cells)}}, cells);
  } else {
    report.add(code, path, {{"cells", cellList(cells)}, {"obstacle", obstacle}}, cells);
  }
}

Bitboard tokenCells(const Board& board) { return board.tokens() | board.cellsOf(Sign::RandomToken); }

}  // namespace

Bitboard sealedForever(const Board& board) {
  Board thawed = board;
  thawed.put(board.ice(), Sign::Empty);
  return chain::flowOf(thawed).sealed;
}

Bitboard neverKnocked(const Board& board) {
  Board rest = board;
  while (true) {
    // Any cell without an obstacle may come to hold a token. A chain needs three such cells, or a bonus beside one.
    const Bitboard free = rest.open() - rest.stones();
    Bitboard linkable = chain::middlesOfThree(free).grown() & free;
    linkable |= board.bonuses().grown() & free;

    Bitboard reached = linkable.sides() & rest.obstacles();
    // A stone that feeds such a cell will flow out to where chains are.
    const chain::Flow flow = chain::flowOf(rest);
    for (const chain::Cell cell : linkable&(flow.supplied - flow.sources)) {
      reached |= Bitboard::of(flow.feederOf(cell)) & rest.stones();
    }
    if (reached.none()) return rest.obstacles();
    rest.put(reached, Sign::Empty);
  }
}

void checkBoard(const Board& board, Report& report) {
  if (board.bonuses().none() && chain::middlesOfThree(tokenCells(board)).none()) {
    report.add("no-chain", kBoardPath);
  } else if (board.cellsOf(Sign::RandomToken).none() && !chain::hasLegalMove(board)) {
    report.add("opening-shuffle", kBoardPath);
  }
  const Bitboard forever = sealedForever(board);
  addCells(report, "sealed-at-start", chain::flowOf(board).sealed - forever);
  addCells(report, "sealed-forever", forever);
}

void checkGoal(const ListedGoal& listed, const BoardReading& board, const std::optional<chain::Palette>& colors,
               Report& report) {
  if (!board.placed) return;
  const auto placed = [&counts = *board.placed](Sign sign) { return counts[static_cast<int>(sign)]; };
  const chain::Goal& goal = listed.goal;
  const std::string path = itemPath("$.goals", listed.index);

  if (goal.type == chain::Goal::Type::Clear) {
    const std::string_view name = obstacleName(goal.obstacle);
    const bool stone = goal.obstacle == chain::Obstacle::Stone;
    if (placed(stone ? Sign::Stone1 : Sign::Ice1) + placed(stone ? Sign::Stone2 : Sign::Ice2) == 0) {
      report.add("no-obstacle", path + ".obstacle", {{"obstacle", name}});
    } else if (board.board) {
      addCells(report, "never-knocked", neverKnocked(*board.board) & board.board->cellsOf(goal.obstacle), name);
    }
  } else if (goal.type == chain::Goal::Type::Collect && colors && !colors->contains(goal.color)) {
    const int tokens = placed(chain::tokenOf(goal.color));
    report.add(tokens < goal.amount ? Code("collect-impossible") : Code("collect-not-refilled"), path + ".color",
               {{"color", colorName(goal.color)}, {"count", goal.amount}, {"placed", tokens}});
  }
}

}  // namespace chainfall::formats
