#pragma once

#include <optional>
#include <string>
#include <vector>

namespace chainfall::cli {

struct TuneOptions {
  std::string file;
  std::optional<std::string> target;
  std::string bot = "skilled";
  std::vector<std::string> keep;
  std::string seed = "1";
  std::optional<std::string> threads;
  bool stars = false;
  bool reshape = false;
};

int runTune(const TuneOptions& options);

}  // namespace chainfall::cli
