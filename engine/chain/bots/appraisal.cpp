#include "chain/bots/appraisal.h"

#include <algorithm>

namespace chainfall::chain {
namespace {

// Paces and distances are kept in sixteenths, of a token or a hit and of a move.
constexpr int kParts = 16;

// Roughly what one move brings on a full 7x11 board when it is played for that goal, by number of colours.
constexpr std::array<int, kColorCount + 1> kTokensPerMove = {0, 77, 20, 10, 6, 4};
constexpr std::array<int, kColorCount + 1> kPointsPerMove = {0, 30000, 6000, 1900, 850, 520};
constexpr std::array<int, kColorCount + 1> kHarmPerMove = {0, 230, 64, 34, 22, 15};

// What it costs to be struck, in percent of a move, in the order of kMissiles.
constexpr std::array<int, kMissiles.size()> kMissileCosts = {8, 12, 18, 9, 0};

// These were found by playing. Of a reward's worth: what combos add to it, and what is lost by firing it alone.
constexpr int kComboRewardPercent = 150;
constexpr int kKeptForComboPercent = 180;
// Of the aim that a current will give it.
constexpr int kKeptRidePercent = 70;
// Of a move, for a reward that is left one token away from a bonus.
constexpr int kNearBonusPercent = 10;

constexpr Worth percentOf(Worth whole, int percent) { return whole * percent / 100; }

constexpr Worth plainWorthOf(const SignKind& kind) {
  switch (kind.reach) {
    case Reach::Row: return percentOf(kMoveWorth, 12);
    case Reach::Column: return percentOf(kMoveWorth, 18);
    case Reach::Square: return percentOf(kMoveWorth, 40);
    case Reach::Color:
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

constexpr auto kRowsBelow = [] {
  std::array<Bitboard, kMaxRows> below{};
  for (int row = kMaxRows - 1; row > 0; --row) below[row - 1] = below[row] | Bitboard::ofRow(row);
  return below;
}();

// Where what is left on `cell` comes to rest, going by the chain's own cells alone.
Cell restingCell(Bitboard chain, Cell cell) {
  const Bitboard below = Bitboard::ofColumn(columnOf(cell)) & kRowsBelow[rowOf(cell)] & chain;
  return cell + below.count() * kStride;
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

Appraisal::Appraisal(const Game& game, Unseen unseen)
    : survey_(game.board(), game.level()),
      earns_(game.level().earns),
      unseen_(unseen),
      unseenCells_(board().cellsOf(unseen.element)) {
  joiners_ = board().joiners() - unseenCells_;
  currents_ = board().currents() - unseenCells_;
  survey_.bonuses -= unseen.element.grounds == 0 ? unseenCells_ : Bitboard{};
  survey_.combos = survey_.combos && !unseen.combos;
  survey_.rings = survey_.rings && !unseen.rings;
  weighGoals(game);
  if (survey_.hittable.any()) {
    weighObstacles(game.flow());
    weighSpreaders(game.flow());
    if (wantedGround_.any()) weighGround();
  }
  if (oneHarm_ > 0) weighFoe(game);
  weighRewards();
}

// Its cells and how many of them are needed, but not yet their worth.
Appraisal::Term Appraisal::termFor(const Goal& goal, const Game& game) const {
  const Element element = goal.subject().element;
  switch (goal.measure()) {
    case Measure::Points:
    case Measure::Harm: return {.needed = game.progress(goal).left()};
    case Measure::Collected: return {.cells = cellsFor(goal, board()), .needed = game.progress(goal).left()};
    case Measure::Gone: break;
  }
  Bitboard cells = cellsFor(goal, board());
  const int left = goal.hasCount() ? game.progress(goal).left() : cells.count();
  if (left == 0) return {};
  if (element == unseen_.element) return {.needed = 1};
  const bool isGround = element.grounds != 0;
  const Bitboard strong = isGround ? board().strongGround() : board().strongObstacles();
  const Bitboard within = isGround ? survey_.exposed : Bitboard::all();
  if ((cells & board().cargo()).any() && !isGround) {
    // The lowest acorns are the nearest to leaving.
    while (cells.count() > left) cells.dropFirst();
    cells = lanesUnder(cells, board(), game.flow());
  } else if (goal.hasCount()) {
    return {(cells & within) - strong, cells & within & strong, 0, left};
  }
  return {cells & within, cells & within, 0, std::max(1, cells.count() + (cells & strong).count())};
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
    const bool clears = goal.measure() == Measure::Gone;
    int pace = hitsPace(term.needed);
    switch (goal.measure()) {
      case Measure::Points:
        pointsNeeded_ = term.needed;
        pace = paceOnBoard(kPointsPerMove[colors], tokens);
        break;
      case Measure::Harm:
        healthLeft_ = term.needed;
        pace = paceOnBoard(kHarmPerMove[colors], tokens);
        break;
      case Measure::Collected: pace = paceOnBoard(kTokensPerMove[colors], tokens); [[fallthrough]];
      case Measure::Gone: goals_.push(term); break;
    }
    if (clears ? goal.subject().element == unseen_.element : goal.measure() == Measure::Harm && unseen_.foe) continue;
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
  movesToWin_ = toWin / kParts;
  // Points that no goal asks for still mark the move that stirs the board most.
  tenPoints_ = percentOf(kMoveWorth, 6) * 10 / kPointsPerMove[colors];
  for (int index = 0; index < count; ++index) {
    const auto [goal, termIndex, pace, distance] = open[index];
    const Worth share = kMoveWorth * distance / toWin;
    if (goal->measure() == Measure::Points) {
      tenPoints_ = std::max(1, share * kParts * 10 / pace);
      continue;
    }
    if (goal->measure() == Measure::Harm) {
      oneHarm_ = std::max(1, share * kParts / pace);
      continue;
    }
    Term& term = goals_[termIndex];
    term.each = share * kParts / pace;
    if (goal->measure() == Measure::Collected) continue;
    targets_ |= term.cells | term.twice;
    addSideTerm(term.twice - term.cells, term.each / 2);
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

void Appraisal::weighFoe(const Game& game) {
  const Level& level = game.level();
  if (!level.foe) return;
  weakTokens_ = board().cellsOf(game.foe().weak);
  // What lands hinders every move that is left, or undoes a hit that a goal wants.
  const std::string_view thrown = kindOf(level.foe->throws).name();
  const bool undoes = std::ranges::any_of(level.goals, [&](const Goal& goal) { return goal.subject().name == thrown; });
  const Worth cost =
      percentOf(kMoveWorth, kMissileCosts[static_cast<int>(level.foe->throws)]) * std::min(movesToWin_, 12) / 8 +
      (undoes ? std::max(targetHit_, percentOf(kMoveWorth, 30)) : 0);
  const bool isDue = game.throwsIn() == 1;
  addSideTerm(game.foe().marks & board().linkable(), isDue ? cost : cost * 2 / 3);
  if (!isDue) return;
  // The colour that is about to be the weak one does more harm later.
  const auto weak = static_cast<int>(std::ranges::find(level.colors, game.foe().weak) - level.colors.begin());
  addSideTerm(board().cellsOf(level.colors[(weak + 1) % level.colors.size()]), -oneHarm_ * 3 / 2);
}

void Appraisal::weighRewards() {
  // A blast reaches the targets that chains cannot.
  rewardPercent_ = 100 + (targets_.any() ? 30 : 0) + (stranded_.any() ? 200 : 0);
  for (const auto& [reward, fewestTokens] : earns_.thresholds()) prizes_.push({fewestTokens, worthOfReward(reward)});
  if (survey_.rings) ringPrize_ = worthOfReward(earns_.ringReward());
  for (Bitboard rest = survey_.bonuses; rest.any();) {
    const Sign sign = board().at(rest.first());
    const Bitboard cells = board().cellsOf(sign);
    weighKeeping(sign, cells);
    rest -= cells;
  }
  if (joiners_.none()) return;
  // A prism knocks nothing and no blast removes it, so one beside a target is only in the way.
  const Bitboard inTheWay = joiners_ & (targets_ & survey_.obstacles).sides();
  addSideTerm(inTheWay, percentOf(targetHit_, 30));
  addSideTerm(joiners_ - inTheWay, -percentOf(worthOfReward(board().at(joiners_.first())), 80));
}

// A bonus spent for nothing is one that cannot be spent later.
void Appraisal::weighKeeping(Sign bonus, Bitboard cells) {
  const Worth worth = worthOfReward(bonus);
  addSideTerm(cells, -percentOf(worth, 20));
  // Near the win there is no later, and a hoard only takes the room of tokens.
  if (movesToWin_ <= 2 || survey_.bonuses.count() > kMostKept) return;
  for (const Cell cell : survey_.combos ? cells : cells& currents_) {
    Worth later = survey_.combos ? percentOf(worth, kKeptForComboPercent) : 0;
    if (currents_.has(cell)) later = std::max(later, percentOf(worthOfRide(bonus, cell), kKeptRidePercent));
    if (later == 0) continue;
    keepsakes_ |= Bitboard::of(cell);
    kept_.push({cell, later});
  }
}

// What the colour that serves the goals best would bring, as the board stands.
Worth Appraisal::worthOfNova() const {
  Worth most = 0;
  for (int color = 0; color < kColorCount; ++color) {
    const Bitboard tokens = board().cellsOf(static_cast<Color>(color));
    Worth worth = tenPoints_ * kBlastedTokenPoints * tokens.count() / 10 + oneHarm_ * harmOf(tokens, weakTokens_);
    for (const Term& goal : goals_) worth += goal.each * std::min((tokens & goal.cells).count(), goal.needed);
    most = std::max(most, worth);
  }
  return std::min(most, 4 * kMoveWorth);
}

Worth Appraisal::worthOfReward(Sign reward) const {
  if (isAmong(reward, unseen_.element.signs)) return 0;
  if (kindOf(reward).reach == Reach::Color) {
    // A second nova finds its colour thinned by the first.
    const int others = board().cellsOf(reward).count();
    return std::max(worthOfNova(), percentOf(kMoveWorth, 20)) / (1 + others * others);
  }
  const Worth plain = kRewardWorths[static_cast<int>(reward)];
  // Prisms are worth less the more there are, and past a few they clog the board.
  return isJoiner(reward) ? plain * std::max(4 - joiners_.count(), -1) / 4
                          : percentOf(plain, rewardPercent_ + (survey_.combos ? kComboRewardPercent : 0));
}

void Appraisal::addSideTerm(Bitboard cells, Worth each) {
  assert(sideTermCount_ < std::ssize(sideTerms_));
  if (cells.any()) sideTerms_[sideTermCount_++] = {cells.low, cells.high, each};
}

Bitboard Appraisal::wantedTokens() const {
  Bitboard wanted = ((targets_ & survey_.obstacles) | spreaders_).sides() | weakTokens_;
  for (const Term& goal : goals_) wanted |= goal.cells;
  return wanted & survey_.tokens;
}

Worth Appraisal::ofChain(Bitboard cells) const {
  const Impact impact = impactOf(survey_, cells);
  const Bitboard struck = cells | impact.blasted | impact.fired | impact.hit;
  const bool anyTwice = impact.hitTwice.any();
  const auto countIn = [&](Bitboard counted, Bitboard twice) {
    return (struck & counted).count() + (anyTwice ? (impact.hitTwice & twice).count() : 0);
  };

  const int points = impact.points();
  bool wins = points >= pointsNeeded_;
  Worth worth = tenPoints_ * ((pointsNeeded_ > 0 ? std::min(points, pointsNeeded_) : points) / 10);
  for (const Term& goal : goals_) {
    const int count = countIn(goal.cells, goal.twice);
    wins = wins && count >= goal.needed;
    worth += goal.each * std::min(count, goal.needed);
  }
  if (healthLeft_ > 0) {
    const int harm = harmOf(impact.destroyed(), weakTokens_);
    wins = wins && harm >= healthLeft_;
    worth += oneHarm_ * std::min(harm, healthLeft_);
  }
  if (wins) return kWinWorth + points;

  for (int index = 0; index < sideTermCount_; ++index) {
    const SideTerm& term = sideTerms_[index];
    worth += term.each * countIn({term.low, term.high}, {term.low, term.high});
  }
  if (!kept_.empty() && !impact.combo) {
    for (const auto& [cell, later] : kept_) worth -= impact.fired.has(cell) ? later : 0;
  }
  if (holdingBack_ != 0 && (impact.hit & spreaders_).any()) worth += holdingBack_;
  if (impact.enclosed.any()) return worth + ringPrize_;
  const int tokens = impact.matched.count();
  for (const Prize& prize : prizes_) {
    if (tokens >= prize.fewestTokens) return worth + prize.worth;
  }
  return worth;
}

Worth Appraisal::worthOfAim(Sign bonus, Cell cell) const {
  const Bitboard area = blastArea(bonus, cell);
  return targetHit_ * ((area & targets_).count() + (area & stranded_).count()) / 4;
}

// The best aim that a current will give a bonus on it in the next few moves. A later one is less sure.
Worth Appraisal::worthOfRide(Sign bonus, Cell cell) const {
  Worth best = 0;
  for (int percent = 100; percent > 40; percent -= 15) {
    cell = carriedTo(board(), cell);
    best = std::max(best, percentOf(worthOfAim(bonus, cell), percent));
  }
  return best;
}

Worth Appraisal::ofPlace(Sign reward, Bitboard cells, Cell last) const {
  if (isAmong(reward, unseen_.element.signs)) return 0;
  const Cell cell = restingCell(cells, last);
  if (isJoiner(reward)) return -targetHit_ * (Bitboard::of(cell).sides() & targets_ & survey_.obstacles).count() / 4;
  // A bonus above its targets may yet fall level with them; one below them never will.
  const bool aboveSome = targets_.any() && rowOf(cell) <= rowOf(targets_.last());
  const Worth worth =
      (currents_.has(cell) ? worthOfRide(reward, cell) : worthOfAim(reward, cell)) + (aboveSome ? targetHit_ / 8 : 0);
  if (!survey_.combos) return worth;
  // One token between two bonuses joins them too.
  int nearness = 0;
  for (const Cell other : survey_.bonuses - cells) {
    const Cell resting = restingCell(cells, other);
    nearness = std::max(nearness, touches(cell, resting) ? 2 : kBombAreas[cell].has(resting) ? 1 : 0);
  }
  return worth + percentOf(kMoveWorth, kNearBonusPercent) * nearness;
}

}  // namespace chainfall::chain
