#include "chain/formats/packed_moves.h"

namespace chainfall::chain {

int stepTo(const Move& move, int index) {
  const Cell from = move[index - 1];
  const Cell to = move[index];
  return 3 * (rowOf(to) - rowOf(from)) + columnOf(to) - columnOf(from) + kNoStep;
}

bool addCell(Move& move, int column, int row) {
  const bool fits = column >= 0 && column < kMaxColumns && row >= 0 && row < kMaxRows && !move.full();
  if (fits) move.push(cellAt(column, row));
  return fits;
}

bool addStep(Move& move, int step) {
  return step >= 0 && step <= 2 * kNoStep && step != kNoStep &&
         addCell(move, columnOf(move.back()) + step % 3 - 1, rowOf(move.back()) + step / 3 - 1);
}

std::optional<std::string> packMoves(const std::vector<Move>& moves) {
  std::string letters;
  for (const Move& move : moves) {
    letters += {static_cast<char>('a' + columnOf(move.front())), static_cast<char>('A' + rowOf(move.front()))};
    for (int index = 1; index < move.size(); ++index) letters += static_cast<char>('0' + stepTo(move, index));
  }
  return unpackMoves(letters) == moves ? std::optional(letters) : std::nullopt;
}

std::optional<std::vector<Move>> unpackMoves(std::string_view letters) {
  std::vector<Move> moves;
  for (std::size_t at = 0; at < letters.size();) {
    Move& move = moves.emplace_back();
    if (at + 2 > letters.size() || !addCell(move, letters[at] - 'a', letters[at + 1] - 'A')) return std::nullopt;
    for (at += 2; at < letters.size() && letters[at] < 'a'; ++at) {
      if (!addStep(move, letters[at] - '0')) return std::nullopt;
    }
  }
  return moves;
}

}  // namespace chainfall::chain
