# What `cmake --install` and CPack put in place.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/Navkiln")
install(TARGETS ${NAVKILN_RUNTIME_TARGETS} EXPORT NavkilnTargets)
install(DIRECTORY core/runtime/include/navkiln DESTINATION include)
install(EXPORT NavkilnTargets NAMESPACE Navkiln:: DESTINATION "${package_dir}")
# Every release keeps the interface of all earlier ones.
write_basic_package_version_file(NavkilnConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/package/NavkilnConfig.cmake cmake/package/NavkilnLevels.cmake
    "${PROJECT_BINARY_DIR}/NavkilnConfigVersion.cmake" DESTINATION "${package_dir}")

cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_LIBDIR BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}" OUTPUT_VARIABLE full_libdir)
file(RELATIVE_PATH pc_to_prefix "${full_libdir}/pkgconfig" "${CMAKE_INSTALL_PREFIX}")
list(TRANSFORM NAVKILN_CXX_LIBRARIES PREPEND -l OUTPUT_VARIABLE pc_private)
list(JOIN pc_private " " pc_private)
configure_file(cmake/package/navkiln-runtime.pc.in navkiln-runtime.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/navkiln-runtime.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

if(NAVKILN_RUNTIME_ONLY)
    return()
endif()

install(TARGETS navkiln EXPORT NavkilnTargets)
install(TARGETS navkiln-editor BUNDLE DESTINATION .)
install(DIRECTORY levels DESTINATION "${CMAKE_INSTALL_DATADIR}/navkiln")
install(DIRECTORY docs/ DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/navkiln")
install(FILES docs/licences.md DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/navkiln" RENAME copyright)
# CLI11 is compiled in, and its licence asks that its notice go with the program.
install(FILES /usr/share/doc/libcli11-dev/copyright DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/navkiln"
    RENAME copyright.CLI11 OPTIONAL)
install(FILES resources/desktop/navkiln.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES resources/desktop/navkiln-mime.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages" RENAME navkiln.xml)
install(FILES resources/tiled/navkiln.js DESTINATION "${CMAKE_INSTALL_DATADIR}/navkiln/tiled")
install(FILES resources/icons/app.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps" RENAME navkiln.svg)
install(FILES resources/desktop/navkiln.1 resources/desktop/navkiln-editor.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME navkiln)
set(CPACK_PACKAGE_CONTACT "The Navkiln developers")
set(CPACK_PACKAGE_DESCRIPTION "An editor, a command line for build servers, and a runtime library for games.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
# Loaded at run time, so no tool can see that they are needed.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core")
include(CPack)
