if(EMSCRIPTEN)
  return()
endif()

find_package(CLI11 2.1 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
set(locales "${PROJECT_SOURCE_DIR}/web/locales")
set(words "${CMAKE_CURRENT_BINARY_DIR}/words/catalog_words.inc")
file(GLOB catalogs CONFIGURE_DEPENDS "${locales}/*.po")
set(write_words "${CMAKE_COMMAND}" "-DLOCALES=${locales}" "-DOUTPUT=${words}" -P
                "${CMAKE_CURRENT_SOURCE_DIR}/catalog_words.cmake")
# Now too, for the linters, which build nothing.
execute_process(COMMAND ${write_words})
add_custom_command(OUTPUT "${words}" COMMAND ${write_words} DEPENDS ${catalogs} catalog_words.cmake VERBATIM)

add_executable(chainfall ${sources} "${words}")
target_include_directories(chainfall PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/words")
set_target_properties(chainfall PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
chainfall_own_headers(chainfall PRIVATE)
target_link_libraries(chainfall PRIVATE chain_formats chain_design chain_review chain_riddles twenty48_formats twenty48_learned
                                        CLI11::CLI11)
# Reading arguments and printing need no speed, and optimising them would be most of this program's build time.
target_compile_options(chainfall PRIVATE $<$<CONFIG:Release>:-O1>)
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0
                            COMPILE_DEFINITIONS "CHAINFALL_VERSION=\"${PROJECT_VERSION}\"")

install(TARGETS chainfall)
