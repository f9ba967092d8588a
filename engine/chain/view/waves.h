#pragma once

#include <vector>

#include "chain/view/playback.h"
#include "chain/view/ranks.h"
#include "scene/stage.h"

namespace chainfall::chain {

// The blasts that are bigger than a bomb: each draws breath, and then sends out rays and a wave over its cells.
// All of it follows from a blast's age, so it takes none of the particles that the pieces burst into.
class BigWaves {
 public:
  explicit BigWaves(const Stage& stage) : stage_(stage) {}

  // `before` is the board that the move is made on. Blasts of the move before are cut short.
  void begin(const Board& before);
  void charge(const Beat& charged);
  // One that is not `bright` lights no cells, which keeps it within the limit on flashes.
  // Of those that go off together only the biggest has rays, or they would add up to a white screen.
  void release(const Event& blast, bool bright);

  void advance(float seconds);
  // `screen` is the whole canvas, in board space.
  void draw(DrawList& list, const Rect& screen) const;
  bool running() const { return !waves_.empty(); }

 private:
  struct Wave {
    Rank rank;
    Sign sign;
    Vec origin;
    Bitboard area;
    float life;
    bool charging = false;
    bool bright = false;
    bool leads = false;  // it has the rays
    float age = 0;
  };

  Tint tintOfRay(const Wave& wave, int ray) const;
  void drawCharge(DrawList& list, const Wave& wave) const;
  void drawCells(DrawList& list, const Wave& wave) const;
  void drawRays(DrawList& list, const Wave& wave) const;

  const Stage& stage_;
  Board before_;
  std::vector<Wave> waves_;
};

}  // namespace chainfall::chain
