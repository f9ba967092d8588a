#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "json/report.h"
#include "json/value.h"

namespace chainfall {

// A named value, which a file may use from some version of its format on.
struct Option {
  std::string_view name;
  int version = 1;
};

// Reads one object key by key, and writes its canonical form in the order that the keys were asked for.
// A bad value is written as it came, so that a draft loses nothing.
class Fields {
 public:
  Fields(Value object, std::string path, Report& report);
  // An object within another, and so of the same version.
  Fields(Value object, std::string path, const Fields& outer);

  // Here and in the objects within, `finish` then leaves out the keys that nobody took.
  void dropUnknownKeys() { dropsUnknownKeys_ = true; }

  Report& report() const { return report_; }
  std::string pathOf(std::string_view key) const { return keyPath(path_, key); }
  // Every key, folded, in alphabetical order.
  const std::map<std::string, int>& keys() const { return indexes_; }

  // Reads the key `version`. After a bad or newer one, the rest is read as the newest.
  void readVersion(int ifAbsent, int newest);
  int version() const { return version_; }
  // The version to write, if the one given was sound.
  void putVersion(int version);

  Value peek(std::string_view key) const;
  // Also makes the key a known one. Before the version `since` it stays unknown, and nothing is given.
  Value take(std::string_view key, int since = 1);
  // The same, and reports the key if it is missing.
  Value require(std::string_view key, std::string_view example);
  // Makes the key a known one that is written where it lay, among the unknown ones.
  void allow(std::string_view key) { allowed_ = key; }
  void put(std::string_view key, Json value) { appendMember(json_, key, std::move(value)); }

  // Each of these checks a value of that key, if it exists, and puts it.
  std::optional<std::int64_t> number(std::string_view key, Value value, std::int64_t min, std::int64_t max);
  std::optional<bool> truth(std::string_view key, Value value);
  std::optional<int> choice(std::string_view key, std::span<const Option> options);
  // A list or an object is left for the caller to put.
  bool isList(std::string_view key, Value value, std::string_view example);
  bool isObject(std::string_view key, Value value, std::string_view example);

  // The index of a named value, in any letter case and with any spaces. One that needs a later version is reported,
  // and given all the same.
  std::optional<int> choiceAt(Value value, std::span<const Option> options, std::string_view key,
                              std::string_view path);

  // The object, with the keys that nobody took at its end.
  Json finish(bool warnOfUnknownKeys = true);

 private:
  std::vector<Member> members_;
  std::map<std::string, int> indexes_;
  std::vector<int> since_;  // for each member, the first version that knows it, or 0
  std::string path_;
  Report& report_;
  std::string knownKeys_;
  std::optional<std::string_view> allowed_;
  bool dropsUnknownKeys_ = false;
  int version_ = 1;
  bool hasSoundVersion_ = false;
  Json json_ = Json::object();
};

}  // namespace chainfall
