#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "chain/formats/level.h"
#include "chain/rules/game.h"

// A playtester's games, won, lost or unfinished. The file holds no result: each is what a replay gives.
namespace chainfall::chain {

inline constexpr int kAttemptsVersion = 2;
inline constexpr int kMaxTesterName = 40;
inline constexpr int kMaxComment = 500;

struct Attempt {
  std::string id;  // the sender's name for it, the same when it is sent again with more moves. It may be empty
  std::uint32_t seed = 0;
  std::vector<Move> moves;
  Position end;
  // The sender's word, which no replay proves. The texts are cut short, and cannot reverse what lies around them.
  int hints = 0;
  std::string tester;  // the same in all that one player sends of a pack
  std::string name;
  std::string comment;
};

struct PlayedLevel {
  LevelFile level;
  std::vector<Attempt> attempts;  // at least one
  std::string of;                 // which level of which pack it is a version of, as the pages name it. It may be empty
};

// Attempts that cannot be verified are left out, and counted in a warning.
Reading<std::vector<PlayedLevel>> readAttempts(std::string_view bytes);

// The same for two levels exactly if any attempt goes alike in both: the name, theme, tip and stars do not count.
std::string playKey(const Level& level);

}  // namespace chainfall::chain
