if(NAVKILN_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

navkiln_folder(base)
navkiln_folder(grid USES navkiln_base)
navkiln_folder(search USES navkiln_grid)
add_subdirectory(runtime)
if(NAVKILN_RUNTIME_ONLY)
    return()
endif()

navkiln_folder(level USES navkiln_grid)
navkiln_folder(bake USES navkiln_level navkiln_search PkgConfig::zstd PkgConfig::xxhash Threads::Threads)
navkiln_folder(crowd USES navkiln_search)
navkiln_folder(playtest USES navkiln_bake navkiln_crowd)
navkiln_folder(check USES navkiln_bake)
navkiln_folder(formats USES navkiln_bake navkiln_runtime yaml-cpp::yaml-cpp ZLIB::ZLIB Qt6::Core Qt6::Gui
    PRECOMPILE <QFileInfo> <QDir> <QString> <yaml-cpp/yaml.h>)
