#pragma once

#include <array>

#include "base/fixed_list.h"
#include "base/random.h"
#include "chain/rules/signs.h"

namespace chainfall::chain {

using Palette = FixedList<Color, kColorCount>;

// By Color.
using Weights = std::array<int, kColorCount>;
inline constexpr int kUsualWeight = 100;
inline constexpr int kMaxWeight = 1'000;
inline constexpr Weights kEvenWeights = {kUsualWeight, kUsualWeight, kUsualWeight, kUsualWeight, kUsualWeight};

// Where a level's new tokens come from.
class Supply {
 public:
  constexpr explicit Supply(const Palette& colors, const Weights& weights = kEvenWeights) : colors_(colors) {
    for (int index = 0; index < colors.size(); ++index) {
      const int weight = weights[static_cast<int>(colors[index])];
      isEven_ = isEven_ && weight == weights[static_cast<int>(colors.front())];
      ends_[index] = total_ += weight;
    }
  }

  // Even weights take one draw among the colours, as levels without weights always have.
  constexpr Color draw(Random& random) const {
    if (isEven_) return colors_[random.below(colors_.size())];
    const int drawn = random.below(total_);
    int index = 0;
    while (drawn >= ends_[index]) ++index;
    return colors_[index];
  }

 private:
  Palette colors_;
  std::array<int, kColorCount> ends_{};
  int total_ = 0;
  bool isEven_ = true;
};

}  // namespace chainfall::chain
