#pragma once

#include <vector>

#include "chain/game.h"
#include "view/chain_bursts.h"
#include "view/chain_gesture.h"
#include "view/chain_preview.h"
#include "view/chain_tally.h"
#include "view/scene.h"

namespace chainfall::view {

// A game of Chain. A move resolves the moment it is made; what follows on screen is only its playback.
class ChainScene : public Scene {
 public:
  ChainScene(Stage& stage, const chain::Game& game);

  const chain::Game& game() const { return game_; }
  // Made in this scene, in order.
  const std::vector<chain::Move>& moves() const { return moves_; }
  const chain::Move& chain() const { return gesture_.chain(); }
  const ChainPreview& preview() const { return preview_; }
  const ChainTally& tally() const { return tally_; }
  void setGoalAnchor(int goal, Vec pixel) { tally_.setAnchor(goal, layout().toBoard(pixel)); }

  // For keyboards and screen readers: links the cell or unlinks back to it; choosing the last cell again
  // plays the chain. False if that cannot be done.
  bool choose(Cell cell);
  // Traces a legal move once, without making it. Any input stops it.
  bool hint(const chain::Move& move) { return trace(move, false); }
  // Draws a legal move and then makes it.
  bool demonstrate(const chain::Move& move) { return trace(move, true); }

  std::vector<Stamp> stamps() const override;
  bool busy() const override { return !playback_.finished() || tally_.running() || (trace_ && trace_->plays); }

 private:
  struct Trace {
    chain::Move move;
    bool plays;
    float age = 0;
    int linked = 0;
  };

  bool press(Vec point) override;
  void drag(Vec point) override;
  void release() override;
  void abandon() override;
  void step(float seconds) override;
  bool easing() const override { return preview_.easing() || bursts_.running() || trace_.has_value(); }
  void paint(DrawList& list) const override;
  void paintOverlay(DrawList& list) const override;

  bool trace(const chain::Move& move, bool plays);
  void advanceTrace(Trace& trace, float seconds);
  void play(const chain::Move& move);
  void hurry();
  void showChain(const chain::Move& before);
  void playLinkNote(int length);

  chain::Game game_;
  std::vector<chain::Move> moves_;
  ChainGesture gesture_;
  ChainPreview preview_;
  Playback playback_;
  ChainBursts bursts_;
  ChainTally tally_;
  std::optional<Trace> trace_;
};

}  // namespace chainfall::view
