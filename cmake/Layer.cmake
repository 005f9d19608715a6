# add_layer(NAME [USES layer...] [FORBIDS pattern] [PACKAGES pkg-config-name...] [LIBRARIES lib...])
#
# Makes the current folder a static library. The build fails if it includes a layer that is not
# named in USES, has a line that matches FORBIDS, or has folders that include each other.
function(add_layer name)
  cmake_parse_arguments(LAYER "" FORBIDS "USES;PACKAGES;LIBRARIES" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c *.h)

  string(JOIN "|" allowed ${name} ${LAYER_USES})
  add_custom_command(
    OUTPUT includes.checked
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR} -DALLOWED=${allowed}
            -DFORBIDDEN=${LAYER_FORBIDS} -P ${PROJECT_SOURCE_DIR}/cmake/CheckLayer.cmake
    COMMAND ${CMAKE_COMMAND} -E touch includes.checked
    DEPENDS ${sources} ${PROJECT_SOURCE_DIR}/cmake/CheckLayer.cmake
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
