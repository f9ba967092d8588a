#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "json/json.h"

namespace chainfall {

struct Member;

// A view of one value of a document, which must outlive it. Asking it for what it is not gives nothing, where the
// library would abort.
class Value {
 public:
  Value() = default;
  explicit Value(const Json& json) : json_(&json) {}
  explicit Value(Json&& json) = delete;

  bool exists() const { return json_ != nullptr; }
  bool isObject() const { return exists() && json_->is_object(); }
  bool isList() const { return exists() && json_->is_array(); }
  bool isText() const { return exists() && json_->is_string(); }

  // It must exist.
  const Json& json() const { return *json_; }
  std::string_view text() const;
  std::optional<bool> truth() const;
  // Also "true", " False" and the like.
  std::optional<bool> spokenTruth() const;
  // 20, 20.0, 2e1 and "20" are all 20.
  std::optional<std::int64_t> wholeNumber(std::int64_t min, std::int64_t max) const;
  // Short enough for a message.
  std::string shown() const;
  // To be written again as it came. It is text, which is far smaller than a second tree.
  Json kept() const { return verbatim(jsonText(*json_)); }

  int size() const { return isList() || isObject() ? static_cast<int>(json_->size()) : 0; }
  std::vector<Value> items() const;
  std::vector<Member> members() const;
  Value operator[](std::string_view key) const;  // spelled exactly so

 private:
  const Json* json_ = nullptr;
};

struct Member {
  std::string_view key;
  Value value;
};

// A number as JSON spells it, if it is whole and within the bounds.
std::optional<std::int64_t> wholeNumberOf(std::string_view digits, std::int64_t min, std::int64_t max);

// The start of some text, quoted for a message.
std::string shownText(std::string_view text);

}  // namespace chainfall
