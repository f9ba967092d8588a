#pragma once

#include "api/common/border.h"

// The level generator. web/src/engine/generator.ts wraps it and describes the arguments.

// {"value": {level, naming, winRate, onTarget, isSound}}, or {"problems": [...]} if an argument is bad.
// `winsPerThousand` and `moves` may be 0, and `like` empty, for the defaults. `elements` is a list of names with commas
// between, or "*" for all: those to have if `exact`, and else those to choose from.
CF_EXPORT const char* cf_generate(std::uint32_t seed, std::uint32_t index, int winsPerThousand, int bot, int moves,
                                  const char* elements, std::uint32_t elementsSize, int exact, const char* like,
                                  std::uint32_t likeSize);

// Whether two levels' boards are too near for both to be in a generated pack. A level with an error is like none.
CF_EXPORT bool cf_levels_alike(const char* first, std::uint32_t firstSize, const char* second,
                               std::uint32_t secondSize);
