navkiln_folder(render USES navkiln_check navkiln_formats Qt6::Gui PRECOMPILE <QImage> <QPainter> <QPainterPath>)

include(cli/Program.cmake)
include(editor/Program.cmake)

# The loops over pixels need the vectoriser.
set_source_files_properties(render/cell_raster.cpp render/sprite.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
    COMPILE_OPTIONS $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O3>)
