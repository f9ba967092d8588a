#include "chain/riddles/table.h"

#include <algorithm>
#include <bit>

namespace chainfall::chain {
namespace {

constexpr std::int64_t kFewestEntries = 1 << 8;
constexpr std::int64_t kMostEntries = 1 << 21;

}  // namespace

PositionKey keyOf(const Level& level, const Position& position) {
  PositionKey key;
  std::uint64_t salt = 0;
  // Each word is scrambled apart from the others, as in SplitMix64, so that the processor does several at once.
  const auto add = [&](std::uint64_t word) {
    word += salt += 0x9e3779b97f4a7c15ULL;
    word = (word ^ word >> 30) * 0xbf58476d1ce4e5b9ULL;
    key.slot += word ^= word >> 27;
    word *= 0x94d049bb133111ebULL;
    key.check += word ^ word >> 31;
  };
  static_assert(std::has_unique_object_representations_v<Board>);
  for (const std::uint64_t word : std::bit_cast<std::array<std::uint64_t, sizeof(Board) / 8>>(position.board))
    add(word);
  add(position.movesLeft);
  for (const Goal& goal : level.goals) {
    if (goal.measure() != Measure::Gone) add(progressOf(goal, level, position).left());
  }
  key.slot ^= key.slot >> 32;
  return key;
}

LossTable::LossTable(std::int64_t likelyEffort)
    : entries_(std::bit_ceil(static_cast<std::size_t>(std::clamp(likelyEffort / 8, kFewestEntries, kMostEntries)))) {}

}  // namespace chainfall::chain
