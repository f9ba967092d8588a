#pragma once

#include <optional>
#include <string>
#include <vector>

namespace chainfall::cli {

// Numbers stay text until the command reads them: CLI11 would take 010 as octal, and let -1 wrap round.
struct SimulateOptions {
  std::vector<std::string> files;
  std::string bot = "skilled";
  std::string games = "1000";
  std::string seed = "1";
  std::optional<std::string> threads;
  std::optional<std::string> target;
  bool curve = false;
  bool best = false;
  bool json = false;
};

int runSimulate(const SimulateOptions& options);

}  // namespace chainfall::cli
