#pragma once

#include "chain/rules/game.h"
#include "chain/view/playback.h"
#include "scene/effects.h"

namespace chainfall::chain {

// A foe's part on the canvas: its marks, its missiles and its voice. The page shows the foe itself.
class ChainFight {
 public:
  ChainFight(Stage& stage, Effects& effects, const Game& game);

  // Where the foe stands, in board space.
  void setAnchor(Vec point) { anchor_ = point; }
  void perform(const Beat& beat);
  // The foe's health as the HUD shows it. It flinches or falls when that drops.
  void showHealth(int health);
  void advance(float seconds) { flinchWait_ -= seconds; }

  // `parried` are the marks that the chain being drawn would wipe.
  void drawUnderMarks(DrawList& list, const std::vector<MarkPose>& marks, Bitboard parried) const;
  void drawMarks(DrawList& list, const std::vector<MarkPose>& marks, Bitboard parried) const;
  void drawMissiles(DrawList& list, const std::vector<MarkPose>& marks) const;

 private:
  void say(const char* deed);

  Stage& stage_;
  Effects& effects_;
  const Game& game_;
  const MissileKind& missile_;
  Vec anchor_;
  int health_;
  bool urgent_;  // the marks on the screen are thrown at after the next move
  float flinchWait_ = 0;
};

}  // namespace chainfall::chain
