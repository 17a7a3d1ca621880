navkiln_folder(editor USES navkiln_render Qt6::Widgets Qt6::Svg PRECOMPILE ${NAVKILN_WIDGET_HEADERS})
set_target_properties(navkiln_editor PROPERTIES AUTOMOC ON)
target_compile_definitions(navkiln_editor PUBLIC NAVKILN_VERSION="${PROJECT_VERSION}")
# Widget code has no hot loops, and compiles much faster so.
target_compile_options(navkiln_editor PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O1>)

file(GLOB manual CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*.md" "${PROJECT_SOURCE_DIR}/docs/images/*")
qt_add_resources(navkiln_editor manual PREFIX / BASE "${PROJECT_SOURCE_DIR}" FILES ${manual})

add_executable(navkiln-editor WIN32 editor/main.cpp)
target_link_libraries(navkiln-editor PRIVATE navkiln_editor navkiln_resources)
