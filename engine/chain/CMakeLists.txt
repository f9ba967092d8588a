chainfall_library(chain_rules FOLDER rules base)
chainfall_library(chain_formats FOLDER formats SMALL chain_rules json)
chainfall_library(chain_bots FOLDER bots chain_rules)
chainfall_library(chain_design FOLDER design SMALL chain_bots)
chainfall_library(chain_riddles FOLDER riddles chain_bots)
chainfall_library(chain_review FOLDER review SMALL chain_riddles)
chainfall_library(chain_view FOLDER view SMALL chain_rules scene)

# It runs once for a level and never in a move, so the first download has it built for size.
if(EMSCRIPTEN)
  set_source_files_properties(rules/prospects.cpp PROPERTIES COMPILE_OPTIONS -Oz)
endif()

# A level's theme is one of the campaign's episodes.
file(GLOB episodes CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/../../levels" "../../levels/[0-9]*-*")
list(TRANSFORM episodes REPLACE "^[0-9]+-(.*)$" "\"\\1\"")
list(JOIN episodes , episodes)
target_compile_definitions(chain_formats PRIVATE "CHAINFALL_THEMES=${episodes}")

# Counting cells is a library call without it. x86-64 processors have had the instruction since 2008.
if(NOT EMSCRIPTEN AND CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
  target_compile_options(chain_rules PUBLIC -mpopcnt)
  # GCC would copy each Move with `rep movs`, whose start alone takes longer than a call of memcpy.
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND NOT CHAINFALL_SANITIZE)
    target_compile_options(chain_bots PRIVATE -mstringop-strategy=libcall)
  endif()
endif()

if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  target_link_libraries(chain_bots PUBLIC Threads::Threads)
endif()

# In a unity build GCC takes a coroutine's frame for a type in a header, and warns of the file's own types in it.
target_compile_options(chain_design PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
