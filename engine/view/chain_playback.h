#pragma once

#include <vector>

#include "chain/board.h"
#include "chain/events.h"
#include "view/chain_look.h"

namespace chainfall::view {

// A piece or a block of ice, as it is to be drawn at some moment.
struct Pose {
  Sign sign;
  Vec center;
  Vec size = {1, 1};
  float angle = 0;
  float opacity = 1;
  float shine = 0;
};

// Something to hear or to burst, at a moment of the playback.
struct Beat {
  enum class Kind { Popped, Blasted, Hit, Fired, Created, Struck, Landed, Shuffled };

  float time;
  Kind kind;
  Cell cell = chain::kNoCell;
  Sign sign = Sign::Empty;
  int points = 0;
};

inline constexpr float kRocketSecondsPerCell = 0.04F;

// A move's event log laid out in time. Every pose follows from the log and the time, so nothing is guessed,
// and skipping to the end is always safe.
class Playback {
 public:
  // A board at rest.
  explicit Playback(const chain::Board& board);
  Playback(const chain::Board& before, const chain::EventLog& log, bool reducedMotion);
  // The pieces of a new level arriving.
  static Playback deal(const chain::Board& board);

  // Moves time on, and returns the beats passed.
  std::vector<Beat> advance(float seconds);
  bool finished() const { return time_ >= end_ && nextBeat_ == beats_.size(); }
  float duration() const { return end_; }
  std::vector<Pose> poses() const;

 private:
  static constexpr float kNever = 1e9F;

  // From one cell to the next, in the tick that starts at `tick`.
  struct Stride {
    Cell from;
    Cell to;
    int tick;
  };
  struct Actor {
    Sign sign;
    Cell home;
    float appearsAt = -kNever;
    float vanishesAt = kNever;
    float firstHitAt = kNever;
    float lastHitAt = kNever;
    float landsAt = kNever;
    bool entersFromAbove = false;
    bool inChain = false;
    Cell shuffledTo = chain::kNoCell;
    Sign recolored = Sign::Empty;
    std::vector<Stride> route;
  };
  class Planner;

  Pose poseOf(const Actor& actor) const;
  void travel(const Actor& actor, Pose& pose) const;
  void shuffle(const Actor& actor, Pose& pose) const;

  std::vector<Actor> actors_;
  std::vector<Beat> beats_;
  std::size_t nextBeat_ = 0;
  chain::Bitboard walls_;  // during the fall
  bool reducedMotion_ = false;
  float fallStart_ = 0;
  float fallPace_ = 1;
  float shuffleStart_ = kNever;
  float time_ = 0;
  float end_ = 0;
};

}  // namespace chainfall::view
