#pragma once

#include "chain/rules/layer.h"

namespace chainfall::chain {

// What every cell holds, and the ground under it.
class Board {
 public:
  constexpr Board() : Board(0, 0) {}
  // Empty cells on bare ground, with no cell anywhere outside them.
  constexpr Board(int columns, int rows) : columns_(columns), rows_(rows) {
    Bitboard outside = Bitboard::all();
    for (int row = 0; row < rows; ++row) outside -= Bitboard::ofRow(row, (1U << columns) - 1);
    put(outside, Sign::NoCell);
  }

  constexpr int columns() const { return columns_; }
  constexpr int rows() const { return rows_; }
  constexpr bool contains(Cell cell) const { return cell >= 0 && columnOf(cell) < columns_ && rowOf(cell) < rows_; }

  constexpr Sign at(Cell cell) const { return signs_.at(cell); }
  constexpr Ground groundAt(Cell cell) const { return ground_.at(cell); }
  constexpr void put(Bitboard cells, Sign sign) { signs_.put(cells, sign); }
  constexpr void put(Cell cell, Sign sign) { put(Bitboard::of(cell), sign); }
  constexpr void put(Bitboard cells, Ground ground) { ground_.put(cells, ground); }
  constexpr void put(Cell cell, Ground ground) { put(Bitboard::of(cell), ground); }
  // The same for cells that are empty, and quicker.
  constexpr void fill(Bitboard cells, Sign sign) { signs_.add(cells, sign); }
  constexpr void lower(Bitboard cells) { signs_.lower(cells); }
  constexpr void slide(Bitboard cells, bool rightward) { signs_.slide(cells, rightward); }

  // One hit on each of these cells: on its obstacle, or else on its ground.
  constexpr void weaken(Bitboard cells) {
    const Bitboard onObstacles = cells & obstacles();
    if (onObstacles != cells) ground_.weaken(cells - onObstacles, strongGround());
    signs_.weaken(onObstacles, strongObstacles());
  }

  constexpr Bitboard cellsOf(Sign sign) const { return signs_.cellsOf(sign); }
  constexpr Bitboard cellsOf(Color color) const { return cellsOf(tokenOf(color)); }
  constexpr Bitboard cellsOf(Ground ground) const { return ground_.cellsOf(ground); }
  constexpr Bitboard cellsOf(Element element) const {
    return signs_.cellsAmong(element.signs) | ground_.cellsAmong(element.grounds);
  }

  // The same in a few steps, for an element that is known while compiling.
  template <KindSet Signs, KindSet Grounds>
  constexpr Bitboard cellsOf() const {
    return signs_.cellsAmong<Signs>() | ground_.cellsAmong<Grounds>();
  }

  constexpr Bitboard empties() const { return signs_.cellsAmong<kEmpty>(); }
  constexpr Bitboard tokens() const { return signs_.cellsAmong<signsOf(Role::Token)>(); }
  constexpr Bitboard bonuses() const { return signs_.cellsAmong<signsOf(Role::Bonus)>(); }
  constexpr Bitboard joiners() const { return signs_.cellsAmong<signsOf(Role::Joiner)>(); }
  constexpr Bitboard cargo() const { return signs_.cellsAmong<signsOf(Role::Cargo)>(); }
  constexpr Bitboard obstacles() const { return signs_.cellsAmong<signsOf(Role::Obstacle)>(); }
  constexpr Bitboard spreaders() const { return signs_.cellsAmong<kSpreading>(); }
  constexpr Bitboard linkable() const { return tokens() | bonuses() | joiners(); }

  // Ground that is not bare.
  constexpr Bitboard grounded() const { return ground_.cellsAmong<kCovering>(); }
  constexpr Bitboard currents() const { return ground_.cellsAmong<kCarrying>(); }
  // The rest of it, which hits wear away.
  constexpr Bitboard scrapable() const { return ground_.cellsAmong<kCovering & ~kCarrying>(); }
  constexpr Bitboard caged() const { return ground_.cellsAmong<kHolding>(); }
  // Those that take two hits.
  constexpr Bitboard strongObstacles() const { return signs_.cellsAmong<kStrongSigns>(); }
  constexpr Bitboard strongGround() const { return ground_.cellsAmong<kStrongGrounds>(); }

  // `#` and the outside too.
  constexpr Bitboard walls() const { return signs_.cellsAmong<kWalls>() | caged(); }
  constexpr Bitboard open() const { return Bitboard::all() - walls(); }
  constexpr Bitboard pieces() const { return open() - empties(); }
  // The tokens that may be shuffled, recoloured or overgrown.
  constexpr Bitboard looseTokens() const { return tokens() - caged(); }

  constexpr bool operator==(const Board&) const = default;

 private:
  static constexpr KindSet kEmpty = KindSet{1} << static_cast<int>(Sign::Empty);
  static constexpr KindSet kWalls = rowsWhere(kSigns, [](const SignKind& kind) { return kind.wall; });
  static constexpr KindSet kSpreading = rowsWhere(kSigns, [](const SignKind& kind) { return kind.spreads; });
  static constexpr KindSet kStrongSigns =
      rowsWhere(kSigns, [](const SignKind& kind) { return kind.weakensTo != Sign::Empty; });
  static constexpr KindSet kCovering =
      rowsWhere(kGrounds, [](const GroundKind& kind) { return kind.ground != Ground::Bare; });
  static constexpr KindSet kCarrying = rowsWhere(kGrounds, [](const GroundKind& kind) { return kind.carries != 0; });
  static constexpr KindSet kHolding = rowsWhere(kGrounds, [](const GroundKind& kind) { return kind.holdsToken; });
  static constexpr KindSet kStrongGrounds =
      rowsWhere(kGrounds, [](const GroundKind& kind) { return kind.weakensTo != Ground::Bare; });

  Layer<Sign> signs_;
  Layer<Ground> ground_;
  int columns_;
  int rows_;
};

// Whether a level may have this ground under this sign.
constexpr bool allows(Ground ground, Sign sign) {
  if (kindOf(ground).holdsToken) return isToken(sign) || sign == Sign::RandomToken;
  if (kindOf(ground).carries != 0) return !kindOf(sign).wall;
  return ground == Ground::Bare || sign != Sign::NoCell;
}

}  // namespace chainfall::chain
