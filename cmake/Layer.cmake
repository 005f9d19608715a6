# add_layer(NAME [USES layer...] [PACKAGES pkg-config-name...] [LIBRARIES lib...])
#
# Makes the current folder a static library. An include of a layer that is not named in USES
# fails the build.
function(add_layer name)
  cmake_parse_arguments(LAYER "" "" "USES;PACKAGES;LIBRARIES" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c *.h)

  string(JOIN "|" allowed ${name} ${LAYER_USES})
  add_custom_command(
    OUTPUT includes.checked
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR} -DALLOWED=${allowed}
            -P ${PROJECT_SOURCE_DIR}/cmake/CheckIncludes.cmake
    COMMAND ${CMAKE_COMMAND} -E touch includes.checked
    DEPENDS ${sources}
    COMMENT "Checking the includes of ${name}"
    VERBATIM)

  add_library(${name} STATIC ${sources} includes.checked)
  set_target_properties(${name} PROPERTIES OUTPUT_NAME symbiloc-${name})
  target_include_directories(${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
  target_link_libraries(${name} PUBLIC ${LAYER_USES} ${LAYER_LIBRARIES})
  if(LAYER_PACKAGES)
    pkg_check_modules(${name}_packages REQUIRED IMPORTED_TARGET GLOBAL ${LAYER_PACKAGES})
    target_link_libraries(${name} PUBLIC PkgConfig::${name}_packages)
  endif()
endfunction()
