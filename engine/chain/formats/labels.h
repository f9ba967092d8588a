#pragma once

#include <span>
#include <string>
#include <string_view>

#include "json/fields.h"

// The keys that levels and packs share, none of which changes how a level plays.
namespace chainfall::chain {

inline constexpr int kMaxNameLength = 80;
inline constexpr int kMaxTipLength = 200;
inline constexpr int kThemeVersion = 2;  // and the tip's

// The ids of the campaign's episodes.
std::span<const std::string_view> themes();

struct Labels {
  std::string name;  // in English, or else in the first language
  int version = 1;   // the lowest that holds them
};

// The keys `id`, `name`, `theme` and `tip`.
Labels readLabels(Fields& fields);

}  // namespace chainfall::chain
