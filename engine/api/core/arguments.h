#pragma once

#include "api/common/formats.h"
#include "api/core/tally_json.h"
#include "chain/bots/bot.h"
#include "chain/formats/level.h"

// For the functions that answer {"value": ...}, or {"problems": [...]} if an argument is bad.
namespace chainfall::api {

inline const char* answerValue(Json value) {
  Json outcome;
  outcome["value"] = std::move(value);
  return answerJson(outcome);
}

// Reads a call's arguments, and gathers their errors. Warnings stop nothing, and would hide the cause.
class Arguments {
 public:
  bool bad() const { return !problems_.empty(); }
  const char* answerProblems() const {
    Json outcome;
    outcome["problems"] = problemsJson(problems_);
    return answerJson(outcome);
  }

  // A default value stands in for a bad one.
  template <class Item>
  Item take(const Reading<Item>& reading) {
    for (const Problem& problem : reading.problems) {
      if (problem.isError()) problems_.push_back(problem);
    }
    return reading.value.value_or(Item{});
  }
  chain::Level level(const char* text, std::uint32_t size) { return take(chain::readLevel({text, size})).rules; }
  chain::Tally tally(const char* text, std::uint32_t size) { return take(readTally({text, size})); }
  chain::Bot bot(int index) { return chain::kBots[number("bot", index, chain::kBots.size() - 1)]; }
  int number(const char* name, int value, int max, int min = 0) {
    if (value >= min && value <= max) return value;
    problems_.push_back({"bad-number", "$", {{"key", name}, {"value", value}, {"min", min}, {"max", max}}});
    return min;
  }

 private:
  Problems problems_;
};

}  // namespace chainfall::api
