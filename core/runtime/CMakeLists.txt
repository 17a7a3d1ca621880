# The runtime is the grid, search and crowd code under a C interface, in one library that needs only the standard one.
# The folders are named so that no search for sources goes through bindings/, which holds installed packages.
navkiln_sources(sources calls file include live)
file(GLOB interface CONFIGURE_DEPENDS *.cpp *.h)
add_library(navkiln_runtime_objects OBJECT ${sources} ${interface})
target_link_libraries(navkiln_runtime_objects PRIVATE navkiln_crowd)
target_compile_definitions(navkiln_runtime_objects PRIVATE NAVKILN_EXPORTS NAVKILN_VERSION="${PROJECT_VERSION}")

# What a C program must add to link C++ code.
set(cxx_libraries ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER cxx_libraries INCLUDE REGEX "^(stdc\\+\\+|c\\+\\+|c\\+\\+abi|m)$")
list(REMOVE_DUPLICATES cxx_libraries)
set(NAVKILN_CXX_LIBRARIES ${cxx_libraries} CACHE INTERNAL "")

function(navkiln_runtime_library name kind)
    add_library(navkiln_${name} ${kind}
        $<TARGET_OBJECTS:navkiln_base> $<TARGET_OBJECTS:navkiln_grid> $<TARGET_OBJECTS:navkiln_search>
        $<TARGET_OBJECTS:navkiln_crowd> $<TARGET_OBJECTS:navkiln_runtime_objects>)
    add_library(Navkiln::${name} ALIAS navkiln_${name})
    add_dependencies(navkiln_${name} navkiln_crowd)
    set_target_properties(navkiln_${name} PROPERTIES EXPORT_NAME ${name} OUTPUT_NAME navkiln-runtime LINKER_LANGUAGE CXX)
    target_include_directories(navkiln_${name} INTERFACE
        $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)
endfunction()

navkiln_runtime_library(runtime STATIC)
target_link_libraries(navkiln_runtime INTERFACE ${cxx_libraries})
set(NAVKILN_RUNTIME_TARGETS navkiln_runtime CACHE INTERNAL "")

if(NAVKILN_HAS_SHARED_LIBRARIES)
    navkiln_runtime_library(runtime_shared SHARED)
    set(NAVKILN_RUNTIME_TARGETS navkiln_runtime navkiln_runtime_shared CACHE INTERNAL "")
    set_target_properties(navkiln_runtime_shared PROPERTIES VERSION 1.0.0 SOVERSION 1)
    if(LINUX)
        # The standard library's templates would otherwise be exported too.
        target_link_options(navkiln_runtime_shared PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
    elseif(WIN32)
        # Its import library would otherwise have the name of the static one.
        set_target_properties(navkiln_runtime_shared PROPERTIES PREFIX "" ARCHIVE_OUTPUT_NAME navkiln-runtime-dll)
        target_link_options(navkiln_runtime_shared PRIVATE $<$<BOOL:${MINGW}>:-static> $<$<AND:$<BOOL:${MINGW}>,$<CONFIG:Release>>:-s>)
    endif()
endif()

if(CMAKE_CXX_COMPILER_TARGET MATCHES "wasm32-wasi")
    # A module with no main, for the TypeScript binding. It exports the functions of runtime.h.
    add_executable(navkiln_wasm $<TARGET_OBJECTS:navkiln_runtime_objects>)
    target_link_libraries(navkiln_wasm PRIVATE navkiln_crowd)
    # A browser must download it. The hot loops are in the other folders.
    target_compile_options(navkiln_runtime_objects PRIVATE -Os)
    set_target_properties(navkiln_wasm PROPERTIES OUTPUT_NAME navkiln LINKER_LANGUAGE CXX)
    file(READ include/navkiln/runtime.h header)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS include/navkiln/runtime.h)
    string(REGEX MATCHALL "navkiln_[a-z_]+\\(" functions "${header}")
    list(REMOVE_ITEM functions "navkiln_open_file(") # It is given no files, and C's streams are large.
    list(TRANSFORM functions REPLACE "(.+)\\(" "LINKER:--export=\\1")
    target_link_options(navkiln_wasm PRIVATE -mexec-model=reactor ${functions}
        "LINKER:--export=malloc,--export=free,--export-table,--growable-table,--strip-all,--compress-relocations")
endif()
