#include "json/fields.h"

#include <limits>

#include "json/text.h"

namespace chainfall {
namespace {

// Enough for every key of a level; a name may be in any number of languages.
constexpr std::size_t kMostKnownKeysText = 100;

// Under an unknown key lies another program's data, where `a` and `A` may well be different keys.
void findRepeatedKeys(Value value, const std::string& path, Report& report) {
  int index = 0;
  for (const Value item : value.items()) {
    if (item.size() > 0) findRepeatedKeys(item, itemPath(path, index), report);
    ++index;
  }
  std::map<std::string, int> seen;
  for (const auto& [key, inner] : value.members()) {
    if (++seen[std::string(key)] > 1) report.add("duplicate-key", keyPath(path, key), {{"value", shownText(key)}});
    if (inner.size() > 0) findRepeatedKeys(inner, keyPath(path, key), report);
  }
}

}  // namespace

Fields::Fields(Value object, std::string path, Report& report)
    : members_(object.members()), since_(members_.size()), path_(std::move(path)), report_(report) {
  for (std::size_t index = 0; index < members_.size(); ++index) {
    const std::string_view key = members_[index].key;
    const auto [entry, added] = indexes_.try_emplace(folded(key), static_cast<int>(index));
    if (!added) report_.add("duplicate-key", pathOf(entry->first), {{"value", shownText(key)}});
  }
}

Fields::Fields(Value object, std::string path, const Fields& outer) : Fields(object, std::move(path), outer.report_) {
  version_ = outer.version_;
  dropsUnknownKeys_ = outer.dropsUnknownKeys_;
}

void Fields::readVersion(int ifAbsent, int newest) {
  const Value value = take("version");
  const std::optional<std::int64_t> given =
      value.exists() ? value.wholeNumber(1, std::numeric_limits<std::int64_t>::max()) : ifAbsent;
  put("version", given ? Json(*given) : value.kept());
  hasSoundVersion_ = given && *given <= newest;
  version_ = given && hasSoundVersion_ ? static_cast<int>(*given) : newest;
  if (hasSoundVersion_) return;
  report_.add(given ? Code("newer-version") : Code("bad-version"), pathOf("version"),
              {{"value", value.shown()}, {"max", newest}});
}

void Fields::putVersion(int version) {
  if (hasSoundVersion_) json_["version"] = version;
}

Value Fields::peek(std::string_view key) const {
  const auto entry = indexes_.find(std::string(key));
  return entry == indexes_.end() ? Value() : members_[entry->second].value;
}

Value Fields::take(std::string_view key, int since) {
  if (since <= version_ && knownKeys_.size() < kMostKnownKeysText)
    (knownKeys_ += knownKeys_.empty() ? "" : ", ") += clipped(key);
  const auto entry = indexes_.find(std::string(key));
  if (entry == indexes_.end()) return {};
  since_[entry->second] = since;
  return since <= version_ ? members_[entry->second].value : Value();
}

Value Fields::require(std::string_view key, std::string_view example) {
  const Value value = take(key);
  if (!value.exists()) report_.add("missing-key", pathOf(key), {{"key", key}, {"example", example}});
  return value;
}

std::optional<std::int64_t> Fields::number(std::string_view key, Value value, std::int64_t min, std::int64_t max) {
  if (!value.exists()) return std::nullopt;
  const std::optional<std::int64_t> whole = value.wholeNumber(min, max);
  put(key, whole ? Json(*whole) : value.kept());
  if (!whole)
    report_.add("bad-number", pathOf(key), {{"key", key}, {"value", value.shown()}, {"min", min}, {"max", max}});
  return whole;
}

std::optional<bool> Fields::truth(std::string_view key, Value value) {
  const std::optional<bool> given = value.spokenTruth();
  put(key, given ? Json(*given) : value.kept());
  if (!given) report_.add("bad-truth", pathOf(key), {{"key", key}, {"value", value.shown()}});
  return given;
}

std::optional<int> Fields::choice(std::string_view key, std::span<const Option> options) {
  const Value value = require(key, quote(options.front().name));
  if (!value.exists()) return std::nullopt;
  const std::optional<int> index = choiceAt(value, options, key, pathOf(key));
  put(key, index ? Json(options[*index].name) : value.kept());
  return index;
}

std::optional<int> Fields::choiceAt(Value value, std::span<const Option> options, std::string_view key,
                                    std::string_view path) {
  const std::string name = folded(value.text());
  std::string allowed;
  for (std::size_t index = 0; index < options.size(); ++index) {
    const Option& option = options[index];
    if (option.version <= version_) (allowed += allowed.empty() ? "" : ", ") += option.name;
    if (name != option.name) continue;
    if (option.version > version_) {
      report_.add("bad-choice:version", path, {{"key", key}, {"value", value.shown()}, {"version", option.version}});
    }
    return static_cast<int>(index);
  }
  report_.add("bad-choice", path, {{"key", key}, {"value", value.shown()}, {"allowed", allowed}});
  return std::nullopt;
}

bool Fields::isList(std::string_view key, Value value, std::string_view example) {
  if (value.exists() && !value.isList()) {
    put(key, value.kept());
    report_.add("not-list", pathOf(key), {{"key", key}, {"value", value.shown()}, {"example", example}});
  }
  return value.isList();
}

bool Fields::isObject(std::string_view key, Value value, std::string_view example) {
  if (value.exists() && !value.isObject()) {
    put(key, value.kept());
    report_.add("not-object", pathOf(key), {{"value", value.shown()}, {"example", example}});
  }
  return value.isObject();
}

Json Fields::finish(bool warnOfUnknownKeys) {
  for (std::size_t index = 0; index < members_.size(); ++index) {
    const int since = since_[index];
    if ((since != 0 && since <= version_) || dropsUnknownKeys_) continue;
    const auto [key, value] = members_[index];
    const std::string path = pathOf(key);
    const bool repeated = indexes_.find(folded(key))->second != static_cast<int>(index);
    if (since != 0) {
      report_.add("unknown-key:version", path, {{"value", shownText(key)}, {"version", since}});
    } else if (warnOfUnknownKeys && !repeated && allowed_ != folded(key)) {
      report_.add("unknown-key", path, {{"value", shownText(key)}, {"allowed", knownKeys_}});
    }
    findRepeatedKeys(value, path, report_);
    put(key, value.kept());
  }
  return std::move(json_);
}

}  // namespace chainfall
