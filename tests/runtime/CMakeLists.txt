# These need no Qt, so that they also run on other platforms and wholly under a sanitizer.
set(fixtures "${PROJECT_SOURCE_DIR}/tests/fixtures")

add_executable(navkiln_golden golden.cpp)
set_target_properties(navkiln_golden PROPERTIES CXX_STANDARD 11)
add_test(NAME runtime_golden COMMAND navkiln_golden "${fixtures}/format-1-prepared.nav")
# On Windows this also tries the DLL, which the bindings load.
target_link_libraries(navkiln_golden PRIVATE Navkiln::runtime$<$<PLATFORM_ID:Windows>:_shared>)

if(NOT CMAKE_CXX_COMPILER_TARGET MATCHES "wasm32-wasi")
    add_executable(navkiln_threads threads.cpp)
    target_include_directories(navkiln_threads PRIVATE "${PROJECT_SOURCE_DIR}")
    find_package(Threads REQUIRED)
    target_link_libraries(navkiln_threads PRIVATE Navkiln::runtime Threads::Threads)
    add_test(NAME runtime_threads COMMAND navkiln_threads "${fixtures}/format-1.nav")
endif()

if(MINGW)
    target_link_options(navkiln_golden PRIVATE -static)
    target_link_options(navkiln_threads PRIVATE -static)
endif()
