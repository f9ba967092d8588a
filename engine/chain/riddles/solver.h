#pragma once

#include <atomic>
#include <limits>
#include <optional>
#include <vector>

#include "chain/riddles/search.h"

namespace chainfall::chain {

Position openingOf(const Level& riddle);

// How far to search. By default: for every opening, within the position's moves left.
struct Inquiry {
  std::int64_t effort = kUsualEffort;
  int enoughOpenings = std::numeric_limits<int>::max();  // stop on finding so many. For one thread only
  // For workers that share no memory: each takes every `parts`-th first move, at one depth. Their efforts add up to
  // that of the whole.
  int onlyDepth = 0;
  int part = 0;
  int parts = 1;
};

struct Opening {
  int place = 0;  // among the first moves
  Line line;      // a shortest win that begins with it
};

struct Solution {
  bool proved = false;  // if not, the effort ran out, and there are no openings
  int noWinWithin = 0;  // moves. This much is proved in any case
  std::vector<Opening> openings;
  std::int64_t effort = 0;

  std::optional<int> shortest() const {
    return openings.empty() ? std::nullopt : std::optional(static_cast<int>(openings.front().line.size()));
  }
};

// Looks for a win in one move, then in two, and so on. At each depth the first moves are tried one by one, in any order
// and by any number of threads, with the same solution.
class Solver {
 public:
  Solver(const Level& riddle, const Position& position, const Inquiry& inquiry = {});

  // Ends a depth, all of whose first moves were tried, and begins the next. False once the solution is there.
  bool deepen();
  // False if this depth has none left. Threads may call it at once.
  bool tryFirstMove();

  int depth() const { return position_.movesLeft; }
  int firstMoves() const { return static_cast<int>(firstMoves_.size()); }
  int firstMovesTried() const { return std::min(taken_ * inquiry_.parts, firstMoves()); }
  std::int64_t spent() const { return spent_; }
  const Solution& solution() const { return solution_; }

 private:
  bool concludes();

  Level level_;
  Position position_;  // with the depth as its moves left
  Inquiry inquiry_;
  int deepest_;
  LossTable losses_;
  std::vector<Stroke> firstMoves_;
  std::vector<Line> wins_;  // for each of them, or empty
  std::atomic<int> taken_ = 0;
  std::atomic<int> found_ = 0;
  std::atomic<std::int64_t> spent_ = 0;
  Solution solution_;
};

Solution solve(const Level& riddle, const Position& position, const Inquiry& inquiry = {});
inline Solution solve(const Level& riddle, const Inquiry& inquiry = {}) {
  return solve(riddle, openingOf(riddle), inquiry);
}

// The same solution, sooner. Native only.
Solution solveInParallel(const Level& riddle, int threads, std::int64_t effort = kUsualEffort);

// The line as chains that a player can draw.
std::vector<Move> movesOf(const Level& riddle, Position position, const Line& line);

}  // namespace chainfall::chain
