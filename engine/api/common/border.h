#pragma once

#include <cstdint>
#include <string>

// How data crosses between the shell and the engine, in both WebAssembly modules.
//
// Text and files go in as a pointer and a size in bytes, in memory from cf_alloc. The caller frees it; the
// engine keeps no pointer. Answers come out as zero-terminated UTF-8 JSON, valid until the next call.

#define CF_EXPORT extern "C" __attribute__((used, visibility("default")))

// Null if there is no room.
CF_EXPORT void* cf_alloc(std::uint32_t size);
CF_EXPORT void cf_free(void* memory);

namespace chainfall::api {

// Keeps the text alive until the next answer.
const char* answer(std::string json);

}  // namespace chainfall::api
