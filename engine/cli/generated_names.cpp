#include "cli/generated_names.h"

#include <algorithm>
#include <ranges>

namespace chainfall::cli {
namespace {

struct CatalogWord {
  std::string_view language;
  std::string_view key;
  std::string_view text;
};

// The area `names` of every catalog, English first and in the order of its keys.
constexpr CatalogWord kCatalogWords[] = {
#include "catalog_words.inc"
};

std::string_view catalogText(std::string_view language, std::string_view key) {
  const auto* found = std::ranges::find_if(
      kCatalogWords, [&](const CatalogWord& word) { return word.language == language && word.key == key; });
  return found == std::ranges::end(kCatalogWords) ? "" : found->text;
}

std::string_view wordingKey(const chain::Naming& naming) {
  const std::string group = "about." + std::string(naming.about) + '.';
  int passed = 0;
  for (const CatalogWord& word : kCatalogWords) {
    if (word.language == "en" && word.key.starts_with(group) && passed++ == naming.wording) return word.key;
  }
  return "";
}

// "crown|2" takes the second of "Icy {noun}|...", or the last if there are fewer.
std::string agreeing(std::string_view noun, std::string_view forms) {
  constexpr std::string_view kSlot = "{noun}";
  const std::size_t bar = noun.find('|');
  for (int form = bar == std::string_view::npos ? 1 : noun.back() - '0'; form > 1; --form) {
    if (const std::size_t next = forms.find('|'); next != std::string_view::npos) forms.remove_prefix(next + 1);
  }
  std::string name(forms.substr(0, forms.find('|')));
  const std::size_t slot = name.find(kSlot);
  noun = noun.substr(0, bar);
  return slot == std::string::npos ? std::string(noun) : name.replace(slot, kSlot.size(), noun);
}

}  // namespace

chain::Names namesOf(const chain::Naming& naming, int use) {
  const std::string pictureKey = "pictures." + std::string(naming.picture);
  const std::string_view key = wordingKey(naming);
  const std::string number = use > 1 ? ' ' + std::to_string(use) : "";
  chain::Names names;
  for (const CatalogWord& word : kCatalogWords) {
    if (word.key != pictureKey) continue;
    names.emplace_back(word.language, agreeing(word.text, catalogText(word.language, key)) + number);
  }
  return names;
}

}  // namespace chainfall::cli
