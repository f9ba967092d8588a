#pragma once

#include "chain/events.h"
#include "chain/move.h"

namespace chainfall::chain {

inline constexpr int kChainStepPoints = 10;
inline constexpr int kBlastedTokenPoints = 20;
inline constexpr int kHitPoints = 50;

constexpr int chainPoints(int tokens) { return kChainStepPoints * tokens * (tokens + 1) / 2; }

// The cells that a bonus covers from where it stands.
constexpr Bitboard blastArea(Sign bonus, Cell cell) {
  return bonus == Sign::Rocket ? Bitboard::ofRow(rowOf(cell)) : Bitboard::of(cell).grown().grown();
}

// What a chain's match, knock and blasts come to. It depends on the chain's cells, not on their order.
struct Impact {
  Bitboard matched;   // the chain's tokens
  Bitboard blasted;   // other tokens destroyed
  Bitboard fired;     // bonuses that went off
  Bitboard covered;   // every cell under a blast
  Bitboard hit;       // obstacles that lost one strength or more
  Bitboard hitTwice;  // those that lost two

  constexpr int points() const {
    return chainPoints(matched.count()) + kBlastedTokenPoints * blasted.count() +
           kHitPoints * (hit.count() + hitTwice.count());
  }
};

// Changes nothing, so it also serves the bots' search and the preview of a move.
Impact impactOf(const Board& board, Bitboard chain);

// The same, with each step written to the log in the order that it happens.
Impact impactOf(const Board& board, const Move& move, EventLog& log);

void applyImpact(Board& board, const Impact& impact);

}  // namespace chainfall::chain
