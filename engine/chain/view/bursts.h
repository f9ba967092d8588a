#pragma once

#include <vector>

#include "chain/view/waves.h"
#include "scene/effects.h"

namespace chainfall::chain {

// What each beat of a move looks and sounds like.
class ChainBursts {
 public:
  ChainBursts(Stage& stage, Effects& effects, const Board& board)
      : stage_(stage), effects_(effects), waves_(stage), size_{1.F * board.columns(), 1.F * board.rows()} {}

  // `before` is the board that a move is made on.
  void begin(const Board& before) { waves_.begin(before); }
  void perform(const Beat& beat);
  void advance(float seconds);
  void draw(DrawList& list, const Rect& screen) const;
  bool running() const { return !rockets_.empty() || waves_.running(); }

 private:
  struct Rocket {
    Vec origin;
    Vec way;  // it flies both this way and back
    float size;
    float age = 0;
  };

  void pop(const Event& event);
  template <class Id>
  void hit(Id id, Vec at);
  void refract(Vec at);
  void fire(const Event& event);
  void fireRocket(Vec at, Vec way, float size);
  void carry(const Event& event);
  template <class Id>
  void smash(Id id, Vec at);
  void deliver(const Event& event);
  void showPoints(const Event& event);

  Stage& stage_;
  Effects& effects_;
  BigWaves waves_;
  Vec size_;
  std::vector<Rocket> rockets_;
  int pops_ = 0;
  float blastWait_ = 0;
  Rank loudest_ = Rank::Rocket;  // of the blasts that are being heard
};

}  // namespace chainfall::chain
