#pragma once

#include "chain/rules/blast.h"
#include "chain/rules/currents.h"
#include "chain/rules/flow.h"
#include "chain/rules/position.h"

// The steps of a move that need no random numbers, on a bare position. Game joins them to those that do.
namespace chainfall::chain {

inline constexpr int kDeliveryPoints = 200;

// Match, knock, blast and reward, for a legal chain of these cells that ends on `last` and has this impact.
void strike(const Level& level, Position& position, Bitboard chain, Cell last, const Impact& impact,
            EventLog* log = nullptr);

// Takes the acorns that lie on exits off the board. False if there are none.
bool deliver(Position& position, EventLog* log);

// Fall and Delivery, the currents, and both again.
template <class Fall>
void settle(Position& position, Fall fall, EventLog* log) {
  const auto fallAndDeliver = [&] {
    do fall();
    while (position.board.cargo().any() && deliver(position, log));
  };
  fallAndDeliver();
  if (position.board.currents().none()) return;
  carry(position.board, log);
  fallAndDeliver();
}

// A whole move of a riddle, in which nothing is random.
void playRiddleMove(const Level& level, Position& position, Bitboard chain, Cell last, const Impact& impact,
                    EventLog* log = nullptr);

}  // namespace chainfall::chain
