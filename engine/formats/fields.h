#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/document.h"
#include "formats/report.h"

namespace chainfall::formats {

// These add to a minified list or object whose bracket is still open.
void appendItem(std::string& list, std::string_view json);
void appendMember(std::string& object, std::string_view key, std::string_view json);

// The index of a named value, in any letter case and with any spaces. `key` names the field in the problem.
std::optional<int> readChoice(Value value, std::span<const std::string_view> choices, std::string_view key,
                              std::string_view path, Report& report);

// Reads one object key by key, and writes its canonical form in the order that the keys were asked for.
// A bad value is written as it came, so that a draft loses nothing.
class Fields {
 public:
  Fields(Value object, std::string path, Report& report);

  Report& report() const { return report_; }
  std::string pathOf(std::string_view key) const { return keyPath(path_, key); }
  // Every key, folded, in alphabetical order.
  const std::map<std::string, int>& keys() const { return indexes_; }

  Value peek(std::string_view key) const;
  // Also makes the key a known one.
  Value take(std::string_view key);
  // The same, and reports the key if it is missing.
  Value require(std::string_view key, std::string_view example);
  void put(std::string_view key, std::string_view json);

  // Each of these checks a value of that key, if it exists, and puts it.
  std::optional<std::int64_t> number(std::string_view key, Value value, std::int64_t min, std::int64_t max);
  std::optional<int> choice(std::string_view key, std::span<const std::string_view> choices);
  // A list is left for the caller to put.
  bool isList(std::string_view key, Value value, std::string_view example);

  // The object's JSON, with the keys that nobody took at its end.
  std::string finish(bool warnOfUnknownKeys = true);

 private:
  std::vector<Member> members_;
  std::map<std::string, int> indexes_;
  std::vector<bool> taken_;
  std::string path_;
  Report& report_;
  std::string knownKeys_;
  std::string json_ = "{";
};

// The keys that levels and packs share. readName gives the name in English, or else in the first language.
void readVersion(Fields& fields, int newest);
std::string readName(Fields& fields);

// Whether the object is a pack rather than a level.
bool isPack(Value object);

}  // namespace chainfall::formats
