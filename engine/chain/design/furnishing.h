#pragma once

#include <optional>

#include "chain/design/motifs.h"
#include "chain/rules/level.h"

// Puts elements on a picture.
namespace chainfall::chain::generation {

// How an element is used well.
struct Furniture {
  std::string_view name;
  int fewest;  // cells
  int most;
  bool takesGoal = false;

  constexpr Element element() const { return Element::named(name); }
  // A reward is a help, and the others are what a goal is about.
  constexpr bool isReward() const { return !takesGoal; }
  // It makes sense as a mere hindrance, with no goal about it.
  constexpr bool isScenery() const { return name == "ice" || name == "stone"; }
};

// In the order in which they are placed: moss may lie under what came before.
// clang-format off
inline constexpr std::array kFurniture = {
    Furniture{"ice", 6, 24, true},
    Furniture{"stone", 6, 28, true},
    Furniture{"cage", 5, 20, true},
    Furniture{"bramble", 4, 16, true},
    Furniture{"acorn", 2, 7, true},
    Furniture{"moss", 10, 44, true},
    Furniture{"column", 1, 3},
    Furniture{"prism", 1, 4},
    Furniture{"rocket", 1, 2},
    Furniture{"bomb", 1, 2},
    Furniture{"nova", 1, 1},
    Furniture{"current", 4, 14},
};
// clang-format on

// Endless and the editor ask for any element of the tables.
template <class Table>
constexpr KindSet unfurnished(const Table& table) {
  return rowsWhere(table, [](const auto& kind) {
    return !kind.element.empty() &&
           rowsWhere(kFurniture, [&](const Furniture& each) { return each.name == kind.element; }) == 0;
  });
}
static_assert(unfurnished(kSigns) == signsOf(Role::Token) && unfurnished(kGrounds) == 0,
              "each element needs its row in kFurniture");

// How many cells a reader would warn of, or refuse.
int flawsOf(const Level& level);

struct Placing {
  int fewest = 0;
  int most = 0;
  int strength = 0;  // 0: all weak, 1: the lower half strong, 2: all strong
};

// Gives the element one of the motifs that fit, and that add no flaw. False if none does.
bool furnish(Level& level, Element element, const Picture& picture, const Placing& placing, Random& random);

}  // namespace chainfall::chain::generation
