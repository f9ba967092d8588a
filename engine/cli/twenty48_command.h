#pragma once

#include <optional>
#include <string>
#include <vector>

namespace chainfall::cli {

struct Twenty48Options {
  std::optional<std::string> seed;
  std::optional<std::string> board;
  std::vector<std::string> moves;
  int botMoves = 0;
};

int runTwenty48(const Twenty48Options& options);

}  // namespace chainfall::cli
