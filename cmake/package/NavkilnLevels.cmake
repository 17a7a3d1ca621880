# navkiln_add_levels(<target> LEVELS <file>... [OUTPUT_DIRECTORY <folder>] [STRICT] [OPTIONS <export option>...])
#
# Adds a target, built by default, that checks each level and bakes it into <folder>/<name>.nav. A level is done again
# only when it changes, and its own file is never written. An error, or with STRICT a warning, fails the build.
function(navkiln_add_levels target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "STRICT" "OUTPUT_DIRECTORY" "LEVELS;OPTIONS")
    if(arg_UNPARSED_ARGUMENTS OR NOT arg_LEVELS)
        message(FATAL_ERROR "navkiln_add_levels(${target}) takes LEVELS <file>...")
    endif()
    if(TARGET Navkiln::navkiln AND NOT CMAKE_CROSSCOMPILING)
        set(program Navkiln::navkiln)
    else()
        find_program(NAVKILN_PROGRAM navkiln REQUIRED)
        set(program "${NAVKILN_PROGRAM}")
    endif()
    get_filename_component(folder "${arg_OUTPUT_DIRECTORY}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")
    set(strict)
    if(arg_STRICT)
        set(strict --strict)
    endif()

    set(outputs)
    foreach(level IN LISTS arg_LEVELS)
        get_filename_component(level "${level}" ABSOLUTE)
        get_filename_component(name "${level}" NAME_WLE)
        set(output "${folder}/${name}.nav")
        if(output IN_LIST outputs)
            message(FATAL_ERROR "Two levels of ${target} would both become ${output}")
        endif()
        list(APPEND outputs "${output}")
        # The export bakes for itself, so the state of the level's own bake does not matter here.
        add_custom_command(OUTPUT "${output}"
            COMMAND "${program}" check "${level}" --ignore bake-stale --ignore bake-missing ${strict}
            COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}"
            COMMAND "${program}" export "${level}" -o "${output}" --force ${arg_OPTIONS}
            DEPENDS "${level}" "${program}" COMMENT "Checking and baking ${name}" VERBATIM)
    endforeach()
    add_custom_target(${target} ALL DEPENDS ${outputs})
endfunction()
