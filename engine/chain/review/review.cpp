#include "chain/review/review.h"

#include "chain/bots/expert.h"
#include "chain/bots/skilled.h"
#include "chain/review/endgame.h"

namespace chainfall::chain {

namespace {

constexpr int kDrillHorizon = 60;
constexpr int kRivalsOfExpert = 3;
using Rivals = FixedList<Move, kRivalsOfExpert + 1>;

// The order of a chain matters only for where it leaves a reward.
bool comesToTheSame(const Game& game, const Move& one, const Move& other) {
  const Bitboard cells = cellsOf(one);
  const bool earns = rewardOf(game.level().earns, impactOf(Survey(game.board(), game.level()), cells)) != Sign::Empty;
  return cells == cellsOf(other) && (!earns || one.back() == other.back());
}

Rivals rivalsOf(const Game& game, const Move& made, Random& random) {
  Rivals rivals;
  for (int asked = 0; asked <= kRivalsOfExpert; ++asked) {
    const Move move = asked < kRivalsOfExpert ? expertMove(game, random) : skilledMove(game, random);
    const auto isSame = [&](const Move& other) { return comesToTheSame(game, move, other); };
    if (!isSame(made) && std::none_of(rivals.begin(), rivals.end(), isSame)) rivals.push(move);
  }
  return rivals;
}

Leaning leaningOf(Hundredths figure, std::int64_t variance) {
  if (isClear(figure, variance)) return Leaning::Good;
  return isClear(-figure, variance) ? Leaning::Bad : Leaning::Unclear;
}

}  // namespace

// The imagined refills differ from game to game. Were they the same, so would their errors be, and not average out.
Reviewer::Reviewer(const Level& level, std::uint32_t seed, ReviewEffort effort)
    : effort_(effort),
      game_(level, seed),
      random_(Random::fromState(Random(seed, Stream::Seeds).state() ^ Random(effort.salt, Stream::Effects).state())) {
  // Where brambles overrun one game in thirty, a distant horizon would let those few drown all the others.
  const int furthest = std::max(kMaxMoves, 2 * level.moves);
  const int usual = Playouts::from(game_, furthest, {random_.next(), effort.screening}).median();
  total_.horizon = std::min(furthest, 3 * usual + 15);
  total_.winnable = usual < furthest;
  needed_ = measure(game_);
  total_.par = total_.needed = needed_.mean();
  total_.unwonPercent = needed_.unwonPercent();
}

Playouts Reviewer::measure(const Game& game) {
  futures_ = random_.next();
  return Playouts::from(game, total_.horizon, {futures_, effort_.measuring});
}

MoveReview Reviewer::review(const Move& move) {
  // On the position's own futures: where the bot would have made this very move, the two measures have no noise apart.
  const Playouts expected = Playouts::after(game_, move, total_.horizon, {futures_, effort_.measuring});
  const std::int64_t skillVariance = needed_.varianceAgainst(expected);
  MoveReview line{.move = move, .skill = needed_.mean() - kOneMove - expected.mean()};
  line.skillLeaning = leaningOf(line.skill, skillVariance);
  judge(line, expected);

  // The level's last move would end the game, and so grow no bramble and shuffle no dead board.
  Game unlimited = game_.withMovesLeft(total_.horizon);
  unlimited.playLegal(move);
  game_.playLegal(move);
  needed_ = measure(unlimited);
  line.needed = needed_.mean();
  line.luck = expected.mean() - line.needed;
  line.luckLeaning = leaningOf(line.luck, expected.varianceAgainst(needed_));

  ++total_.moves;
  total_.needed = line.needed;
  total_.skill += line.skill;
  total_.luck += line.luck;
  total_.excused += line.isExcused() ? line.skill : 0;
  skillVariance_ += skillVariance;
  total_.margin = marginOf(skillVariance_ + needed_.variance());
  total_.unwonPercent = std::max({total_.unwonPercent, expected.unwonPercent(), needed_.unwonPercent()});
  return line;
}

void Reviewer::judge(MoveReview& line, const Playouts& afterMade) {
  Random random(random_.next(), Stream::Bots);
  if (effort_.screening == 0 || afterMade.mean() == 0) return;
  const std::optional<Playouts> inTime = pressedAfter(game_, line.move, {random.next(), effort_.confirming});
  if (inTime) line.chance = inTime->wonPercent();

  if (const std::optional<Move> win = winningMove(game_)) {
    line.better = {*win, afterMade.mean(), inTime ? std::optional(100) : std::nullopt};
    line.isMistake = inTime || line.skillLeaning == Leaning::Bad;
  } else if (inTime) {
    judgeByChance(line, afterMade, *inTime, random);
  } else if (needed_.unwonPercent() < 100) {
    line.better = findQuicker(line.move, afterMade, random);
    line.isMistake = line.better && line.skillLeaning == Leaning::Bad;
  }
  if (line.better) line.better->reasons = reasonsFor(game_, line.better->move, line.move);
  if (line.isExcused()) line.skillLeaning = Leaning::Unclear;
}

// The best of several noisy figures flatters its move, so here and below the winner is judged on other refills alone.
void Reviewer::judgeByChance(MoveReview& line, const Playouts& afterMade, const Playouts& inTime,
                             Random& random) const {
  const std::optional<Move> gamble = bestGamble(game_, {random.next(), effort_.screening});
  if (!gamble || comesToTheSame(game_, *gamble, line.move)) return;
  const PlayoutPlan confirming{random.next(), effort_.confirming};
  const Playouts confirmed = withinLimit(game_, *gamble, confirming);
  if (!confirmed.winsClearlyMoreThan(inTime)) return;
  const Hundredths gain = afterMade.mean() - Playouts::after(game_, *gamble, total_.horizon, confirming).mean();
  line.better = {*gamble, std::max(gain, 0), confirmed.wonPercent()};
  line.isMistake = Playouts::from(game_, game_.movesLeft(), confirming).winsClearlyMoreThan(inTime);
}

std::optional<BetterMove> Reviewer::findQuicker(const Move& made, const Playouts& afterMade, Random& random) const {
  const PlayoutPlan screening{random.next(), effort_.screening};
  std::optional<Move> best;
  // A rival's few games may well make it seem this much worse than it is.
  Hundredths fewest = afterMade.mean() + kOneMove / 4;
  for (const Move& rival : rivalsOf(game_, made, random)) {
    const Hundredths needed = Playouts::after(game_, rival, total_.horizon, screening).mean();
    if (needed >= fewest) continue;
    fewest = needed;
    best = rival;
  }
  if (!best) return std::nullopt;

  const Playouts confirmed = Playouts::after(game_, *best, total_.horizon, {random.next(), effort_.confirming});
  const Hundredths gain = afterMade.mean() - confirmed.mean();
  if (!isClear(gain, afterMade.varianceAgainst(confirmed))) return std::nullopt;
  // Quicker on average is not better if it puts a safe win at risk.
  if (pressedAfter(game_, *best, {random.next(), effort_.confirming})) return std::nullopt;
  return BetterMove{*best, gain};
}

bool isAboutAsGood(const Game& game, const Move& tried, const Move& better, const Move& made) {
  if (comesToTheSame(game, tried, better)) return true;
  if (comesToTheSame(game, tried, made)) return false;
  const PlayoutPlan plan{0, 3 * ReviewEffort().measuring};
  const bool isPressed = pressedAfter(game, made, plan).has_value();
  const auto cost = [&](const Move& move) {
    return isPressed ? -withinLimit(game, move, plan).wonPerThousand()
                     : Playouts::after(game, move, kDrillHorizon, plan).mean();
  };
  const int least = cost(better);
  return 3 * (cost(tried) - least) <= std::max(cost(made) - least, 0);
}

}  // namespace chainfall::chain
