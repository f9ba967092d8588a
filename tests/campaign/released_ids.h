#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace chainfall::testing {

// Players' progress and links hold these ids. Add a level's id when it ships, and never remove or rename one.
inline constexpr auto kReleasedIds = std::to_array<std::string_view>({
    "first-light",  "paper-kite",   "dragonfly",    "rainbow",       "dandelion",  "garden-wall",  "tortoise",
    "thin-ice",     "frozen-dew",   "lantern",      "butterfly",     "toadstool",  "honeycomb",    "lucky-clover",
    "night-owl",    "pyramid",      "rockfall",     "cactus-flower", "stone-arch", "hourglass",    "dynamite",
    "gold-vein",    "slot-canyon",  "echo",         "keyhole",       "campfire",   "stone-giants", "rattlesnake",
    "geode",        "thunderbird",  "snowflake",    "icicles",       "fir-tree",   "igloo",        "snowman",
    "frozen-falls", "mitten",       "aurora",       "avalanche",     "slalom",     "hot-cocoa",    "crevasse",
    "frost-lace",   "penguin",      "summit",       "set-sail",      "pearl",      "jellyfish",    "anchor",
    "lighthouse",   "starfish",     "drift-bottle", "grumpy-crab",   "whirlpool",  "iceberg",      "new-moon",
    "goldfish",     "sunken-chest", "moon-path",    "starfall",
});

inline bool isReleased(std::string_view id) { return std::ranges::find(kReleasedIds, id) != kReleasedIds.end(); }

}  // namespace chainfall::testing
