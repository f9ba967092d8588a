#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <initializer_list>

namespace chainfall {

// A list that never touches the heap, so that whatever holds it stays trivially copyable.
template <class Item, int Capacity>
class FixedList {
 public:
  constexpr FixedList() = default;
  constexpr FixedList(std::initializer_list<Item> items) {
    for (const Item& item : items) push(item);
  }

  constexpr int size() const { return size_; }
  constexpr bool empty() const { return size_ == 0; }
  constexpr bool full() const { return size_ == Capacity; }

  constexpr void push(const Item& item) {
    assert(!full());
    items_[size_++] = item;
  }
  constexpr void pop() {
    assert(!empty());
    --size_;
  }
  constexpr void clear() { size_ = 0; }

  constexpr Item& operator[](int index) {
    assert(index >= 0 && index < size_);
    return items_[index];
  }
  constexpr const Item& operator[](int index) const {
    assert(index >= 0 && index < size_);
    return items_[index];
  }
  constexpr const Item& front() const { return (*this)[0]; }
  constexpr const Item& back() const { return (*this)[size_ - 1]; }

  constexpr Item* begin() { return items_.data(); }
  constexpr Item* end() { return items_.data() + size_; }
  constexpr const Item* begin() const { return items_.data(); }
  constexpr const Item* end() const { return items_.data() + size_; }

  constexpr bool contains(const Item& item) const { return std::find(begin(), end(), item) != end(); }
  constexpr bool operator==(const FixedList& other) const {
    return std::equal(begin(), end(), other.begin(), other.end());
  }

 private:
  std::array<Item, Capacity> items_{};
  int size_ = 0;
};

}  // namespace chainfall
