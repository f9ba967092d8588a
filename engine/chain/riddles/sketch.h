#pragma once

#include "chain/riddles/composer.h"

namespace chainfall::chain {

// A riddle in the making: a mirrored outline with its furniture, whose tokens the composer goes on recolouring.
class Sketch {
 public:
  // `room` is about how many cells it has.
  Sketch(const RiddleOrder& order, int room, Random& random);

  const Level& level() const { return level_; }

  // Recolours a token, or lets two trade places.
  void vary(Random& random);

  // How far it is from its style: 0 if it is wholly mirrored, or if every token has a fellow at its side.
  int untidiness() const;

 private:
  Cell mirrorOf(Cell cell) const { return cellAt(level_.board.columns() - 1 - columnOf(cell), rowOf(cell)); }
  Bitboard withMirror(Cell cell) const { return Bitboard::of(cell) | Bitboard::of(mirrorOf(cell)); }
  Sign counterpartOf(Sign token) const;
  Bitboard place(Bitboard among, int most, Random& random) const;
  Sign likelyToken(Cell cell, Random& random) const;
  void paint(Cell cell, Sign token, bool mirrorToo);
  void outline(int room, Random& random);
  void furnish(Idea idea, Random& random);
  void layCurrent(Random& random);
  void layRing(Random& random);

  Level level_;
  Bitboard kept_;  // tokens that are not to be recoloured
  bool isMirrored_;
  bool swapsColors_;  // the first two colours are each other's mirror image
};

}  // namespace chainfall::chain
