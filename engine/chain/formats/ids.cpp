#include "chain/formats/ids.h"

#include <algorithm>

#include "json/document.h"
#include "json/text.h"

namespace chainfall::chain {
namespace {

bool isIdMember(const Member& member) { return folded(member.key) == "id" && isId(member.value); }

}  // namespace

bool isId(Value value) {
  const std::string_view text = value.text();
  return !text.empty() && text.size() <= kMaxIdLength && std::ranges::all_of(text, [](char letter) {
    return ((letter | 32) >= 'a' && (letter | 32) <= 'z') || (letter >= '0' && letter <= '9') || letter == '-' ||
           letter == '_';
  });
}

std::string idOf(std::string_view json) {
  const Json object = reread(json);
  const std::vector<Member> members = Value(object).members();
  const auto member = std::ranges::find_if(members, isIdMember);
  return member == members.end() ? "" : std::string(member->value.text());
}

std::string withoutId(std::string_view json) {
  const Json object = reread(json);
  Json rest = Json::object();
  for (const Member& member : Value(object).members()) {
    if (!isIdMember(member)) appendMember(rest, member.key, member.value.kept());
  }
  return jsonText(rest);
}

std::string withId(std::string_view json, std::string_view id) {
  const Json object = reread(json);
  Json named = Json::object();
  for (const auto& [key, value] : Value(object).members()) {
    std::string written(key);
    while (folded(key) == "id" && Value(object)[written].exists()) written.insert(0, 1, '_');
    appendMember(named, written, value.kept());
  }
  appendMember(named, "id", id);
  return jsonText(named);
}

// FNV-1a over UTF-16, as the pages have it.
std::string checksumId(std::string_view json) {
  std::uint32_t hash = 0x811c'9dc5;
  const auto add = [&](char32_t unit) { hash = (hash ^ unit) * 0x0100'0193; };
  while (!json.empty()) {
    const char32_t character = takeCharacter(json);
    if (character > 0xffff) add(0xd7c0 + (character >> 10));
    add(character > 0xffff ? 0xdc00 + (character & 0x3ff) : character);
  }
  return "sum-" + folded(hexText(hash, 1));
}

}  // namespace chainfall::chain
