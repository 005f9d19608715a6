# What `cmake --install` lays out, and the packages that CPack makes of it. Every path is relative
# to the prefix, so an installation can be moved.

set(packaging ${CMAKE_CURRENT_LIST_DIR})
set(CMAKE_INSTALL_DOCDIR ${CMAKE_INSTALL_DATAROOTDIR}/doc/symbiloc)

if(TARGET symbiloc)
  install(TARGETS symbiloc)
endif()
# Not CMAKE_INSTALL_DATADIR: the program looks for share/symbiloc beside its own folder.
install(DIRECTORY ${SYMBILOC_DATA_FOLDERS} DESTINATION share/symbiloc)

install(FILES ${packaging}/desktop/symbiloc.desktop
        DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications)
install(FILES ${packaging}/desktop/local.symbiloc.Symbiloc.metainfo.xml
        DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/metainfo)
install(FILES assets/icon.svg RENAME symbiloc.svg
        DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps)
install(FILES ${packaging}/symbiloc.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES README.md LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs examples DESTINATION ${CMAKE_INSTALL_DOCDIR})

include(${packaging}/library/Library.cmake)
include(${packaging}/Package.cmake)
