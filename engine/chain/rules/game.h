#pragma once

#include <array>
#include <type_traits>

#include "chain/rules/events.h"
#include "chain/rules/flow.h"
#include "chain/rules/level.h"
#include "chain/rules/move.h"
#include "chain/rules/turn.h"

namespace chainfall::chain {

// Raise it whenever the same level, seed and moves would give another game: saves and challenge links carry it.
inline constexpr int kRulesVersion = 1;

// The finale.
inline constexpr int kSpareMovePoints = 1000;
inline constexpr int kSpareBonusPoints = 200;

// What a won game came to.
struct Result {
  int score = 0;
  int movesLeft = 0;
  int stars = 0;

  // On one level, fewer moves win; between equals, the higher score.
  constexpr bool beats(const Result& other) const {
    return movesLeft != other.movesLeft ? movesLeft > other.movesLeft : score > other.score;
  }
};

// The most stars that a win can still earn, and within how many more moves it must come.
struct StarsInReach {
  int stars = 0;
  int within = 0;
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
  // For a move that is known to be legal, as a bot's is.
  void playLegal(const Move& move, EventLog* log = nullptr);

  // The same game with other refills to come: how a bot looks ahead without seeing the future.
  Game withRandom(Random random) const;
  // The same game in play, as if its level's limit left it this many moves.
  Game withMovesLeft(int moves) const;

  const Level& level() const { return level_; }
  const Position& position() const { return position_; }
  const Board& board() const { return position_.board; }
  const Flow& flow() const { return flow_; }
  int score() const { return position_.score; }
  // The score, and for a won game the worth of the moves and bonuses that are left.
  int total() const;
  int movesLeft() const { return position_.movesLeft; }
  int movesMade() const { return level_.moves - movesLeft(); }
  const FoeState& foe() const { return position_.foe; }
  // 1 if the next move is followed by a throw, and 0 if no foe stands.
  int throwsIn() const;
  Status status() const { return position_.status; }
  bool shuffled() const { return position_.shuffled; }
  // Lost with moves in hand, because no chain can be made.
  bool stuck() const { return status() == Status::Lost && movesLeft() > 0; }
  int stars() const { return status() == Status::Won ? level_.starsFor(movesLeft()) : 0; }
  StarsInReach starsInReach() const;
  Result result() const { return {score(), movesLeft(), stars()}; }
  Progress progress(const Goal& goal) const { return progressOf(goal, level_, position_); }

 private:
  void grow(EventLog* log);
  void throwAtMarks(const Foe& thrower, EventLog* log);
  void drawMarks(int count, EventLog* log);
  void ensurePlayable(EventLog* log);

  Level level_;
  Position position_;
  Flow flow_;
  Supply supply_;
};

static_assert(std::is_trivially_copyable_v<Game>);

// Whether brambles would grow after a move with this `Impact::hit`, if play goes on and they have room.
constexpr bool letsGrow(const Board& board, Bitboard hit) {
  return board.spreaders().any() && (board.spreaders() & hit).none();
}

// Where they may, as the board stands.
constexpr Bitboard roomToGrow(const Board& board, const Flow& flow) {
  return (board.spreaders().sides() & board.looseTokens()) - flow.sources - board.currents();
}

}  // namespace chainfall::chain
