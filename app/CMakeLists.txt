navkiln_folder(render USES navkiln_check navkiln_playtest navkiln_formats Qt6::Gui PRECOMPILE <QImage> <QPainter> <QPainterPath>)

include(cli/Program.cmake)
include(editor/Program.cmake)

# The loops over pixels need the vectoriser.
if(CMAKE_BUILD_TYPE STREQUAL "Release" AND NOT MSVC)
    set_source_files_properties(render/cell_raster.cpp render/sprite.cpp
        PROPERTIES SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS -O3)
endif()
