add_library(base INTERFACE)
target_include_directories(base INTERFACE "${PROJECT_SOURCE_DIR}/engine")
