find_package(GTest REQUIRED)
include(GoogleTest)

# chainfall_test(FOLDER DEPENDENCY...): one GoogleTest program, FOLDER_test, from the folder's *_test.cpp files.
function(chainfall_test folder)
  file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
  add_executable(${folder}_test ${sources})
  target_include_directories(${folder}_test PRIVATE "${PROJECT_SOURCE_DIR}/tests")
  # Relative, so that the compiler cache serves every checkout. The programs run from the top of the checkout.
  target_compile_definitions(${folder}_test PRIVATE "CHAINFALL_ROOT=\".\"")
  target_link_libraries(${folder}_test PRIVATE GTest::gtest_main ${ARGN})
  gtest_discover_tests(${folder}_test DISCOVERY_TIMEOUT 60 WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
endfunction()

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(folder IN LISTS folders)
  cmake_path(GET folder PARENT_PATH folder)
  add_subdirectory("${folder}")
endforeach()
