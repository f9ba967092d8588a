#include "chain/formats/naming.h"

#include "chain/formats/ids.h"
#include "chain/formats/labels.h"
#include "json/text.h"

namespace chainfall::chain {

LevelReading writeNamedLevel(const Level& rules, const Names& names) {
  Json labels = Json::object();
  for (const auto& [language, name] : names) labels["name"][language] = name;
  return writeLevel(rules, jsonText(labels));
}

LevelReading writeVariation(const Level& rules, std::string_view original, std::int64_t number) {
  const auto numbered = [&](std::string_view name) {
    const std::string suffix = (name.empty() ? "" : " ") + std::to_string(number);
    while (countCharacters(name) + std::ssize(suffix) > kMaxNameLength) {
      // A character's later bytes begin with the bits 10.
      while ((static_cast<unsigned char>(name.back()) & 0xc0) == 0x80) name.remove_suffix(1);
      name.remove_suffix(1);
    }
    return std::string(name) + suffix;
  };
  const Json before = reread(withoutId(original));
  Json labels = before;
  const Value name = Value(before)["name"];
  if (!name.isObject()) labels["name"] = numbered(name.text());
  for (const auto& [language, text] : name.members()) {
    if (text.isText()) labels["name"][std::string(language)] = numbered(text.text());
  }
  return writeLevel(rules, jsonText(labels));
}

}  // namespace chainfall::chain
