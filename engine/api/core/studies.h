#pragma once

#include "api/common/border.h"

// The design tools of engine/chain/design. web/src/engine/studies.ts wraps these and describes each answer's fields.
//
// A study is long, so it is begun by one call and then stepped. The module holds one: beginning another drops it.
// Each cf_begin_ answers {"value": null}, or {"problems": [...]} if an argument is bad. `bot` is as in bots.h.

// `kept` adds 1 for the moves, 2 for the goals, 4 for the board, 8 for the stars, 16 for the colours and 32 for the
// rewards.
CF_EXPORT const char* cf_begin_tuning(const char* level, std::uint32_t levelSize, int bot, std::uint32_t seed,
                                      int winsPerThousand, int kept);
CF_EXPORT const char* cf_begin_suggestions(const char* level, std::uint32_t levelSize, int bot, std::uint32_t seed,
                                           int winsPerThousand, int kept);
CF_EXPORT const char* cf_begin_cell_effects(const char* level, std::uint32_t levelSize, int bot, std::uint32_t seed);
CF_EXPORT const char* cf_begin_luck(const char* level, std::uint32_t levelSize, std::uint32_t seed);
CF_EXPORT const char* cf_begin_finding_loss(const char* level, std::uint32_t levelSize, int bot, std::uint32_t seed);

// Works for some tens of milliseconds, and answers {done, progress, found}. `progress` is an estimate from 0 to 1.
// Before the end, `found` is what is known so far, or null. With no study begun, it is done and has found null.
CF_EXPORT const char* cf_step_study();

// {"value": {starShares, fittedStars, idleGoals}} for a tally of this level.
CF_EXPORT const char* cf_assess(const char* level, std::uint32_t levelSize, const char* tally, std::uint32_t tallySize);
