#pragma once

#include "chain/bots/simulator.h"
#include "chain/bots/statistics.h"
#include "support/boards.h"

// Short games on small boards, so that a whole search takes a fraction of a second.
namespace chainfall::chain {

inline Level fourColorLevel(const std::vector<std::string>& rows, int moves, const FixedList<Goal, kMaxGoals>& goals) {
  Level level = levelOf(rows, moves, goals);
  level.colors = {Color::Red, Color::Green, Color::Blue, Color::Yellow};
  return level;
}

// Both goals matter.
inline Level pond(int moves) {
  return fourColorLevel({"#...#", ".....", ".i.i.", ".iii.", ".....", "#.b.#"}, moves,
                        {Goal::about("ice"), Goal::collect(Color::Red, 10)});
}

// Of a series that no tool plays.
inline Tally freshGames(const Level& level, std::uint32_t games = 2000) {
  return simulate({level, Bot::Skilled, 777'777}, 0, games);
}

inline double freshRate(const Level& level) { return shareOf(freshGames(level, 5000).wins, 5000); }

}  // namespace chainfall::chain
