# Installs the layers that need only the C standard library, for use in other games.

include(CMakePackageConfigHelpers)

# In link order.
set(public_layers analysis tables rules)
set(generated ${PROJECT_BINARY_DIR}/library)
set(cmake_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Symbiloc)

install(TARGETS ${public_layers} EXPORT Symbiloc INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT Symbiloc NAMESPACE Symbiloc:: FILE SymbilocConfig.cmake DESTINATION ${cmake_folder})
write_basic_package_version_file(${generated}/SymbilocConfigVersion.cmake
                                 COMPATIBILITY SameMajorVersion)
install(FILES ${generated}/SymbilocConfigVersion.cmake DESTINATION ${cmake_folder})

install(CODE "
  set(SOURCES [[${PROJECT_SOURCE_DIR}/src]])
  set(LAYERS ${public_layers})
  set(HEADERS [[${generated}/symbiloc]])
  include([[${CMAKE_CURRENT_LIST_DIR}/PublicHeaders.cmake]])")
install(DIRECTORY ${generated}/symbiloc DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})

file(RELATIVE_PATH pc_to_headers ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
     ${CMAKE_INSTALL_FULL_INCLUDEDIR})
list(JOIN public_layers " -lsymbiloc-" pc_layers)
configure_file(${CMAKE_CURRENT_LIST_DIR}/symbiloc.pc.in ${generated}/symbiloc.pc @ONLY)
install(FILES ${generated}/symbiloc.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
