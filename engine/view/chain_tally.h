#pragma once

#include <vector>

#include "chain/game.h"
#include "view/chain_playback.h"
#include "view/effects.h"

namespace chainfall::view {

// The numbers that the HUD shows. They trail the game's own, and catch up as pieces fly to their goals.
class ChainTally {
 public:
  ChainTally(Stage& stage, Effects& effects, const chain::Game& game);

  // `flies` is false for the beats of a hurried move, which count at once.
  void count(const Beat& beat, bool flies);
  void advance(float seconds);
  void draw(DrawList& list) const;
  bool running() const { return !flyers_.empty(); }

  // Where a goal is on the HUD, in board space.
  void setAnchor(int goal, Vec point) { anchors_[goal] = point; }
  int score() const { return score_; }
  const FixedList<chain::Progress, chain::kMaxGoals>& goals() const { return progress_; }

 private:
  struct Flyer {
    Sign sign;
    Vec origin;
    Vec swerve;
    int goal;
    float age = 0;
  };

  void raise(int goal, int amount);

  Stage& stage_;
  Effects& effects_;
  FixedList<chain::Goal, chain::kMaxGoals> goals_;
  FixedList<chain::Progress, chain::kMaxGoals> progress_;
  std::array<Vec, chain::kMaxGoals> anchors_{};
  std::vector<Flyer> flyers_;
  int score_;
};

}  // namespace chainfall::view
