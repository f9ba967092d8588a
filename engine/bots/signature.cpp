#include "bots/signature.h"

#include "bots/groups.h"
#include "chain/game.h"

namespace chainfall::bots {

using namespace chain;

namespace {

constexpr int kGames = 3000;

Level variedLevel(Random& random) {
  constexpr std::array kOthers = {Sign::Rocket, Sign::Bomb, Sign::Stone1, Sign::Stone2, Sign::Ice1,
                                  Sign::Ice2,   Sign::Ice1, Sign::Ice2,   Sign::NoCell, Sign::NoCell};
  const int columns = kMinSide + random.below(kMaxColumns - kMinSide + 1);
  const int rows = kMinSide + random.below(kMaxRows - kMinSide + 1);
  Level level{.board = Board(columns, rows), .moves = 5 + random.below(20)};
  random.shuffle(level.colors);
  for (int unused = random.below(4); unused > 0; --unused) level.colors.pop();
  const int crowding = random.below(60);
  for (const Cell cell : level.board.empties()) {
    const bool other = random.below(100) < crowding;
    level.board.put(cell, other ? kOthers[random.below(kOthers.size())] : Sign::RandomToken);
  }
  level.goals.push(Goal::collect(level.colors.front(), 1 + random.below(40)));
  level.goals.push(Goal::score(1 + random.below(4000)));
  for (const Obstacle obstacle : {Obstacle::Stone, Obstacle::Ice}) {
    if (random.below(3) == 0 && level.board.cellsOf(obstacle).any()) level.goals.push(Goal::clear(obstacle));
  }
  return level;
}

Move randomWalk(const Board& board, Random& random) {
  while (true) {
    const Bitboard colored = board.cellsOf(static_cast<Color>(random.below(kColorCount)));
    Bitboard free = colored | board.bonuses();
    Bitboard options = free;
    Move move;
    for (int length = 1 + random.below(16); length > 0 && options.any(); --length) {
      move.push(randomCell(options, random));
      free -= Bitboard::of(move.back());
      options = kAround[move.back()] & free;
    }
    if (judge(board, move).legal()) return move;
  }
}

// FNV-1a, a number at a time.
class Digest {
 public:
  void add(std::uint64_t value) { state_ = (state_ ^ value) * 0x100000001b3ULL; }

  void add(const Game& game) {
    for (const Cell cell : Bitboard::all()) add(static_cast<std::uint64_t>(game.board().at(cell)));
    for (const Goal& goal : game.level().goals) add(game.progress(goal).current);
    add(game.position().random.state());
    add(game.movesLeft());
    add(static_cast<std::uint64_t>(game.status()));
    add(game.shuffled() ? 1 : 0);
  }

  std::string text() const {
    std::string digits;
    for (int shift = 60; shift >= 0; shift -= 4) digits += "0123456789abcdef"[state_ >> shift & 15];
    return digits;
  }

 private:
  std::uint64_t state_ = 0xcbf29ce484222325ULL;
};

}  // namespace

Signature rulesSignature() {
  Signature signature;
  Digest digest;
  for (std::uint32_t seed = 0; seed < kGames; ++seed) {
    Random random(seed, Stream::Seeds);
    Game game(variedLevel(random), seed);
    digest.add(game);
    while (game.status() == Status::Playing) {
      game.play(randomWalk(game.board(), random));
      digest.add(game);
      ++signature.moves;
      signature.shuffles += game.shuffled() ? 1 : 0;
      signature.sealed += game.flow().sealed.any() ? 1 : 0;
      signature.rolling += game.flow().rolling.any() ? 1 : 0;
    }
    signature.wins += game.status() == Status::Won ? 1 : 0;
    signature.stuck += game.stuck() ? 1 : 0;
  }
  signature.digest = digest.text();
  return signature;
}

}  // namespace chainfall::bots
