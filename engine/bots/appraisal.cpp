#include "bots/appraisal.h"

#include <algorithm>

namespace chainfall::bots {

using namespace chain;

namespace {

// Paces and distances are kept in sixteenths, of a token or a hit and of a move.
constexpr int kParts = 16;

// Roughly what one move brings on a full 7x11 board when it is played for that goal, by number of colours.
constexpr std::array<int, kColorCount + 1> kTokensPerMove = {0, 77, 20, 10, 6, 4};
constexpr std::array<int, kColorCount + 1> kPointsPerMove = {0, 30000, 6000, 1900, 850, 520};

constexpr Worth kRocketWorth = kMoveWorth * 12 / 100;
constexpr Worth kBombWorth = kMoveWorth * 40 / 100;

// Hits come quickly while there are many obstacles to choose from, and slowly at the end.
int hitsPace(int hitsNeeded) { return kParts + 3 * hitsNeeded; }

int paceOnBoard(int fullBoardPace, int tokens) { return fullBoardPace * kParts * (tokens + 23) / 100; }

constexpr Worth percentOf(Worth whole, int percent) { return whole * percent / 100; }

// The pieces that these cells rest on, down to the first wall.
Bitboard pilesUnder(Bitboard cells, Bitboard pieces) {
  Bitboard piles;
  for (Bitboard row = cells.down() & pieces; row.any(); row = row.down() & pieces) piles |= row;
  return piles;
}

}  // namespace

Appraisal::Appraisal(const Game& game) : board_(game.board()), survey_(board_) {
  weighGoals(game);
  if (survey_.obstacles.any()) weighObstacles(game.flow());
  weighBonuses();
}

void Appraisal::weighGoals(const Game& game) {
  struct Open {
    const Goal* goal;
    int needed;
    int pace;
    int distance;
  };
  std::array<Open, kMaxGoals> open;
  int count = 0;
  int longest = 0;
  int total = 0;
  const int colors = game.level().colors.size();
  const int tokens = survey_.tokens.count();
  for (const Goal& goal : game.level().goals) {
    int needed = 0;
    int pace = 0;
    if (goal.type == Goal::Type::Clear) {
      const Bitboard cells = board_.cellsOf(goal.obstacle);
      needed = cells.count() + (cells & survey_.strongObstacles).count();
      pace = hitsPace(needed);
    } else {
      const Progress progress = game.progress(goal);
      needed = progress.target - progress.current;
      pace = paceOnBoard((goal.type == Goal::Type::Score ? kPointsPerMove : kTokensPerMove)[colors], tokens);
    }
    if (needed <= 0) continue;
    const auto moves = static_cast<std::uint32_t>(needed) * kParts * kParts / static_cast<std::uint32_t>(pace);
    // Finishing takes a move however little is left, and the last obstacle is the hardest to reach.
    const int distance = static_cast<int>(std::min<std::uint32_t>(moves, kMaxMoves * kParts)) +
                         (goal.type == Goal::Type::Clear ? 3 : 1) * kParts;
    open[count++] = {&goal, needed, pace, distance};
    longest = std::max(longest, distance);
    total += distance;
  }

  // Goals advance side by side, so the win is nearer than the sum of their distances.
  const int toWin = longest + (total - longest) * 3 / 8;
  // Points that no goal asks for still mark the move that stirs the board most.
  tenPoints_ = percentOf(kMoveWorth, 6) * 10 / kPointsPerMove[colors];
  for (int index = 0; index < count; ++index) {
    const auto [goal, needed, pace, distance] = open[index];
    const Worth share = kMoveWorth * distance / toWin;
    if (goal->type == Goal::Type::Score) {
      pointsNeeded_ = needed;
      tenPoints_ = std::max(1, share * kParts * 10 / pace);
      continue;
    }
    const bool clears = goal->type == Goal::Type::Clear;
    const Term term{clears ? board_.cellsOf(goal->obstacle) : board_.cellsOf(goal->color), share * kParts / pace,
                    needed};
    goals_.push(term);
    if (clears) {
      targets_ |= term.cells;
      targetHit_ = std::max(targetHit_, term.each);
    }
  }
}

void Appraisal::weighObstacles(const Flow& flow) {
  const Bitboard inTheWay = survey_.obstacles - targets_;
  addSideTerm(inTheWay, percentOf(kMoveWorth, 8));
  // The ice that keeps pieces out of a room.
  if (flow.sealed.any()) addSideTerm(board_.ice() & flow.sealed.grown().up(), percentOf(kMoveWorth, 60));
  if (targets_.none()) return;

  // New tokens beside a target are new chances to knock it.
  const Bitboard linkable = survey_.tokens | survey_.bonuses;
  addSideTerm(targets_.grown() & linkable, percentOf(targetHit_, 10));
  // Only a cell among three that touch can be part of a chain that knocks.
  stranded_ = targets_ - (middlesOfThree(linkable).grown() & linkable).sides();
  if (stranded_.none()) return;

  // Dig toward a stranded target, and take away what holds up a stranded stone.
  const Bitboard stones = stranded_ & board_.stones();
  const Bitboard piles = pilesUnder(stones, board_.pieces());
  addSideTerm((stranded_.sides() | (stones | piles).down()) & inTheWay, percentOf(targetHit_, 80));
  addSideTerm(piles & linkable, percentOf(targetHit_, 10));
}

void Appraisal::weighBonuses() {
  // A blast reaches the targets that chains cannot.
  const int percent = 100 + (targets_.any() ? 30 : 0) + (stranded_.any() ? 200 : 0);
  rocket_ = percentOf(kRocketWorth, percent);
  bomb_ = percentOf(kBombWorth, percent);
  if (survey_.bonuses.none()) return;
  // A bonus fired for nothing is one that cannot be fired later.
  addSideTerm(board_.cellsOf(Sign::Rocket), -percentOf(rocket_, 20));
  addSideTerm(board_.cellsOf(Sign::Bomb), -percentOf(bomb_, 20));
}

void Appraisal::addSideTerm(Bitboard cells, Worth each) {
  if (cells.any()) sideTerms_.push({cells, each});
}

Bitboard Appraisal::wantedTokens() const {
  Bitboard wanted = targets_.sides();
  for (const Term& goal : goals_) wanted |= goal.cells;
  return wanted & survey_.tokens;
}

Worth Appraisal::ofChain(Bitboard cells) const {
  const Impact impact = impactOf(survey_, cells);
  const Bitboard struck = impact.matched | impact.blasted | impact.fired | impact.hit;
  const bool anyTwice = impact.hitTwice.any();
  const auto countIn = [&](const Term& term) {
    return (struck & term.cells).count() + (anyTwice ? (impact.hitTwice & term.cells).count() : 0);
  };

  const int points = impact.points();
  bool wins = points >= pointsNeeded_;
  Worth worth = tenPoints_ * ((pointsNeeded_ > 0 ? std::min(points, pointsNeeded_) : points) / 10);
  for (const Term& goal : goals_) {
    const int count = countIn(goal);
    wins = wins && count >= goal.needed;
    worth += goal.each * std::min(count, goal.needed);
  }
  if (wins) return kWinWorth + points;
  for (const Term& term : sideTerms_) worth += term.each * countIn(term);
  const Sign reward = rewardFor(impact.matched.count());
  return worth + (reward == Sign::Bomb ? bomb_ : 0) + (reward == Sign::Rocket ? rocket_ : 0);
}

Worth Appraisal::ofPlace(Sign bonus, Cell cell) const {
  const Bitboard area = blastArea(bonus, cell);
  // A bonus above its targets may yet fall level with them; one below them never will.
  const bool aboveSome = hasTargets() && rowOf(cell) <= rowOf(targets_.last());
  return targetHit_ * (2 * (area & targets_).count() + 2 * (area & stranded_).count() + (aboveSome ? 1 : 0)) / 8;
}

}  // namespace chainfall::bots
