#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <vector>

#include "chain/rules/position.h"

namespace chainfall::chain {

// A digest of all that the rest of a riddle depends on: the board, the ground, the moves left, and each goal's progress
// up to its target. Positions with one key are taken to be the same.
struct PositionKey {
  std::uint64_t slot = 0;
  std::uint64_t check = 0;

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the 0 that an ordering is compared with for a pointer.
  constexpr auto operator<=>(const PositionKey&) const = default;
};

PositionKey keyOf(const Level& level, const Position& position);

// Positions that are known to be lost, with the effort that it took to learn it. A search that finds one here is
// charged that effort again, so what the table holds or forgets changes how long a search takes, and nothing that it
// answers. Threads share one without locks.
class LossTable {
 public:
  // It is sized for a search of about this effort, up to 32 MB.
  explicit LossTable(std::int64_t likelyEffort = 0);

  std::optional<std::int64_t> effortFor(const PositionKey& key) const {
    const Entry& entry = entries_[key.slot & (entries_.size() - 1)];
    const std::uint64_t effort = entry.effort.load(std::memory_order_relaxed);
    if ((entry.seal.load(std::memory_order_relaxed) ^ effort) != key.check) return std::nullopt;
    return static_cast<std::int64_t>(effort);
  }

  void add(const PositionKey& key, std::int64_t effort) {
    Entry& entry = entries_[key.slot & (entries_.size() - 1)];
    entry.effort.store(effort, std::memory_order_relaxed);
    entry.seal.store(key.check ^ effort, std::memory_order_relaxed);
  }

 private:
  // The seal binds the two words, so an entry that two threads wrote at once matches no key.
  struct Entry {
    std::atomic<std::uint64_t> seal;
    std::atomic<std::uint64_t> effort;
  };

  std::vector<Entry> entries_;
};

}  // namespace chainfall::chain
