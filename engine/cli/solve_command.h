#pragma once

#include <optional>
#include <string>
#include <vector>

#include "chain/riddles/effort.h"
#include "chain/rules/level.h"
#include "chain/rules/move.h"

namespace chainfall::cli {

struct SolveOptions {
  std::vector<std::string> files;
  std::string effort = std::to_string(chain::kUsualEffort);
  std::optional<std::string> threads;
  bool grade = false;
  bool json = false;
};

int runSolve(const SolveOptions& options);

// What `review` prints of a riddle's game: after which moves it could still be won, and how.
int reviewRiddle(const chain::Level& riddle, const std::vector<chain::Move>& moves, bool json);

}  // namespace chainfall::cli
