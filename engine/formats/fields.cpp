#include "formats/fields.h"

#include <algorithm>
#include <limits>

#include "formats/level.h"
#include "formats/text.h"

namespace chainfall::formats {
namespace {

// Enough for every key of a level; a name may be in any number of languages.
constexpr std::size_t kMostKnownKeysText = 80;

// Under an unknown key lies another program's data, where `a` and `A` may well be different keys.
void findRepeatedKeys(Value value, const std::string& path, Report& report) {
  const auto holdsKeys = [](Value inner) { return inner.isObject() || inner.isList(); };
  int index = 0;
  value.forEachItem([&](Value item) {
    if (holdsKeys(item)) findRepeatedKeys(item, itemPath(path, index), report);
    ++index;
  });
  std::map<std::string, int> seen;
  for (const Member& member : value.members()) {
    const std::string key = member.key.text();
    if (++seen[key] > 1) report.add("duplicate-key", keyPath(path, key), {{"value", member.key.shown()}});
    if (holdsKeys(member.value)) findRepeatedKeys(member.value, keyPath(path, key), report);
  }
}

// "de" or "pt-br"
bool isLanguageTag(std::string_view key) {
  constexpr std::size_t kMostLetters = 16;
  const std::size_t letters = std::min(key.find_first_not_of("abcdefghijklmnopqrstuvwxyz"), key.size());
  return letters == 2 && (key.size() == 2 || (key[2] == '-' && key.size() <= kMostLetters));
}

std::string readNameText(Value name, std::string_view path, Report& report) {
  if (!name.isText()) {
    report.add("bad-name", path, {{"value", name.shown()}, {"example", R"({"en": "Thin ice", "ru": "Тонкий лёд"})"}});
  }
  std::string text = name.text();
  if (const int count = countCharacters(text); count > kMaxNameLength) {
    report.add("name-too-long", path, {{"value", name.shown()}, {"count", count}, {"max", kMaxNameLength}});
  }
  return text;
}

}  // namespace

void appendItem(std::string& list, std::string_view json) {
  if (list.size() > 1) list += ',';
  list += json;
}

void appendMember(std::string& object, std::string_view key, std::string_view json) {
  appendItem(object, quote(key));
  (object += ':') += json;
}

std::optional<int> readChoice(Value value, std::span<const std::string_view> choices, std::string_view key,
                              std::string_view path, Report& report) {
  const std::string name = folded(value.text());
  std::string allowed;
  for (std::size_t index = 0; index < choices.size(); ++index) {
    if (name == choices[index]) return static_cast<int>(index);
    if (index > 0) allowed += ", ";
    allowed += choices[index];
  }
  report.add("bad-choice", path, {{"key", key}, {"value", value.shown()}, {"allowed", allowed}});
  return std::nullopt;
}

Fields::Fields(Value object, std::string path, Report& report)
    : members_(object.members()), taken_(members_.size()), path_(std::move(path)), report_(report) {
  for (std::size_t index = 0; index < members_.size(); ++index) {
    const Value key = members_[index].key;
    const auto [entry, added] = indexes_.try_emplace(folded(key.text()), static_cast<int>(index));
    if (!added) report_.add("duplicate-key", pathOf(entry->first), {{"value", key.shown()}});
  }
}

Value Fields::peek(std::string_view key) const {
  const auto entry = indexes_.find(std::string(key));
  return entry == indexes_.end() ? Value() : members_[entry->second].value;
}

Value Fields::take(std::string_view key) {
  if (knownKeys_.size() < kMostKnownKeysText) (knownKeys_ += knownKeys_.empty() ? "" : ", ") += clipped(key);
  const auto entry = indexes_.find(std::string(key));
  if (entry == indexes_.end()) return {};
  taken_[entry->second] = true;
  return members_[entry->second].value;
}

Value Fields::require(std::string_view key, std::string_view example) {
  const Value value = take(key);
  if (!value.exists()) report_.add("missing-key", pathOf(key), {{"key", key}, {"example", example}});
  return value;
}

void Fields::put(std::string_view key, std::string_view json) { appendMember(json_, key, json); }

std::optional<std::int64_t> Fields::number(std::string_view key, Value value, std::int64_t min, std::int64_t max) {
  if (!value.exists()) return std::nullopt;
  const std::optional<std::int64_t> whole = value.wholeNumber(min, max);
  if (whole) {
    put(key, std::to_string(*whole));
  } else {
    put(key, value.json());
    report_.add("bad-number", pathOf(key), {{"key", key}, {"value", value.shown()}, {"min", min}, {"max", max}});
  }
  return whole;
}

std::optional<int> Fields::choice(std::string_view key, std::span<const std::string_view> choices) {
  const Value value = require(key, quote(choices.front()));
  if (!value.exists()) return std::nullopt;
  const std::optional<int> index = readChoice(value, choices, key, pathOf(key), report_);
  put(key, index ? quote(choices[*index]) : std::string(value.json()));
  return index;
}

bool Fields::isList(std::string_view key, Value value, std::string_view example) {
  if (value.exists() && !value.isList()) {
    put(key, value.json());
    report_.add("not-list", pathOf(key), {{"key", key}, {"value", value.shown()}, {"example", example}});
  }
  return value.isList();
}

std::string Fields::finish(bool warnOfUnknownKeys) {
  for (std::size_t index = 0; index < members_.size(); ++index) {
    if (taken_[index]) continue;
    const auto [key, value] = members_[index];
    const std::string name = key.text();
    const std::string path = pathOf(name);
    const bool repeated = indexes_.find(folded(name))->second != static_cast<int>(index);
    if (warnOfUnknownKeys && !repeated) {
      report_.add("unknown-key", path, {{"value", key.shown()}, {"allowed", knownKeys_}});
    }
    findRepeatedKeys(value, path, report_);
    put(name, value.json());
  }
  return std::move(json_ += '}');
}

void readVersion(Fields& fields, int newest) {
  const Value value = fields.take("version");
  const std::optional<std::int64_t> version =
      value.exists() ? value.wholeNumber(1, std::numeric_limits<std::int64_t>::max()) : 1;
  fields.put("version", version ? std::to_string(*version) : std::string(value.json()));
  if (version && *version <= newest) return;
  fields.report().add(version ? Code("newer-version") : Code("bad-version"), fields.pathOf("version"),
                      {{"value", value.shown()}, {"max", newest}});
}

std::string readName(Fields& fields) {
  Value name = fields.take("name");
  if (!name.exists()) name = Value(R"("")");
  if (!name.isObject()) {
    fields.put("name", name.json());
    return readNameText(name, fields.pathOf("name"), fields.report());
  }

  Fields languages(name, fields.pathOf("name"), fields.report());
  std::string first;
  const auto readLanguage = [&](std::string_view tag) {
    const Value value = languages.take(tag);
    if (!value.exists()) return;
    languages.put(tag, value.json());
    std::string text = readNameText(value, languages.pathOf(tag), fields.report());
    if (first.empty()) first = std::move(text);
  };
  readLanguage("en");
  readLanguage("ru");
  for (const auto& entry : languages.keys()) {
    const std::string& tag = entry.first;
    if (tag != "en" && tag != "ru" && isLanguageTag(tag) && languages.peek(tag).isText()) readLanguage(tag);
  }
  fields.put("name", languages.finish());
  return first;
}

bool isPack(Value object) {
  bool hasLevels = false;
  for (const Member& member : object.members()) {
    const std::string key = folded(member.key.text());
    if (key == "board") return false;
    hasLevels = hasLevels || key == "levels";
  }
  return hasLevels;
}

}  // namespace chainfall::formats
