#pragma once

#include <fstream>
#include <sstream>
#include <stdexcept>
#include <string>

namespace chainfall::testing {

// A file of the checkout, by its path from the top.
inline std::string readProjectFile(const std::string& path) {
  const std::ifstream file(CHAINFALL_ROOT "/" + path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path);
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

}  // namespace chainfall::testing
