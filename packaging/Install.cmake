# What `cmake --install` lays out, and the packages that CPack makes of it. Every path is relative
# to the prefix, so an installation can be moved.

set(packaging ${CMAKE_CURRENT_LIST_DIR})
set(metainfo ${packaging}/desktop/local.symbiloc.Symbiloc.metainfo.xml)
set(CMAKE_INSTALL_DOCDIR ${CMAKE_INSTALL_DATAROOTDIR}/doc/symbiloc)

install(TARGETS symbiloc)
# Not CMAKE_INSTALL_DATADIR: the program looks for share/symbiloc beside its own folder.
install(DIRECTORY ${SYMBILOC_DATA_FOLDERS} DESTINATION share/symbiloc)

install(FILES ${packaging}/desktop/symbiloc.desktop
        DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications)
install(FILES ${packaging}/desktop/symbiloc.mime.xml RENAME symbiloc.xml
        DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/mime/packages)
install(FILES ${metainfo} DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/metainfo)
install(FILES assets/icon.svg RENAME symbiloc.svg
        DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps)
install(FILES README.md LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES LICENSE RENAME copyright DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs examples DESTINATION ${CMAKE_INSTALL_DOCDIR})

file(STRINGS ${metainfo} release REGEX "<release " LIMIT_COUNT 1)
string(REGEX REPLACE ".*date=\"([0-9-]+)\".*" "\\1" release_date "${release}")
install(CODE "
  set(PROGRAM [[$<TARGET_FILE:symbiloc>]])
  set(PAGE [[${PROJECT_BINARY_DIR}/symbiloc.6]])
  set(VERSION ${PROJECT_VERSION})
  set(DATE ${release_date})
  include([[${packaging}/manual/ManPage.cmake]])")
install(FILES ${PROJECT_BINARY_DIR}/symbiloc.6.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)

include(${packaging}/library/Library.cmake)
include(${packaging}/Package.cmake)
if(SYMBILOC_WINDOWS_PREFIX)
  include(${packaging}/mingw/Resources.cmake)
endif()
