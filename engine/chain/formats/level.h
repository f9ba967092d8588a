#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "chain/rules/level.h"
#include "json/document.h"
#include "json/problem.h"

namespace chainfall::chain {

inline constexpr int kLevelVersion = 3;  // the newest
inline constexpr std::uint32_t kMaxSeed = 0xffff'ffff;

// A level without errors. Two levels play alike if their `rules` are equal.
struct LevelFile {
  Level rules;
  std::string name;  // in English, or else the first language given
  std::string json;  // the whole level, unknown keys too: canonical, but minified
  int version = 1;
};

struct LevelReading : Reading<LevelFile> {
  // Like LevelFile::json, but also there when the level has errors, with its bad values kept.
  // Empty only if the input was no JSON object.
  std::string draft;
  std::optional<Board> board;  // if the board itself has no error
  int version = 1;             // that of the draft
};

// A level file's raw bytes. A pack is refused; pack.h reads either.
LevelReading readLevel(std::string_view bytes);

// A designer's files keep every key. What is made for players has only those that the game reads.
enum class Audience { Designer, Player };

// A level inside another document, with at most this many errors listed, and as many warnings.
LevelReading readLevelIn(const Json& level, int mostProblems = kMostProblems, int versionIfAbsent = 1,
                         Audience audience = Audience::Designer);

// The canonical export of a LevelFile::json or a draft.
std::string formatLevel(std::string_view json);

// The level with these rules. `like`, a LevelFile::json, gives all the rest: its name, theme, tip and unknown keys.
LevelReading writeLevel(const Level& rules, std::string_view like = "{}");

std::array<int, 2> defaultStars(int moves);

}  // namespace chainfall::chain
