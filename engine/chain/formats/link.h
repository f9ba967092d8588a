#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "chain/formats/challenge.h"
#include "chain/formats/level.h"

namespace chainfall::chain {

// What the part of an address after `#` asks for. With an error among the problems, some fields may be missing.
struct Link {
  enum class Kind { None, Level, Custom, Challenge, Twenty48, Daily };

  Kind kind = Kind::None;
  Problems problems;
  std::string fragment;               // the same link, clean and without its `#`; empty if it names nothing
  std::optional<std::uint32_t> seed;  // `&seed=N`, or the challenge's own
  std::string campaignId;             // Level: the id or position. Challenge: the sender's word, or empty
  std::optional<LevelFile> level;     // Custom, Challenge
  std::string draft;                  // Custom, Challenge: as LevelReading::draft
  std::vector<Move> moves;            // Challenge, if verified
  std::optional<Result> result;       // Challenge, if verified
};

// Takes a fragment with or without its `#`, a whole address, or a message that has one in it.
Link readLink(std::string_view fragment);

// Fragments, without the `#`. They are for players, so the level's unknown keys stay behind.
std::string levelLink(const LevelFile& level);   // "custom=..."
std::string challengeLink(Challenge challenge);  // "challenge=..."

}  // namespace chainfall::chain
