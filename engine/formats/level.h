#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "chain/level.h"
#include "formats/document.h"
#include "formats/problem.h"

namespace chainfall::formats {

inline constexpr int kLevelVersion = 1;
inline constexpr int kMaxNameLength = 80;
inline constexpr int kMinColors = 2;
inline constexpr int kMaxCount = 9'999;
inline constexpr int kMaxTarget = 9'999'999;
inline constexpr std::uint32_t kMaxSeed = 0xffff'ffff;

// A level without errors. Two levels play alike if their `rules` are equal.
struct LevelFile {
  chain::Level rules;
  std::string name;  // in English, or else the first language given
  std::string json;  // the whole level, unknown keys too: canonical, but minified
};

struct LevelReading : Reading<LevelFile> {
  // Like LevelFile::json, but also there when the level has errors, with its bad values kept.
  // Empty only if the input was no JSON object.
  std::string draft;
  std::optional<chain::Board> board;  // if the board itself has no error
};

// A level file's raw bytes. A pack is refused; pack.h reads either.
LevelReading readLevel(std::string_view bytes);

// A level inside another document, with at most this many errors listed, and as many warnings.
LevelReading readLevel(Value level, int mostProblems = kMostProblems);

// The canonical export of a LevelFile::json or a draft.
std::string formatLevel(std::string_view json);

std::array<int, 2> defaultStars(int moves);

std::string_view colorName(chain::Color color);           // "red"
std::string_view obstacleName(chain::Obstacle obstacle);  // "ice"

}  // namespace chainfall::formats
