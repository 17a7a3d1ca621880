set(NAVKILN_STD_HEADERS
    <algorithm> <array> <atomic> <chrono> <cmath> <functional> <map> <memory> <optional> <set> <span> <string> <utility>
    <variant> <vector>)
set(NAVKILN_WIDGET_HEADERS
    <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QFileInfo> <QFormLayout> <QLabel> <QLineEdit> <QMainWindow> <QMenu>
    <QMessageBox> <QMouseEvent> <QPainter> <QPushButton> <QTabWidget> <QTimer> <QToolButton> <QUndoStack>)

# Sets `result` to the sources and headers under the folders that follow it.
function(navkiln_sources result)
    set(patterns)
    foreach(folder IN LISTS ARGN)
        list(APPEND patterns "${folder}/*.cpp" "${folder}/*.h")
    endforeach()
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${patterns})
    set(${result} ${found} PARENT_SCOPE)
endfunction()

# Makes the library navkiln_<folder> of every source in a folder but its main.cpp.
# USES are its dependencies, so that a wrong one fails to link; PRECOMPILE adds to its precompiled header.
function(navkiln_folder folder)
    cmake_parse_arguments(arg "" "" "USES;PRECOMPILE" ${ARGN})
    navkiln_sources(sources ${folder})
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(navkiln_${folder} STATIC ${sources})
    set_target_properties(navkiln_${folder} PROPERTIES LINKER_LANGUAGE CXX)
    target_include_directories(navkiln_${folder} PUBLIC "${PROJECT_SOURCE_DIR}")
    target_link_libraries(navkiln_${folder} PUBLIC ${arg_USES})
    if(folder IN_LIST NAVKILN_OPTIMISED)
        target_compile_options(navkiln_${folder} PRIVATE -O1)
    endif()
    target_precompile_headers(navkiln_${folder} PRIVATE ${NAVKILN_STD_HEADERS} ${arg_PRECOMPILE})
endfunction()
