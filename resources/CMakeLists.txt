# Icons, tilesets and sample levels are compiled in, so that both programs run from anywhere.
file(GLOB art CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" icons/*.svg tilesets/*.png)
file(GLOB samples CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/levels/*.yaml")

add_library(navkiln_resources OBJECT)
target_link_libraries(navkiln_resources PUBLIC Qt6::Core)
set_target_properties(navkiln_resources PROPERTIES LINKER_LANGUAGE CXX)
qt_add_resources(navkiln_resources art PREFIX / FILES ${art} CMakeLists.txt)
if(samples)
    qt_add_resources(navkiln_resources samples PREFIX / BASE "${PROJECT_SOURCE_DIR}" FILES ${samples})
endif()
