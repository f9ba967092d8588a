#include "chain/rules/turn.h"

#include "chain/rules/fall.h"

namespace chainfall::chain {
namespace {

// Shares the harm out among the move's tokens, in the order that they went, and ends on the foe's fall.
void logFight(const FoeState& before, const FoeState& after, Bitboard parried, EventLog& log) {
  int health = before.health;
  for (Event& event : log) {
    if (event.kind != Event::Kind::Destroyed) continue;
    event.harm = std::min(health, colorOf(event.sign) == before.weak ? kWeakColorHarm : 1);
    health -= event.harm;
  }
  for (const Cell cell : parried) log.push_back({Event::Kind::Parried, cell});
  if (!after.stands()) log.push_back({Event::Kind::Defeated});
}

void fight(FoeState& foe, const Board& board, Bitboard chain, const Impact& impact, EventLog* log) {
  const FoeState before = foe;
  const Bitboard parried = foe.marks & (chain | impact.covered);
  foe.health = std::max(0, foe.health - harmOf(impact.destroyed(), board.cellsOf(foe.weak)));
  foe.marks = foe.stands() ? foe.marks - parried : Bitboard{};
  if (log != nullptr) logFight(before, foe, parried, *log);
}

}  // namespace

void strike(const Level& level, Position& position, Bitboard chain, Cell last, const Impact& impact, EventLog* log) {
  Board& board = position.board;
  position.score += impact.points();
  for (int color = 0; color < kColorCount; ++color) {
    position.collected[color] += (board.cellsOf(static_cast<Color>(color)) & impact.destroyed()).count();
  }
  if (position.foe.stands()) fight(position.foe, board, chain, impact, log);
  applyImpact(board, chain, impact);
  if (const Sign reward = rewardOf(level.earns, impact); reward != Sign::Empty) {
    board.put(last, reward);
    if (log != nullptr) log->push_back({Event::Kind::Created, last, reward});
  }
}

bool deliver(Position& position, EventLog* log) {
  Board& board = position.board;
  const Bitboard leaving = board.cargo() & exitsOf(board);
  for (const Cell cell : leaving) {
    position.score += kDeliveryPoints;
    if (log != nullptr) log->push_back({Event::Kind::Delivered, cell, board.at(cell), kNoCell, kDeliveryPoints});
  }
  board.put(leaving, Sign::Empty);
  return leaving.any();
}

void playRiddleMove(const Level& level, Position& position, Bitboard chain, Cell last, const Impact& impact,
                    EventLog* log) {
  strike(level, position, chain, last, impact, log);
  settle(
      position, [&] { drop(position.board, log); }, log);
  --position.movesLeft;
  position.status = statusOf(level, position);
}

}  // namespace chainfall::chain
