#pragma once

#include <string>

#include "formats/document.h"
#include "formats/report.h"

namespace chainfall::formats {

enum class Layout { Level, Pack };

// The export of a canonical object: a key a line, and a line for each goal, row or level. Where that would be too
// large to read back, the object stays minified.
std::string layOut(Value object, Layout layout);

// Warns if even the minified export would be too large. Written-out defaults can push a file over the limit.
void checkExportSize(std::string_view json, Report& report);

}  // namespace chainfall::formats
