#include "chain/riddles/sketch.h"

#include <algorithm>
#include <cstdlib>

#include "chain/riddles/last_move.h"

namespace chainfall::chain {
namespace {

// How many cells each outline lacks at the top and at the bottom of its outermost columns, and of those next to them.
struct Outline {
  std::array<int, 2> top;
  std::array<int, 2> bottom;
};

constexpr std::array kOutlines = {
    Outline{{0, 0}, {0, 0}}, Outline{{0, 0}, {0, 0}},  // a box, as often as two of the others
    Outline{{1, 0}, {0, 0}},                           // a dome
    Outline{{2, 1}, {0, 0}},                           // a pyramid
    Outline{{0, 1}, {0, 0}},                           // battlements
    Outline{{0, 0}, {1, 0}},                           // a bowl
    Outline{{0, 0}, {2, 1}},                           // a funnel
    Outline{{1, 0}, {1, 0}},                           // a ball
    Outline{{0, 0}, {0, 1}},                           // an arch
};

Board boardOf(int columns, int rows, const Outline& outline) {
  Board board(columns, rows);
  for (const Cell cell : board.empties()) {
    const int inward = std::min(columnOf(cell), columns - 1 - columnOf(cell));
    // The middle of a board keeps its whole height.
    if (inward > 1 || (inward == 1 && columns < 5)) continue;
    if (rowOf(cell) < outline.top[inward] || rowOf(cell) >= rows - outline.bottom[inward])
      board.put(cell, Sign::NoCell);
  }
  return board;
}

}  // namespace

Sketch::Sketch(const RiddleOrder& order, int room, Random& random)
    : level_{.moves = order.moves, .refill = false},
      isMirrored_(random.below(3) > 0),
      swapsColors_(random.below(2) == 0) {
  random.shuffle(level_.colors);
  const int colors =
      std::clamp((order.moves + 3 + random.below(2)) / 2 + (room > 6 * order.moves ? 1 : 0), 2, kColorCount);
  while (level_.colors.size() > colors) level_.colors.pop();
  // The ideas that are about tokens alone are clearest with no reward in play.
  const auto isAboutTokens = [](Idea idea) { return idea == Idea::Join || idea == Idea::Spare; };
  // Then each colour takes a move, and one that is spared takes two.
  const int mostColors = order.moves - static_cast<int>(std::ranges::count(order.with, Idea::Spare));
  if (!order.with.empty() && std::ranges::all_of(order.with, isAboutTokens) && mostColors >= 2) {
    level_.earns = {};
    while (level_.colors.size() > mostColors) level_.colors.pop();
  }
  outline(room, random);
  level_.board.put(level_.board.empties(), tokenOf(level_.colors.front()));
  for (const Cell cell : level_.board.tokens()) level_.board.put(cell, randomToken(level_.colors, random));
  for (const Idea idea : order.with) furnish(idea, random);
  for (const Cell cell : level_.board.tokens()) paint(cell, likelyToken(cell, random), isMirrored_);
  if (level_.goals.empty()) level_.goals.push(kSweep);
}

// The nearest in size of a few, none of them much wider than tall or the other way.
void Sketch::outline(int room, Random& random) {
  const auto miss = [&](const Board& board) { return std::abs(board.empties().count() - room); };
  for (int tries = 0; tries < 16; ++tries) {
    const int columns = kMinSide + random.below(4);
    const int rows = std::max(kMinSide, columns - 2 + random.below(4));
    const Board board = boardOf(columns, rows, kOutlines[random.below(kOutlines.size())]);
    if (tries == 0 || miss(board) < miss(level_.board)) level_.board = board;
  }
}

// A cell with its mirror image, or one in the middle if only one is wanted and there is a middle.
Bitboard Sketch::place(Bitboard among, int most, Random& random) const {
  const Board& board = level_.board;
  among &= board.tokens() - board.grounded() - kept_;
  if (among.none()) return {};
  const Bitboard middle = board.columns() % 2 == 1 ? among & Bitboard::ofColumn(board.columns() / 2) : Bitboard{};
  if (most == 1) return Bitboard::of(randomCell(middle.any() ? middle : among, random));
  return withMirror(randomCell(among, random)) & among;
}

void Sketch::furnish(Idea idea, Random& random) {
  Board& board = level_.board;
  const Bitboard cells = board.tokens();
  const Bitboard underAnother = cells & cells.down();
  const int oneOrTwo = 1 + random.below(2);
  // Drawn here, since compilers differ in the order in which they work out a call's arguments.
  const bool isOther = random.below(3) == 0;
  switch (idea) {
    case Idea::Join:
    case Idea::Spare:
    case Idea::Aim: return;
    case Idea::Ring: return layRing(random);
    case Idea::Combo:
      level_.combos = true;
      return board.put(place(cells, 2, random), isOther ? Sign::Column : Sign::Rocket);
    case Idea::Rocket: return board.put(place(cells, oneOrTwo, random), Sign::Rocket);
    case Idea::Column: return board.put(place(cells, oneOrTwo, random), Sign::Column);
    case Idea::Bomb: return board.put(place(cells, 1, random), Sign::Bomb);
    case Idea::Nova: return board.put(place(cells, 1, random), Sign::Nova);
    case Idea::Prism: return board.put(place(cells, oneOrTwo, random), Sign::Prism);
    case Idea::Stone: return board.put(place(underAnother, 2, random), isOther ? Sign::Stone2 : Sign::Stone1);
    case Idea::Ice: return board.put(place(underAnother & cells.up(), 2, random), isOther ? Sign::Ice2 : Sign::Ice1);
    case Idea::Cage: return board.put(place(cells.up(), 2, random), Ground::Cage);
    case Idea::Moss:
      for (int pairs = oneOrTwo + 1; pairs > 0; --pairs) board.put(place(underAnother, 2, random), Ground::Moss1);
      return level_.goals.push(Goal::about("moss"));
    case Idea::Acorn:
      board.put(place(cells.up() & cells.up(2), 2, random), Sign::Acorn);
      return level_.goals.push(Goal::about("acorn"));
    case Idea::Current: return layCurrent(random);
  }
}

// Along a whole row of the lower half, where there is something to carry for longest.
void Sketch::layCurrent(Random& random) {
  Board& board = level_.board;
  const Bitboard row =
      (board.open() - board.grounded()) & Bitboard::ofRow(board.rows() - 1 - random.below((board.rows() + 1) / 2));
  board.put(row & (row.left() | row.right()), random.below(2) == 0 ? Ground::CurrentLeft : Ground::CurrentRight);
}

// Chance seldom makes a ring, so a diamond is laid and kept. One of its sides may have yet to fall into place.
void Sketch::layRing(Random& random) {
  level_.earns = level_.earns.withRing(Sign::Nova);
  const Bitboard cells = level_.board.tokens();
  const Bitboard middle = place(cells.up() & cells.down() & cells.left() & cells.right(), 1, random);
  const Bitboard raised = random.below(2) == 0 ? middle.left() & cells.down() : Bitboard{};
  kept_ = (middle.sides() - raised) | raised.up();
  level_.board.put(kept_, randomToken(level_.colors, random));
}

Sign Sketch::counterpartOf(Sign token) const {
  const Sign first = tokenOf(level_.colors[0]);
  const Sign second = tokenOf(level_.colors[1]);
  return !swapsColors_ ? token : token == first ? second : token == second ? first : token;
}

// As often as not that of a neighbour, so that groups form.
Sign Sketch::likelyToken(Cell cell, Random& random) const {
  const Bitboard neighbours = Bitboard::of(cell).sides() & level_.board.tokens();
  if (neighbours.none() || random.below(2) == 0) return randomToken(level_.colors, random);
  return level_.board.at(randomCell(neighbours, random));
}

void Sketch::paint(Cell cell, Sign token, bool mirrorToo) {
  const Bitboard free = level_.board.tokens() - kept_;
  if (mirrorToo) level_.board.put(Bitboard::of(mirrorOf(cell)) & free, counterpartOf(token));
  level_.board.put(Bitboard::of(cell) & free, token);
}

void Sketch::vary(Random& random) {
  const Board before = level_.board;
  while (level_.board == before && (before.tokens() - kept_).any()) {
    const Cell cell = randomCell(before.tokens(), random);
    const bool mirrorToo = isMirrored_ && random.below(3) > 0;
    if (random.below(4) > 0) {
      paint(cell, likelyToken(cell, random), mirrorToo);
    } else {
      const Cell other = randomCell(before.tokens(), random);
      paint(cell, before.at(other), mirrorToo);
      paint(other, before.at(cell), mirrorToo);
    }
  }
}

int Sketch::untidiness() const {
  const Board& board = level_.board;
  int strays = 0;
  for (const Cell cell : board.tokens()) {
    const Sign token = board.at(cell);
    if (!isMirrored_) {
      strays += (Bitboard::of(cell).sides() & board.cellsOf(token)).none() ? 1 : 0;
    } else if (cell < mirrorOf(cell) && board.tokens().has(mirrorOf(cell))) {
      strays += board.at(mirrorOf(cell)) != counterpartOf(token) ? 1 : 0;
    }
  }
  return strays;
}

}  // namespace chainfall::chain
