#include "chain/formats/pack.h"

#include <algorithm>

#include "chain/formats/export.h"
#include "chain/formats/ids.h"
#include "chain/formats/labels.h"
#include "chain/formats/problem_kinds.h"
#include "chain/formats/sharing_kinds.h"
#include "chain/formats/upgrade.h"
#include "json/fields.h"
#include "json/text.h"

namespace chainfall::chain {
namespace {

// Once a pack has this many problems, each further level lists only its first few.
constexpr std::size_t kPackProblems = 1000;
constexpr int kFewProblems = 2;

// Gives the highest of their versions.
int readLevels(Fields& fields, std::vector<LevelReading>& levels, Audience audience) {
  const Value list = fields.take("levels");
  if (!fields.isList("levels", list, "[{...}, {...}]")) return 1;
  if (const int count = list.size(); count > kMaxPackLevels) {
    fields.report().add("level-count"_code, "$.levels", {{"count", count}, {"max", kMaxPackLevels}});
  }
  Json json = Json::array();
  std::size_t problems = 0;
  int version = 1;
  for (const Value item : list.items()) {
    if (levels.size() == kMaxPackLevels) {
      json.push_back(item.kept());
      continue;
    }
    const int mostProblems = problems < kPackProblems ? kMostProblems : kFewProblems;
    const LevelReading& level = levels.emplace_back(readLevelIn(item.json(), mostProblems, fields.version(), audience));
    problems += level.problems.size();
    version = std::max(version, level.version);
    json.push_back(level.draft.empty() ? item.kept() : verbatim(level.draft));
  }
  fields.put("levels", std::move(json));
  return version;
}

// A level that was copied in a text editor has its original's id, and must not have its stars.
std::vector<std::string> distinctIds(const std::vector<LevelReading>& levels, Report& report) {
  std::vector<std::string> ids;
  for (const LevelReading& level : levels) {
    std::string id = level.draft.empty() ? "" : idOf(level.draft);
    if (const auto first = std::ranges::find(ids, id); !id.empty() && first != ids.end()) {
      report.add("duplicate-id"_sharing, itemPath("$.levels", static_cast<int>(ids.size())) + ".id",
                 {{"value", quote(id)}, {"first", first - ids.begin() + 1}});
      id.clear();
    }
    ids.push_back(std::move(id));
  }
  return ids;
}

// Other programs' files have a key such as "moves" now and then, among many of their own.
bool isForeign(Value level) {
  constexpr std::string_view kRequired[] = {"moves", "goals", "board"};
  constexpr std::string_view kCommon[] = {"version", "name", "colors", "stars"};
  int required = 0;
  int others = 0;
  for (const Member& member : level.members()) {
    const std::string key = folded(member.key);
    if (std::ranges::count(kRequired, key) > 0) {
      ++required;
    } else if (std::ranges::count(kCommon, key) == 0) {
      ++others;
    }
  }
  return !level.isObject() || (required < 2 && others > 2 * required);
}

// Also a pack none of whose levels is one.
bool isForeignFile(const Json& file) {
  if (!isPack(file)) return isForeign(Value(file));
  const std::vector<Value> levels = Value(file)["levels"].items();
  return !levels.empty() && std::ranges::all_of(levels, isForeign);
}

FileReading unreadable(Problems problems) { return {.problems = std::move(problems)}; }

FileReading readPack(const Json& pack, Audience audience = Audience::Designer) {
  FileReading file{.kind = FileReading::Kind::Pack};
  Report report(kMostProblems);
  Fields fields(Value(pack), "$", report);
  if (audience == Audience::Player) fields.dropUnknownKeys();
  fields.readVersion(1, kPackVersion);
  if (audience == Audience::Designer && isId(fields.peek("id"))) fields.put("id", fields.take("id").kept());
  const int labels = readLabels(fields).version;
  const int version = std::max(labels, readLevels(fields, file.levels, audience));
  file.ids = distinctIds(file.levels, report);
  fields.putVersion(std::min(version, fields.version()));
  Json json = fields.finish();
  for (const auto& [from, to] : upgrade(json, version)) {
    report.add("key-renamed"_code, keyPath("$", from),
               {{"version", version}, {"value", shownText(from)}, {"renamed", shownText(to)}});
  }
  file.packDraft = jsonText(json);
  checkExportSize(file.packDraft, report);
  file.problems = report.finish();
  return file;
}

}  // namespace

Problems FileReading::allProblems() const {
  Problems all = problems;
  for (int index = 0; index < static_cast<int>(levels.size()); ++index) {
    addProblemsAt(all, kind == Kind::Pack ? itemPath("$.levels", index) : "$", levels[index].problems);
  }
  return all;
}

FileReading readFile(std::string_view bytes, Audience audience) {
  if (bytes.starts_with("PK\3\4")) return unreadable(oneProblem("foreign:zip"_sharing));
  Reading<Json> document = readDocument(bytes);
  if (!document.value) return unreadable(std::move(document.problems));
  const std::string_view kind = Value(*document.value)["kind"].text();
  if (kind == kBackupKind) return unreadable(oneProblem("foreign:backup"_sharing));
  if (kind == kAttemptsKind) return unreadable(oneProblem("foreign:attempts"_sharing));

  if (document.value->is_object() && isForeignFile(*document.value)) return unreadable(oneProblem("foreign"_sharing));
  if (isPack(*document.value)) return readPack(*document.value, audience);
  LevelReading level = readLevelIn(*document.value, kMostProblems, 1, audience);
  if (level.draft.empty()) return unreadable(std::move(level.problems));
  return {.kind = FileReading::Kind::Level, .levels = {std::move(level)}};
}

std::string rewriteLevel(const FileReading& file, std::size_t index, const Level& rules) {
  const std::string& before = file.levels[index].draft;
  const std::string after = writeLevel(rules, before).draft;
  const auto first = std::ranges::find(file.levels, before, &LevelReading::draft);
  const bool losesIdentity =
      file.kind == FileReading::Kind::Pack && after != before && idOf(before).empty() && &*first == &file.levels[index];
  return losesIdentity ? withId(after, checksumId(before)) : after;
}

FileReading writePack(const std::vector<std::string>& levels, std::string_view like) {
  Json pack = reread(like);
  pack["levels"] = Json::array();
  for (const std::string& level : levels) pack["levels"].push_back(reread(level));
  return readPack(pack);
}

std::string formatFile(const FileReading& file) {
  if (file.kind == FileReading::Kind::Unreadable) return {};
  if (file.kind == FileReading::Kind::Level) return formatLevel(file.levels.front().draft);
  return exportText(file.packDraft, Exported::Pack);
}

}  // namespace chainfall::chain
