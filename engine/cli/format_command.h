#pragma once

#include <string>

namespace chainfall::cli {

struct FormatOptions {
  std::string file;
};

int runFormat(const FormatOptions& options);

}  // namespace chainfall::cli
