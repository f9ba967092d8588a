#pragma once

#include "chain/rules/game.h"
#include "chain/view/playback.h"
#include "scene/effects.h"

namespace chainfall::chain {

inline constexpr float kLongestFinale = 3;

// What follows a winning move: the bonuses that are left go off, and the spare moves fly out of the counter as
// fireworks while the total counts up. It is only a show, and the game knows nothing of it.
class Finale {
 public:
  Finale(Stage& stage, Effects& effects, const Game& won, Vec counter);

  // The bonuses going off, with nothing falling after them.
  Playback blasts() const;
  // Hears the beats of `blasts`.
  void count(const Beat& beat);
  void advance(float seconds);
  void skip();
  bool finished() const { return time_ >= end_; }
  // How dark the board is behind the fireworks.
  float dusk() const;
  void draw(DrawList& list) const;

  // Still in the counter.
  int spareMoves() const { return finished() ? 0 : game_.movesLeft() - movesIn(launched_); }
  // As far as it has counted.
  int total() const { return static_cast<int>(std::lround(shown_)); }

 private:
  // The fireworks share the spare moves out, if there are more moves than there is time for.
  int movesIn(int fireworks) const { return fireworks_ == 0 ? 0 : game_.movesLeft() * fireworks / fireworks_; }
  float launchTime(int firework) const;
  Vec targetOf(int firework) const;
  void burst(int firework);

  Stage& stage_;
  Effects& effects_;
  const Game& game_;
  Vec counter_;
  Vec size_;
  int fireworks_;
  int launched_ = 0;
  int burst_ = 0;
  int earned_;
  double shown_;
  float earnedAt_ = 0;
  float time_ = 0;
  float end_;
};

}  // namespace chainfall::chain
