#pragma once

#include <array>
#include <string_view>

#include "chain/rules/signs.h"

namespace chainfall::chain {

// What the skilled bot is told nothing of: that is how to measure what knowing it is worth.
struct Unseen {
  Element element;
  bool combos = false;
  bool rings = false;
  bool foe = false;

  // Besides the elements' names.
  static constexpr std::array<std::string_view, 3> kPowers = {"combo", "ring", "foe"};

  static constexpr Unseen named(std::string_view name) {
    return {Element::named(name), name == kPowers[0], name == kPowers[1], name == kPowers[2]};
  }
  constexpr bool operator==(const Unseen&) const = default;
};

}  // namespace chainfall::chain
