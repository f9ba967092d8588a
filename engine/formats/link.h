#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/challenge.h"
#include "formats/level.h"

namespace chainfall::formats {

// What the part of an address after `#` asks for. With an error among the problems, some fields may be missing.
struct Link {
  enum class Kind { None, Level, Custom, Challenge, Twenty48 };

  Kind kind = Kind::None;
  Problems problems;
  std::optional<std::uint32_t> seed;      // `&seed=N`, or the challenge's own
  std::string campaignId;                 // Level: the id or position. Challenge: the sender's word, or empty
  std::optional<LevelFile> level;         // Custom, Challenge
  std::string draft;                      // Custom, Challenge: as LevelReading::draft
  std::vector<chain::Move> moves;         // Challenge, if verified
  std::optional<ChallengeResult> result;  // Challenge, if verified
};

// Takes a fragment with or without its `#`, or a whole address.
Link readLink(std::string_view fragment);

// Fragments, without the `#`.
std::string levelLink(const LevelFile& level);          // "custom=..."
std::string challengeLink(const Challenge& challenge);  // "challenge=..."

}  // namespace chainfall::formats
