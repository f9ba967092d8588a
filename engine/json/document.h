#pragma once

#include <cstddef>
#include <string_view>

#include "json/json.h"
#include "json/value.h"

// JSON as people save it. A key given twice stays twice, and a fraction keeps its digits, as verbatim text.
namespace chainfall {

struct Limits {
  std::size_t bytes = std::size_t{1024} * 1024;
  int depth = 32;
};

// A file in UTF-8 or UTF-16, which may have comments and trailing commas, and may lie in a Markdown code block.
Reading<Json> readDocument(std::string_view bytes, Limits limits = {});

struct Outline {
  Json top;          // the outermost value, with the lists and objects in it left empty
  std::string json;  // the whole, as strict JSON
};

// The same reading, of a file that may be far too large for a tree.
Reading<Outline> readOutline(std::string_view bytes, Limits limits);

// Text that the engine wrote itself, and so is within the limits and sound.
Json reread(std::string_view json);

}  // namespace chainfall
