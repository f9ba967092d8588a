#pragma once

#include "chain/rules/events.h"
#include "chain/rules/level.h"
#include "chain/rules/move.h"

namespace chainfall::chain {

inline constexpr int kChainStepPoints = 10;
inline constexpr int kBlastedTokenPoints = 20;
inline constexpr int kHitPoints = 50;

constexpr int chainPoints(int tokens) { return kChainStepPoints * tokens * (tokens + 1) / 2; }

inline constexpr auto kBombAreas = [] {
  std::array<Bitboard, kCellSlots> areas{};
  for (const Cell cell : Bitboard::all()) areas[cell] = Bitboard::of(cell).grown().grown();
  return areas;
}();

// The cells that a piece covers from where it stands, if it is a bonus. `colored` is what a nova is aimed at.
constexpr Bitboard blastArea(Sign sign, Cell cell, bool large = false, Bitboard colored = {}) {
  const auto cross = [&] { return Bitboard::ofRow(rowOf(cell)) | Bitboard::ofColumn(columnOf(cell)); };
  switch (kindOf(sign).reach) {
    case Reach::Row: return large ? cross() : Bitboard::ofRow(rowOf(cell));
    case Reach::Column: return large ? cross() : Bitboard::ofColumn(columnOf(cell));
    case Reach::Square: return large ? kBombAreas[cell].grown() : kBombAreas[cell];
    case Reach::Color: return large ? colored | colored.sides() : colored;
    case Reach::None: break;
  }
  return {};
}

// The tokens that a nova covers: those of the colours of `linked`, or if that is empty, of the commonest colour.
Bitboard novaTargets(const Board& board, Bitboard linked);

// The places outside a chain from which no path of side steps leads off the board without crossing it.
constexpr Bitboard enclosedBy(Bitboard chain) {
  // The first enclosed place has the chain above it and to its left, and the last below it and to its right.
  if (((chain.down() & chain.right()) - chain).none() || ((chain.up() & chain.left()) - chain).none()) return {};
  // Only a place with the chain somewhere above it and somewhere below can be enclosed, and few have.
  Bitboard below = chain;
  Bitboard above = chain;
  for (const int rows : {1, 2, 4, 2}) {
    below |= below.down(rows);
    above |= above.up(rows);
  }
  constexpr Bitboard kAll = Bitboard::all();
  Bitboard inside = (below & above & kAll.left() & kAll.right()) - chain;
  while (true) {
    const Bitboard leaking = (kAll - chain - inside).sides() & inside;
    if (leaking.none()) return inside;
    inside -= leaking;
  }
}

// The health that these destroyed tokens take from a foe.
constexpr int harmOf(Bitboard destroyed, Bitboard weakTokens) {
  return destroyed.count() + (kWeakColorHarm - 1) * (destroyed & weakTokens).count();
}

// What a chain's match, knock and blasts come to. It depends on the chain's cells, not on their order.
struct Impact {
  Bitboard matched;    // the chain's tokens
  Bitboard blasted;    // other tokens destroyed
  Bitboard fired;      // bonuses that went off
  Bitboard covered;    // every cell under a blast
  Bitboard hit;        // cells whose obstacle, or else whose ground, lost one strength or more
  Bitboard hitTwice;   // those that lost two
  Bitboard enclosed;   // if the chain is a ring
  bool combo = false;  // the chain's bonuses fire large

  constexpr Bitboard destroyed() const { return matched | blasted; }
  constexpr int points() const {
    return chainPoints(matched.count()) + kBlastedTokenPoints * blasted.count() +
           kHitPoints * (hit.count() + hitTwice.count());
  }
};

// What the chain leaves on its last cell, or Sign::Empty.
constexpr Sign rewardOf(const Earns& earns, const Impact& impact) {
  return impact.enclosed.any() ? earns.ringReward() : earns.rewardFor(impact.matched.count());
}

// The sets of a board that decide an impact. A search works them out once, and then tries many chains.
struct Survey {
  constexpr Survey(const Board& surveyed, const Level& level)
      : board(surveyed),
        tokens(board.tokens()),
        bonuses(board.bonuses()),
        obstacles(board.obstacles()),
        exposed(board.scrapable() - obstacles),
        hittable(obstacles | exposed),
        strong(board.strongObstacles() | (board.strongGround() & exposed)),
        combos(level.combos),
        rings(level.hasRings()) {}

  const Board& board;
  Bitboard tokens;
  Bitboard bonuses;
  Bitboard obstacles;
  Bitboard exposed;   // ground that no obstacle shelters
  Bitboard hittable;  // either
  Bitboard strong;    // those of them that take two hits
  bool combos;
  bool rings;
};

// The match and the knock, with the chain's bonuses and ring lit but their blasts still to come.
constexpr Impact impactBeforeBlasts(const Survey& survey, Bitboard chain) {
  const Bitboard matched = chain & survey.tokens;
  const Bitboard lit = chain & survey.bonuses;
  return {.matched = matched,
          .fired = lit,
          .hit = survey.hittable.any() ? (matched.sides() & survey.obstacles) | (chain & survey.exposed) : Bitboard{},
          .enclosed = survey.rings ? enclosedBy(chain) : Bitboard{},
          .combo = survey.combos && lit.count() > 1};
}

void addBlasts(const Survey& survey, Impact& impact);

// Changes nothing, so it also serves the bots' search and the preview of a move.
inline Impact impactOf(const Survey& survey, Bitboard chain) {
  Impact impact = impactBeforeBlasts(survey, chain);
  if ((impact.fired | impact.enclosed).any()) addBlasts(survey, impact);
  return impact;
}

// The same, with each step written to the log in the order that it happens.
Impact impactOf(const Survey& survey, const Move& move, EventLog& log);

void applyImpact(Board& board, Bitboard chain, const Impact& impact);

}  // namespace chainfall::chain
