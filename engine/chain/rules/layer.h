#pragma once

#include <array>
#include <bit>

#include "chain/rules/bitboard.h"
#include "chain/rules/signs.h"

namespace chainfall::chain {

// One Sign or one Ground for every cell. Plane k has bit k of each cell's number, so a whole set of cells is found or
// moved in a few steps. There are as many planes as the table needs.
template <class Id>
class Layer {
 public:
  constexpr Id at(Cell cell) const {
    int code = 0;
    for (int plane = 0; plane < kPlanes; ++plane) code |= static_cast<int>(planes_[plane].has(cell)) << plane;
    return static_cast<Id>(code);
  }
  constexpr void put(Bitboard cells, Id id) {
    for (int plane = 0; plane < kPlanes; ++plane) planes_[plane] = (planes_[plane] - cells) | (cells & fill(id, plane));
  }
  // The same for cells whose number is 0.
  constexpr void add(Bitboard cells, Id id) {
    for (int plane = 0; plane < kPlanes; ++plane) planes_[plane] |= cells & fill(id, plane);
  }
  // Each of these cells moves one row down, into an empty cell or one that another of them leaves.
  constexpr void lower(Bitboard cells) {
    for (Bitboard& plane : planes_) plane = (plane - cells) | (plane & cells).down();
  }
  // Each of these cells is copied onto its neighbour at one side.
  constexpr void slide(Bitboard cells, bool rightward) {
    const auto moved = [&](Bitboard some) { return rightward ? some.right() : some.left(); };
    for (Bitboard& plane : planes_) plane = (plane - moved(cells)) | moved(plane & cells);
  }

  constexpr Bitboard cellsOf(Id id) const {
    Bitboard cells = Bitboard::all();
    for (int plane = 0; plane < kPlanes; ++plane) cells -= planes_[plane] ^ fill(id, plane);
    return cells;
  }
  constexpr Bitboard cellsAmong(KindSet kinds) const {
    Bitboard cells;
    for (; kinds != 0; kinds &= kinds - 1) cells |= cellsOf(static_cast<Id>(std::countr_zero(kinds)));
    return cells;
  }
  // The same, by a formula that is worked out while compiling: the halves of the table that the highest plane tells
  // apart are chosen between, unless they agree wherever both have rows.
  template <KindSet Kinds, KindSet Possible = (KindSet{1} << static_cast<int>(Id::Count)) - 1,
            int Plane = std::bit_width(static_cast<unsigned>(Id::Count) - 1) - 1>
  [[gnu::always_inline]] constexpr Bitboard cellsAmong() const {
    if constexpr (Kinds == 0) {
      return {};
    } else if constexpr (Kinds == Possible) {
      return Bitboard::all();
    } else {
      constexpr int kHalf = 1 << Plane;
      constexpr KindSet kLower = (KindSet{1} << kHalf) - 1;
      constexpr KindSet kLow = Kinds & kLower;
      constexpr KindSet kHigh = Kinds >> kHalf;
      if constexpr (((kLow ^ kHigh) & Possible & Possible >> kHalf) == 0) {
        return cellsAmong<kLow | kHigh, ((Possible & kLower) | Possible >> kHalf), Plane - 1>();
      } else {
        return (cellsAmong<kLow, (Possible & kLower), Plane - 1>() - planes_[Plane]) |
               (cellsAmong<kHigh, (Possible >> kHalf), Plane - 1>() & planes_[Plane]);
      }
    }
  }

  // One hit on each of these cells, of which `strong` take two.
  constexpr void weaken(Bitboard cells, Bitboard strong) {
    put(cells - strong, Id{});
    for (Bitboard rest = cells & strong; rest.any();) {
      const Id id = at(rest.first());
      const Bitboard alike = rest & cellsOf(id);
      put(alike, weakened(id));
      rest -= alike;
    }
  }

  constexpr bool operator==(const Layer&) const = default;

 private:
  static constexpr int kPlanes = std::bit_width(static_cast<unsigned>(Id::Count) - 1);

  static constexpr Bitboard fill(Id id, int plane) {
    const std::uint64_t bits = -static_cast<std::uint64_t>(static_cast<int>(id) >> plane & 1);
    return {bits, bits};
  }

  std::array<Bitboard, kPlanes> planes_{};
};

}  // namespace chainfall::chain
