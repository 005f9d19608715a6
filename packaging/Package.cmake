# The .deb and the tarball: run `cpack` in the build folder.

set(CPACK_PACKAGE_NAME symbiloc)
set(CPACK_PACKAGE_VENDOR "The Symbiloc contributors")
set(CPACK_PACKAGE_CONTACT ${CPACK_PACKAGE_VENDOR})
set(CPACK_PACKAGE_DESCRIPTION
"Fight quick battles with stacks of unit cards and five special dice, against
a friend or the computer. Design decks in a spreadsheet, see the exact odds
of any change, and print the cards. Includes the rules as a C library.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
string(TOLOWER "symbiloc-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}"
       CPACK_PACKAGE_FILE_NAME)
set(CPACK_SOURCE_IGNORE_FILES "/\\\\.git(/|$)" "^${PROJECT_SOURCE_DIR}/build")

set(CPACK_GENERATOR TGZ)
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(DPKG_SHLIBDEPS)
  list(APPEND CPACK_GENERATOR DEB)
endif()

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
# The dependencies are read off the linked program, so they cannot fall behind.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# For card names in scripts that the bundled fonts lack, and for the desktop's own file dialog.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-core, fonts-noto-cjk, zenity | kdialog")

include(CPack)
