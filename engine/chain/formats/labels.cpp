#include "chain/formats/labels.h"

#include <algorithm>

#include "chain/formats/ids.h"
#include "chain/formats/problem_kinds.h"
#include "json/text.h"

namespace chainfall::chain {
namespace {

// A key that holds one text, or one for each language.
struct Wording {
  std::string_view key;
  int mostLength;
  Code notText;
  Code tooLong;
  std::string_view example;
};

constexpr Wording kName{"name", kMaxNameLength, "bad-name"_code, "name-too-long"_code,
                        R"({"en": "Thin ice", "ru": "Тонкий лёд"})"};
constexpr Wording kTip{"tip", kMaxTipLength, "bad-tip"_code, "tip-too-long"_code,
                       R"({"en": "Look down", "ru": "Смотрите вниз"})"};

// "de" or "pt-br"
bool isLanguageTag(std::string_view key) {
  constexpr std::size_t kMostLetters = 16;
  const std::size_t letters = std::min(key.find_first_not_of("abcdefghijklmnopqrstuvwxyz"), key.size());
  return letters == 2 && (key.size() == 2 || (key[2] == '-' && key.size() <= kMostLetters));
}

std::string_view readOneText(const Wording& wording, Value value, std::string_view path, Report& report) {
  if (!value.isText()) report.add(wording.notText, path, {{"value", value.shown()}, {"example", wording.example}});
  if (const int count = countCharacters(value.text()); count > wording.mostLength) {
    report.add(wording.tooLong, path, {{"value", value.shown()}, {"count", count}, {"max", wording.mostLength}});
  }
  return value.text();
}

std::string_view readWording(const Wording& wording, Value value, Fields& fields) {
  const std::string path = fields.pathOf(wording.key);
  if (!value.isObject()) {
    fields.put(wording.key, value.exists() ? value.kept() : Json(""));
    return value.exists() ? readOneText(wording, value, path, fields.report()) : "";
  }
  Fields languages(value, path, fields);
  std::string_view first;
  const auto readLanguage = [&](std::string_view tag) {
    const Value text = languages.take(tag);
    if (!text.exists()) return;
    languages.put(tag, text.kept());
    const std::string_view words = readOneText(wording, text, languages.pathOf(tag), fields.report());
    if (first.empty()) first = words;
  };
  // Any language is read. This order, and tags in lower case, are part of every released level's checksum.
  readLanguage("en");
  readLanguage("ru");
  for (const auto& entry : languages.keys()) {
    const std::string& tag = entry.first;
    if (tag != "en" && tag != "ru" && isLanguageTag(tag) && languages.peek(tag).isText()) readLanguage(tag);
  }
  fields.put(wording.key, languages.finish());
  return first;
}

void readTheme(Value value, Fields& fields) {
  const std::string theme = folded(value.text());
  if (std::ranges::find(themes(), theme) != themes().end()) return fields.put("theme", theme);
  fields.put("theme", value.kept());
  std::string allowed;
  for (const std::string_view known : themes()) (allowed += allowed.empty() ? "" : ", ") += known;
  fields.report().add(value.isText() ? "unknown-theme"_code : "bad-theme"_code, fields.pathOf("theme"),
                      {{"value", value.shown()}, {"allowed", allowed}});
}

}  // namespace

std::span<const std::string_view> themes() {
  static constexpr std::string_view kThemes[] = {CHAINFALL_THEMES};
  return kThemes;
}

Labels readLabels(Fields& fields) {
  // It keeps its place, so that a level which had such a key before keeps its checksum.
  if (isId(fields.peek("id"))) fields.allow("id");
  Labels labels{std::string(readWording(kName, fields.take("name"), fields))};
  const Value theme = fields.take("theme", kThemeVersion);
  if (theme.exists()) readTheme(theme, fields);
  const Value tip = fields.take("tip", kThemeVersion);
  if (tip.exists()) readWording(kTip, tip, fields);
  if (theme.exists() || tip.exists()) labels.version = kThemeVersion;
  return labels;
}

}  // namespace chainfall::chain
