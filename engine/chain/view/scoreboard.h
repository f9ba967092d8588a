#pragma once

#include <vector>

#include "chain/rules/game.h"
#include "chain/view/playback.h"
#include "scene/effects.h"

namespace chainfall::chain {

// The numbers that the HUD shows. They trail the game's own, and catch up as pieces fly to their goals.
class Scoreboard {
 public:
  Scoreboard(Stage& stage, Effects& effects, const Game& game);

  // `flies` is false for the beats of a hurried move, which count at once.
  void count(const Beat& beat, bool flies);
  void advance(float seconds);
  void draw(DrawList& list) const;
  bool running() const { return !flyers_.empty(); }

  // Where a goal is on the HUD, in board space.
  void setAnchor(int goal, Vec point) { anchors_[goal] = point; }
  int score() const { return score_; }
  // 0 without a foe.
  int foeHealth() const;
  const FixedList<Progress, kMaxGoals>& goals() const { return progress_; }

 private:
  struct Flyer {
    Sprite sprite;
    Tint tint;
    Vec origin;
    Vec swerve;
    int goal;
    int steps;
    float age = 0;
  };

  void raise(int goal, int steps);

  Stage& stage_;
  Effects& effects_;
  FixedList<Goal, kMaxGoals> goals_;
  FixedList<Progress, kMaxGoals> progress_;
  std::array<Vec, kMaxGoals> anchors_{};
  std::vector<Flyer> flyers_;
  int score_;
};

}  // namespace chainfall::chain
