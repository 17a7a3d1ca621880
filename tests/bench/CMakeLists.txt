find_package(benchmark QUIET)
find_package(Boost QUIET CONFIG COMPONENTS graph)
pkg_check_modules(tcod QUIET IMPORTED_TARGET libtcod)
if(NOT benchmark_FOUND OR NOT Boost_FOUND OR NOT tcod_FOUND)
    message(STATUS "Google Benchmark, Boost.Graph or libtcod was not found, so navkiln_bench is not built")
    return()
endif()

navkiln_sources(sources "${CMAKE_CURRENT_SOURCE_DIR}")
add_executable(navkiln_bench ${sources})
target_link_libraries(navkiln_bench PRIVATE navkiln_editor navkiln_resources benchmark::benchmark Boost::headers PkgConfig::tcod)
target_compile_definitions(navkiln_bench PRIVATE BOOST_ALLOW_DEPRECATED_HEADERS)
add_dependencies(navkiln_bench navkiln)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC 12 sees writes out of bounds, which cannot happen, where Boost.Graph resizes a vector.
    set_source_files_properties(peers.cpp PROPERTIES COMPILE_OPTIONS -Wno-array-bounds)
endif()
# Google Benchmark's macros use __COUNTER__, of which clang-tidy warns.
target_compile_options(navkiln_bench PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-Wno-c2y-extensions>)
