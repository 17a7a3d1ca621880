# These need no Qt, so that they can be built wholly under a sanitizer: see scripts/sanitize.
add_executable(navkiln_threads threads.cpp)
target_include_directories(navkiln_threads PRIVATE "${PROJECT_SOURCE_DIR}")
find_package(Threads REQUIRED)
target_link_libraries(navkiln_threads PRIVATE Navkiln::runtime Threads::Threads)
add_test(NAME runtime_threads COMMAND navkiln_threads "${PROJECT_SOURCE_DIR}/tests/fixtures/format-1.nav")

add_executable(navkiln_golden golden.cpp)
target_link_libraries(navkiln_golden PRIVATE Navkiln::runtime)
set_target_properties(navkiln_golden PROPERTIES CXX_STANDARD 11)
add_test(NAME runtime_golden COMMAND navkiln_golden "${PROJECT_SOURCE_DIR}/tests/fixtures/format-1-prepared.nav")
