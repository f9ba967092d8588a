#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "chain/rules/signs.h"

// What a level may ask for. As with the signs, each is defined by its one row here.
namespace chainfall::chain {

// How a goal's progress is found.
enum class Measure : std::uint8_t {
  Collected,  // the tokens of its colour that were destroyed
  Gone,       // how many fewer cells hold its element than at the start
  Points,
  Harm,  // the health that the foe has lost
};

// In the order of kGoalTypes.
enum class GoalType : std::uint8_t { Collect, Clear, Score, Deliver, Defeat, Sweep, Count };

// How a level's file spells it: {"type": name, subjectKey: ..., amountKey: ...}.
struct GoalTypeKind {
  GoalType type;
  std::string_view name;
  Measure measure;
  std::string_view subjectKey;  // empty if the type has one subject
  std::string_view amountKey;   // empty if the board decides the amount
  int mostAmount = 0;
  int usualAmount = 0;
  bool takesCount = false;  // an optional `count` may ask for fewer than the board has
};

inline constexpr int kCountVersion = 3;

inline constexpr std::array kGoalTypes = {
    GoalTypeKind{GoalType::Collect, "collect", Measure::Collected, "color", "count", 9'999, 20},
    GoalTypeKind{GoalType::Clear, "clear", Measure::Gone, "obstacle", "", 0, 0, true},
    GoalTypeKind{GoalType::Score, "score", Measure::Points, "", "target", 9'999'999, 3'000},
    GoalTypeKind{GoalType::Deliver, "deliver", Measure::Gone, "", "", 0, 0, true},
    GoalTypeKind{GoalType::Defeat, "defeat", Measure::Harm},
    GoalTypeKind{GoalType::Sweep, "sweep", Measure::Gone},
};

// What a goal is about. No two of a level's goals share one.
struct Subject {
  constexpr Subject(GoalType goalType, std::string_view elementName, int firstVersion = 1)
      : Subject(goalType, elementName, firstVersion, Element::named(elementName)) {}
  constexpr Subject(GoalType goalType, std::string_view subjectName, int firstVersion, Element about)
      : type(goalType), name(subjectName), version(firstVersion), element(about) {}

  GoalType type;
  std::string_view name;  // an element's, or "score", "foe" or "token"
  int version;            // of the first level format that has it
  Element element;
};

inline constexpr std::array kSubjects = {
    Subject{GoalType::Collect, "red"},      Subject{GoalType::Collect, "green"},
    Subject{GoalType::Collect, "blue"},     Subject{GoalType::Collect, "yellow"},
    Subject{GoalType::Collect, "pink"},     Subject{GoalType::Clear, "stone"},
    Subject{GoalType::Clear, "ice"},        Subject{GoalType::Score, "score"},
    Subject{GoalType::Clear, "moss", 2},    Subject{GoalType::Clear, "cage", 2},
    Subject{GoalType::Clear, "bramble", 2}, Subject{GoalType::Deliver, "acorn", 2},
    Subject{GoalType::Defeat, "foe", 3},    Subject{GoalType::Sweep, "token", 3, {.signs = signsOf(Role::Token)}},
};

constexpr const GoalTypeKind& kindOf(GoalType type) { return kGoalTypes[static_cast<int>(type)]; }

constexpr bool goalTablesAreSound() {
  for (std::size_t row = 0; row < kGoalTypes.size(); ++row) {
    if (kGoalTypes[row].type != static_cast<GoalType>(row)) return false;
  }
  for (int color = 0; color < kColorCount; ++color) {
    if (kSubjects[color].name != nameOf(static_cast<Color>(color))) return false;
  }
  return kGoalTypes.size() == static_cast<std::size_t>(GoalType::Count) &&
         std::all_of(kSubjects.begin(), kSubjects.end(), [](const Subject& subject) {
           const Measure measure = kindOf(subject.type).measure;
           return subject.element.exists() || measure == Measure::Points || measure == Measure::Harm;
         });
}
static_assert(goalTablesAreSound(), "a row for each type, the colours first, and no subject that the signs lack");

struct Goal {
  int row = 0;     // of kSubjects
  int amount = 0;  // 0 if the board or the foe decides it

  // The subject must be one of the table's.
  static constexpr Goal about(std::string_view subject, int amount = 0) {
    int row = 0;
    while (kSubjects[row].name != subject) ++row;
    return {row, amount};
  }
  static constexpr Goal collect(Color color, int count) { return {static_cast<int>(color), count}; }
  static constexpr Goal score(int target) { return about("score", target); }

  constexpr const Subject& subject() const { return kSubjects[row]; }
  constexpr Measure measure() const { return kindOf(subject().type).measure; }
  constexpr bool hasCount() const { return measure() == Measure::Gone && amount > 0; }
  // Of the first level format that has it.
  constexpr int version() const { return hasCount() ? kCountVersion : subject().version; }
  // Of a goal that collects.
  constexpr Color color() const { return static_cast<Color>(row); }
  constexpr bool operator==(const Goal&) const = default;
};

struct Progress {
  int current = 0;
  int target = 0;
  int excess = 0;  // how many more there are now than at the start, of something that spreads

  // `steps` is below 0 where more have grown than gone.
  static constexpr Progress after(int steps, int target) { return {std::max(steps, 0), target, std::max(-steps, 0)}; }

  constexpr Progress advancedBy(int steps) const { return after(current - excess + steps, target); }
  constexpr bool met() const { return current >= target; }
  constexpr int left() const { return std::max(target - current, 0) + excess; }
  constexpr bool operator==(const Progress&) const = default;
};

}  // namespace chainfall::chain
