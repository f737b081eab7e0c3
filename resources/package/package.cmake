# What `cmake --install` installs, and the Debian package that `./dev package` makes of it.
include(GNUInstallDirs)
set(here "${CMAKE_CURRENT_LIST_DIR}")

file(ARCHIVE_CREATE OUTPUT "${PROJECT_BINARY_DIR}/steading.6.gz" PATHS "${here}/steading.6"
    FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${here}/steading.6")

install(TARGETS steading)
install(FILES "${here}/steading.desktop" DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES "${here}/steading.svg" DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
install(FILES "${here}/steading.xml" DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages")
install(FILES "${PROJECT_BINARY_DIR}/steading.6.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
install(FILES "${here}/copyright" DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/steading")
install(FILES CHANGELOG.md DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/steading")
install(DIRECTORY docs/ DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/steading"
    FILES_MATCHING PATTERN *.md PATTERN screenshots EXCLUDE)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME steading)
set(CPACK_PACKAGE_CONTACT "The Steading developers <steading@localhost>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "town-building game that can be rewound")
set(CPACK_PACKAGE_DESCRIPTION
    "Lead a few families through their first winters in a northern valley.\n\
Any moment of a game can be reached again, so a famine can be undone.\n\
The same program runs, profiles and verifies games without a window.")
# The program keeps its symbols and line tables, from which the profiler names functions.
set(CPACK_STRIP_FILES OFF)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
# dpkg-shlibdeps finds the libraries that are linked. These are opened at run time, or are data.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, libegl1, libgl1, libgl1-mesa-dri, \
libvips42t64 | libvips42, fonts-inter, fonts-roboto-unhinted, fonts-vollkorn, fonts-dejavu-core, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, shared-mime-info")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS ffmpeg)
include(CPack)
