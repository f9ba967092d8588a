#pragma once

#include <optional>

#include "twenty48/game.h"
#include "view/scene.h"
#include "view/twenty48_playback.h"

namespace chainfall::view {

// A game of 2048. A move or an undo resolves the moment it is asked for, so none can be dropped; only its
// playback waits in line.
class Twenty48Scene : public Scene {
 public:
  Twenty48Scene(Stage& stage, twenty48::Game game);

  const twenty48::Game& game() const { return game_; }
  // Of the last move; empty at first and after an undo.
  const twenty48::EventLog& lastMove() const { return lastMove_; }

  // Each is false if it changes nothing.
  bool move(twenty48::Direction direction);
  bool undo();
  // Points the way until the board next changes.
  void hint(twenty48::Direction direction);

  std::vector<Stamp> stamps() const override;
  bool busy() const override { return !playback_.finished(); }

 private:
  // The tiles that a move would shift lean its way: under a swipe, and for a hint.
  struct Lean {
    twenty48::Direction direction;
    float distance;
  };

  bool press(Vec point) override;
  void drag(Vec point) override { swipeEnd_ = point; }
  void release() override;
  void abandon() override { swipeStart_.reset(); }
  void step(float seconds) override;
  bool easing() const override;
  void paint(DrawList& list) const override;
  void paintOverlay(DrawList& list) const override;

  std::optional<twenty48::Direction> swipe() const;
  std::optional<Lean> lean() const;
  std::array<Vec, twenty48::kCellCount> leanOffsets() const;
  void show(const Twenty48Playback::Step& step);
  void burst(const twenty48::EventLog& log);
  void spray(Vec at, Tint jewel, int rank);

  twenty48::Game game_;
  twenty48::EventLog lastMove_;
  Twenty48Playback playback_;
  std::optional<Vec> swipeStart_;
  Vec swipeEnd_;
  std::optional<twenty48::Direction> hint_;
  float hintAge_ = 0;
  Vec bumpWay_;  // a move that changes nothing bumps the tiles against the wall
  float bumpLeft_ = 0;
};

}  // namespace chainfall::view
