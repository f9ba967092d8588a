#pragma once

#include <optional>

#include "chain/design/motifs.h"
#include "chain/rules/level.h"

// Puts elements on a picture.
namespace chainfall::chain::generation {

enum class Use : std::uint8_t {
  Task,    // a goal may be about it
  Reward,  // a help, of which a few are placed
  Twist,   // it takes no motif, and changes how the whole board plays
};

// How an element is used well.
struct Furniture {
  std::string_view name;
  Use use;
  int fewest = 0;  // cells
  int most = 0;

  constexpr Element element() const { return Element::named(name); }
  constexpr bool isPlaced() const { return use != Use::Twist; }
  // It makes sense as a mere hindrance, with no goal about it.
  constexpr bool isScenery() const { return name == "ice" || name == "stone"; }
};

// In the order in which they are placed: moss may lie under what came before.
// clang-format off
inline constexpr std::array kFurniture = {
    Furniture{"ice", Use::Task, 6, 24},
    Furniture{"stone", Use::Task, 6, 28},
    Furniture{"cage", Use::Task, 5, 20},
    Furniture{"bramble", Use::Task, 4, 16},
    Furniture{"acorn", Use::Task, 2, 7},
    Furniture{"moss", Use::Task, 10, 44},
    Furniture{"column", Use::Reward, 1, 3},
    Furniture{"prism", Use::Reward, 1, 4},
    Furniture{"rocket", Use::Reward, 1, 2},
    Furniture{"bomb", Use::Reward, 1, 2},
    Furniture{"nova", Use::Reward, 1, 1},
    Furniture{"current", Use::Twist},
    Furniture{"ring", Use::Twist},
    Furniture{"combos", Use::Twist},
    Furniture{"foe", Use::Twist},
};
// clang-format on

// Its row as a bit, or 0.
constexpr KindSet furnishingNamed(std::string_view name) {
  return rowsWhere(kFurniture, [&](const Furniture& each) { return each.name == name; });
}

// Endless and the editor ask for any element of the tables.
template <class Table>
constexpr KindSet unfurnished(const Table& table) {
  return rowsWhere(table, [](const auto& kind) { return !kind.element.empty() && furnishingNamed(kind.element) == 0; });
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

// Lays one or two currents across the board, which flow opposite ways. False if no row has room.
bool addCurrents(Level& level, Random& random);

}  // namespace chainfall::chain::generation
