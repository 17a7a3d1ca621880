# The `lint` preset's configuration, which is never compiled: it gives clang-tidy one unit for each folder.

# Only moc runs here. If tests still waited for the programs that they run, so would their moc, and all would compile.
function(add_dependencies)
endfunction()

function(navkiln_unite_folders directory)
    get_directory_property(targets DIRECTORY "${directory}" BUILDSYSTEM_TARGETS)
    foreach(target IN LISTS targets)
        set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
        get_target_property(sources ${target} SOURCES)
        list(FILTER sources INCLUDE REGEX "\\.cpp$")
        foreach(source IN LISTS sources)
            cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY "${directory}" NORMALIZE)
            cmake_path(IS_PREFIX PROJECT_BINARY_DIR "${source}" generated)
            if(NOT generated)
                cmake_path(GET source PARENT_PATH folder)
                cmake_path(RELATIVE_PATH folder BASE_DIRECTORY "${PROJECT_SOURCE_DIR}")
                string(MAKE_C_IDENTIFIER "${folder}" group)
                set_source_files_properties("${source}" TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${group})
            endif()
        endforeach()
    endforeach()

    get_directory_property(children DIRECTORY "${directory}" SUBDIRECTORIES)
    foreach(child IN LISTS children)
        navkiln_unite_folders("${child}")
    endforeach()
endfunction()

cmake_language(DEFER CALL navkiln_unite_folders "${PROJECT_SOURCE_DIR}")
