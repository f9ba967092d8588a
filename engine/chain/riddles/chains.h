#pragma once

#include <array>
#include <bit>

#include "chain/riddles/effort.h"
#include "chain/rules/blast.h"

namespace chainfall::chain {

using ColorCells = std::array<Bitboard, kColorCount>;

constexpr ColorCells colorCellsOf(const Board& board) {
  return [&]<int... Index>(std::integer_sequence<int, Index...>) {
    return ColorCells{board.cellsOf<KindSet{1} << static_cast<int>(tokenOf(static_cast<Color>(Index))), 0>()...};
  }
  (std::make_integer_sequence<int, kColorCount>());
}

// Lists the sets of cells that might be a chain: each once, however many ways there are to draw it. They are joined,
// long enough, and have prisms enough for their colours; paths.h says whether one can really be drawn.
//
// A set comes before its subsets, and a Hope skips them all at once by answering false: `admits(cells)` is a glance at
// any cells, and `allows(kept, cells)` a closer look at the subsets of joined cells that hold `kept`. `visit(cells)`
// ends the listing by answering true.
template <class Hope, class Visit>
class ChainLister {
 public:
  ChainLister(const Survey& survey, const ColorCells& colors, Effort& effort, const Hope& hope, Visit visit)
      : colors_(colors),
        bonuses_(survey.bonuses),
        prisms_(survey.board.joiners()),
        wild_(bonuses_ | prisms_),
        effort_(effort),
        hope_(hope),
        visit_(visit) {}

  // True if it was ended, by `visit` or for want of effort.
  bool list() {
    if (prisms_.any() && listMixed()) return true;
    for (const Bitboard tokens : colors_) {
      required_ = tokens;
      if (listAmong(tokens | wild_)) return true;
    }
    required_ = wild_;
    return listAmong(wild_);
  }

 private:
  bool listMixed() {
    required_ = prisms_;
    for (mix_ = (1U << kColorCount) - 1; mix_ != 0; --mix_) {
      if (std::has_single_bit(mix_)) continue;
      Bitboard cells = wild_;
      for (unsigned rest = mix_; rest != 0; rest &= rest - 1) cells |= colors_[std::countr_zero(rest)];
      if (listAmong(cells)) return true;
    }
    return false;
  }

  // Each set is listed under the first of its cells. Bonuses come first, so that `hope` knows early which must fire.
  bool listAmong(Bitboard cells) {
    while (hope_.admits(cells)) {
      const Bitboard bonuses = cells & bonuses_;
      cells &= (middlesOfThree(cells) | bonuses).grown();
      if (!holdsChain(cells)) return false;
      const Bitboard seed = Bitboard::of((bonuses.any() ? bonuses : cells).first());
      const Bitboard group = joined(seed, cells);
      const bool hopeful = isHopeful(seed, group);
      if (hopeful && listWithin(seed, group)) return true;
      cells -= hopeful || bonuses.any() ? seed : group;
    }
    return false;
  }

  // `cells`, and then its joined subsets that hold `kept`: each cell beside `kept` is first left out, and then kept.
  bool listWithin(Bitboard kept, Bitboard cells) {
    if (effort_.ranOut() || visit_(cells)) return true;
    for (Bitboard beside; (beside = (around(kept) & cells) - kept).any();) {
      const Bitboard cell = Bitboard::of(beside.first());
      const Bitboard without = holdsChain(cells - cell) ? joined(kept, cells - cell) : Bitboard{};
      if (isHopeful(kept, without) && listWithin(kept, without)) return true;
      kept |= cell;
    }
    return false;
  }

  bool isHopeful(Bitboard kept, Bitboard cells) {
    if (!holdsChain(cells)) return false;
    effort_.spendOn(cells);
    return hope_.allows(kept, cells);
  }

  // What is false of a set is false of its subsets.
  bool holdsChain(Bitboard cells) const {
    if ((cells & required_).none() || !hope_.admits(cells)) return false;
    if (cells.count() < kMinLinks && (cells & bonuses_).none()) return false;
    for (unsigned rest = mix_; rest != 0; rest &= rest - 1) {
      if ((cells & colors_[std::countr_zero(rest)]).none()) return false;
    }
    return mix_ == 0 || (cells & prisms_).count() >= std::popcount(mix_) - 1;
  }

  // These cells, and those that may follow one of them.
  Bitboard around(Bitboard cells) const {
    if (mix_ == 0) return cells.grown();
    Bitboard next = (cells & wild_).grown() | (cells.grown() & wild_);
    for (const Bitboard tokens : colors_) next |= (cells & tokens).grown() & tokens;
    return next;
  }

  Bitboard joined(Bitboard seeds, Bitboard among) const {
    // Most riddles lie in one word, and then the compiler leaves out the other's half of the work.
    if (mix_ == 0 && among.high == 0) return joinedTo({seeds.low, 0}, {among.low, 0});
    for (Bitboard larger; (larger = around(seeds) & among) != seeds;) seeds = larger;
    return seeds;
  }

  const ColorCells& colors_;
  Bitboard bonuses_;
  Bitboard prisms_;
  Bitboard wild_;
  Effort& effort_;
  const Hope& hope_;
  Visit visit_;
  // A set is listed with just the colours that it has.
  Bitboard required_;  // it holds one of these
  unsigned mix_ = 0;   // and a token of each of these colours, if it has several
};

}  // namespace chainfall::chain
