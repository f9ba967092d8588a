#include "chain/game.h"

#include <algorithm>

#include "chain/blast.h"
#include "chain/fall.h"
#include "chain/shuffle.h"

namespace chainfall::chain {

Game::Game(const Level& level, std::uint32_t seed, EventLog* log)
    : Game(level, Position{.board = level.board, .random = Random(seed, Stream::Rules), .movesLeft = level.moves}) {
  for (const Cell cell : level.board.cellsOf(Sign::RandomToken)) {
    position_.board.put(cell, randomToken(level.colors, position_.random));
  }
  ensurePlayable(log);
}

Game::Game(const Level& level, const Position& position)
    : level_(level), position_(position), flow_(flowOf(position.board)) {}

Verdict Game::judge(const Move& move) const {
  return status() == Status::Playing ? chain::judge(board(), move) : Verdict{Fault::GameOver};
}

Verdict Game::play(const Move& move, EventLog* log) {
  const Verdict verdict = judge(move);
  if (!verdict.legal()) return verdict;

  Board& cells = position_.board;
  const Impact impact = log != nullptr ? impactOf(cells, move, *log) : impactOf(cells, cellsOf(move));
  position_.score += impact.points();
  for (int color = 0; color < kColorCount; ++color) {
    position_.collected[color] +=
        (cells.cellsOf(static_cast<Color>(color)) & (impact.matched | impact.blasted)).count();
  }
  const Bitboard iceBefore = cells.ice();
  applyImpact(cells, impact);

  if (const Sign reward = rewardFor(impact.matched.count()); reward != Sign::Empty) {
    cells.put(move.back(), reward);
    if (log != nullptr) log->push_back({Event::Kind::Created, move.back(), reward});
  }

  if (cells.ice() != iceBefore) flow_ = flowOf(cells);
  fall(cells, flow_, level_.colors, position_.random, log);

  --position_.movesLeft;
  position_.shuffled = false;
  if (goalsMet()) {
    position_.status = Status::Won;
  } else if (position_.movesLeft == 0) {
    position_.status = Status::Lost;
  } else {
    ensurePlayable(log);
  }
  return verdict;
}

Game Game::withRandom(Random random) const {
  Game copy = *this;
  copy.position_.random = random;
  return copy;
}

Progress Game::progress(const Goal& goal) const {
  if (goal.type == Goal::Type::Collect) return {position_.collected[static_cast<int>(goal.color)], goal.amount};
  if (goal.type == Goal::Type::Score) return {score(), goal.amount};
  const int atStart = level_.board.cellsOf(goal.obstacle).count();
  return {atStart - board().cellsOf(goal.obstacle).count(), atStart};
}

bool Game::goalsMet() const {
  return std::all_of(level_.goals.begin(), level_.goals.end(), [&](const Goal& goal) { return progress(goal).met(); });
}

void Game::ensurePlayable(EventLog* log) {
  if (hasLegalMove(board())) return;
  position_.shuffled = true;
  if (!shuffleUntilPlayable(position_.board, level_.colors, position_.random, log)) position_.status = Status::Lost;
}

}  // namespace chainfall::chain
