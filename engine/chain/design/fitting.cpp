#include "chain/design/fitting.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <functional>
#include <map>

#include "chain/bots/statistics.h"
#include "chain/design/assessment.h"
#include "chain/design/edits.h"
#include "chain/design/trial.h"

namespace chainfall::chain::generation {
namespace {

constexpr int kTolerance = 18;
constexpr int kFirstGames = 80;

int rateWithin(const Tally& tally, int moves) { return perThousand(winsWithin(tally, moves), tally.games); }

// The fewest moves that give this rate, or one more than the horizon.
int movesFor(const Tally& tally, int rate) {
  const int moves = movesNeeded(tally, rate);
  return moves > 0 ? moves : tally.horizon + 1;
}

// The logarithm of the odds, in 256ths of a doubling. It runs nearly straight against the logarithm of an amount.
int logOdds(int rate) {
  const auto log2 = [](int value) {
    const int whole = std::bit_width(static_cast<unsigned>(value)) - 1;
    return 256 * (whole - 1) + (value << 8 >> whole);
  };
  return log2(rate + 5) - log2(1005 - rate);
}

// Whether each goal is missed in a fair share of the losses, and met last in a fair share of the wins.
bool goalsAllMatter(const Level& level, const Tally& tally) {
  constexpr int kTellingGames = 20;
  for (int index = 0; index < level.goals.size(); ++index) {
    if (tally.losses() >= kTellingGames && tally.goalFailures[index] * 7 < tally.losses()) return false;
    if (tally.wins >= kTellingGames && tally.goalsMetLast[index] * 10 < tally.wins) return false;
  }
  return true;
}

bool isSound(const Level& level, const Tally& tally) {
  // A limit that is there for a few unlucky games leaves the usual one with nothing at stake.
  const bool isOverAtOnce = 2 * movesFor(tally, rateWithin(tally, level.moves) / 2) < level.moves;
  return tally.stuck * 100 <= tally.games && !isOverAtOnce && goalsAllMatter(level, tally);
}

// A row of levels, each a little harder than the one before.
struct Dial {
  std::function<Level(int)> levelAt;
  int start = 0;
  int last = 0;
  int span = 0;  // about how many of its steps double the odds sixteen times
};

// It counts the steps of all the counted goals, which are shared out as in the guess.
Dial amountDial(const Level& guess) {
  const auto stepOf = [guess](int goal) {
    return guess.goals[goal].measure() != Measure::Points ? 1 : amountOf(guess, goal) < 3000 ? 10 : 50;
  };
  const GoalSet counted = countedGoals(guess);
  int start = 0;
  for (int goal = 0; goal < guess.goals.size(); ++goal) {
    if (isAmong(goal, counted)) start += std::max(amountOf(guess, goal) / stepOf(goal), 1);
  }
  const auto levelAt = [=](int position) {
    Level level = guess;
    for (int goal = 0, steps = 0; goal < guess.goals.size(); ++goal) {
      if (!isAmong(goal, counted)) continue;
      const int before = steps * position / start;
      steps += std::max(amountOf(guess, goal) / stepOf(goal), 1);
      setAmount(level, goal, stepOf(goal) * std::max(steps * position / start - before, 1));
    }
    return level;
  };
  const bool countsAlone = std::popcount(counted) == guess.goals.size();
  return {levelAt, start, 2 * start, countsAlone ? start : start * 16 / 9};
}

// From a colour fewer to a colour more, by one colour's weight.
Dial weightDial(const Level& level) {
  // A colour that is rarer than this looks like a mistake.
  constexpr int kLeastWeight = 12;
  const auto rungsToward = [&](Toward toward) {
    std::vector<Level> ladder = colorLadder(level, level, toward);
    std::erase_if(ladder, [&](const Level& rung) {
      const bool isStray = std::ranges::min(rung.weights) < std::min(kLeastWeight, std::ranges::min(level.weights));
      return isStray || std::abs(rung.colors.size() - level.colors.size()) > 1;
    });
    return ladder;
  };
  std::vector<Level> rungs = rungsToward(Toward::Easier);
  std::ranges::reverse(rungs);
  const int start = static_cast<int>(rungs.size()) - 1;
  const std::vector<Level> harder = rungsToward(Toward::Harder);
  rungs.insert(rungs.end(), harder.begin() + 1, harder.end());
  return {[rungs](int position) { return rungs[position]; }, start, static_cast<int>(rungs.size()) - 1, 80};
}

class Fitter {
 public:
  Fitter(const Draft& draft, const Aim& aim, Random& random)
      : draft_(draft), aim_(aim), random_(random), seed_(random.next()) {}

  Fit run() {
    if (draft_.level.goals.empty()) {
      draft_.level.moves = std::clamp(14 + random_.below(7), aim_.fewestMoves, aim_.mostMoves);
    } else if (!surveyBoard()) {
      return fit_;
    }
    if (draft_.counted.empty()) {
      fitMovesAndWeights();
    } else {
      turn(amountDial(firstGuess()));
    }
    return fit_;
  }

 private:
  void playUpTo(Count games, const Level& level, Tally& tally) {
    const Tally more = simulate({level, aim_.bot, seed_}, static_cast<std::uint32_t>(tally.games),
                                static_cast<std::uint32_t>(games - tally.games));
    fit_.movesPlayed += more.movesPlayed;
    tally += more;
  }

  // For a standard error of 1.2 points, or less where the target is near an end.
  Count enoughGames() const { return std::max(aim_.rate * (1000 - aim_.rate) / 150, 600); }
  Count nextLook(const Tally& tally) const {
    const Count games = std::max<Count>(2 * tally.games, kFirstGames);
    return 4 * games > 3 * enoughGames() ? enoughGames() : games;
  }

  // Whether it is unlikely that more games would bring the rate within the tolerance.
  bool isOff(int rate, Count games) const {
    const Count gap = std::abs(rate - aim_.rate);
    if (games >= enoughGames() || gap <= kTolerance) return gap > kTolerance;
    return (gap - 8) * (gap - 8) * games > Count{aim_.rate} * (1000 - aim_.rate) * 3 / 2;
  }

  void keep(Level level, const Tally& tally, int tolerance) {
    fit_.isSound = isSound(level, tally);
    if (aim_.strict && !fit_.isSound) return;
    level.stars = fittedStars(level, tally);
    fit_.level = level;
    fit_.rate = rateWithin(tally, level.moves);
    fit_.onTarget = std::abs(fit_.rate - aim_.rate) <= tolerance;
  }

  bool reject(int tougher) {
    fit_.tougher = tougher;
    return false;
  }

  // Plays the board's own goals, and sets the moves. Beside a count they are to cause only some of the losses.
  bool surveyBoard() {
    Level& level = draft_.level;
    const bool isCounted = !draft_.counted.empty();
    const int share = isCounted ? aim_.rate + (1000 - aim_.rate) * 2 / 5 : aim_.rate;
    // A rarer colour can make up for much, and nothing for a board that is too easy.
    const int leastRate = isCounted ? (aim_.rate + share) / 2 : aim_.rate * 2 / 3;
    const int fewestMoves = aim_.fewestMoves - (isCounted || !level.colors.full() ? aim_.fewestMoves / 8 : 0);
    level.moves = aim_.mostMoves;
    Tally tally;
    for (const int games : {12, 64}) {
      playUpTo(games, level, tally);
      const int slack = games < 64 ? 1 : 0;
      if (!aim_.strict) continue;
      if (rateWithin(tally, level.moves) < leastRate - 200 * slack) return reject(-1);
      if (movesFor(tally, share) < fewestMoves - (2 + aim_.rate / 900) * slack) return reject(1);
    }
    for (int index = 0; aim_.strict && index < level.goals.size(); ++index) {
      if (tally.goalsMetLast[index] * 5 >= tally.wins) continue;
      if (index < draft_.keptGoals) return reject(0);
      std::shift_left(level.goals.begin() + index, level.goals.end(), 1);
      level.goals.pop();
      return surveyBoard();
    }
    level.moves = std::clamp(movesFor(tally, share), aim_.fewestMoves, aim_.mostMoves);
    return true;
  }

  int excessOf(int rate) const { return logOdds(rate) - logOdds(aim_.rate); }

  // One game answers for every limit, so that is tried first. Else the limit just short of it stays, and a colour
  // thins.
  void fitMovesAndWeights() {
    Level level = draft_.level;
    level.moves = std::min(level.moves + 1, aim_.mostMoves);
    const Level playedOn = level;
    Tally tally;
    const auto missAt = [&](int moves) { return std::abs(rateWithin(tally, moves) - aim_.rate); };
    do {
      playUpTo(nextLook(tally), playedOn, tally);
      for (int moves = playedOn.moves; moves >= aim_.fewestMoves; --moves) {
        if (missAt(moves) <= missAt(level.moves)) level.moves = moves;
      }
      if (aim_.strict && tally.games > kFirstGames && !isSound(level, tally)) return;
    } while (tally.games < enoughGames() && !isOff(rateWithin(tally, level.moves), tally.games));
    if (!isOff(rateWithin(tally, level.moves), tally.games)) return keep(level, tally, kTolerance);

    level.moves = std::clamp(movesFor(tally, aim_.rate) - 1, aim_.fewestMoves, playedOn.moves);
    Dial dial = weightDial(level);
    dial.start = std::clamp(dial.start + dial.span * excessOf(rateWithin(tally, level.moves)) / 4096, 0, dial.last);
    turn(dial);
  }

  // The level with its counted goals, at amounts that the bot reaches about as often as it should win.
  Level firstGuess() {
    constexpr int kGames = 24;
    Level level = draft_.level;
    const int first = level.goals.size();
    for (const Goal& goal : draft_.counted) {
      level.goals.push(goal);
      const int outOfReach = goal.measure() == Measure::Points ? 3000 : goal.measure() == Measure::Harm ? 40 : 8;
      setAmount(level, level.goals.size() - 1, outOfReach * (level.moves + 6));
    }
    std::array<std::array<int, kGames>, kMaxGoals> reached{};
    for (int number = 0; number < kGames; ++number) {
      Game game(level, random_.next());
      Strategist strategist(aim_.bot, random_.next());
      while (game.status() == Status::Playing) game.playLegal(strategist.choose(game));
      fit_.movesPlayed += game.movesMade();
      for (int index = first; index < level.goals.size(); ++index) {
        reached[index][number] = game.progress(level.goals[index]).current;
      }
    }
    // Each other goal takes some of the bot's attention, and some of the wins.
    const int percent = 100 - 6 * (level.goals.size() - 1);
    for (int index = first; index < level.goals.size(); ++index) {
      std::ranges::sort(reached[index]);
      const int most = level.goals[index].measure() == Measure::Points ? 1'000'000 : kMaxFoeHealth / 2;
      setAmount(level, index, std::clamp(reached[index][(1000 - aim_.rate) * kGames / 1000] * percent / 100, 1, most));
    }
    return level;
  }

  // Between this position and the nearest one that fell on the target's other side, or else along the usual slope.
  int nextPosition(const Dial& dial, const std::map<int, Tally>& tried, int position) const {
    const auto excessIn = [&](const Tally& tally) { return excessOf(perThousand(tally.wins, tally.games)); };
    const int excess = excessIn(tried.at(position));
    const int way = excess > 0 ? 1 : -1;
    int steps = std::min(dial.span * std::abs(excess) / 4096, dial.span / 4);
    int nearest = 0;
    for (const auto& [other, tally] : tried) {
      const int apart = (other - position) * way;
      if (apart <= 0 || excessIn(tally) * way >= 0 || (nearest > 0 && apart > nearest)) continue;
      nearest = apart;
      steps = (2 * apart * excess / (excess - excessIn(tally)) + 1) / 2;
    }
    return std::clamp(position + way * std::max(steps, 1), 0, dial.last);
  }

  // Few games show that a position is far off, so only the last one tried gets many.
  void turn(const Dial& dial) {
    std::map<int, Tally> tried;
    int position = dial.start;
    for (int look = 0; look < 24; ++look) {
      const Level level = dial.levelAt(position);
      Tally& tally = tried[position];
      if (tally.games >= enoughGames()) break;
      playUpTo(nextLook(tally), level, tally);
      const int rate = perThousand(tally.wins, tally.games);
      if (isOff(rate, tally.games)) {
        const bool isAtEnd = position == (rate > aim_.rate ? dial.last : 0);
        if (isAtEnd && aim_.strict) {
          reject(rate > aim_.rate ? 1 : -1);
          return;
        }
        position = nextPosition(dial, tried, position);
      } else if (aim_.strict && tally.games > kFirstGames && !isSound(level, tally)) {
        return;
      } else if (tally.games >= enoughGames()) {
        return keep(level, tally, kTolerance);
      }
    }
    // The steps are too coarse for the tolerance, or the target is out of reach.
    Tally& tally = tried[position];
    const Level level = dial.levelAt(position);
    if (aim_.strict && tally.games < enoughGames()) return;
    playUpTo(enoughGames(), level, tally);
    keep(level, tally, kTolerance + 7);
  }

  Draft draft_;
  Aim aim_;
  Random& random_;
  std::uint32_t seed_;
  Fit fit_;
};

}  // namespace

Fit fit(const Draft& draft, const Aim& aim, Random& random) { return Fitter(draft, aim, random).run(); }

}  // namespace chainfall::chain::generation
