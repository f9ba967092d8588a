#include "api/core/packs.h"

#include "api/core/levels.h"
#include "formats/fields.h"
#include "formats/pack.h"

using namespace chainfall;
using formats::Json;

namespace {

std::string withoutLevels(formats::Value pack) {
  std::string json = "{";
  for (const formats::Member& member : pack.members()) {
    formats::appendMember(json, member.key.text(), member.key.text() == "levels" ? "[]" : member.value.json());
  }
  return json += '}';
}

}  // namespace

const char* cf_read_file(const char* bytes, std::uint32_t size) {
  constexpr std::string_view kKinds[] = {"unreadable", "level", "pack"};
  const formats::FileReading file = formats::readFile({bytes, size});
  Json levels = Json::array();
  for (const formats::LevelReading& level : file.levels) levels.push_back(api::formattedJson(level));
  Json json;
  json["kind"] = kKinds[static_cast<int>(file.kind)];
  json["problems"] = formats::problemsJson(file.problems);
  json["pack"] = file.packDraft.empty() ? Json() : Json(withoutLevels(formats::Value(file.packDraft)));
  json["levels"] = std::move(levels);
  return api::answerJson(json);
}

const char* cf_format_pack(const char* bytes, std::uint32_t size) {
  const formats::FileReading file = formats::readFile({bytes, size});
  return api::answerJson(api::formattedJson(file.allProblems(), formats::formatFile(file)));
}
