#pragma once

#include <vector>

#include "chain/rules/game.h"
#include "chain/view/bursts.h"
#include "chain/view/fight.h"
#include "chain/view/finale.h"
#include "chain/view/gesture.h"
#include "chain/view/preview.h"
#include "chain/view/scoreboard.h"
#include "scene/scene.h"

namespace chainfall::chain {

// A game of Chain. A move resolves the moment it is made; what follows on screen is only its playback.
class ChainScene : public Scene {
 public:
  ChainScene(Stage& stage, const Game& game);

  const Game& game() const { return game_; }
  // Made in this scene, in order.
  const std::vector<Move>& moves() const { return moves_; }
  const Move& chain() const { return gesture_.chain(); }
  Bitboard exits() const { return exits_; }
  const ChainPreview& preview() const { return preview_; }
  const Scoreboard& scoreboard() const { return scoreboard_; }
  // Begun once a winning move of the player's own has been played back, if it left anything to count.
  const std::optional<Finale>& finale() const { return finale_; }
  // Where things are on the HUD. A foe stands where its goal is.
  void setGoalAnchor(int goal, Vec pixel);
  void setMovesAnchor(Vec pixel) { movesAnchor_ = layout().toBoard(pixel); }

  // For keyboards and screen readers: links the cell or unlinks back to it; choosing the last cell again
  // plays the chain. False if that cannot be done.
  bool choose(Cell cell);
  // Traces a legal move once, without making it. Any input stops it.
  bool hint(const Move& move) { return trace(move, false); }
  // Draws a legal move and then makes it.
  bool demonstrate(const Move& move) { return trace(move, true); }

  std::vector<Stamp> stamps() const override;
  bool busy() const override;

 private:
  struct Trace {
    Move move;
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

  bool trace(const Move& move, bool plays);
  void advanceTrace(Trace& trace, float seconds);
  void play(const Move& move);
  void hurry();
  void beginFinale();
  void showChain(const Move& before);
  static void paintGround(DrawList& list, const std::vector<GroundPose>& poses, bool overTokens);
  void playLinkNote(int length);

  Game game_;
  std::vector<Sprite> sprites_;
  Bitboard exits_;  // none on a level without acorns
  std::vector<Move> moves_;
  ChainGesture gesture_;
  ChainPreview preview_;
  Playback playback_;
  ChainBursts bursts_;
  Scoreboard scoreboard_;
  ChainFight fight_;
  Vec movesAnchor_;
  bool finaleIsDue_ = false;
  std::optional<Finale> finale_;
  std::optional<Trace> trace_;
};

}  // namespace chainfall::chain
