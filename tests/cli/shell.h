#pragma once

#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

// Runs the real `chainfall`, from the top of the checkout.
namespace chainfall::testing {

inline std::filesystem::path scratchPath(const std::string& name) {
  return std::filesystem::temp_directory_path() / ("chainfall-" + std::to_string(getpid()) + '-' + name);
}

inline std::FILE* startShell(const std::string& script) {
  std::FILE* output = popen(("PATH='" CHAINFALL_COMMAND_FOLDER "':$PATH; " + script).c_str(), "r");
  if (output == nullptr) throw std::runtime_error("cannot start a shell");
  return output;
}

struct Outcome {
  int status = 0;
  std::string out;
  std::string error;

  std::vector<std::string> lines() const {
    std::vector<std::string> list;
    std::istringstream text(out);
    for (std::string line; std::getline(text, line);) list.push_back(line);
    return list;
  }
};

inline Outcome shell(const std::string& script) {
  const std::filesystem::path errorPath = scratchPath("stderr");
  std::FILE* output = startShell("{ " + script + "; } </dev/null 2>'" + errorPath.string() + "'");
  Outcome outcome;
  for (int byte = std::fgetc(output); byte != EOF; byte = std::fgetc(output)) outcome.out += static_cast<char>(byte);
  const int status = pclose(output);
  outcome.status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  std::ifstream errors(errorPath);
  std::getline(errors, outcome.error, '\0');
  std::filesystem::remove(errorPath);
  return outcome;
}

}  // namespace chainfall::testing
