#pragma once

#include "api/common/border.h"

// The solver and the generator of riddles. web/src/engine/riddles.ts wraps these and describes each answer's fields.
// All but cf_step_solving answer {"value": ...}, or {"problems": [...]} if an argument is bad or the level is no
// riddle.

// The module holds one search: beginning another drops it. `effort` may be -1 for the usual, and `onlyDepth` 0 for
// every depth. With a depth, the search takes every `parts`-th first move from `part` on. The value is the effort
// allowed.
CF_EXPORT const char* cf_begin_solving(const char* level, std::uint32_t levelSize, int effort, int onlyDepth, int part,
                                       int parts);

// Works for some tens of milliseconds, or to the end of a first move, and answers {depth, progress, found}. `found` is
// null until the search is done.
CF_EXPORT const char* cf_step_solving();

// {grade, choices, tempting, surprise, botPercent}, or null if the riddle has no win or is too large.
CF_EXPORT const char* cf_grade_riddle(const char* level, std::uint32_t levelSize);

// {proved, after, win} for a game with these moves, which have commas between.
CF_EXPORT const char* cf_riddle_hint(const char* level, std::uint32_t levelSize, const char* moves,
                                     std::uint32_t movesSize);

// Tries one of the changes of a single cell: {changes, repair}. `shortest` is the riddle's, or 0 if it has no win.
CF_EXPORT const char* cf_try_repair(const char* level, std::uint32_t levelSize, int shortest, int change);

// {level, solution, grade}, or null if none was found. `ideas` is a list of names with commas between.
CF_EXPORT const char* cf_generate_riddle(std::uint32_t seed, std::uint32_t index, int moves, const char* ideas,
                                         std::uint32_t ideasSize);
