include("${CMAKE_CURRENT_LIST_DIR}/NavkilnTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/NavkilnLevels.cmake")
