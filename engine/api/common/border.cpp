#include "api/common/border.h"

#include <cstdlib>

void* cf_alloc(std::uint32_t size) { return std::malloc(size); }

void cf_free(void* memory) { std::free(memory); }

namespace chainfall::api {

const char* answer(std::string json) {
  static std::string latest;
  latest = std::move(json);
  return latest.c_str();
}

}  // namespace chainfall::api
