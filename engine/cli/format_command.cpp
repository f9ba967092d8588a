#include "cli/format_command.h"

#include "cli/console.h"
#include "formats/pack.h"

namespace chainfall::cli {

int runFormat(const FormatOptions& options) {
  const formats::Reading<std::string> bytes = readBytes(options.file);
  printProblems(stderr, options.file, bytes.problems);
  if (!bytes.value) return kBadCall;
  const formats::FileReading file = formats::readFile(*bytes.value);
  const formats::Problems problems = file.allProblems();
  printProblems(stderr, options.file, problems);
  if (formats::hasErrors(problems)) return kBadInput;
  std::fputs(formats::formatFile(file).c_str(), stdout);
  return kSuccess;
}

}  // namespace chainfall::cli
