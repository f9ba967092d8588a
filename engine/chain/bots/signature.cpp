#include "chain/bots/signature.h"

#include "chain/bots/groups.h"
#include "chain/rules/game.h"
#include "chain/rules/notation.h"

namespace chainfall::chain {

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
  for (const char* obstacle : {"stone", "ice"}) {
    if (random.below(3) == 0 && level.board.cellsOf(Element::named(obstacle)).any())
      level.goals.push(Goal::about(obstacle));
  }
  return level;
}

Level levelWithElements(Random& random) {
  constexpr std::array kPieces = {Sign::Column, Sign::Prism, Sign::Prism, Sign::Acorn, Sign::Bramble};
  constexpr std::array kCoverings = {Ground::Moss1, Ground::Moss2, Ground::Cage};
  Level level = variedLevel(random);
  Board& board = level.board;
  const int pieces = random.below(25);
  const int coverings = random.below(40);
  for (const Cell cell : board.cellsOf(Sign::RandomToken) - exitsOf(board)) {
    if (random.below(100) < pieces) board.put(cell, kPieces[random.below(kPieces.size())]);
  }
  for (const Cell cell : Bitboard::all()) {
    const Ground ground = kCoverings[random.below(kCoverings.size())];
    if (random.below(100) < coverings && allows(ground, board.at(cell))) board.put(cell, ground);
  }
  std::array rewards = {Sign::Rocket, Sign::Bomb, Sign::Column, Sign::Prism};
  random.shuffle(rewards);
  level.earns = {};
  for (int index = random.below(5) - 1; index >= 0; --index) level.earns = level.earns.with(rewards[index], 4 + index);
  for (const char* element : {"moss", "cage", "bramble", "acorn"}) {
    const bool fits = !level.goals.full() && board.cellsOf(Element::named(element)).any();
    if (random.below(3) == 0 && fits) level.goals.push(Goal::about(element));
  }
  return level;
}

Level levelWithPowers(Random& random) {
  Level level = levelWithElements(random);
  Board& board = level.board;
  for (const Cell cell : board.cellsOf(Sign::RandomToken) - board.caged()) {
    if (random.below(25) == 0) board.put(cell, Sign::Nova);
  }
  for (int row = 0; row < board.rows(); ++row) {
    const Bitboard run = Bitboard::ofRow(row, 7U << random.below(3));
    const Ground arrow = random.below(2) == 0 ? Ground::CurrentLeft : Ground::CurrentRight;
    if (random.below(3) == 0 && (run & (board.walls() | board.grounded())).none()) board.put(run, arrow);
  }
  level.combos = random.below(3) > 0;
  if (random.below(3) > 0) level.earns = level.earns.withRing(random.below(2) == 0 ? Sign::Nova : Sign::Bomb);
  for (int& weight : level.weights) weight = random.below(4) == 0 ? 1 + random.below(kMaxWeight) : kUsualWeight;
  if (Goal& last = level.goals[level.goals.size() - 1]; kindOf(last.subject().type).takesCount)
    last.amount = random.below(cellsFor(last, board).count() + 1);
  if (random.below(5) == 0) {
    board = Game(level, 0).board();
    board.put(board.spreaders(), Sign::Ice1);
    level.refill = false;
    level.goals = {Goal::about("token")};
  } else if (random.below(2) == 0) {
    level.foe = Foe{.health = 1 + random.below(120),
                    .throws = static_cast<Missile>(random.below(kMissiles.size())),
                    .count = 1 + random.below(6),
                    .every = 1 + random.below(3)};
    level.goals[0] = Goal::about("foe");
  }
  return level;
}

Move randomWalk(const Board& board, Random& random) {
  while (true) {
    const Bitboard colored = board.cellsOf(static_cast<Color>(random.below(kColorCount)));
    Bitboard free = colored | board.bonuses() | board.joiners();
    Bitboard options = free;
    Move move;
    for (int length = 1 + random.below(16); length > 0 && options.any(); --length) {
      move.push(randomCell(options, random));
      if (isJoiner(board.at(move.back())))
        free = (board.linkable() - board.tokens()) | board.cellsOf(static_cast<Color>(random.below(kColorCount)));
      free -= cellsOf(move);
      options = kAround[move.back()] & free;
    }
    if (judge(board, move).legal()) return move;
  }
}

// What the digest has for each sign and ground: its letter's place here, whatever its number in the engine.
constexpr std::string_view kSignCodes = "_rgbyp-*sSiI#.|+axo";
constexpr std::string_view kGroundCodes = ".mMc<>";

// FNV-1a, a number at a time.
class Digest {
 public:
  void add(std::uint64_t value) { state_ = (state_ ^ value) * 0x100000001b3ULL; }

  void add(const Game& game) {
    for (const Cell cell : Bitboard::all()) {
      add(kSignCodes.find(letterOf(game.board().at(cell))) | kGroundCodes.find(letterOf(game.board().groundAt(cell)))
                                                                 << 8);
    }
    for (const Goal& goal : game.level().goals) add(game.progress(goal).current);
    add(game.position().random.state());
    add(game.movesLeft());
    add(game.status() == Status::Playing ? 0 : game.status() == Status::Won ? 1 : 2);
    add(game.shuffled() ? 1 : 0);
    if (!game.level().foe) return;
    add(game.foe().marks.low);
    add(game.foe().marks.high);
    add(static_cast<int>(game.foe().weak));
  }

  std::string text() const {
    std::string digits;
    for (int shift = 60; shift >= 0; shift -= 4) digits += "0123456789abcdef"[state_ >> shift & 15];
    return digits;
  }

 private:
  std::uint64_t state_ = 0xcbf29ce484222325ULL;
};

Signature signatureOf(Level (*levelFrom)(Random&)) {
  Signature signature;
  Digest digest;
  for (std::uint32_t seed = 0; seed < kGames; ++seed) {
    Random random(seed, Stream::Seeds);
    Game game(levelFrom(random), seed);
    digest.add(game);
    while (game.status() == Status::Playing) {
      const Board before = game.board();
      const Move move = randomWalk(before, random);
      const Impact impact = impactOf(Survey(before, game.level()), cellsOf(move));
      signature.rings += impact.enclosed.any() ? 1 : 0;
      signature.combos += impact.combo ? 1 : 0;
      signature.parries += (game.foe().marks & (cellsOf(move) | impact.covered)).count();
      game.play(move);
      signature.deliveries += before.cargo().count() - game.board().cargo().count();
      signature.growths += (game.board().spreaders() - before.spreaders()).count();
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

}  // namespace

Signature rulesSignature() { return signatureOf(variedLevel); }

Signature elementsSignature() { return signatureOf(levelWithElements); }

Signature powersSignature() { return signatureOf(levelWithPowers); }

}  // namespace chainfall::chain
