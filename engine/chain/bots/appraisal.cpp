#include "chain/bots/appraisal.h"

#include <algorithm>

namespace chainfall::chain {
namespace {

// Paces and distances are kept in sixteenths, of a token or a hit and of a move.
constexpr int kParts = 16;

// Roughly what one move brings on a full 7x11 board when it is played for that goal, by number of colours.
constexpr std::array<int, kColorCount + 1> kTokensPerMove = {0, 77, 20, 10, 6, 4};
constexpr std::array<int, kColorCount + 1> kPointsPerMove = {0, 30000, 6000, 1900, 850, 520};

constexpr Worth percentOf(Worth whole, int percent) { return whole * percent / 100; }

constexpr Worth plainWorthOf(const SignKind& kind) {
  switch (kind.reach) {
    case Reach::Row: return percentOf(kMoveWorth, 12);
    case Reach::Column: return percentOf(kMoveWorth, 18);
    case Reach::Square: return percentOf(kMoveWorth, 40);
    case Reach::Color: return percentOf(kMoveWorth, 60);
    case Reach::None: break;
  }
  return kind.role == Role::Joiner ? percentOf(kMoveWorth, 25) : 0;
}

constexpr auto kRewardWorths = [] {
  std::array<Worth, kSignCount> worths{};
  std::transform(kSigns.begin(), kSigns.end(), worths.begin(), plainWorthOf);
  return worths;
}();

// Hits come quickly while there are many to choose from, and slowly at the end.
int hitsPace(int hitsNeeded) { return kParts + 3 * hitsNeeded; }

int paceOnBoard(int fullBoardPace, int tokens) { return fullBoardPace * kParts * (tokens + 23) / 100; }

// The pieces that these cells rest on, down to the first wall.
Bitboard pilesUnder(Bitboard cells, Bitboard pieces) {
  Bitboard piles;
  for (Bitboard row = cells.down() & pieces; row.any(); row = row.down() & pieces) piles |= row;
  return piles;
}

// What has to go for these acorns to reach their exits: the cells straight below, and round a gap those that they feed.
Bitboard lanesUnder(Bitboard acorns, const Board& board, const Flow& flow) {
  const Bitboard cells = Bitboard::all() - board.cellsOf(Sign::NoCell);
  Bitboard lanes = acorns;
  for (Bitboard heads = acorns; heads.any();) {
    heads |= pilesUnder(heads, cells);
    lanes |= heads;
    const Bitboard overGaps = heads - cells.up() - exitsOf(board);
    heads = {};
    for (const Cell cell : (overGaps.grown() & flow.supplied) - flow.sources - lanes) {
      if (overGaps.has(flow.feederOf(cell))) heads |= Bitboard::of(cell);
    }
  }
  return lanes - acorns;
}

}  // namespace

Appraisal::Appraisal(const Game& game, Element unseen)
    : survey_(game.board(), game.level()),
      earns_(game.level().earns),
      unseen_(unseen),
      unseenCells_(board().cellsOf(unseen)) {
  joiners_ = board().joiners() - unseenCells_;
  survey_.bonuses -= unseen.grounds == 0 ? unseenCells_ : Bitboard{};
  weighGoals(game);
  if (survey_.hittable.any()) {
    weighObstacles(game.flow());
    weighSpreaders(game.flow());
    if (wantedGround_.any()) weighGround();
  }
  weighRewards();
}

// Its cells and how many of them are needed, but not yet their worth.
Appraisal::Term Appraisal::termFor(const Goal& goal, const Game& game) const {
  const Element element = goal.subject().element;
  switch (goal.measure()) {
    case Measure::Points: return {.needed = game.progress(goal).left()};
    case Measure::Collected: return {cellsFor(goal, board()), 0, game.progress(goal).left(), false};
    case Measure::Harm: return {survey_.tokens, 0, game.progress(goal).left(), false};
    case Measure::Gone: break;
  }
  const Bitboard cells = cellsFor(goal, board());
  if (cells.none()) return {};
  if (element == unseen_) return {.needed = 1};
  if (element.grounds != 0)
    return {cells & survey_.exposed, 0, cells.count() + (cells & board().strongGround()).count()};
  const Bitboard toHit = (cells & board().cargo()).any() ? lanesUnder(cells, board(), game.flow()) : cells;
  return {toHit, 0, std::max(1, toHit.count() + (toHit & board().strongObstacles()).count())};
}

void Appraisal::weighGoals(const Game& game) {
  struct Open {
    const Goal* goal;
    int term;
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
    const Term term = termFor(goal, game);
    if (term.needed == 0) continue;
    const bool scores = goal.measure() == Measure::Points;
    const bool clears = goal.measure() == Measure::Gone;
    if (scores) pointsNeeded_ = term.needed;
    if (!scores) goals_.push(term);
    if (clears && goal.subject().element == unseen_) continue;
    const int pace =
        clears ? hitsPace(term.needed) : paceOnBoard((scores ? kPointsPerMove : kTokensPerMove)[colors], tokens);
    const auto moves = static_cast<std::uint32_t>(term.needed) * kParts * kParts / static_cast<std::uint32_t>(pace);
    // Finishing takes a move however little is left, and the last obstacle is the hardest to reach.
    const int distance =
        static_cast<int>(std::min<std::uint32_t>(moves, kMaxMoves * kParts)) + (clears ? 3 : 1) * kParts;
    open[count++] = {&goal, goals_.size() - 1, pace, distance};
    longest = std::max(longest, distance);
    total += distance;
  }

  // Goals advance side by side, so the win is nearer than the sum of their distances.
  const int toWin = longest + (total - longest) * 3 / 8;
  // Points that no goal asks for still mark the move that stirs the board most.
  tenPoints_ = percentOf(kMoveWorth, 6) * 10 / kPointsPerMove[colors];
  for (int index = 0; index < count; ++index) {
    const auto [goal, termIndex, pace, distance] = open[index];
    const Worth share = kMoveWorth * distance / toWin;
    if (goal->measure() == Measure::Points) {
      tenPoints_ = std::max(1, share * kParts * 10 / pace);
      continue;
    }
    Term& term = goals_[termIndex];
    term.each = share * kParts / pace;
    if (goal->measure() == Measure::Collected) continue;
    targets_ |= term.cells;
    targetHit_ = std::max(targetHit_, term.each);
    if (goal->subject().element.grounds != 0) wantedGround_ |= board().cellsOf(goal->subject().element);
  }
}

void Appraisal::weighObstacles(const Flow& flow) {
  const Bitboard blocking = (survey_.obstacles | board().caged()) - unseenCells_;
  const Bitboard inTheWay = blocking - targets_;
  addSideTerm(inTheWay, percentOf(kMoveWorth, 8));
  // The walls that keep pieces out of a room.
  if (flow.sealed.any()) addSideTerm(blocking & board().walls() & flow.sealed.grown().up(), percentOf(kMoveWorth, 60));
  const Bitboard wanted = targets_ & survey_.obstacles;
  if (wanted.none()) return;

  // New tokens beside a target are new chances to knock it.
  const Bitboard linkable = board().linkable();
  addSideTerm(wanted.grown() & linkable, percentOf(targetHit_, 10));

  // Only a cell among three that touch can be part of a chain that knocks.
  stranded_ = wanted - (middlesOfThree(linkable).grown() & linkable).sides();
  if (stranded_.none()) return;
  // Dig toward a stranded target, and take away what holds up a stranded stone.
  const Bitboard stones = stranded_ - board().walls();
  const Bitboard piles = pilesUnder(stones, board().pieces());
  addSideTerm((stranded_.sides() | (stones | piles).down()) & inTheWay, percentOf(targetHit_, 80));
  addSideTerm(piles & linkable, percentOf(targetHit_, 10));
}

void Appraisal::weighGround() {
  addSideTerm(wantedGround_ & survey_.obstacles, percentOf(targetHit_, 80));
  const Bitboard cages = wantedGround_ & board().caged();
  // A cage waits for two of its own colour, so those beside it are kept and the others are changed.
  Bitboard helpers;
  for (int color = 0; cages.any() && color < kColorCount; ++color) {
    const Bitboard same = board().cellsOf(static_cast<Color>(color));
    helpers |= (cages & same).grown() & same;
  }
  addSideTerm(helpers - cages, -percentOf(targetHit_, 10));
  addSideTerm((wantedGround_.grown() & survey_.tokens) - wantedGround_ - helpers, percentOf(targetHit_, 10));
}

void Appraisal::weighSpreaders(const Flow& flow) {
  spreaders_ = board().spreaders() - unseenCells_;
  if (spreaders_.none() || roomToGrow(board(), flow).none()) return;
  holdingBack_ = (spreaders_ & targets_).any() ? targetHit_ : percentOf(kMoveWorth, 30);
  addSideTerm(spreaders_ - targets_, percentOf(kMoveWorth, 12));
}

void Appraisal::weighRewards() {
  // A blast reaches the targets that chains cannot.
  rewardPercent_ = 100 + (targets_.any() ? 30 : 0) + (stranded_.any() ? 200 : 0);
  for (const auto& [reward, fewestTokens] : earns_.thresholds()) prizes_.push({fewestTokens, worthOfReward(reward)});
  // A reward spent for nothing is one that cannot be spent later.
  for (Bitboard rest = survey_.bonuses; rest.any();) {
    const Sign sign = board().at(rest.first());
    const Bitboard cells = board().cellsOf(sign);
    addSideTerm(cells, -percentOf(worthOfReward(sign), 20));
    rest -= cells;
  }
  if (joiners_.none()) return;
  // A prism knocks nothing and no blast removes it, so one beside a target is only in the way.
  const Bitboard inTheWay = joiners_ & (targets_ & survey_.obstacles).sides();
  addSideTerm(inTheWay, percentOf(targetHit_, 30));
  addSideTerm(joiners_ - inTheWay, -percentOf(worthOfReward(board().at(joiners_.first())), 80));
}

Worth Appraisal::worthOfReward(Sign reward) const {
  if (isAmong(reward, unseen_.signs)) return 0;
  const Worth plain = kRewardWorths[static_cast<int>(reward)];
  // Prisms are worth less the more there are, and past a few they clog the board.
  return isJoiner(reward) ? plain * std::max(4 - joiners_.count(), -1) / 4 : percentOf(plain, rewardPercent_);
}

void Appraisal::addSideTerm(Bitboard cells, Worth each) {
  assert(sideTermCount_ < std::ssize(sideTerms_));
  if (cells.any()) sideTerms_[sideTermCount_++] = {cells.low, cells.high, each};
}

Bitboard Appraisal::wantedTokens() const {
  Bitboard wanted = ((targets_ & survey_.obstacles) | spreaders_).sides();
  for (const Term& goal : goals_) wanted |= goal.cells;
  return wanted & survey_.tokens;
}

Worth Appraisal::ofChain(Bitboard cells) const {
  const Impact impact = impactOf(survey_, cells);
  const Bitboard struck = cells | impact.blasted | impact.fired | impact.hit;
  const bool anyTwice = impact.hitTwice.any();
  const auto countIn = [&](Bitboard counted, bool twiceToo) {
    return (struck & counted).count() + (anyTwice && twiceToo ? (impact.hitTwice & counted).count() : 0);
  };

  const int points = impact.points();
  bool wins = points >= pointsNeeded_;
  Worth worth = tenPoints_ * ((pointsNeeded_ > 0 ? std::min(points, pointsNeeded_) : points) / 10);
  for (const Term& goal : goals_) {
    const int count = countIn(goal.cells, goal.takesSecondHits);
    wins = wins && count >= goal.needed;
    worth += goal.each * std::min(count, goal.needed);
  }
  if (wins) return kWinWorth + points;

  for (int index = 0; index < sideTermCount_; ++index) {
    const SideTerm& term = sideTerms_[index];
    worth += term.each * countIn({term.low, term.high}, true);
  }
  if (holdingBack_ != 0 && (impact.hit & spreaders_).any()) worth += holdingBack_;
  const int tokens = impact.matched.count();
  for (const Prize& prize : prizes_) {
    if (tokens >= prize.fewestTokens) return worth + prize.worth;
  }
  return worth;
}

Worth Appraisal::ofPlace(Sign reward, Cell cell) const {
  if (isAmong(reward, unseen_.signs)) return 0;
  if (isJoiner(reward)) return -targetHit_ * (Bitboard::of(cell).sides() & targets_ & survey_.obstacles).count() / 4;
  const Bitboard area = blastArea(reward, cell);
  // A bonus above its targets may yet fall level with them; one below them never will.
  const bool aboveSome = hasTargets() && rowOf(cell) <= rowOf(targets_.last());
  return targetHit_ * (2 * (area & targets_).count() + 2 * (area & stranded_).count() + (aboveSome ? 1 : 0)) / 8;
}

}  // namespace chainfall::chain
