#include <algorithm>
#include <future>
#include <mutex>

#include "chain/riddles/composer.h"

namespace chainfall::chain {
namespace {

// Below this depth a search is done before a thread has started.
constexpr int kFirstSharedDepth = 3;
constexpr int kMostRedos = 20;

void onThreads(int threads, const std::function<void()>& work) {
  // Where the system refuses another thread, `deferred` lets the ones it granted do the work.
  std::vector<std::future<void>> helpers;
  for (int started = 1; started < threads; ++started) {
    helpers.push_back(std::async(std::launch::async | std::launch::deferred, work));
  }
  work();
  for (std::future<void>& helper : helpers) helper.get();
}

}  // namespace

Solution solveInParallel(const Level& riddle, int threads, std::int64_t effort) {
  Solver solver(riddle, openingOf(riddle), {.effort = effort});
  while (solver.deepen()) {
    onThreads(solver.depth() < kFirstSharedDepth ? 1 : std::min(threads, solver.firstMoves()), [&] {
      while (solver.tryFirstMove()) continue;
    });
  }
  return solver.solution();
}

std::vector<std::optional<ComposedRiddle>> composeRiddles(std::vector<RiddleOrder> orders, int threads,
                                                          const std::function<void(int done)>& onProgress) {
  std::vector<std::optional<ComposedRiddle>> riddles(orders.size());
  std::atomic<std::size_t> taken = 0;
  std::mutex mutex;
  int done = 0;
  onThreads(std::min(threads, static_cast<int>(orders.size())), [&] {
    for (std::size_t place = 0; (place = taken++) < orders.size();) {
      riddles[place] = composeRiddle(orders[place]);
      const std::lock_guard lock(mutex);
      if (onProgress) onProgress(++done);
    }
  });

  for (auto riddle = riddles.begin(); riddle != riddles.end(); ++riddle) {
    RiddleOrder& order = orders[riddle - riddles.begin()];
    const auto isTwin = [&](const std::optional<ComposedRiddle>& earlier) {
      return earlier && *riddle && areTwins(earlier->level.board, (*riddle)->level.board);
    };
    while (std::any_of(riddles.begin(), riddle, isTwin)) {
      *riddle = ++order.redo <= kMostRedos ? composeRiddle(order) : std::nullopt;
    }
  }
  return riddles;
}

}  // namespace chainfall::chain
