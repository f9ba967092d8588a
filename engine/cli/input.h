#pragma once

#include <optional>
#include <string>
#include <vector>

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

struct SoundLevel {
  chain::LevelFile file;
  std::optional<int> positionInPack;  // from 1
};

struct SoundLevels {
  std::vector<SoundLevel> levels;
  int status = 0;  // the exit code, which also tells of the levels that were left out
};

// For the commands that go on past a level with errors. Prints the file's errors, and none of its warnings.
SoundLevels loadSoundLevels(const std::string& path);

}  // namespace chainfall::cli
