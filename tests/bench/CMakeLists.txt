find_package(benchmark QUIET)
if(NOT benchmark_FOUND)
    message(STATUS "Google Benchmark was not found, so navkiln_bench is not built")
    return()
endif()

navkiln_sources(sources "${CMAKE_CURRENT_SOURCE_DIR}")
add_executable(navkiln_bench ${sources})
target_link_libraries(navkiln_bench PRIVATE navkiln_editor navkiln_resources benchmark::benchmark)
