#pragma once

#include "chain/riddles/solver.h"

namespace chainfall::chain {

inline constexpr int kHighestRiddleGrade = 5;

// What can be measured of a riddle. It is no measure of how hard people find it.
struct RiddleGrade {
  int choices = 0;     // different first moves
  int tempting = 0;    // those that could take no more tokens, and begin no shortest win
  int surprise = 0;    // blind play follows the solution about once in 2 to this power
  int botPercent = 0;  // of games that the casual and the skilled bot win as quickly
  int grade = 0;       // from 1 to kHighestRiddleGrade, by all of these
};

// For a riddle that has a win. Nothing if its moves are too many to list.
std::optional<RiddleGrade> gradeOf(const Level& riddle, const Solution& solution);

template <class Json>
Json gradeJson(const std::optional<RiddleGrade>& grade) {
  if (!grade) return nullptr;
  return {{"grade", grade->grade},
          {"choices", grade->choices},
          {"tempting", grade->tempting},
          {"surprise", grade->surprise},
          {"botPercent", grade->botPercent}};
}

}  // namespace chainfall::chain
