#pragma once

#include <array>
#include <type_traits>

#include "chain/events.h"
#include "chain/flow.h"
#include "chain/level.h"
#include "chain/move.h"

namespace chainfall::chain {

// Raise it whenever the same level, seed and moves would give another game: saves and challenge links carry it.
inline constexpr int kRulesVersion = 1;

enum class Status : std::uint8_t { Playing, Won, Lost };

struct Progress {
  int current = 0;
  int target = 0;
  constexpr bool met() const { return current >= target; }
  constexpr bool operator==(const Progress&) const = default;
};

// All that changes in the course of a game.
struct Position {
  Board board;
  Random random;
  int score = 0;
  int movesLeft = 0;
  std::array<int, kColorCount> collected{};
  Status status = Status::Playing;
  bool shuffled = false;  // by the last move, or by the deal

  constexpr bool operator==(const Position&) const = default;
};

class Game {
 public:
  // Deals the level. Choosing between the level's own seed and another is the caller's business.
  Game(const Level& level, std::uint32_t seed, EventLog* log = nullptr);
  // Takes up a game where it stood.
  Game(const Level& level, const Position& position);

  Verdict judge(const Move& move) const;
  // An illegal move changes nothing.
  Verdict play(const Move& move, EventLog* log = nullptr);

  // The same game with other refills to come: how a bot looks ahead without seeing the future.
  Game withRandom(Random random) const;

  const Level& level() const { return level_; }
  const Position& position() const { return position_; }
  const Board& board() const { return position_.board; }
  const Flow& flow() const { return flow_; }
  int score() const { return position_.score; }
  int movesLeft() const { return position_.movesLeft; }
  Status status() const { return position_.status; }
  bool shuffled() const { return position_.shuffled; }
  // Lost with moves in hand, because no chain can be made.
  bool stuck() const { return status() == Status::Lost && movesLeft() > 0; }
  int stars() const { return status() == Status::Won ? level_.starsFor(movesLeft()) : 0; }
  Progress progress(const Goal& goal) const;

 private:
  bool goalsMet() const;
  void ensurePlayable(EventLog* log);

  Level level_;
  Position position_;
  Flow flow_;
};

static_assert(std::is_trivially_copyable_v<Game>);

}  // namespace chainfall::chain
