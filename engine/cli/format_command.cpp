#include "cli/format_command.h"

#include "chain/formats/pack.h"
#include "cli/console.h"
#include "cli/input.h"

namespace chainfall::cli {

int runFormat(const FormatOptions& options) {
  const auto [file, status] = loadFile(options.file);
  if (file) printDocument(chain::formatFile(*file));
  return status;
}

}  // namespace chainfall::cli
