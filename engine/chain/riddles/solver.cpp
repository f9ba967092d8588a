#include "chain/riddles/solver.h"

#include <algorithm>

namespace chainfall::chain {
namespace {

// About how much more effort one depth takes than all those before it.
constexpr int kGrowthByDepth = 30;

// No game is longer. With a token worth a half and any other link one, each move takes at least one from the board:
// it has a bonus or three cells, and a reward costs four cells or more.
int longestGameOn(const Board& board) {
  static_assert(kMinLinks >= 2 && kFewestTokensToEarn >= 4);
  return board.linkable().count() - board.tokens().count() / 2;
}

}  // namespace

Position openingOf(const Level& riddle) {
  Position position{.board = riddle.board, .movesLeft = riddle.moves};
  if (!hasLegalMove(riddle.board)) position.status = Status::Lost;
  return position;
}

Solver::Solver(const Level& riddle, const Position& position, const Inquiry& inquiry)
    : level_(riddle),
      position_(position),
      inquiry_(inquiry),
      deepest_(std::min(position.movesLeft, longestGameOn(position.board))) {
  assert(riddle.isRiddle() && position.status != Status::Won);
  solution_.noWinWithin = position.movesLeft;
  if (inquiry.onlyDepth > 0 && inquiry.onlyDepth < deepest_) solution_.noWinWithin = deepest_ = inquiry.onlyDepth;
  position_.movesLeft = std::max(inquiry.onlyDepth - 1, 0);
}

bool Solver::deepen() {
  if (concludes()) return false;
  ++position_.movesLeft;
  // A part has seen no earlier depth, and guesses.
  const std::int64_t likely =
      inquiry_.onlyDepth > 0 ? std::int64_t{1} << std::min(4 * depth(), 30) : spent_ * kGrowthByDepth;
  losses_ = LossTable(std::min(likely, inquiry_.effort));
  Effort effort(inquiry_.effort - spent_);
  firstMoves_ = Search(level_, losses_, effort).hopefulMoves(position_);
  if (inquiry_.part == 0 || effort.ranOut()) spent_ += effort.spent();
  wins_.assign(firstMoves_.size(), {});
  taken_ = 0;
  return true;
}

bool Solver::tryFirstMove() {
  const int place = inquiry_.part + inquiry_.parts * taken_++;
  // The effort of each first move is fixed, so whether their sum is too much does not depend on their order.
  const std::int64_t left = inquiry_.effort - spent_;
  if (place >= firstMoves() || left < 0 || found_ >= inquiry_.enoughOpenings) return false;
  Effort effort(left);
  Line line;
  if (Search(level_, losses_, effort).wins(afterStroke(level_, position_, firstMoves_[place]), line)) {
    line.push_back(firstMoves_[place]);
    wins_[place].assign(line.rbegin(), line.rend());
    ++found_;
  }
  spent_ += effort.spent();
  return true;
}

bool Solver::concludes() {
  solution_.proved = spent_ <= inquiry_.effort;
  solution_.effort = std::min<std::int64_t>(spent_, inquiry_.effort);
  if (solution_.proved && found_ == 0) return depth() >= deepest_;

  solution_.noWinWithin = depth() - 1;
  for (int place = 0; solution_.proved && place < firstMoves(); ++place) {
    if (!wins_[place].empty()) solution_.openings.push_back({place, std::exchange(wins_[place], {})});
  }
  return true;
}

Solution solve(const Level& riddle, const Position& position, const Inquiry& inquiry) {
  Solver solver(riddle, position, inquiry);
  while (solver.deepen()) {
    while (solver.tryFirstMove()) continue;
  }
  return solver.solution();
}

std::vector<Move> movesOf(const Level& riddle, Position position, const Line& line) {
  std::vector<Move> moves;
  for (const Stroke& stroke : line) {
    moves.push_back(drawnOn(position.board, stroke));
    position = afterStroke(riddle, position, stroke);
  }
  return moves;
}

}  // namespace chainfall::chain
