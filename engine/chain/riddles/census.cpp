#include "chain/riddles/census.h"

#include <algorithm>

#include "chain/riddles/last_move.h"

namespace chainfall::chain {
namespace {

using ByPlaces = std::array<std::array<Counts, kMaxColumns>, kMaxColumns>;

// The most tokens that a bonus takes from each column: by whether it may be large, its reach, and the first and the
// last column that it may lie in.
constexpr auto kMostBlasted = [] {
  std::array<std::array<ByPlaces, static_cast<int>(Reach::Color)>, 2> most{};
  for (const bool large : {false, true}) {
    for (const SignKind& kind : kSigns) {
      if (kind.role != Role::Bonus || kind.reach == Reach::Color) continue;
      for (int first = 0; first < kMaxColumns; ++first) {
        Bitboard area;
        for (int last = first; last < kMaxColumns; ++last) {
          const Cell middle = cellAt(last, kMaxRows / 2);
          area |= blastArea(kind.sign, middle, large) - Bitboard::of(middle);
          most[large ? 1 : 0][static_cast<int>(kind.reach)][first][last] = countsOf(area);
        }
      }
    }
  }
  return most;
}();

}  // namespace

bool CensusHope::suits(const Level& level) {
  const auto has = [&](Sign sign) { return level.earns.gives(sign) || level.board.cellsOf(sign).any(); };
  return level.goals.contains(kSweep) && level.board.currents().none() && !level.hasRings() && !has(Sign::Prism) &&
         !has(Sign::Nova);
}

CensusHope::CensusHope(const Level& level, const Position& position, const Survey& survey, const ColorCells& colors)
    : level_(level),
      survey_(survey),
      colors_(colors),
      movesLeft_(position.movesLeft),
      fewestToEarn_(level.earns.thresholds().empty() ? kMaxCells + 1 : level.earns.thresholds().back().fewestTokens),
      arsenal_(arsenalOf(survey.bonuses)) {
  for (int color = 0; color < kColorCount; ++color) now_.total += now_.left[color] = countsOf(colors[color]);
  now_.most = &now_.left;

  // If no two colours are enough, the first of two chains must earn something, and the short ones need no look.
  if (movesLeft_ > 2) return;
  for (int color = 0; color < kColorCount; ++color) {
    for (int other = 0; other < color; ++other) {
      if (whereMore(now_.total - now_.left[color] - now_.left[other], arsenal_.blasts) == 0) return;
    }
  }
  fewestTokens_ = fewestToEarn_;
}

inline CensusHope::Arsenal CensusHope::with(Arsenal arsenal, Sign bonus, Columns places) const {
  const ByPlaces& most = kMostBlasted[level_.combos ? 1 : 0][static_cast<int>(kindOf(bonus).reach)];
  return {arsenal.blasts + most[firstOf(places)][lastOf(places)], arsenal.bridges | places};
}

inline CensusHope::Arsenal CensusHope::arsenalOf(Bitboard bonuses) const {
  Arsenal arsenal;
  for (const Cell cell : bonuses) arsenal = with(arsenal, survey_.board.at(cell), onlyColumn(columnOf(cell)));
  return arsenal;
}

inline CensusHope::Tokens CensusHope::without(Bitboard gone) const {
  Tokens tokens = now_;
  for (int color = 0; color < kColorCount; ++color) {
    if ((colors_[color] & gone).none()) continue;
    const Counts taken = countsOf(colors_[color] & gone);
    tokens.left[color] -= taken;
    tokens.total -= taken;
  }
  return tokens;
}

// The last chain must take all that the bonuses cannot, and cross every column between.
inline bool CensusHope::sweptInOne(const Tokens& tokens, Arsenal arsenal) {
  for (int color = 0; color < kColorCount; ++color) {
    if (whereMore(tokens.total - tokens.left[color], arsenal.blasts) != 0) continue;
    const Columns crowded = whereMore(tokens.total, arsenal.blasts);
    if (crowded == 0 || (spanOf(crowded) & ~arsenal.bridges & ~whereAny((*tokens.most)[color])) == 0) return true;
  }
  return false;
}

// A chain of at most `length` tokens, and then the last. As the counts see it, a reward never harms.
[[gnu::always_inline]] inline bool CensusHope::sweptAfterChain(const Tokens& tokens, Arsenal arsenal, int length,
                                                               Columns ends) const {
  if (length < fewestToEarn_) return sweptInOne(tokens, arsenal);
  for (const auto [reward, fewestTokens] : level_.earns.thresholds()) {
    // First as if the reward lay in all of these columns at once, which mostly settles it.
    if (length < fewestTokens || !sweptInOne(tokens, with(arsenal, reward, ends))) continue;
    for (Columns rest = ends; rest != 0; rest &= rest - 1) {
      if (sweptInOne(tokens, with(arsenal, reward, rest & -rest))) return true;
    }
  }
  return false;
}

// The first of the two chains is granted all of its colour in a stretch of columns.
bool CensusHope::sweptInTwo(Tokens tokens, Arsenal arsenal) const {
  for (int color = 0; color < kColorCount; ++color) {
    const Counts most = (*tokens.most)[color];
    for (Columns passable = whereAny(most) | arsenal.bridges; passable != 0;) {
      const std::uint64_t stretch = firstStretchOf(passable);
      passable &= ~stretch;
      const int length = sumOf(most & stretch);
      if (length < kMinLinks && (stretch & arsenal.bridges) == 0) continue;
      const Counts taken = tokens.left[color] & stretch;
      tokens.left[color] -= taken;
      tokens.total -= taken;
      if (sweptAfterChain(tokens, arsenal, length, stretch & kEveryColumn)) return true;
      tokens.left[color] += taken;
      tokens.total += taken;
    }
  }
  return tokens.total == 0;
}

inline bool CensusHope::sweptByTheRest(const Tokens& tokens, Arsenal arsenal) const {
  return movesLeft_ == 2 ? sweptInOne(tokens, arsenal) : sweptInTwo(tokens, arsenal);
}

bool CensusHope::allows(Bitboard kept, Bitboard cells) const {
  // All that these cells could destroy is gone, yet only the bonuses that must fire are spent.
  const Bitboard lit = cells & survey_.bonuses;
  const Tokens tokens = without(lit.any() ? impactOf(survey_, cells).destroyed() : cells);
  const Arsenal arsenal = lit.any() ? arsenalOf(survey_.bonuses - kept) : arsenal_;
  const Columns ends = whereAny(lit.any() ? countsOf(cells) : now_.total - tokens.total);
  const int length = (cells - lit).count();
  if (movesLeft_ == 2) return sweptAfterChain(tokens, arsenal, length, ends);
  if (length < fewestToEarn_) return sweptInTwo(tokens, arsenal);
  return std::ranges::any_of(level_.earns.thresholds(), [&](const Earns::Threshold& threshold) {
    return length >= threshold.fewestTokens && sweptInTwo(tokens, with(arsenal, threshold.reward, ends));
  });
}

Bitboard CensusHope::hopefulEnds(const Impact& impact, Sign reward, Bitboard ends) const {
  Tokens tokens = without(impact.destroyed());
  const ColorCounts left = tokens.left;
  tokens.most = &left;
  const Arsenal arsenal = impact.fired.any() ? arsenalOf(survey_.bonuses - impact.fired) : arsenal_;
  if (reward == Sign::Empty) return sweptByTheRest(tokens, arsenal) ? ends : Bitboard{};
  for (Columns rest = whereAny(countsOf(ends)); rest != 0; rest &= rest - 1) {
    if (!sweptByTheRest(tokens, with(arsenal, reward, rest & -rest))) ends -= Bitboard::ofColumn(firstOf(rest));
  }
  return ends;
}

}  // namespace chainfall::chain
