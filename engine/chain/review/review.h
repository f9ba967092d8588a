#pragma once

#include <optional>

#include "chain/review/playouts.h"
#include "chain/review/reasons.h"

// How much of a game was skill and how much was luck, counted in moves against the skilled bot. See docs/review.md.
namespace chainfall::chain {

// In moves of the bot. Together they bound what one move's review costs, however long the level is.
struct ReviewEffort {
  int measuring = 7000;    // the position, and again the move that was made
  int screening = 700;     // each rival of that move; 0 tries none
  int confirming = 4000;   // the best rival
  std::uint32_t salt = 0;  // another gives the same review on other imagined refills
};

struct BetterMove {
  Move move;
  Hundredths gain = 0;        // over the move that was made
  std::optional<int> chance;  // in percent, where the limit decided that it is better
  std::vector<Reason> reasons;
};

// Whether a figure stands clear of the noise, and on which side of 0.
enum class Leaning : std::int8_t { Bad = -1, Unclear = 0, Good = 1 };

struct MoveReview {
  Move move;
  Hundredths needed = 0;  // after it
  Hundredths skill = 0;
  Hundredths luck = 0;
  Leaning skillLeaning = Leaning::Unclear;
  Leaning luckLeaning = Leaning::Unclear;
  std::optional<BetterMove> better;
  // In percent, of winning in the moves that were left. Only where the limit pressed, and the move is judged by it.
  std::optional<int> chance;
  // It clearly lost ground, and there is a move to show for it.
  bool isMistake = false;

  // It lengthened the mean game, but with the limit so near no move would clearly have done better.
  bool isExcused() const { return chance && !better && skill < 0; }
};

// par - moves - needed = skill + luck, exactly.
struct ReviewTotal {
  Hundredths par = 0;
  int moves = 0;
  Hundredths needed = 0;
  Hundredths skill = 0;
  Hundredths luck = 0;
  Hundredths excused = 0;  // the part of `skill` that is no fault
  Hundredths margin = 0;   // of skill and of luck: two standard errors
  int horizon = 0;
  bool winnable = true;  // the bot mostly wins from the opening; if not, the figures say little
  int unwonPercent = 0;  // the most, over all the measures, of the bot's games that counted as `horizon`
};

class Reviewer {
 public:
  Reviewer(const Level& level, std::uint32_t seed, ReviewEffort effort = {});

  // The real game, after the moves reviewed so far.
  const Game& game() const { return game_; }
  const ReviewTotal& total() const { return total_; }

  // Reviews a move that is legal in game(), and makes it.
  MoveReview review(const Move& move);

 private:
  Playouts measure(const Game& game);
  void judge(MoveReview& line, const Playouts& afterMade);
  void judgeByChance(MoveReview& line, const Playouts& afterMade, const Playouts& inTime, Random& random) const;
  std::optional<BetterMove> findQuicker(const Move& made, const Playouts& afterMade, Random& random) const;

  ReviewEffort effort_;
  Game game_;
  Random random_;
  ReviewTotal total_;
  std::uint32_t futures_ = 0;  // of needed_
  Playouts needed_;
  std::int64_t skillVariance_ = 0;
};

// Whether `tried` gives up at most a third of what `better` gains over `made`.
bool isAboutAsGood(const Game& game, const Move& tried, const Move& better, const Move& made);

}  // namespace chainfall::chain
