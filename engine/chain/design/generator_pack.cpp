#include <algorithm>
#include <future>
#include <mutex>
#include <span>

#include "chain/design/generator.h"

namespace chainfall::chain {

std::vector<GeneratedLevel> generateLevels(const std::vector<LevelOrder>& orders, int threads,
                                           const std::function<void(int done)>& onProgress) {
  constexpr int kMostRetries = 12;
  std::vector<GeneratedLevel> levels(orders.size());
  std::vector<std::size_t> wanted(orders.size());
  for (std::size_t place = 0; place < wanted.size(); ++place) wanted[place] = place;

  // In rounds, so that which of two alike levels is made again does not depend on which was finished first.
  for (int retry = 0; retry <= kMostRetries && !wanted.empty(); ++retry) {
    std::size_t next = 0;
    int done = static_cast<int>(orders.size() - wanted.size());
    std::mutex mutex;
    const auto work = [&] {
      std::unique_lock lock(mutex);
      while (next < wanted.size()) {
        const std::size_t place = wanted[next++];
        lock.unlock();
        levels[place] = generateLevel(orders[place], retry);
        lock.lock();
        if (onProgress) onProgress(++done);
      }
    };
    std::vector<std::future<void>> helpers;
    for (int started = 1; started < threads && started < std::ssize(wanted); ++started) {
      helpers.push_back(std::async(std::launch::async | std::launch::deferred, work));
    }
    work();
    for (std::future<void>& helper : helpers) helper.get();

    wanted.clear();
    for (std::size_t place = 0; place < levels.size(); ++place) {
      const auto isAlike = [&](const GeneratedLevel& other) {
        // Names run out long before boards do, and can be numbered.
        if (retry < 2 && !other.naming.picture.empty() && other.naming == levels[place].naming) return true;
        return areAlike(other.level.board, levels[place].level.board);
      };
      if (std::ranges::any_of(std::span(levels).first(place), isAlike)) wanted.push_back(place);
    }
  }
  for (const std::size_t place : wanted) levels[place].repeats = true;
  return levels;
}

}  // namespace chainfall::chain
