#include "chain/design/furnishing.h"

#include <bit>

#include "chain/rules/flow.h"
#include "chain/rules/move.h"
#include "chain/rules/prospects.h"

namespace chainfall::chain::generation {
namespace {

// An element's rows are in the order of their strength.
int rowAmong(KindSet rows, bool strong) { return strong ? std::bit_width(rows) - 1 : std::countr_zero(rows); }

void lay(Board& board, Element element, Bitboard cells, bool strong) {
  if (element.signs != 0) board.put(cells, static_cast<Sign>(rowAmong(element.signs, strong)));
  if (element.grounds != 0) board.put(cells, static_cast<Ground>(rowAmong(element.grounds, strong)));
}

Bitboard lowerHalfOf(Bitboard cells) {
  Bitboard lower;
  for (int row = kMaxRows - 1; 2 * lower.count() < cells.count(); --row) lower |= cells & Bitboard::ofRow(row);
  return lower;
}

// Where the element may go.
Bitboard roomFor(Element element, const Board& board) {
  const Bitboard tokens = (board.tokens() | board.cellsOf(Sign::RandomToken)) - board.caged();
  if (element.grounds != 0) {
    const bool holdsToken = kindOf(static_cast<Ground>(rowAmong(element.grounds, false))).holdsToken;
    return (holdsToken ? tokens : tokens | (board.obstacles() - board.spreaders())) - board.grounded();
  }
  const auto sign = static_cast<Sign>(rowAmong(element.signs, false));
  // On the top edge a reward looks like a refill.
  if (isReward(sign)) return tokens & outlineOf(board).down();
  if (kindOf(sign).role != Role::Cargo) return tokens;
  // An acorn with no way to go is no task.
  const Bitboard exits = exitsOf(board);
  return tokens - exits - exits.up() - exits.up(2);
}

// The unbroken stretches of rows that a current could take.
std::vector<Bitboard> stretchesOf(const Board& board) {
  constexpr int kShortest = 5;
  // In the top row it would only stir what has just come in, and in the bottom one carry acorns off too soon.
  const Bitboard room =
      (board.open() - board.grounded() - board.cargo()) & outlineOf(board).down() & outlineOf(board).up();
  std::vector<Bitboard> stretches;
  for (int row = 0; row < board.rows(); ++row) {
    for (Bitboard rest = room & Bitboard::ofRow(row); rest.any();) {
      const Bitboard stretch = joinedTo(Bitboard::of(rest.first()), rest);
      if (stretch.count() >= std::min(kShortest, board.columns())) stretches.push_back(stretch);
      rest -= stretch;
    }
  }
  return stretches;
}

}  // namespace

int flawsOf(const Level& level) {
  const Board& board = level.board;
  const bool opens = board.cellsOf(Sign::RandomToken).any() ? mayHaveChain(board) : hasLegalMove(board);
  if (!opens || (board.cargo() & exitsOf(board)).any()) return kMaxCells;
  return (flowOf(board).sealed | sealedForever(board) | neverKnocked(board) | neverDelivered(board) |
          neverScraped(level))
      .count();
}

bool furnish(Level& level, Element element, const Picture& picture, const Placing& placing, Random& random) {
  constexpr KindSet kPerching = signsOf(Role::Cargo) | signsOf(Role::Bonus) | signsOf(Role::Joiner);
  const Bitboard room = roomFor(element, level.board);
  std::vector<Motif> motifs = (element.signs & kPerching) != 0 ? perchesOf(picture) : motifsOf(picture);
  std::erase_if(motifs, [&](Motif& motif) {
    // What is left of a motif that lost many cells is scatter.
    const int whole = motif.cells.count();
    motif.cells &= room;
    const int count = motif.cells.count();
    return count < placing.fewest || count > placing.most || 8 * count < 7 * whole;
  });

  const int flawsBefore = flawsOf(level);
  while (!motifs.empty()) {
    const Bitboard cells = takeMotif(motifs, random);
    Level furnished = level;
    lay(furnished.board, element, cells, placing.strength == 2);
    if (placing.strength == 1) lay(furnished.board, element, lowerHalfOf(cells), true);
    if (flawsOf(furnished) > flawsBefore) continue;
    level = furnished;
    return true;
  }
  return false;
}

bool addCurrents(Level& level, Random& random) {
  std::vector<Bitboard> stretches = stretchesOf(level.board);
  if (stretches.empty()) return false;
  random.shuffle(stretches);
  std::array ways = {Ground::CurrentLeft, Ground::CurrentRight};
  random.shuffle(ways);
  level.board.put(stretches[0], ways[0]);
  if (stretches.size() > 1 && random.below(3) > 0) level.board.put(stretches[1], ways[1]);
  return true;
}

}  // namespace chainfall::chain::generation
