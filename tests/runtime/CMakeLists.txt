# This needs no Qt, so that it can be built wholly under a sanitizer: see scripts/sanitize.
add_executable(navkiln_threads threads.cpp)
target_include_directories(navkiln_threads PRIVATE "${PROJECT_SOURCE_DIR}")
find_package(Threads REQUIRED)
target_link_libraries(navkiln_threads PRIVATE Navkiln::runtime Threads::Threads)
add_test(NAME runtime_threads COMMAND navkiln_threads "${PROJECT_SOURCE_DIR}/tests/fixtures/format-1.nav")
