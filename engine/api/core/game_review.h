#pragma once

#include "api/common/border.h"

// Chain's review, one move a call. web/src/engine/review.ts wraps these and describes each answer's fields.
// Both answer {"value": ...}, or {"problems": [...]}. The module holds one review at a time.

// Begins to review a saved game, and ends any review before it: {moves, total}. One begun by other rules is refused.
CF_EXPORT const char* cf_start_review(const char* save, std::uint32_t saveSize);

// Reviews the next move: {line, total}, as `chainfall review --json` prints them. Null when there is none.
CF_EXPORT const char* cf_review_next_move();

// For a drill: whether the first of three legal moves in a saved game is about as good as the second, which a review
// found better than the third.
CF_EXPORT const char* cf_is_about_as_good(const char* save, std::uint32_t saveSize, const char* tried,
                                          std::uint32_t triedSize, const char* better, std::uint32_t betterSize,
                                          const char* made, std::uint32_t madeSize);
