navkiln_folder(render USES navkiln_check navkiln_formats Qt6::Gui PRECOMPILE <QImage> <QPainter> <QPainterPath>)

include(cli/Program.cmake)
include(editor/Program.cmake)
