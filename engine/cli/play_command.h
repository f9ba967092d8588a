#pragma once

#include <optional>
#include <string>
#include <vector>

namespace chainfall::cli {

struct PlayOptions {
  std::string file;
  std::optional<std::string> seed;
  std::vector<std::string> moves;
};

int runPlay(const PlayOptions& options);

}  // namespace chainfall::cli
