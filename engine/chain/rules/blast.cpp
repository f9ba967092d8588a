#include "chain/rules/blast.h"

namespace chainfall::chain {
namespace {

struct NoWitness {
  void fired(Cell /*bonus*/, Bitboard /*area*/, bool /*large*/) {}
  void struck(Cell /*cause*/, Bitboard /*tokens*/, Bitboard /*firstHits*/, Bitboard /*secondHits*/,
              Bitboard /*bonuses*/) {}
};

class LogWitness {
 public:
  LogWitness(const Board& board, EventLog& log) : board_(board), log_(log) { causes_.fill(kNoCell); }

  void fired(Cell bonus, Bitboard area, bool large) {
    log_.push_back({.kind = Event::Kind::Fired,
                    .cell = bonus,
                    .sign = board_.at(bonus),
                    .cause = causes_[bonus],
                    .area = area - board_.cellsOf(Sign::NoCell),
                    .large = large});
  }

  void struck(Cell cause, Bitboard tokens, Bitboard firstHits, Bitboard secondHits, Bitboard bonuses) {
    for (const Cell cell : tokens) {
      log_.push_back({Event::Kind::Destroyed, cell, board_.at(cell), cause, kBlastedTokenPoints});
    }
    for (const Cell cell : firstHits | secondHits) {
      const auto asHit = [&](auto whole) { return firstHits.has(cell) ? whole : weakened(whole); };
      if (board_.obstacles().has(cell)) {
        log_.push_back({Event::Kind::Hit, cell, asHit(board_.at(cell)), cause, kHitPoints});
      } else {
        log_.push_back({Event::Kind::Scraped, cell, Sign::Empty, cause, kHitPoints, asHit(board_.groundAt(cell))});
      }
    }
    for (const Cell cell : bonuses) causes_[cell] = cause;
  }

 private:
  const Board& board_;
  EventLog& log_;
  std::array<Cell, kCellSlots> causes_{};
};

// Wave by wave, so that each bonus is set off by the earliest blast to reach it. The ring's is the first.
template <class Witness>
void blast(const Survey& survey, Impact& impact, Witness& witness) {
  const Bitboard hitByChain = impact.hit;
  Bitboard covered;
  Bitboard struckTwice;
  const auto cover = [&](Bitboard area, Cell cause) {
    const Bitboard fresh = area - covered;
    const Bitboard again = (area & (covered | hitByChain)) - struckTwice;
    covered |= area;
    struckTwice |= again;
    witness.struck(cause, (fresh & survey.tokens) - impact.matched, (fresh & survey.hittable) - hitByChain,
                   again & survey.strong, (fresh & survey.bonuses) - impact.fired);
  };
  if (impact.enclosed.any()) cover(impact.enclosed, kByRing);
  const Bitboard inChain = impact.fired;
  for (Bitboard wave = inChain.any() ? inChain : covered & survey.bonuses; wave.any();) {
    const bool isLinked = wave == inChain;
    const bool large = isLinked && impact.combo;
    impact.fired |= wave;
    for (const Cell bonus : wave) {
      const Sign sign = survey.board.at(bonus);
      const Bitboard colored = kindOf(sign).reach == Reach::Color
                                   ? novaTargets(survey.board, isLinked ? impact.matched : Bitboard{})
                                   : Bitboard{};
      const Bitboard area = blastArea(sign, bonus, large, colored);
      witness.fired(bonus, area, large);
      cover(area, bonus);
    }
    wave = (covered & survey.bonuses) - impact.fired;
  }
  impact.covered = covered;
  impact.blasted = (covered & survey.tokens) - impact.matched;
  impact.hit |= covered & survey.hittable;
  impact.hitTwice = struckTwice & survey.strong;
}

}  // namespace

// Kept out of the loop of blasts, which the bots run for most chains and seldom with a nova.
[[gnu::noinline]] Bitboard novaTargets(const Board& board, Bitboard linked) {
  Bitboard targets;
  for (int color = 0; color < kColorCount; ++color) {
    const Bitboard tokens = board.cellsOf(static_cast<Color>(color));
    if (linked.any()) {
      if ((tokens & linked).any()) targets |= tokens;
    } else if (tokens.count() > targets.count()) {
      targets = tokens;
    }
  }
  return targets;
}

void addBlasts(const Survey& survey, Impact& impact) {
  NoWitness nobody;
  blast(survey, impact, nobody);
}

Impact impactOf(const Survey& survey, const Move& move, EventLog& log) {
  const Board& board = survey.board;
  int tokens = 0;
  for (const Cell cell : move) {
    const Sign sign = board.at(cell);
    if (isToken(sign)) log.push_back({Event::Kind::Destroyed, cell, sign, kNoCell, kChainStepPoints * ++tokens});
    if (isJoiner(sign)) log.push_back({Event::Kind::Spent, cell, sign});
  }
  Impact impact = impactBeforeBlasts(survey, cellsOf(move));
  LogWitness witness(board, log);
  witness.struck(kNoCell, {}, impact.hit, {}, {});
  if (impact.enclosed.any()) log.push_back({.kind = Event::Kind::Ringed, .cell = move.back(), .area = impact.enclosed});
  blast(survey, impact, witness);
  return impact;
}

void applyImpact(Board& board, Bitboard chain, const Impact& impact) {
  board.put(chain | impact.blasted | impact.fired, Sign::Empty);
  if (impact.hit.any()) board.weaken(impact.hit);
  if (impact.hitTwice.any()) board.weaken(impact.hitTwice);
}

}  // namespace chainfall::chain
