#pragma once

#include <span>
#include <vector>

#include "chain/rules/board.h"
#include "chain/rules/events.h"
#include "chain/view/look.h"

namespace chainfall::chain {

// A piece or a wall, as it is to be drawn at some moment.
struct Pose {
  Sign sign;
  Vec center;
  Vec size = {1, 1};
  float angle = 0;
  float opacity = 1;
  float shine = 0;
};

// A cell's ground, likewise.
struct GroundPose {
  Ground ground;
  Cell cell;
  float size = 1;
  float opacity = 1;
  float shine = 0;
};

// A foe's mark, likewise.
struct MarkPose {
  Cell cell;
  float size = 1;
  float opacity = 1;
  float flown = 0;  // how far a missile has come toward it, from 0 to 1
};

// Something to hear or to burst, at a moment of the playback.
struct Beat {
  // clang-format off
  enum class Kind {
    Popped, Blasted, Spent, Hit, Scraped, Charged, Fired, Created, Parried, Struck,
    Landed, Delivered, Carried, Grew, Threw, Smashed, Marked, Shuffled, Rested,
  };
  // clang-format on

  float time;
  Kind kind;
  // What it shows. Struck, Landed, Shuffled and Rested show no one event, and Struck has the points of all before it.
  // Fired shows a bonus or a ring, and so does Charged, `lasts` seconds earlier, if the blast is a big one.
  Event event{};
  float lasts = 0;
};

// A move's event log laid out in time. Every pose follows from the log and the time, so nothing is guessed,
// and skipping to the end is always safe.
class Playback {
 public:
  // A board at rest.
  explicit Playback(const Board& board, Bitboard marks = {});
  Playback(const Board& before, Bitboard marks, const EventLog& log, bool reducedMotion);
  // The pieces of a new level arriving.
  static Playback deal(const Board& board, Bitboard marks);
  // Speeds it up, if it would take longer than this.
  void fitInto(float seconds) { pace_ = std::max(1.F, end_ / seconds); }

  // Moves time on, and returns the beats passed.
  std::span<const Beat> advance(float seconds);
  std::span<const Beat> skip() { return advance(kNever); }
  bool finished() const { return time_ >= end_ && nextBeat_ == beats_.size(); }
  float duration() const { return end_ / pace_; }
  std::vector<Pose> poses() const;
  std::vector<GroundPose> groundPoses() const;
  std::vector<MarkPose> markPoses() const;

 private:
  static constexpr float kNever = 1e9F;

  // From one cell to the next, in the tick that starts at `tick`.
  struct Stride {
    Cell from;
    Cell to;
    int tick;
  };
  // A move has two falls: one before the currents, and one after.
  static constexpr int kFalls = 2;
  struct Fall {
    float start = kNever;
    float pace = 1;
  };
  // An actor's part in one.
  struct Leg {
    std::vector<Stride> route;
    float landsAt = kNever;
    bool entersFromAbove = false;
    bool leavesBelow = false;
  };
  struct Actor {
    Sign sign;
    Cell home;
    float appearsAt = -kNever;
    float vanishesAt = kNever;
    float firstHitAt = kNever;
    float lastHitAt = kNever;
    bool inChain = false;
    bool thrown = false;
    Cell carriedTo = kNoCell;
    int carriedWay = 0;
    Cell growsFrom = kNoCell;
    Cell shuffledTo = kNoCell;
    Sign recolored = Sign::Empty;
    std::array<Leg, kFalls> legs;
  };
  struct Patch {
    Ground ground;
    Cell cell;
    float appearsAt = -kNever;
    float weakensAt = kNever;
    float vanishesAt = kNever;
  };
  struct Mark {
    Cell cell;
    float appearsAt = -kNever;
    float thrownAt = kNever;
    float vanishesAt = kNever;
  };

  class Planner;

  Pose poseOf(const Actor& actor) const;
  void travel(const Leg& leg, const Fall& fall, Pose& pose) const;
  void carry(const Actor& actor, Pose& pose) const;
  void shuffle(const Actor& actor, Pose& pose) const;

  std::vector<Actor> actors_;
  std::vector<Patch> patches_;
  std::vector<Mark> marks_;
  std::vector<Beat> beats_;
  std::size_t nextBeat_ = 0;
  Bitboard walls_;  // during the fall
  bool reducedMotion_ = false;
  std::array<Fall, kFalls> falls_;
  float carryStart_ = kNever;
  float shuffleStart_ = kNever;
  float pace_ = 1;
  float time_ = 0;
  float end_ = 0;
};

}  // namespace chainfall::chain
