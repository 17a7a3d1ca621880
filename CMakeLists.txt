cmake_minimum_required(VERSION 3.25)
project(Navkiln VERSION 0.1.0 DESCRIPTION "A level editor with navigation baking" LANGUAGES CXX)

include(cmake/Toolchain.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Folders.cmake)

option(NAVKILN_UNITY "Compile each folder as one unit" ON)
if(NAVKILN_UNITY)
    include(cmake/Unity.cmake)
endif()

add_subdirectory(core)
add_subdirectory(resources)
add_subdirectory(app)

option(NAVKILN_TESTS "Build the tests and benchmarks" ON)
if(NAVKILN_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
