#include "chain/rules/fall.h"

#include <algorithm>
#include <numeric>

namespace chainfall::chain {
namespace {

// The pieces that stand on an empty cell, or on a pile that does. Piles are climbed 1, 2, 4 and 4 rows at a time.
inline Bitboard unsupported(Bitboard pieces, Bitboard empties) {
  Bitboard falling = pieces & empties.up();
  falling |= pieces & falling.up();
  const Bitboard pilesOfTwo = pieces & pieces.up();
  falling |= pilesOfTwo & falling.up(2);
  const Bitboard pilesOfFour = pilesOfTwo & pilesOfTwo.up(2);
  falling |= pilesOfFour & falling.up(4);
  return falling | (pilesOfFour & falling.up(4));
}

// Follows the pieces through the drop, to log each one's whole way as a single event.
class DropTracker {
 public:
  DropTracker() { std::iota(origins_.begin(), origins_.end(), 0); }

  void lower(Bitboard cells) {
    moved_ = (moved_ - cells) | cells.down();
    for (; cells.any(); cells -= Bitboard::of(cells.last())) origins_[cells.last() + kStride] = origins_[cells.last()];
  }

  // Lowest first, so that each path is clear when its turn comes.
  void write(const Board& board, EventLog& log) const {
    for (Bitboard rest = moved_; rest.any(); rest -= Bitboard::of(rest.last())) {
      Event event{Event::Kind::Travelled, rest.last(), board.at(rest.last())};
      for (Cell cell = origins_[event.cell]; cell <= event.cell; cell += kStride) event.path.push_back(cell);
      log.push_back(std::move(event));
    }
  }

 private:
  std::array<Cell, kCellSlots> origins_{};
  Bitboard moved_;
};

template <class OnStep>
void dropStepwise(Board& board, OnStep onStep) {
  const Bitboard open = board.open();
  Bitboard pieces = board.pieces();
  while (true) {
    const Bitboard falling = unsupported(pieces, open - pieces);
    if (falling.none()) return;
    board.lower(falling);
    pieces = (pieces - falling) | falling.down();
    onStep(falling);
  }
}

// The lowest row; within it the largest roll, then the leftmost.
Cell nextToFill(Bitboard holes, const Flow& flow) {
  const Bitboard row = holes & Bitboard::ofRow(rowOf(holes.last()));
  Cell next = row.first();
  for (const Cell cell : (row & flow.rolling)) {
    if (flow.rolls[cell] > flow.rolls[next]) next = cell;
  }
  return next;
}

Event fillEvent(Event::Kind kind, Sign sign, Cell from, Cell to, const Flow& flow) {
  Event event{kind, to, sign};
  for (Cell cell = to; cell != from; cell = flow.feederOf(cell)) event.path.push_back(cell);
  event.path.push_back(from);
  std::reverse(event.path.begin(), event.path.end());
  return event;
}

// Whether each hole lies straight below a source, with only holes between. Every fill ends so, and most start so.
bool openToSources(Bitboard holes, const Flow& flow) {
  return (holes - flow.sources - (flow.fedFromAbove & holes.down())).none();
}

// The rest of a fill once the holes are open to their sources: the same order and draws, with no line to follow.
void pour(Board& board, Bitboard holes, const Supply& supply, Random& random) {
  std::array<Bitboard, kColorCount> poured{};
  for (const auto half : {&Bitboard::high, &Bitboard::low}) {
    // With its bytes swapped, a word lists its rows from the bottom up, each still from left to right.
    for (std::uint64_t rest = __builtin_bswap64(holes.*half); rest != 0; rest &= rest - 1) {
      poured[static_cast<int>(supply.draw(random))].*half |= std::uint64_t{1} << (std::countr_zero(rest) ^ 56);
    }
  }
  for (int color = 0; color < kColorCount; ++color) board.fill(poured[color], tokenOf(static_cast<Color>(color)));
}

// A feeder always comes later in the visiting order than the cell it feeds, so a cell that gives up its
// piece simply joins the holes still to be filled.
void fill(Board& board, const Flow& flow, const Supply& supply, Random& random, EventLog* log) {
  for (Bitboard holes = board.empties() & flow.supplied; holes.any();) {
    if (log == nullptr && openToSources(holes, flow)) return pour(board, holes, supply, random);
    const Cell hole = nextToFill(holes, flow);
    Cell from = hole;
    while (holes.has(from) && flow.feederOf(from) != kNoCell) from = flow.feederOf(from);
    const bool isNew = holes.has(from);
    const Sign sign = isNew ? tokenOf(supply.draw(random)) : board.at(from);
    if (!isNew) {
      board.put(from, Sign::Empty);
      holes |= Bitboard::of(from);
    }
    board.put(hole, sign);
    holes -= Bitboard::of(hole);
    if (log != nullptr) {
      log->push_back(fillEvent(isNew ? Event::Kind::Entered : Event::Kind::Travelled, sign, from, hole, flow));
    }
  }
}

}  // namespace

void drop(Board& board, EventLog* log) {
  if (log == nullptr) return dropStepwise(board, [](Bitboard /*cells*/) {});
  DropTracker tracker;
  dropStepwise(board, [&](Bitboard cells) { tracker.lower(cells); });
  tracker.write(board, *log);
}

void fall(Board& board, const Flow& flow, const Supply& supply, Random& random, EventLog* log) {
  drop(board, log);
  fill(board, flow, supply, random, log);
}

}  // namespace chainfall::chain
