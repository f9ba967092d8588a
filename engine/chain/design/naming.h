#pragma once

#include <compare>
#include <string_view>

namespace chainfall::chain {

// How many names the catalogs have for the levels about one thing.
inline constexpr int kWordings = 5;

// What a generated level is called, by keys of the area `names` in web/locales/*.po. The engine knows no words.
struct Naming {
  std::string_view picture;  // empty for a variation, which is named after its original
  std::string_view about;    // an element, "collect" or "score"
  int wording = 0;           // which of that group's keys, in alphabetical order

  // NOLINTNEXTLINE(modernize-use-nullptr): it takes the compiler's own `!= 0` for a pointer's.
  auto operator<=>(const Naming&) const = default;
};

}  // namespace chainfall::chain
