chainfall_test(twenty48 twenty48 bots)

find_package(benchmark QUIET)
if(benchmark_FOUND)
  add_executable(twenty48_benchmark EXCLUDE_FROM_ALL benchmark.cpp)
  target_link_libraries(twenty48_benchmark PRIVATE bots benchmark::benchmark)
endif()
