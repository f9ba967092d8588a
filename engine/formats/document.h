#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/problem.h"

// JSON as people save it. A document is held as minified text, not as a tree: 1 MiB of small values would make a tree
// of half the player's memory, and numbers under unknown keys would lose digits.
namespace chainfall::formats {

struct Limits {
  std::size_t bytes = std::size_t{1024} * 1024;
  int depth = 32;
};

// The minified JSON of a file in UTF-8 or UTF-16, which may have comments and trailing commas. Repeated keys stay.
Reading<std::string> readDocument(std::string_view bytes, Limits limits = {});

struct Member;

// A view of one value in text that came from readDocument. Asking it for what it is not gives nothing.
class Value {
 public:
  Value() = default;
  explicit Value(std::string_view minified) : json_(minified) {}

  std::string_view json() const { return json_; }
  bool exists() const { return !json_.empty(); }
  bool isObject() const { return json_.starts_with('{'); }
  bool isList() const { return json_.starts_with('['); }
  bool isText() const { return json_.starts_with('"'); }

  std::string text() const;
  // 20, 20.0, 2e1 and "20" are all 20.
  std::optional<std::int64_t> wholeNumber(std::int64_t min, std::int64_t max) const;
  // Short enough for a message.
  std::string shown() const;

  int size() const;                          // of a list or an object
  std::vector<Value> items(int most) const;  // the first of a list
  std::vector<Member> members() const;
  Value operator[](std::string_view key) const;  // spelled exactly so

  // Calls `visit` with each item of a list, however many.
  template <class Visit>
  void forEachItem(Visit visit) const {
    if (!isList()) return;
    for (Value item = firstPart(); item.exists(); item = partAfter(item)) visit(item);
  }

 private:
  // The parts of an object are its keys and values in turn.
  Value firstPart() const;
  Value partAfter(Value part) const;
  Value partAt(std::size_t start) const;

  std::string_view json_;
};

struct Member {
  Value key;
  Value value;
};

// Text as a JSON string.
std::string quote(std::string_view text);

// Minified JSON with a space after each comma and colon: the style of exports and of the command's lines.
std::string spaced(std::string_view minified);

}  // namespace chainfall::formats
