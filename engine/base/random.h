#pragma once

#include <cassert>
#include <cstdint>
#include <utility>

namespace chainfall {

// Each user of chance has a stream of its own, so that none can disturb or foresee another's.
enum class Stream : std::uint32_t { Rules, Bots, Effects, Seeds };

// PCG32. The standard library's range reduction and shuffle differ between platforms; these do not.
class Random {
 public:
  constexpr Random() = default;
  constexpr Random(std::uint32_t seed, Stream stream)
      : state_(scramble(static_cast<std::uint64_t>(stream) << 32 | seed)) {}

  static constexpr Random fromState(std::uint64_t state) {
    Random random;
    random.state_ = state;
    return random;
  }
  constexpr std::uint64_t state() const { return state_; }

  constexpr std::uint32_t next() {
    const std::uint64_t old = state_;
    state_ = old * 6364136223846793005ULL + 1442695040888963407ULL;
    const auto mixed = static_cast<std::uint32_t>(((old >> 18) ^ old) >> 27);
    const auto turn = static_cast<std::uint32_t>(old >> 59);
    return mixed >> turn | mixed << (-turn & 31);
  }

  // Uniform in [0, bound), with no bias.
  constexpr int below(int bound) {
    assert(bound > 0);
    const auto range = static_cast<std::uint32_t>(bound);
    while (true) {
      const std::uint64_t product = static_cast<std::uint64_t>(next()) * range;
      const auto low = static_cast<std::uint32_t>(product);
      if (low >= range || low >= -range % range) return static_cast<int>(product >> 32);
    }
  }

  template <class List>
  constexpr void shuffle(List& list) {
    for (int last = static_cast<int>(list.size()) - 1; last > 0; --last) std::swap(list[last], list[below(last + 1)]);
  }

  constexpr bool operator==(const Random&) const = default;

 private:
  // SplitMix64's finaliser: neighbouring seeds start far apart.
  static constexpr std::uint64_t scramble(std::uint64_t value) {
    value += 0x9e3779b97f4a7c15ULL;
    value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9ULL;
    value = (value ^ value >> 27) * 0x94d049bb133111ebULL;
    return value ^ value >> 31;
  }

  std::uint64_t state_ = 0;
};

}  // namespace chainfall
