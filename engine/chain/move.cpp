#include "chain/move.h"

namespace chainfall::chain {

Verdict judge(const Board& board, const Move& move) {
  const Bitboard tokens = board.tokens();
  const Bitboard bonuses = board.bonuses();
  Bitboard allowed = tokens | bonuses;
  Bitboard used;
  Cell previous = kNoCell;
  for (const Cell cell : move) {
    if (!board.contains(cell)) return {Fault::OffBoard, cell};
    const Bitboard here = Bitboard::of(cell);
    if ((here & (allowed - used)).none()) {
      if (used.has(cell)) return {Fault::Repeated, cell};
      return {tokens.has(cell) ? Fault::MixedColors : Fault::NotLinkable, cell};
    }
    if (previous != kNoCell && !touches(previous, cell)) return {Fault::NotTouching, cell};
    if ((used & tokens).none() && tokens.has(cell)) allowed = board.cellsOf(board.at(cell)) | bonuses;
    used |= here;
    previous = cell;
  }
  if (move.size() < kMinTokens && (used & bonuses).none()) return {Fault::TooShort};
  return {};
}

bool hasLegalMove(const Board& board) {
  if (board.bonuses().any()) return true;
  for (int color = 0; color < kColorCount; ++color) {
    if (middlesOfThree(board.cellsOf(static_cast<Color>(color))).any()) return true;
  }
  return false;
}

}  // namespace chainfall::chain
