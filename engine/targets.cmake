# Settings that every target shares, and the one way to declare a folder's library.

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER "${CCACHE}")
endif()

add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers)

if(CHAINFALL_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer -UNDEBUG)
  add_link_options(-fsanitize=address,undefined)
endif()

if(EMSCRIPTEN)
  # Nothing in the engine throws, so the browser builds carry no unwinding code.
  add_compile_options(-fno-exceptions -fno-rtti -flto)
  add_link_options(-fno-exceptions -flto)
  # em++ must see nlohmann/json alone, not the host's other headers beside it.
  find_path(NLOHMANN_JSON_ROOT nlohmann/json.hpp PATHS /usr/include /usr/local/include /opt/homebrew/include
            NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/include")
  file(CREATE_LINK "${NLOHMANN_JSON_ROOT}/nlohmann" "${PROJECT_BINARY_DIR}/include/nlohmann" SYMBOLIC)
  add_library(nlohmann_json::nlohmann_json INTERFACE IMPORTED)
  target_include_directories(nlohmann_json::nlohmann_json INTERFACE "${PROJECT_BINARY_DIR}/include")
  target_compile_definitions(nlohmann_json::nlohmann_json INTERFACE JSON_NO_IO)
else()
  find_package(nlohmann_json 3.10 REQUIRED)
endif()

# chainfall_library(NAME DEPENDENCY...): the folder's sources, included as "NAME/file.h".
function(chainfall_library name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC "${PROJECT_SOURCE_DIR}/engine")
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()
