chainfall_library(chain base)

# Counting cells is a library call without it. x86-64 processors have had the instruction since 2008.
if(NOT EMSCRIPTEN AND CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
  target_compile_options(chain PUBLIC -mpopcnt)
endif()
