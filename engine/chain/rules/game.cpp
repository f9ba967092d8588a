#include "chain/rules/game.h"

#include "chain/rules/fall.h"
#include "chain/rules/shuffle.h"

namespace chainfall::chain {

Game::Game(const Level& level, std::uint32_t seed, EventLog* log)
    : Game(level, Position{.board = level.board, .random = Random(seed, Stream::Rules), .movesLeft = level.moves}) {
  for (const Cell cell : level.board.cellsOf(Sign::RandomToken)) {
    position_.board.put(cell, tokenOf(supply_.draw(position_.random)));
  }
  if (level.foe) {
    position_.foe = {.health = level.foe->health, .weak = level.colors.front()};
    drawMarks(level.foe->count, log);
  }
  ensurePlayable(log);
}

Game::Game(const Level& level, const Position& position)
    : level_(level), position_(position), flow_(flowOf(position.board)), supply_(level.colors, level.weights) {}

Verdict Game::judge(const Move& move) const {
  return status() == Status::Playing ? chain::judge(board(), move) : Verdict{Fault::GameOver};
}

Verdict Game::play(const Move& move, EventLog* log) {
  const Verdict verdict = judge(move);
  if (verdict.legal()) playLegal(move, log);
  return verdict;
}

void Game::playLegal(const Move& move, EventLog* log) {
  assert(judge(move).legal());
  Board& cells = position_.board;
  const Bitboard chain = cellsOf(move);
  const Survey survey(cells, level_);
  const Impact impact = log != nullptr ? impactOf(survey, move, *log) : impactOf(survey, chain);
  if (level_.isRiddle()) {
    playRiddleMove(level_, position_, chain, move.back(), impact, log);
    flow_ = flowOf(cells);
    return;
  }

  const bool grows = letsGrow(cells, impact.hit);
  const Bitboard wallsHit = impact.hit & cells.walls();
  strike(level_, position_, chain, move.back(), impact, log);
  if (wallsHit.any() && (wallsHit - cells.walls()).any()) flow_ = flowOf(cells);
  settle(
      position_, [&] { fall(cells, flow_, supply_, position_.random, log); }, log);

  --position_.movesLeft;
  position_.shuffled = false;
  if (goalsMet(level_, position_)) {
    position_.status = Status::Won;
  } else if (position_.movesLeft == 0) {
    position_.status = Status::Lost;
  } else {
    if (grows) grow(log);
    if (level_.foe && foe().stands() && movesMade() % level_.foe->every == 0) throwAtMarks(*level_.foe, log);
    ensurePlayable(log);
  }
  assert(flawOf(level_, position_) == Flaw::None);
}

void Game::grow(EventLog* log) {
  Board& cells = position_.board;
  const Bitboard room = roomToGrow(cells, flow_);
  if (room.none()) return;
  const Cell cell = randomCell(room, position_.random);
  const Cell parent = (Bitboard::of(cell).sides() & cells.spreaders()).first();
  cells.put(cell, cells.at(parent));
  flow_ = flowOf(cells);
  if (log != nullptr) log->push_back({Event::Kind::Grew, cell, cells.at(cell), parent});
}

void Game::throwAtMarks(const Foe& thrower, EventLog* log) {
  Board& cells = position_.board;
  const MissileKind& missile = kindOf(thrower.throws);
  const Bitboard struck = foe().marks & cells.tokens();
  if (missile.sign != Sign::Empty) cells.put(struck, missile.sign);
  cells.put(struck, missile.ground);
  if (missile.makesWall() && struck.any()) flow_ = flowOf(cells);

  const Palette& colors = level_.colors;
  const auto weak = static_cast<int>(std::find(colors.begin(), colors.end(), foe().weak) - colors.begin());
  position_.foe.weak = colors[(weak + 1) % colors.size()];
  if (log != nullptr) {
    log->push_back({.kind = Event::Kind::Threw, .sign = tokenOf(foe().weak), .area = foe().marks});
    for (const Cell cell : struck) {
      log->push_back({.kind = Event::Kind::Landed, .cell = cell, .sign = missile.sign, .ground = missile.ground});
    }
  }
  drawMarks(thrower.count, log);
}

void Game::drawMarks(int count, EventLog* log) {
  const Bitboard room = board().tokens() - board().grounded() - flow_.sources;
  Bitboard marks;
  for (; count > 0 && marks != room; --count) marks |= Bitboard::of(randomCell(room - marks, position_.random));
  position_.foe.marks = marks;
  if (log != nullptr) log->push_back({.kind = Event::Kind::Marked, .area = marks});
}

Game Game::withRandom(Random random) const {
  Game copy = *this;
  copy.position_.random = random;
  return copy;
}

Game Game::withMovesLeft(int moves) const {
  Game copy = *this;
  copy.level_.moves += moves - movesLeft();
  copy.position_.movesLeft = moves;
  return copy;
}

int Game::total() const {
  if (status() != Status::Won) return score();
  return score() + kSpareMovePoints * movesLeft() + kSpareBonusPoints * board().bonuses().count();
}

int Game::throwsIn() const {
  return level_.foe && foe().stands() ? level_.foe->every - movesMade() % level_.foe->every : 0;
}

StarsInReach Game::starsInReach() const {
  if (status() != Status::Playing) return {stars(), 0};
  const int most = level_.starsFor(movesLeft() - 1);
  return {most, movesLeft() - (most > 1 ? level_.stars[most - 2] : 0)};
}

void Game::ensurePlayable(EventLog* log) {
  if (hasLegalMove(board())) return;
  position_.shuffled = !level_.isRiddle();
  if (level_.isRiddle() || !shuffleUntilPlayable(position_.board, level_.colors, position_.random, log)) {
    position_.status = Status::Lost;
  }
}

}  // namespace chainfall::chain
