#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "chain/formats/level.h"

namespace chainfall::chain {

inline constexpr int kPackVersion = kLevelVersion;
inline constexpr int kMaxPackLevels = 500;

// The key `kind` of Chainfall's other files.
inline constexpr std::string_view kAttemptsKind = "chainfall-attempts";
inline constexpr std::string_view kBackupKind = "chainfall-backup";

struct FileReading {
  enum class Kind { Unreadable, Level, Pack };

  Kind kind = Kind::Unreadable;
  Problems problems;                 // of the file or the pack, not of its levels
  std::vector<LevelReading> levels;  // their problems' paths start at the level
  std::vector<std::string> ids;      // of a pack's levels. Empty for one that has none, or an earlier one's
  std::string packDraft;             // the whole pack, canonical but minified, with bad values kept

  // The file's problems and then its levels', with paths that start at the file.
  Problems allProblems() const;
};

// The raw bytes of a level or a pack. Any other file gets one problem, which says what it is not.
FileReading readFile(std::string_view bytes, Audience audience = Audience::Designer);

// The JSON of one of the file's levels, with other rules. In a pack it stays the same level to those who have played
// it.
std::string rewriteLevel(const FileReading& file, std::size_t index, const Level& rules);

// A pack of these LevelFile::json. `like`, a FileReading::packDraft, gives all the rest.
FileReading writePack(const std::vector<std::string>& levels, std::string_view like = "{}");

// The canonical export of either, or the same layout with errors kept. Empty if the file was unreadable.
std::string formatFile(const FileReading& file);

}  // namespace chainfall::chain
