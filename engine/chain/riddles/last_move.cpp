#include "chain/riddles/last_move.h"

#include "chain/rules/turn.h"

namespace chainfall::chain {
namespace {

// Every cell that any of the board's bonuses might cover.
Bitboard withinAnyBlast(const Survey& survey) {
  const bool large = survey.combos && survey.bonuses.count() > 1;
  Bitboard area;
  for (const Cell cell : survey.bonuses) area |= blastArea(survey.board.at(cell), cell, large, survey.tokens);
  return area;
}

}  // namespace

LastMoveHope::LastMoveHope(const Level& level, const Position& position, const Survey& survey, const ColorCells& colors)
    : level_(level), position_(position), survey_(survey) {
  if (!level.goals.contains(kSweep) || survey.rings) return;
  // A chain has one colour, and one more for each prism.
  unblasted_ = survey.tokens - withinAnyBlast(survey);
  int unblastedColors = 0;
  for (const Bitboard tokens : colors) unblastedColors += (tokens & unblasted_).any() ? 1 : 0;
  any_ = unblastedColors <= 1 + survey.board.joiners().count();
}

bool LastMoveHope::allows(Bitboard /*kept*/, Bitboard cells) const {
  const Impact utmost = impactOf(survey_, cells);
  // A nova is the one thing that may do more in a smaller chain, where it takes another colour.
  const bool firesNova = (utmost.fired & survey_.board.cellsOf(Sign::Nova)).any();
  const Bitboard reached = cells | utmost.covered | utmost.hit | (firesNova ? withinAnyBlast(survey_) : Bitboard{});
  return std::all_of(level_.goals.begin(), level_.goals.end(), [&](const Goal& goal) {
    return mostProgress(goal, cells, reached) >= progressOf(goal, level_, position_).left();
  });
}

int LastMoveHope::mostProgress(const Goal& goal, Bitboard cells, Bitboard reached) const {
  const Board& board = survey_.board;
  if (goal.measure() == Measure::Points) {
    return chainPoints((cells & survey_.tokens).count()) + kBlastedTokenPoints * (reached & survey_.tokens).count() +
           kHitPoints * ((reached & survey_.hittable).count() + (reached & survey_.strong).count()) +
           kDeliveryPoints * board.cargo().count();
  }
  if (goal.measure() == Measure::Harm) return harmOf(reached & survey_.tokens, board.cellsOf(position_.foe.weak));
  if (goal.subject().type != GoalType::Deliver) return (cellsFor(goal, board) & reached).count();

  // Where nothing moves sideways, an acorn stays while anything is left under it.
  Bitboard held =
      board.currents().any() || level_.refill ? Bitboard{} : (board.linkable() | survey_.obstacles) - reached;
  for (const int rows : {1, 2, 4, 4}) held |= held.up(rows);
  return (board.cargo() - held).count();
}

}  // namespace chainfall::chain
