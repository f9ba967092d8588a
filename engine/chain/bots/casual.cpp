#include "chain/bots/casual.h"

#include <algorithm>

#include "chain/bots/groups.h"
#include "chain/bots/joins.h"
#include "chain/bots/rings.h"

namespace chainfall::chain {

namespace {

constexpr std::array<Attention, 5> kAttentions = {{
    {3, 8, 40, 0, 45, 15},
    {4, 9, 50, 0, 40, 25},
    {5, 12, 65, 20, 35, 40},
    {6, 24, 80, 40, 30, 55},
    {8, kMaxCells, 95, 70, 20, 75},
}};

// Follows the colour as a finger would, never turning back.
void wander(Move& move, Bitboard& free, const Attention& attention, Random& random) {
  while (move.size() < attention.longest) {
    const Bitboard options = kAround[move.back()] & free;
    if (options.none()) return;
    move.push(random.below(100) < attention.care ? tightest(options, free) : randomCell(options, random));
    free -= Bitboard::of(move.back());
  }
}

// Where the finger has stopped beside a prism, it may go on through it to whatever colour lies beyond.
void passJoiner(Move& move, const Appraisal& appraisal, const Attention& attention, Random& random) {
  const Board& board = appraisal.board();
  const Bitboard used = cellsOf(move);
  const Bitboard joiners = (kAround[move.back()] & appraisal.joiners()) - used;
  if (joiners.none() || move.size() >= attention.longest || random.below(100) >= attention.care) return;
  const Bitboard beyond = (kAround[joiners.first()] & board.tokens()) - used;
  if (beyond.none()) return;
  move.push(joiners.first());
  const Bitboard wanted = beyond & appraisal.wantedTokens();
  move.push(randomCell(wanted.any() ? wanted : beyond, random));
  Bitboard free = board.cellsOf(board.at(move.back())) - cellsOf(move);
  wander(move, free, attention, random);
}

// A legal chain through `start`, which is a bonus, or touches one, or touches two tokens of its own colour.
Move chainThrough(Cell start, const Appraisal& appraisal, const Attention& attention, Random& random) {
  const Board& board = appraisal.board();
  Move move{start};
  if (isBonus(board.at(start))) {
    Bitboard others = appraisal.seeksCombos() ? board.bonuses() - Bitboard::of(start) : Bitboard{};
    wander(move, others, attention, random);
    return move;
  }
  Bitboard free = (board.cellsOf(board.at(start)) | board.bonuses()) - Bitboard::of(start);
  if (appraisal.seeksRings() && random.below(100) < attention.ringEye) {
    const Choice ring = bestRingIn(groupAt(start, free | Bitboard::of(start)), appraisal);
    if (!ring.move.empty()) return ring.move;
  }
  wander(move, free, attention, random);
  std::reverse(move.begin(), move.end());
  wander(move, free, attention, random);
  if (random.below(100) < attention.secondLook) takeDetours(move, free);
  for (int end = 0; end < 2 && appraisal.joiners().any(); ++end) {
    passJoiner(move, appraisal, attention, random);
    std::reverse(move.begin(), move.end());
  }
  return move;
}

}  // namespace

Attention drawAttention(Random& random) { return kAttentions[random.below(kAttentions.size())]; }

Move casualMove(const Game& game, const Attention& attention, Random& random) {
  const Board& board = game.board();
  const Appraisal appraisal(game);
  Bitboard starts = board.bonuses().grown() & (board.tokens() | board.bonuses());
  for (int color = 0; color < kColorCount; ++color) starts |= middlesOfThree(board.cellsOf(static_cast<Color>(color)));
  const Bitboard wanted = appraisal.wantedTokens();

  Choice best;
  for (int glance = 0; glance < attention.glances && starts.any(); ++glance) {
    // Every other glance goes to what the goals ask for.
    const bool atGoals = glance % 2 == 0 && (starts & wanted).any();
    const Move move =
        chainThrough(randomCell(atGoals ? starts & wanted : starts, random), appraisal, attention, random);
    const Bitboard cells = cellsOf(move);
    starts -= cells;
    const Worth seeming = appraisal.ofChain(cells) / 100 * (100 - random.below(attention.misjudging));
    if (seeming > best.worth) best = {move, seeming};
  }
  return best.move.empty() ? lastResort(appraisal).move : best.move;
}

}  // namespace chainfall::chain
