#pragma once

#include <algorithm>
#include <array>

namespace chainfall {

// Items made before they are needed, so that the work of making them can wait for a quiet moment.
template <class Item, int Capacity>
class ReadAhead {
 public:
  // The next item, valid until the next call. First `make(Item&)` fills up to `effort` more, as far as there is room;
  // with none in stock it fills one whatever the effort.
  template <class Make>
  const Item& take(int effort, Make make) {
    const int wanted = std::clamp(stocked_ + effort, 1, Capacity);
    for (; stocked_ < wanted; ++stocked_) make(items_[(next_ + stocked_) % Capacity]);
    const Item& taken = items_[next_];
    next_ = (next_ + 1) % Capacity;
    --stocked_;
    return taken;
  }

 private:
  std::array<Item, Capacity> items_{};
  int next_ = 0;
  int stocked_ = 0;
};

}  // namespace chainfall
