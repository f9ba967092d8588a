#pragma once

#include <array>
#include <cstdint>
#include <string_view>

// What a cell may hold, and what may lie under it. Each is defined by its one row here: the rules, the readers, the
// schema, the editor's palette and the page's labels all follow. docs/extending.md says how to add one.
namespace chainfall::chain {

// In the order of kSigns. No file stores these numbers.
enum class Sign : std::uint8_t {
  Empty,
  Red,
  Green,
  Blue,
  Yellow,
  Pink,
  Rocket,
  Bomb,
  Stone1,
  Stone2,
  Ice1,
  Ice2,
  NoCell,
  RandomToken,
  Column,
  Prism,
  Acorn,
  Bramble,
  Nova,
  Count,
};

enum class Role : std::uint8_t {
  Nothing,   // there is nothing to draw
  Token,     // links with its own colour
  Bonus,     // links with any colour, and fires
  Joiner,    // links with any colour, and lets the colour change
  Obstacle,  // is knocked by chains and hit by blasts
  Cargo,     // is spared by everything, and leaves at an exit
};

// What a bonus covers.
enum class Reach : std::uint8_t { None, Row, Column, Square, Color };

struct SignKind {
  Sign sign;
  char letter;
  std::string_view name;     // also that of its sprite
  std::string_view element;  // what goals, rewards and commands call it, whatever its strength
  Role role = Role::Nothing;
  bool wall = false;  // it does not fall, and pieces flow around it
  Sign weakensTo = Sign::Empty;
  Reach reach = Reach::None;
  bool spreads = false;  // it takes a token beside it after each move that hits none of its kind
  int version = 1;       // of the first level format that has it
};

// clang-format off
inline constexpr std::array kSigns = {
    SignKind{.sign = Sign::Empty, .letter = '_', .name = "empty"},
    SignKind{.sign = Sign::Red, .letter = 'r', .name = "token-red", .element = "red", .role = Role::Token},
    SignKind{.sign = Sign::Green, .letter = 'g', .name = "token-green", .element = "green", .role = Role::Token},
    SignKind{.sign = Sign::Blue, .letter = 'b', .name = "token-blue", .element = "blue", .role = Role::Token},
    SignKind{.sign = Sign::Yellow, .letter = 'y', .name = "token-yellow", .element = "yellow", .role = Role::Token},
    SignKind{.sign = Sign::Pink, .letter = 'p', .name = "token-pink", .element = "pink", .role = Role::Token},
    SignKind{.sign = Sign::Rocket, .letter = '-', .name = "rocket", .element = "rocket", .role = Role::Bonus, .reach = Reach::Row},
    SignKind{.sign = Sign::Bomb, .letter = '*', .name = "bomb", .element = "bomb", .role = Role::Bonus, .reach = Reach::Square},
    SignKind{.sign = Sign::Stone1, .letter = 's', .name = "stone-1", .element = "stone", .role = Role::Obstacle},
    SignKind{.sign = Sign::Stone2, .letter = 'S', .name = "stone-2", .element = "stone", .role = Role::Obstacle, .weakensTo = Sign::Stone1},
    SignKind{.sign = Sign::Ice1, .letter = 'i', .name = "ice-1", .element = "ice", .role = Role::Obstacle, .wall = true},
    SignKind{.sign = Sign::Ice2, .letter = 'I', .name = "ice-2", .element = "ice", .role = Role::Obstacle, .wall = true, .weakensTo = Sign::Ice1},
    SignKind{.sign = Sign::NoCell, .letter = '#', .name = "no-cell", .wall = true},
    SignKind{.sign = Sign::RandomToken, .letter = '.', .name = "random-token"},
    SignKind{.sign = Sign::Column, .letter = '|', .name = "column", .element = "column", .role = Role::Bonus, .reach = Reach::Column, .version = 2},
    SignKind{.sign = Sign::Prism, .letter = '+', .name = "prism", .element = "prism", .role = Role::Joiner, .version = 2},
    SignKind{.sign = Sign::Acorn, .letter = 'a', .name = "acorn", .element = "acorn", .role = Role::Cargo, .version = 2},
    SignKind{.sign = Sign::Bramble, .letter = 'x', .name = "bramble", .element = "bramble", .role = Role::Obstacle, .wall = true, .spreads = true, .version = 2},
    SignKind{.sign = Sign::Nova, .letter = 'o', .name = "nova", .element = "nova", .role = Role::Bonus, .reach = Reach::Color, .version = 3},
};
// clang-format on

// In the order of kGrounds.
enum class Ground : std::uint8_t { Bare, Moss1, Moss2, Cage, CurrentLeft, CurrentRight, Count };

// A ground never moves. It takes a hit from the chain's cell on it and from each blast, unless it is a
// current or an obstacle lies on it.
struct GroundKind {
  Ground ground;
  char letter;
  std::string_view name;  // also that of its sprite
  std::string_view element;
  Ground weakensTo = Ground::Bare;
  bool holdsToken = false;  // it lies around a token, which makes the cell a wall
  int carries = 0;          // by how many columns it moves what it holds, after each move
  int version = 2;
};

// clang-format off
inline constexpr std::array kGrounds = {
    GroundKind{.ground = Ground::Bare, .letter = '.', .name = "bare", .version = 1},
    GroundKind{.ground = Ground::Moss1, .letter = 'm', .name = "moss-1", .element = "moss"},
    GroundKind{.ground = Ground::Moss2, .letter = 'M', .name = "moss-2", .element = "moss", .weakensTo = Ground::Moss1},
    GroundKind{.ground = Ground::Cage, .letter = 'c', .name = "cage", .element = "cage", .holdsToken = true},
    GroundKind{.ground = Ground::CurrentLeft, .letter = '<', .name = "current-left", .element = "current", .carries = -1, .version = 3},
    GroundKind{.ground = Ground::CurrentRight, .letter = '>', .name = "current-right", .element = "current", .carries = 1, .version = 3},
};
// clang-format on

inline constexpr int kSignCount = static_cast<int>(Sign::Count);
inline constexpr int kGroundCount = static_cast<int>(Ground::Count);

constexpr const SignKind& kindOf(Sign sign) { return kSigns[static_cast<int>(sign)]; }
constexpr const GroundKind& kindOf(Ground ground) { return kGrounds[static_cast<int>(ground)]; }
constexpr Sign idOf(const SignKind& kind) { return kind.sign; }
constexpr Ground idOf(const GroundKind& kind) { return kind.ground; }

// What one hit leaves.
constexpr Sign weakened(Sign sign) { return kindOf(sign).weakensTo; }
constexpr Ground weakened(Ground ground) { return kindOf(ground).weakensTo; }

// A row for each value and in its order, each with a letter of its own, and none stronger than an Impact can count.
template <class Id, class Table>
constexpr bool isSoundTable(const Table& table) {
  for (std::size_t row = 0; row < table.size(); ++row) {
    if (idOf(table[row]) != static_cast<Id>(row) || weakened(table[row].weakensTo) != Id{}) return false;
    for (std::size_t earlier = 0; earlier < row; ++earlier) {
      if (table[earlier].letter == table[row].letter) return false;
    }
  }
  return table.size() == static_cast<std::size_t>(Id::Count);
}
static_assert(isSoundTable<Sign>(kSigns) && isSoundTable<Ground>(kGrounds));

// Some rows of one of the tables, a bit each.
using KindSet = std::uint64_t;

template <class Table, class Test>
constexpr KindSet rowsWhere(const Table& table, Test test) {
  KindSet rows = 0;
  for (std::size_t row = 0; row < table.size(); ++row) rows |= static_cast<KindSet>(test(table[row]) ? 1 : 0) << row;
  return rows;
}

template <class Id>
constexpr bool isAmong(Id id, KindSet rows) {
  return (rows >> static_cast<int>(id) & 1) != 0;
}

constexpr KindSet signsOf(Role role) {
  return rowsWhere(kSigns, [&](const SignKind& kind) { return kind.role == role; });
}

// All the strengths of one element, such as "ice" or "moss".
struct Element {
  KindSet signs = 0;
  KindSet grounds = 0;

  static constexpr Element named(std::string_view name) {
    const auto isIt = [&](const auto& kind) { return !name.empty() && kind.element == name; };
    return {rowsWhere(kSigns, isIt), rowsWhere(kGrounds, isIt)};
  }
  constexpr bool exists() const { return (signs | grounds) != 0; }
  constexpr bool operator==(const Element&) const = default;
};

constexpr bool isToken(Sign sign) { return kindOf(sign).role == Role::Token; }
constexpr bool isBonus(Sign sign) { return kindOf(sign).role == Role::Bonus; }
constexpr bool isJoiner(Sign sign) { return kindOf(sign).role == Role::Joiner; }
// Whether a level's `earns` may name it.
constexpr bool isReward(Sign sign) { return isBonus(sign) || isJoiner(sign); }

enum class Color : std::uint8_t { Red, Green, Blue, Yellow, Pink };
inline constexpr int kColorCount = 5;

constexpr Sign tokenOf(Color color) { return static_cast<Sign>(static_cast<int>(color) + 1); }
constexpr Color colorOf(Sign token) { return static_cast<Color>(static_cast<int>(token) - 1); }
constexpr std::string_view nameOf(Color color) { return kindOf(tokenOf(color)).element; }
static_assert(signsOf(Role::Token) == ((KindSet{1} << kColorCount) - 1) << 1, "the tokens follow Empty, a colour each");

}  // namespace chainfall::chain
