#pragma once

#include <optional>
#include <string>

#include "chain/formats/pack.h"

// The levels and packs that a command is given.
namespace chainfall::cli {

template <class Item>
struct Input {
  std::optional<Item> value;
  int status = 0;  // the exit code, if there is no value
};

// Each prints the file's problems, and gives nothing if one is an error. A path of "-" is standard input.
Input<chain::FileReading> loadFile(const std::string& path);
Input<chain::LevelFile> loadLevel(const std::string& path);

}  // namespace chainfall::cli
