#include "api/core/packs.h"

#include "api/core/levels.h"
#include "chain/formats/ids.h"
#include "chain/formats/link.h"
#include "chain/formats/pack.h"
#include "chain/formats/packed_link.h"
#include "json/syntax.h"
#include "json/text.h"

using namespace chainfall;

namespace {

// A backup holds any number of packs and games, each some levels deep.
constexpr Limits kBackupLimits{.bytes = std::size_t{256} * 1024 * 1024, .depth = 2 * Limits{}.depth};

Json fileJson(std::string_view kind, const Problems& problems = {}) {
  Json json;
  json["kind"] = kind;
  json["problems"] = problemsJson(problems);
  json["levels"] = Json::array();
  return json;
}

Json packJson(chain::FileReading file) {
  Json json = fileJson("pack", file.problems);
  Json header = reread(file.packDraft);
  header["levels"] = Json::array();
  json["id"] = api::textOrNull(chain::idOf(jsonText(header)));
  json["pack"] = chain::withoutId(jsonText(header));
  for (std::size_t index = 0; index < file.levels.size(); ++index) {
    chain::LevelReading& level = file.levels[index];
    if (!level.draft.empty()) level.draft = chain::withoutId(level.draft);
    json["levels"].push_back(api::formattedJson(level));
    json["levels"].back()["id"] = api::textOrNull(file.ids[index]);
  }
  return json;
}

// JSON that is cut off may have a link in its tip, and is still no link.
bool hasLink(std::string_view text) {
  return !startsAsJson(text) && (chain::readLink(text).kind != chain::Link::Kind::None ||
                                 chain::readPackedLink(text).kind != chain::PackedLink::Kind::None);
}

Json anyFileJson(std::string_view bytes) {
  const Reading<Outline> outline = readOutline(bytes, kBackupLimits);
  if (outline.value) {
    const std::string_view kind = Value(outline.value->top)["kind"].text();
    if (kind == chain::kAttemptsKind) return fileJson("attempts");
    if (kind == chain::kBackupKind) {
      Json json = fileJson("backup");
      json["backup"] = verbatim(outline.value->json);
      return json;
    }
  } else if (const Decoded decoded = decodeText(bytes); decoded.whole && hasLink(decoded.text)) {
    Json json = fileJson("link");
    json["link"] = decoded.text;
    return json;
  }
  chain::FileReading file = chain::readFile(bytes);
  if (file.kind == chain::FileReading::Kind::Pack) return packJson(std::move(file));
  // A backup that is cut off is not too large.
  const bool isDamaged = !outline.value && outline.problems.front().code.kind().code().starts_with("syntax");
  Json json = fileJson(file.levels.empty() ? "unreadable" : "level", isDamaged ? outline.problems : file.problems);
  for (const chain::LevelReading& level : file.levels) json["levels"].push_back(api::formattedJson(level));
  return json;
}

}  // namespace

const char* cf_read_file(const char* bytes, std::uint32_t size) { return api::answerJson(anyFileJson({bytes, size})); }

const char* cf_for_players(const char* bytes, std::uint32_t size) {
  const chain::FileReading file = chain::readFile({bytes, size}, chain::Audience::Player);
  if (file.kind == chain::FileReading::Kind::Unreadable) return api::answerJson({});
  return api::answer(file.kind == chain::FileReading::Kind::Pack ? file.packDraft : file.levels.front().draft);
}

const char* cf_format_pack(const char* bytes, std::uint32_t size) {
  const chain::FileReading file = chain::readFile({bytes, size});
  return api::answerJson(api::formattedJson(file.allProblems(), chain::formatFile(file)));
}
