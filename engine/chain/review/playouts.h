#pragma once

#include <cstdint>
#include <vector>

#include "chain/rules/game.h"

// How many moves the skilled bot needs from a position, measured by letting it play on.
namespace chainfall::chain {

// Hundredths of a move. Whole numbers add up exactly, and alike on every platform.
using Hundredths = int;
inline constexpr Hundredths kOneMove = 100;

// Which games are played, and how many. The n-th game on one `futures` always draws the same random numbers.
struct PlayoutPlan {
  std::uint32_t futures = 0;
  int work = 0;  // no further game is begun after the time of this many plain moves
};

// A game that is stuck, or not won within `horizon` moves, counts as that many.
class Playouts {
 public:
  // Neither sees the level's move limit, or the refills that are really to come.
  static Playouts from(const Game& game, int horizon, PlayoutPlan plan);
  // Each game makes `move` on refills of its own, and counts the moves after it.
  static Playouts after(const Game& game, const Move& move, int horizon, PlayoutPlan plan);

  Hundredths mean() const;
  int median() const;
  // Of the mean, in Hundredths squared.
  std::int64_t variance() const { return covariance(*this); }
  // Of the difference between the two means. Games on the same futures err together, and that part cancels.
  std::int64_t varianceAgainst(const Playouts& other) const;
  int unwonPercent() const;
  int wonPercent() const { return 100 - unwonPercent(); }
  int wonPerThousand() const { return static_cast<int>(1000 * (count() - unwon_) / count()); }
  // By at least five points and three standard errors.
  bool winsClearlyMoreThan(const Playouts& other) const;

 private:
  static Playouts play(const Game& game, const Move* first, int horizon, PlayoutPlan plan);
  std::int64_t covariance(const Playouts& other) const;
  std::int64_t count() const { return static_cast<std::int64_t>(lengths_.size()); }

  std::vector<int> lengths_;
  std::uint32_t futures_ = 0;
  int unwon_ = 0;
};

// Whether a difference is at least three standard errors, and large enough to speak of.
bool isClear(Hundredths difference, std::int64_t variance);

// Two standard errors, rounded up.
Hundredths marginOf(std::int64_t variance);

}  // namespace chainfall::chain
