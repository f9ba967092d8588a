#include "chain/riddles/paths.h"

namespace chainfall::chain {
namespace {

// Walks a chain backward from its last cell. A chain is as legal in one direction as in the other.
class Tracer {
 public:
  Tracer(const Board& board, Bitboard cells, Effort& effort, Move* path = nullptr)
      : board_(board), prisms_(board.joiners() & cells), effort_(effort), path_(path) {}

  // Whether the walk can go on from `cell` through all of `rest`. `allowed` is what the colour so far admits.
  bool walks(Cell cell, Bitboard rest, Bitboard allowed = Bitboard::all()) {
    if (rest.any() && !goesOn(cell, rest, prisms_.any() ? allowedAfter(cell, allowed) : allowed)) return false;
    if (path_ != nullptr) path_->push(cell);
    return true;
  }

 private:
  bool goesOn(Cell cell, Bitboard rest, Bitboard allowed) {
    effort_.spendOn(rest);
    if (effort_.ranOut()) return false;
    // A cell with one neighbour can only be the far end, and there is no way back to cells that are cut off.
    const Bitboard here = Bitboard::of(cell);
    if ((rest - middlesOfThree(rest | here)).count() > 1) return false;
    if (joinedTo(Bitboard::of(rest.first()), rest) != rest) return false;

    for (Bitboard options = here.grown() & rest & allowed; options.any();) {
      const Cell next = loneliest(options, rest, here.sides());
      if (walks(next, rest - Bitboard::of(next), allowed)) return true;
      options -= Bitboard::of(next);
    }
    return false;
  }

  // Warnsdorff's rule: the cell with the fewest ways on is the likeliest to be stranded. A side step is easier to draw.
  static Cell loneliest(Bitboard options, Bitboard rest, Bitboard sides) {
    Cell best = kNoCell;
    int fewest = kMaxCells;
    for (const Cell cell : options) {
      const int ways = 2 * (Bitboard::of(cell).grown() & rest).count() - (sides.has(cell) ? 1 : 0);
      if (ways < fewest) best = cell;
      fewest = std::min(fewest, ways);
    }
    return best;
  }

  Bitboard allowedAfter(Cell cell, Bitboard allowed) const {
    if (prisms_.has(cell)) return Bitboard::all();
    const Sign sign = board_.at(cell);
    return isToken(sign) ? board_.cellsOf(sign) | board_.bonuses() | prisms_ : allowed;
  }

  const Board& board_;
  Bitboard prisms_;
  Effort& effort_;
  Move* path_;
};

}  // namespace

Cell lastCellAmong(const Board& board, Bitboard cells, Bitboard ends, Effort& effort) {
  Tracer tracer(board, cells, effort);
  for (const Cell last : ends) {
    if (tracer.walks(last, cells - Bitboard::of(last))) return last;
  }
  return kNoCell;
}

Move drawnOn(const Board& board, const Stroke& stroke) {
  Move move;
  Effort effort;
  Tracer(board, stroke.cells, effort, &move).walks(stroke.last, stroke.cells - Bitboard::of(stroke.last));
  assert(judge(board, move).legal());
  return move;
}

}  // namespace chainfall::chain
