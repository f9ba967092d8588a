#include "chain/rules/currents.h"

#include <algorithm>

namespace chainfall::chain {
namespace {

Event carriedEvent(Bitboard run, Ground arrow) {
  Event event{.kind = Event::Kind::Carried, .cell = run.first(), .ground = arrow};
  for (const Cell cell : run) event.path.push_back(cell);
  if (kindOf(arrow).carries < 0) std::reverse(event.path.begin(), event.path.end());
  event.targets = event.path;
  std::rotate(event.targets.begin(), event.targets.begin() + 1, event.targets.end());
  return event;
}

}  // namespace

Bitboard loneArrows(const Board& board) {
  Bitboard lone;
  for (const Ground arrow : {Ground::CurrentLeft, Ground::CurrentRight}) {
    const Bitboard cells = board.cellsOf(arrow);
    lone |= cells - cells.left() - cells.right();
  }
  return lone;
}

Cell carriedTo(const Board& board, Cell cell) {
  const Ground arrow = board.groundAt(cell);
  const int step = kindOf(arrow).carries;
  const auto isInRun = [&](Cell other) { return board.contains(other) && board.groundAt(other) == arrow; };
  if (isInRun(cell + step)) return cell + step;
  while (isInRun(cell - step)) cell -= step;
  return cell;
}

void carry(Board& board, EventLog* log) {
  for (const Ground arrow : {Ground::CurrentLeft, Ground::CurrentRight}) {
    const bool rightward = kindOf(arrow).carries > 0;
    for (Bitboard rest = board.cellsOf(arrow) - board.walls(); rest.any();) {
      const Cell left = rest.first();
      Cell right = left;
      while (rest.has(right + 1)) ++right;
      const Bitboard run = Bitboard::ofRow(rowOf(left), (2U << columnOf(right)) - (1U << columnOf(left)));
      rest -= run;
      if (left == right) continue;
      const Cell last = rightward ? right : left;
      const Sign comesRound = board.at(last);
      board.slide(run - Bitboard::of(last), rightward);
      board.put(rightward ? left : right, comesRound);
      if (log != nullptr) log->push_back(carriedEvent(run, arrow));
    }
  }
}

}  // namespace chainfall::chain
