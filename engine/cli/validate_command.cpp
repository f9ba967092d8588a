#include "cli/validate_command.h"

#include <algorithm>

#include "cli/console.h"
#include "formats/json.h"
#include "formats/pack.h"

namespace chainfall::cli {
namespace {

int validateFile(const std::string& path, bool asJson) {
  const formats::Reading<std::string> bytes = readBytes(path);
  const formats::Problems problems = bytes.value ? formats::readFile(*bytes.value).allProblems() : bytes.problems;
  if (asJson) {
    formats::Json line;
    line["file"] = path;
    line["problems"] = formats::problemsJson(problems);
    printLine(formats::spaced(formats::jsonText(line)));
  }
  if (!bytes.value) {
    printProblems(stderr, path, problems);
    return kBadCall;
  }
  const bool bad = formats::hasErrors(problems);
  if (!asJson) {
    // The list is this command's output; the failure is its error.
    printProblems(stdout, path, problems);
    if (bad) {
      printError(path + " has errors");
    } else {
      printLine(path + (problems.empty() ? ": ok" : ": ok, with warnings"));
    }
  }
  return bad ? kBadInput : kSuccess;
}

}  // namespace

int runValidate(const ValidateOptions& options) {
  int status = kSuccess;
  for (const std::string& path : options.files) status = std::max(status, validateFile(path, options.json));
  return status;
}

}  // namespace chainfall::cli
