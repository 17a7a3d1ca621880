add_subdirectory(runtime)
if(NAVKILN_RUNTIME_ONLY)
    return()
endif()

# Makes one test program from every source in the folders, and one CTest entry for each *_test.cpp among them.
function(navkiln_test_program name)
    cmake_parse_arguments(arg "" "" "FOLDERS;USES;PRECOMPILE" ${ARGN})
    navkiln_sources(sources support ${arg_FOLDERS})
    add_executable(${name} ${sources})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(${name} PRIVATE ${arg_USES} navkiln_resources Qt6::Test)
    target_precompile_headers(${name} PRIVATE ${NAVKILN_STD_HEADERS} <QTest> <QTemporaryDir> <random> ${arg_PRECOMPILE})
    target_compile_definitions(${name} PRIVATE QT_FORCE_ASSERTS NAVKILN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    # Test code compiles three times as fast unoptimised; the libraries under test stay optimised.
    target_compile_options(${name} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM suite)
        add_test(NAME ${suite} COMMAND ${name} ${suite})
        set_tests_properties(${suite} PROPERTIES LABELS ${name})
    endforeach()
endfunction()

navkiln_test_program(core_tests FOLDERS core cli USES navkiln_check navkiln_playtest navkiln_formats)
add_dependencies(core_tests navkiln) # Its suites run it. package_test needs all to have been built.
navkiln_test_program(editor_tests FOLDERS render editor USES navkiln_editor PRECOMPILE ${NAVKILN_WIDGET_HEADERS})
add_dependencies(editor_tests navkiln navkiln-editor)

add_test(NAME bindings_cover_header COMMAND python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/runtime/bindings_cover_header.py")

add_subdirectory(fuzz)
add_subdirectory(bench)
