# Icons, tilesets and sample levels are compiled in, so that both programs run from anywhere.
file(GLOB art CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" icons/*.svg tilesets/*.png)
file(GLOB samples CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/levels/*.yaml")

add_library(navkiln_resources OBJECT)
target_link_libraries(navkiln_resources PUBLIC Qt6::Core)
set_target_properties(navkiln_resources PROPERTIES LINKER_LANGUAGE CXX)
qt_add_resources(navkiln_resources art PREFIX / FILES ${art})
if(samples)
    qt_add_resources(navkiln_resources samples PREFIX / BASE "${PROJECT_SOURCE_DIR}" FILES ${samples})
endif()

# Draws tilesets/*.png. The sheets are committed, so the build never runs it.
navkiln_folder(painter USES navkiln_level Qt6::Gui PRECOMPILE <QImage> <QPainter> <QPainterPath>)
add_executable(paint_tilesets painter/main.cpp)
target_link_libraries(paint_tilesets PRIVATE navkiln_painter)
