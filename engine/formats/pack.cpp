#include "formats/pack.h"

#include "formats/fields.h"
#include "formats/layout.h"

namespace chainfall::formats {
namespace {

// Once a pack has this many problems, each further level lists only its first few.
constexpr std::size_t kPackProblems = 1000;
constexpr int kFewProblems = 2;

void readLevels(Fields& fields, std::vector<LevelReading>& levels) {
  const Value list = fields.take("levels");
  if (!fields.isList("levels", list, "[{...}, {...}]")) return;
  if (const int count = list.size(); count > kMaxPackLevels) {
    fields.report().add("level-count", "$.levels", {{"count", count}, {"max", kMaxPackLevels}});
  }
  std::string json = "[";
  std::size_t problems = 0;
  list.forEachItem([&](Value item) {
    if (levels.size() == kMaxPackLevels) return appendItem(json, item.json());
    levels.push_back(readLevel(item, problems < kPackProblems ? kMostProblems : kFewProblems));
    const LevelReading& level = levels.back();
    problems += level.problems.size();
    appendItem(json, level.draft.empty() ? item.json() : level.draft);
  });
  fields.put("levels", json += ']');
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
  Reading<std::string> document = readDocument(bytes);
  if (!document.value) return {.problems = std::move(document.problems)};
  const Value root(*document.value);

  FileReading file;
  if (isPack(root)) {
    Report report(kMostProblems);
    Fields fields(root, "$", report);
    readVersion(fields, kPackVersion);
    readName(fields);
    readLevels(fields, file.levels);
    file.kind = FileReading::Kind::Pack;
    file.packDraft = fields.finish();
    checkExportSize(file.packDraft, report);
    file.problems = report.finish();
  } else if (LevelReading level = readLevel(root); level.draft.empty()) {
    file.problems = std::move(level.problems);
  } else {
    file.kind = FileReading::Kind::Level;
    file.levels.push_back(std::move(level));
  }
  return file;
}

std::string formatFile(const FileReading& file) {
  if (file.kind == FileReading::Kind::Unreadable) return {};
  if (file.kind == FileReading::Kind::Level) return formatLevel(file.levels.front().draft);
  return layOut(Value(file.packDraft), Layout::Pack);
}

}  // namespace chainfall::formats
