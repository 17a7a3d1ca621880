set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
get_property(NAVKILN_HAS_SHARED_LIBRARIES GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
set(CMAKE_POSITION_INDEPENDENT_CODE ${NAVKILN_HAS_SHARED_LIBRARIES})
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

add_compile_definitions($<$<OR:$<CONFIG:Debug>,$<BOOL:${NAVKILN_ASSERTIONS}>>:NAVKILN_ASSERTIONS>)

if(MSVC)
    add_compile_options(/W4 /utf-8 /permissive- /bigobj /Zc:preprocessor)
    add_compile_definitions(NOMINMAX _CRT_SECURE_NO_WARNINGS)
else()
    # Fused multiply-adds round differently, and a bake must be the same bytes on every processor.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -ffp-contract=off)
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()

if(NAVKILN_RUNTIME_ONLY)
    # They save little here, and would leave over 100 MB in a game's build folder.
    set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)
    if(NOT MSVC)
        # With no build type the compiler would not optimise at all.
        add_compile_options($<$<STREQUAL:$<CONFIG>,>:-O2>)
    endif()
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 reports overlaps that cannot happen in `"text" + std::string` (GCC bug 105329).
    add_compile_options(-Wno-restrict)
endif()

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND PROJECT_IS_TOP_LEVEL AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # These settings let precompiled headers be cached, and let two clones share their results.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        "${CMAKE_COMMAND}" -E env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" CCACHE_INODECACHE=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime "${CCACHE_PROGRAM}")
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
        add_compile_options(-fpch-preprocess)
    endif()
endif()
