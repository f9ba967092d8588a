#pragma once

#include <vector>

#include "view/chain_playback.h"
#include "view/effects.h"

namespace chainfall::view {

// What each beat of a move looks and sounds like.
class ChainBursts {
 public:
  ChainBursts(Stage& stage, Effects& effects, int columns) : stage_(stage), effects_(effects), columns_(columns) {}

  void perform(const Beat& beat);
  void advance(float seconds);
  void draw(DrawList& list) const;
  bool running() const { return !rockets_.empty(); }

 private:
  struct Rocket {
    Vec origin;
    float age = 0;
  };

  void pop(const Beat& beat);
  void hit(const Beat& beat);
  void fireRocket(Vec at);
  void fireBomb(Vec at);
  void showPoints(const Beat& beat);

  Stage& stage_;
  Effects& effects_;
  int columns_;
  std::vector<Rocket> rockets_;
  int pops_ = 0;
  float blastWait_ = 0;
};

}  // namespace chainfall::view
