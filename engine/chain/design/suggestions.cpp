#include "chain/design/suggestions.h"

#include <algorithm>
#include <cstdlib>

#include "chain/design/assessment.h"
#include "chain/design/prober.h"

namespace chainfall::chain {
namespace {

constexpr int kOnTarget = 25;
// Squares of standard errors: chance passes the first once in 120 times, and the second once in 1,100.
constexpr int kRealEdit = 7;
constexpr int kRealEffect = 11;
constexpr std::array kCellRounds = {1, 3, 9};

int cellGames(Bot bot, int round) { return round * panelGames(bot) / 2; }

class EditSearch {
 public:
  EditSearch(const Series& series, int target, Kept kept, Suggestions& found)
      : series_(series), target_(target), kept_(kept), found_(found) {}

  Work<bool> run() {
    Series playedOn = series_;
    playedOn.level.moves = std::min(2 * level().moves, kMaxMoves);
    base_ = co_await playSeries(playedOn, 0, panelGames(series_.bot));
    found_.rate = rateWithin(level().moves);
    found_.onTarget = std::abs(found_.rate - target_) <= kOnTarget;
    if (found_.onTarget) co_return true;
    toward_ = towardFor(found_.rate - target_);

    if (!kept_.moves) suggestMoves();
    Prober prober(series_.bot, branchOf(series_.seed, 0), target_);
    for (const std::vector<Level>& ladder : ladders()) {
      const Level best = co_await prober.climb(ladder);
      co_await confirm(best);
    }
    const std::optional<Level> recolored = withColorChanged(level(), toward_);
    if (recolored && !kept_.colors) co_await confirm(*recolored);
    if (kept_.board) co_return true;
    const std::vector<BoardEdit> edits = boardEdits({level(), Latitude::Free}, level(), toward_);
    std::vector<Trial> cells = entrants(edits, false, 24);
    co_await race(cells, 3);
    std::vector<Trial> bonuses = entrants(edits, true, 8);
    co_await race(bonuses, 1);
    co_return true;
  }

 private:
  const Level& level() const { return series_.level; }
  int rateWithin(int moves) const { return perThousand(winsWithin(base_, moves), base_.games); }
  int missOf(int rate) const { return std::abs(rate - target_); }

  std::vector<std::vector<Level>> ladders() const {
    std::vector<std::vector<Level>> all;
    for (int goal = 0; goal < level().goals.size() && !kept_.goals; ++goal) {
      all.push_back(amountLadder(level(), level(), toward_, 1U << goal));
    }
    if (!kept_.colors)
      all.insert(all.end(), {colorLadder(level(), level(), toward_), askedColorLadder(level(), toward_)});
    return all;
  }

  void suggest(const Level& edited, int rate) {
    const auto isSame = [&](const Suggestion& other) { return other.level == edited; };
    if (missOf(rate) >= missOf(found_.rate) || std::ranges::any_of(found_.list, isSame)) return;
    const auto place = std::find_if(found_.list.begin(), found_.list.end(),
                                    [&](const Suggestion& other) { return missOf(other.rate) > missOf(rate); });
    found_.list.insert(place, {edited, rate});
  }

  // The very same games answer for every limit, so no difference here is chance.
  void suggestMoves() {
    Level best = level();
    for (int moves = kept_.stars ? level().stars[1] + 1 : 1; moves <= base_.horizon; ++moves) {
      const auto cost = [&](int limit) {
        return std::pair(missOf(rateWithin(limit)), std::abs(limit - level().moves));
      };
      if (cost(moves) < cost(best.moves)) best.moves = moves;
    }
    if (best.moves <= best.stars[1]) best.stars = fittedStars(best, base_);
    if (std::abs(rateWithin(best.moves) - found_.rate) >= kOnTarget) suggest(best, rateWithin(best.moves));
  }

  Work<bool> confirm(Level edited) {
    if (edited == level()) co_return false;
    const Series series{edited, series_.bot, series_.seed};
    const Tally tally = co_await playSeries(series, 0, panelGames(series_.bot));
    const bool real = differs(tally.wins, winsWithin(base_, level().moves), tally.games, kRealEdit);
    if (real) suggest(edited, perThousand(tally.wins, tally.games));
    co_return real;
  }

  // Where there are too many edits to try, a sample from all over their list.
  std::vector<Trial> entrants(const std::vector<BoardEdit>& edits, bool ofBonus, std::size_t most) const {
    std::vector<Level> levels;
    for (const BoardEdit& edit : edits) {
      if (edit.ofBonus == ofBonus) levels.push_back(edit.level);
    }
    // Taking a strong obstacle away whole is one stroke to a designer, though two edits to the tuner.
    if (!ofBonus && toward_ == Toward::Easier) std::ranges::for_each(levels, [&](Level& each) { clearWeakened(each); });
    std::vector<Trial> trials;
    const std::size_t count = std::min(most, levels.size());
    for (std::size_t index = 0; index < count; ++index) {
      const std::size_t chosen = ofBonus ? index : index * levels.size() / count;
      trials.emplace_back(Series{levels[chosen], series_.bot, branchOf(series_.seed, 1)});
    }
    return trials;
  }

  void clearWeakened(Level& edited) const {
    const Board& board = level().board;
    std::optional<Level> cleared = edited;
    for (const Cell cell : (board.strongObstacles() - edited.board.strongObstacles()) |
                               (board.strongGround() - edited.board.strongGround() - board.obstacles())) {
      if (cleared) cleared = withCellCleared(*cleared, cell);
    }
    if (cleared) edited = *cleared;
  }

  // Successive halving: the half that is further from the target drops out, and the rest play as many games again.
  Work<bool> race(std::vector<Trial>& trials, std::size_t winners) {
    for (int games = panelGames(series_.bot) / 16; trials.size() > winners; games *= 2) {
      for (Trial& trial : trials) co_await trial.playUpTo(games);
      std::stable_sort(trials.begin(), trials.end(),
                       [&](const Trial& a, const Trial& b) { return missOf(a.rate()) < missOf(b.rate()); });
      trials.erase(trials.begin() + static_cast<std::ptrdiff_t>(std::max(winners, trials.size() / 2)), trials.end());
    }
    for (const Trial& trial : trials) co_await confirm(trial.level());
    co_return true;
  }

  Series series_;
  int target_;
  Kept kept_;
  Suggestions& found_;
  Tally base_;
  Toward toward_ = Toward::Easier;
};

}  // namespace

Work<bool> suggestEdits(Series series, int target, Kept kept, Suggestions& found) {
  if (series.level.isRiddle()) co_return false;
  EditSearch search(series, target, kept, found);
  co_return co_await search.run();
}

Work<bool> measureCells(Series series, std::vector<CellEffect>& found) {
  Trial base(series);
  std::vector<Trial> trials;
  for (const Cell cell : furnishedCells(series.level.board)) {
    const std::optional<Level> cleared = withCellCleared(series.level, cell);
    if (!cleared) continue;
    trials.emplace_back(Series{*cleared, series.bot, series.seed});
    found.push_back({.cell = cell});
  }
  for (const int round : kCellRounds) {
    const int games = cellGames(series.bot, round);
    for (std::size_t index = 0; index < trials.size(); ++index) {
      // An effect of ten standard errors is known well enough.
      if (trials[index].against(base).isReal(100)) continue;
      co_await base.playUpTo(games);
      co_await trials[index].playUpTo(games);
      const Trial::Comparison comparison = trials[index].against(base);
      const bool real = comparison.isReal(kRealEffect);
      const int gain = perThousand(comparison.gained, games) - perThousand(comparison.lost, games);
      found[index] = {found[index].cell, real ? gain : 0, real, games};
    }
  }
  co_return true;
}

Count gamesToMeasureCells(const Series& series) {
  return Count{furnishedCells(series.level.board).count() + 1} * cellGames(series.bot, kCellRounds.back());
}

}  // namespace chainfall::chain
