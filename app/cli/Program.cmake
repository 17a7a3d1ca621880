navkiln_folder(cli USES navkiln_render CLI11::CLI11 PRECOMPILE <QString> <iostream>)
target_compile_definitions(navkiln_cli PRIVATE NAVKILN_VERSION="${PROJECT_VERSION}")

add_executable(navkiln cli/main.cpp)
target_link_libraries(navkiln PRIVATE navkiln_cli navkiln_resources)
