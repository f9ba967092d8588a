#include "chain/review/reasons.h"

#include <algorithm>

namespace chainfall::chain {
namespace {

constexpr std::size_t kMostReasons = 2;

// What one move comes to, up to its outcome.
struct Facts {
  Facts(const Game& game, const Move& move)
      : impact(impactOf(Survey(game.board(), game.level()), cellsOf(move))),
        reward(rewardOf(game.level().earns, impact)),
        parries((game.foe().marks & (cellsOf(move) | impact.covered)).count()),
        after(game.withMovesLeft(1)) {
    EventLog log;
    after.playLegal(move, &log);
    for (const Event& event : log) follow(event);
  }

  void follow(const Event& event) {
    if (event.kind == Event::Kind::Created) rewardCell = event.cell;
    if (event.kind == Event::Kind::Travelled) {
      if (event.path.front() == rewardCell) rewardCell = event.cell;
      if (kindOf(event.sign).role == Role::Cargo) acornRows += rowOf(event.cell) - rowOf(event.path.front());
    }
    if (event.kind == Event::Kind::Carried && std::ranges::count(event.path, rewardCell) > 0)
      rewardCell = carriedTo(after.board(), rewardCell);
  }

  int hitsOn(Bitboard cells) const { return (impact.hit & cells).count() + (impact.hitTwice & cells).count(); }

  // How much of a goal's subject the reward's blast would reach from where it comes to rest.
  int aimAt(const Goal& goal) const {
    if (!isBonus(reward) || goal.measure() != Measure::Gone) return 0;
    Bitboard targets = cellsFor(goal, after.board());
    if (goal.subject().type == GoalType::Deliver) {
      targets = targets.down();
      for (const int rows : {1, 2, 4, 4}) targets |= targets.down(rows);
      targets &= after.board().linkable() | after.board().obstacles();
    }
    return (blastArea(reward, rewardCell) & targets).count();
  }

  bool pairs() const {
    return isBonus(reward) && (Bitboard::of(rewardCell).grown() & after.board().bonuses()).count() > 1;
  }

  Impact impact;
  Sign reward;
  int parries;
  Game after;
  Cell rewardCell = kNoCell;
  int acornRows = 0;
};

// A smaller lead than this explains no clear gain.
int leastLeadOn(const Goal& goal) {
  switch (goal.measure()) {
    case Measure::Points: return 100;
    case Measure::Harm: return 4;
    case Measure::Collected: return 2;
    case Measure::Gone: break;
  }
  return 1;
}

void compareOn(const Goal& goal, const Game& game, const Facts& better, const Facts& made,
               std::vector<Reason>& reasons) {
  const std::string_view subject = goal.subject().name;
  const int lead = made.after.progress(goal).left() - better.after.progress(goal).left();
  const Bitboard cells = goal.measure() == Measure::Gone ? cellsFor(goal, game.board()) : Bitboard{};
  const int hits = better.hitsOn(cells) - made.hitsOn(cells);
  const int rows = goal.subject().type == GoalType::Deliver ? better.acornRows - made.acornRows : 0;
  if (lead >= leastLeadOn(goal)) {
    reasons.push_back({Reason::Kind::Goal, lead, subject});
  } else if (lead == 0 && hits > 0 && goal.subject().type == GoalType::Clear) {
    reasons.push_back({Reason::Kind::Cracks, hits, subject});
  } else if (lead == 0 && rows > 0) {
    reasons.push_back({Reason::Kind::Lowers, rows, subject});
  }
  const int aim = better.aimAt(goal) - made.aimAt(goal);
  if (better.reward == made.reward && aim > 0) reasons.push_back({Reason::Kind::Aims, aim, subject, better.reward});
}

}  // namespace

std::vector<Reason> reasonsFor(const Game& game, const Move& better, const Move& made) {
  const Facts ours(game, better);
  const Facts theirs(game, made);
  if (ours.after.status() == Status::Won) return {{Reason::Kind::Wins}};

  std::vector<Reason> reasons;
  const auto addIf = [&](bool holds, const Reason& reason) {
    if (holds) reasons.push_back(reason);
  };
  const Board& board = game.board();
  addIf(ours.impact.combo && !theirs.impact.combo, {Reason::Kind::Combo});
  addIf(ours.impact.enclosed.any() && theirs.impact.enclosed.none(), {Reason::Kind::Ring});
  for (const Goal& goal : game.level().goals) {
    if (!game.progress(goal).met()) compareOn(goal, game, ours, theirs, reasons);
  }
  const bool wouldGrow =
      letsGrow(board, theirs.impact.hit) && roomToGrow(theirs.after.board(), theirs.after.flow()).any();
  addIf(wouldGrow && !letsGrow(board, ours.impact.hit), {Reason::Kind::HoldsBack});
  addIf(ours.parries > theirs.parries, {Reason::Kind::Parries, ours.parries - theirs.parries});
  const bool isLonger = ours.impact.enclosed.any() || ours.impact.matched.count() > theirs.impact.matched.count();
  addIf(ours.reward != Sign::Empty && ours.reward != theirs.reward && (isLonger || theirs.reward == Sign::Empty),
        {.kind = Reason::Kind::Earns, .sign = ours.reward});
  if (const Bitboard kept = theirs.impact.fired - ours.impact.fired; kept.any() && ours.impact.fired.none())
    reasons.push_back({.kind = Reason::Kind::Keeps, .sign = board.at(kept.first())});
  addIf(game.level().combos && ours.pairs() && !theirs.pairs(), {.kind = Reason::Kind::Pairs, .sign = ours.reward});

  std::ranges::stable_sort(reasons, {}, &Reason::kind);
  if (reasons.size() > kMostReasons) reasons.erase(reasons.begin() + kMostReasons, reasons.end());
  return reasons;
}

}  // namespace chainfall::chain
