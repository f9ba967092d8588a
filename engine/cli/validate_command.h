#pragma once

#include <string>
#include <vector>

namespace chainfall::cli {

struct ValidateOptions {
  std::vector<std::string> files;
  bool json = false;
};

int runValidate(const ValidateOptions& options);

}  // namespace chainfall::cli
