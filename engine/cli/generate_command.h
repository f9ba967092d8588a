#pragma once

#include <optional>
#include <string>

namespace chainfall::cli {

struct GenerateOptions {
  bool riddles = false;
  std::string count = "1";
  std::optional<std::string> targets;
  std::string bot = "skilled";
  std::optional<std::string> moves;
  std::optional<std::string> with;
  std::optional<std::string> like;
  std::string seed = "1";
  std::string first = "1";
  std::optional<std::string> threads;
};

int runGenerate(const GenerateOptions& options);
int runGenerateRiddles(const GenerateOptions& options);

}  // namespace chainfall::cli
