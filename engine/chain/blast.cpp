#include "chain/blast.h"

namespace chainfall::chain {
namespace {

struct NoWitness {
  void fired(Cell /*bonus*/) {}
  void struck(Cell /*cause*/, Bitboard /*tokens*/, Bitboard /*firstHits*/, Bitboard /*secondHits*/,
              Bitboard /*bonuses*/) {}
};

class LogWitness {
 public:
  LogWitness(const Board& board, EventLog& log) : board_(board), log_(log) { causes_.fill(kNoCell); }

  void fired(Cell bonus) { log_.push_back({Event::Kind::Fired, bonus, board_.at(bonus), causes_[bonus]}); }

  void struck(Cell cause, Bitboard tokens, Bitboard firstHits, Bitboard secondHits, Bitboard bonuses) {
    for (const Cell cell : tokens) {
      log_.push_back({Event::Kind::Destroyed, cell, board_.at(cell), cause, kBlastedTokenPoints});
    }
    for (const Cell cell : firstHits | secondHits) {
      const Sign sign = firstHits.has(cell) ? board_.at(cell) : weakened(board_.at(cell));
      log_.push_back({Event::Kind::Hit, cell, sign, cause, kHitPoints});
    }
    for (const Cell cell : bonuses) causes_[cell] = cause;
  }

 private:
  const Board& board_;
  EventLog& log_;
  std::array<Cell, kCellSlots> causes_{};
};

template <class Witness>
Impact resolve(const Board& board, Bitboard chain, Witness witness) {
  const Bitboard tokens = board.tokens();
  const Bitboard bonuses = board.bonuses();
  const Bitboard obstacles = board.obstacles();

  Impact impact;
  impact.matched = chain & tokens;
  impact.hit = impact.matched.sides() & obstacles;
  impact.fired = chain & bonuses;
  witness.struck(kNoCell, {}, impact.hit, {}, {});

  // Wave by wave, so that each bonus is set off by the earliest blast to reach it.
  for (Bitboard wave = impact.fired; wave.any();) {
    const Bitboard firedBefore = impact.fired;
    for (const Cell bonus : wave) {
      const Bitboard area = blastArea(board.at(bonus), bonus);
      const Bitboard destroyed = (area & tokens) - impact.matched - impact.blasted;
      const Bitboard firstHits = (area & obstacles) - impact.hit;
      const Bitboard secondHits = (area & impact.hit & board.strongObstacles()) - impact.hitTwice;
      const Bitboard setOff = (area & bonuses) - impact.fired;
      impact.covered |= area;
      impact.blasted |= destroyed;
      impact.hit |= firstHits;
      impact.hitTwice |= secondHits;
      impact.fired |= setOff;
      witness.fired(bonus);
      witness.struck(bonus, destroyed, firstHits, secondHits, setOff);
    }
    wave = impact.fired - firedBefore;
  }
  return impact;
}

}  // namespace

Impact impactOf(const Board& board, Bitboard chain) { return resolve(board, chain, NoWitness{}); }

Impact impactOf(const Board& board, const Move& move, EventLog& log) {
  int tokens = 0;
  for (const Cell cell : move) {
    if (!isToken(board.at(cell))) continue;
    log.push_back({Event::Kind::Destroyed, cell, board.at(cell), kNoCell, kChainStepPoints * ++tokens});
  }
  return resolve(board, cellsOf(move), LogWitness(board, log));
}

void applyImpact(Board& board, const Impact& impact) {
  board.put(impact.matched | impact.blasted | impact.fired | impact.hitTwice, Sign::Empty);
  board.weaken(impact.hit - impact.hitTwice);
}

}  // namespace chainfall::chain
