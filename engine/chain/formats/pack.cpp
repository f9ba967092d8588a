#include "chain/formats/pack.h"

#include "chain/formats/export.h"
#include "chain/formats/labels.h"
#include "chain/formats/problem_kinds.h"
#include "chain/formats/upgrade.h"
#include "json/fields.h"

namespace chainfall::chain {
namespace {

// Once a pack has this many problems, each further level lists only its first few.
constexpr std::size_t kPackProblems = 1000;
constexpr int kFewProblems = 2;

// Gives the highest of their versions.
int readLevels(Fields& fields, std::vector<LevelReading>& levels) {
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
    const LevelReading& level = levels.emplace_back(readLevelIn(item.json(), mostProblems, fields.version()));
    problems += level.problems.size();
    version = std::max(version, level.version);
    json.push_back(level.draft.empty() ? item.kept() : verbatim(level.draft));
  }
  fields.put("levels", std::move(json));
  return version;
}

FileReading readPack(const Json& pack) {
  FileReading file{.kind = FileReading::Kind::Pack};
  Report report(kMostProblems);
  Fields fields(Value(pack), "$", report);
  fields.readVersion(1, kPackVersion);
  const int labels = readLabels(fields).version;
  const int version = std::max(labels, readLevels(fields, file.levels));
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

FileReading readFile(std::string_view bytes) {
  Reading<Json> document = readDocument(bytes);
  if (!document.value) return {.problems = std::move(document.problems)};
  if (isPack(*document.value)) return readPack(*document.value);

  FileReading file;
  if (LevelReading level = readLevelIn(*document.value); level.draft.empty()) {
    file.problems = std::move(level.problems);
  } else {
    file.kind = FileReading::Kind::Level;
    file.levels.push_back(std::move(level));
  }
  return file;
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
