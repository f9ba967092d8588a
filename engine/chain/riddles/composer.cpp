#include "chain/riddles/composer.h"

#include <algorithm>
#include <bit>
#include <numeric>

#include "chain/riddles/sketch.h"

namespace chainfall::chain {
namespace {

constexpr int kSketchesForEachSize = 6;
constexpr int kSizes = 10;
constexpr int kVariations = 250;
constexpr int kLargestRoom = 36;
constexpr std::int64_t kEffortForSketch = 400'000;
constexpr std::int64_t kEffortForRiddle = 150'000'000;

// More of one colour than this, side by side, has too many chains to think through.
constexpr int kLargestGroup = 8;

// What keeps a sketch from being a riddle. Each fault is tested only once the worse ones are gone.
enum Fault : int {
  kSound = 0,
  kIdle = 2,
  kIdeaUnused = 4,
  kGreedy = 6,
  kTooPlain = 7,
  kManyOpenings = 8,
  kTooShort = 14,
  kNoWin = 17,
  kCrowded = 40
};

bool isCrowded(const Level& level) {
  for (const Color color : level.colors) {
    for (Bitboard rest = level.board.cellsOf(color); rest.any();) {
      const Bitboard group = joinedTo(Bitboard::of(rest.first()), rest);
      if (group.count() > kLargestGroup) return true;
      rest -= group;
    }
  }
  return false;
}

class Composer {
 public:
  explicit Composer(const RiddleOrder& order)
      : order_(order),
        random_(Random(order.seed, Stream::Seeds).next() + 7919 * order.index + 104'729U * order.redo, Stream::Seeds) {}

  // The smallest boards first.
  std::optional<Level> compose() {
    const int smallest = 4 * order_.moves + 2 + 2 * static_cast<int>(order_.with.size());
    for (int size = 0; size < kSizes; ++size) {
      for (int sketch = 0; sketch < kSketchesForEachSize && spent_ < kEffortForRiddle; ++sketch) {
        const int room = std::min(smallest + 2 * size, kLargestRoom);
        if (std::optional<Level> riddle = develop(Sketch(order_, room, random_))) return riddle;
      }
    }
    return std::nullopt;
  }

 private:
  // Keeps each variation that is no worse, in its faults and its looks together.
  std::optional<Level> develop(Sketch sketch) {
    const int mostUntidy = 1 + sketch.level().board.tokens().count() / 10;
    std::optional<Level> riddle;
    int lowest = std::numeric_limits<int>::max();
    for (int variation = 0; variation < kVariations; ++variation) {
      Sketch varied = sketch;
      varied.vary(random_);
      const int untidiness = varied.untidiness();
      const int looks = untidiness + 2 * std::max(untidiness - mostUntidy, 0);
      if (looks > lowest) continue;
      const int fault = faultOf(varied.level(), (lowest - looks) / 2);
      if (2 * fault + looks > lowest) continue;
      lowest = 2 * fault + looks;
      sketch = varied;
      if (fault == kSound && untidiness <= mostUntidy) riddle = sketch.level();
      if (lowest == 0) break;
    }
    return riddle;
  }

  // Any fault above `bearable` may be given as a lower one that is still above it.
  int faultOf(const Level& level, int bearable) {
    if (isCrowded(level)) return kCrowded;
    const Solution solution =
        solve(level, {.effort = kEffortForSketch, .enoughOpenings = bearable < kManyOpenings ? 2 : 16});
    spent_ += solution.effort;
    if (!solution.proved) return kCrowded;
    if (!solution.shortest()) return kNoWin;
    if (const int spare = level.moves - static_cast<int>(solution.openings.front().line.size()); spare > 0)
      return kTooShort + 2 * (spare - 1);
    if (solution.openings.size() > 1)
      return kManyOpenings + static_cast<int>(std::bit_width(solution.openings.size() - 2));

    Effort effort;
    if (std::ssize(differentMoves(level, openingOf(level), effort)) < 2 * level.moves) return kTooPlain;
    if (!defeatsLongestChain(level)) return kGreedy;
    if (!std::ranges::all_of(order_.with, [&](Idea idea) { return needs(level, idea); })) return kIdeaUnused;
    return hasNothingIdle(level) ? kSound : kIdle;
  }

  const RiddleOrder& order_;
  Random random_;
  std::int64_t spent_ = 0;
};

// In their usual order, so that the file can leave them out if it has all five.
Palette colorsOn(const Level& level) {
  Palette colors;
  for (int index = 0; index < kColorCount; ++index) {
    if (level.colors.contains(static_cast<Color>(index))) colors.push(static_cast<Color>(index));
  }
  return colors;
}

int differencesBetween(const Board& first, const Board& second, bool mirrored) {
  // Each colour of the first board stands for the one that it most often lies on.
  std::array<std::array<int, kColorCount>, kColorCount> meetings{};
  int differences = 0;
  for (const Cell cell : Board(first.columns(), first.rows()).empties()) {
    const Sign one = first.at(cell);
    const Sign other = second.at(mirrored ? cellAt(first.columns() - 1 - columnOf(cell), rowOf(cell)) : cell);
    if (isToken(one) && isToken(other)) {
      ++meetings[static_cast<int>(colorOf(one))][static_cast<int>(colorOf(other))];
    } else if (one != other) {
      ++differences;
    }
  }
  for (const auto& counts : meetings)
    differences += std::accumulate(counts.begin(), counts.end(), 0) - std::ranges::max(counts);
  return differences;
}

}  // namespace

std::optional<ComposedRiddle> composeRiddle(const RiddleOrder& order) {
  std::optional<Level> level = Composer(order).compose();
  if (!level) return std::nullopt;
  level->colors = colorsOn(*level);
  const Solution solution = solve(*level);
  return ComposedRiddle{*level, movesOf(*level, openingOf(*level), solution.openings.front().line),
                        gradeOf(*level, solution).value_or(RiddleGrade{})};
}

bool areTwins(const Board& first, const Board& second) {
  if (first.columns() != second.columns() || first.rows() != second.rows()) return false;
  const int mostDifferences = first.tokens().count() / 8;
  return std::ranges::any_of(std::array{false, true}, [&](bool mirrored) {
    return std::max(differencesBetween(first, second, mirrored), differencesBetween(second, first, mirrored)) <=
           mostDifferences;
  });
}

}  // namespace chainfall::chain
