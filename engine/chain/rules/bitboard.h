#pragma once

#include <bit>
#include <cstdint>

#include "base/random.h"
#include "chain/rules/cell.h"

namespace chainfall::chain {

// A set of cells. Two words rather than __int128, whose variable shifts are library calls in WebAssembly.
// Iterating gives the cells in reading order.
struct Bitboard {
  std::uint64_t low = 0;   // rows 0 to 7
  std::uint64_t high = 0;  // rows 8 to 10

  static constexpr Bitboard of(Cell cell) {
    const std::uint64_t bit = std::uint64_t{1} << (cell & 63);
    return {cell < 64 ? bit : 0, cell < 64 ? 0 : bit};
  }
  static constexpr Bitboard ofRow(int row, unsigned columns = 0x7f) {
    const std::uint64_t bits = static_cast<std::uint64_t>(columns) << (row * kStride & 63);
    return {row < 8 ? bits : 0, row < 8 ? 0 : bits};
  }
  static constexpr Bitboard ofColumn(int column) { return {0x0101010101010101ULL << column, 0x010101ULL << column}; }
  // Every cell of the largest board.
  static constexpr Bitboard all() { return {0x7f7f7f7f7f7f7f7fULL, 0x7f7f7fULL}; }

  constexpr bool has(Cell cell) const { return ((cell < 64 ? low : high) >> (cell & 63) & 1) != 0; }
  constexpr bool any() const { return (low | high) != 0; }
  constexpr bool none() const { return !any(); }
  constexpr int count() const { return std::popcount(low) + std::popcount(high); }
  constexpr Cell first() const { return low != 0 ? std::countr_zero(low) : 64 + std::countr_zero(high); }
  constexpr Cell last() const { return high != 0 ? 127 - std::countl_zero(high) : 63 - std::countl_zero(low); }
  // In reading order, from 0.
  constexpr Cell nth(int index) const {
    Bitboard rest = *this;
    for (; index > 0; --index) rest.dropFirst();
    return rest.first();
  }
  constexpr void dropFirst() {
    high &= high - (low == 0 ? 1 : 0);
    low &= low - 1;
  }

  // Each cell moved by some rows or one column. A cell moved off the largest board may linger outside it,
  // so intersect the result with real cells.
  constexpr Bitboard down(int rows = 1) const { return shiftedOn(rows * kStride); }
  constexpr Bitboard up(int rows = 1) const { return shiftedBack(rows * kStride); }
  constexpr Bitboard right() const { return {low << 1, high << 1}; }
  constexpr Bitboard left() const { return {low >> 1, high >> 1}; }

  // The cells that share a side with one of these.
  constexpr Bitboard sides() const { return (left() | right() | up() | down()) & all(); }
  // These cells, and all that touch one by a side or a corner.
  constexpr Bitboard grown() const {
    const Bitboard wide = *this | left() | right();
    return (wide | wide.up() | wide.down()) & all();
  }

  // Not members, whose `this` would give every temporary an address for the sanitizers to guard.
  friend constexpr Bitboard operator&(Bitboard a, Bitboard b) { return {a.low & b.low, a.high & b.high}; }
  friend constexpr Bitboard operator|(Bitboard a, Bitboard b) { return {a.low | b.low, a.high | b.high}; }
  friend constexpr Bitboard operator^(Bitboard a, Bitboard b) { return {a.low ^ b.low, a.high ^ b.high}; }
  friend constexpr Bitboard operator-(Bitboard a, Bitboard b) { return {a.low & ~b.low, a.high & ~b.high}; }
  constexpr Bitboard& operator&=(Bitboard other) { return *this = *this & other; }
  constexpr Bitboard& operator|=(Bitboard other) { return *this = *this | other; }
  constexpr Bitboard& operator^=(Bitboard other) { return *this = *this ^ other; }
  constexpr Bitboard& operator-=(Bitboard other) { return *this = *this - other; }
  constexpr bool operator==(const Bitboard&) const = default;

 private:
  // 0 < bits < 64
  constexpr Bitboard shiftedOn(int bits) const { return {low << bits, high << bits | low >> (64 - bits)}; }
  constexpr Bitboard shiftedBack(int bits) const { return {low >> bits | high << (64 - bits), high >> bits}; }
};

struct CellIterator {
  Bitboard rest;
  constexpr Cell operator*() const { return rest.first(); }
  constexpr void operator++() { rest.dropFirst(); }
  constexpr bool operator!=(const CellIterator& other) const { return rest != other.rest; }
};
constexpr CellIterator begin(Bitboard cells) { return {cells}; }
constexpr CellIterator end(Bitboard /*cells*/) { return {}; }

constexpr Cell randomCell(Bitboard cells, Random& random) { return cells.nth(random.below(cells.count())); }

// The cells of `among` that are joined to one of `seeds`, which are some of them.
constexpr Bitboard joinedTo(Bitboard seeds, Bitboard among) {
  while (true) {
    const Bitboard larger = seeds.grown() & among;
    if (larger == seeds) return seeds;
    seeds = larger;
  }
}

// The cells of a set that touch at least two others of it: each is the middle of a chain of three.
[[gnu::always_inline]] constexpr Bitboard middlesOfThree(Bitboard cells) {
  const Bitboard left = cells.left();
  const Bitboard right = cells.right();
  const Bitboard oneInRow = left | right | cells;
  const Bitboard twoInRow = (left & right) | (cells & (left | right));
  const Bitboard above = oneInRow.down();
  const Bitboard below = oneInRow.up();
  return cells &
         ((left & right) | twoInRow.down() | twoInRow.up() | (above & below) | ((left | right) & (above | below)));
}

}  // namespace chainfall::chain
