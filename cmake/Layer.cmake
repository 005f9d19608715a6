# Leaves NAME_windows.c in the list on Windows, and NAME_posix.c everywhere else.
function(keep_own_system list)
  if(WIN32)
    list(FILTER ${list} EXCLUDE REGEX "_posix\\.[ch]$")
  else()
    list(FILTER ${list} EXCLUDE REGEX "_windows\\.[ch]$")
  endif()
  set(${list} ${${list}} PARENT_SCOPE)
endfunction()

# On Windows, SDL's flags would rename main and take every program's console away.
function(drop_sdl_main target)
  foreach(property COMPILE_OPTIONS LINK_OPTIONS LINK_LIBRARIES)
    get_property(values TARGET ${target} PROPERTY INTERFACE_${property})
    list(FILTER values EXCLUDE REGEX "main=SDL_main|SDL2main|mingw32(\\.a)?$|^-mwindows$")
    set_property(TARGET ${target} PROPERTY INTERFACE_${property} ${values})
  endforeach()
  target_compile_definitions(${target} INTERFACE SDL_MAIN_HANDLED)
endfunction()

# add_layer(NAME [USES layer...] [FORBIDS pattern] [PACKAGES pkg-config-name...] [LIBRARIES lib...])
#
# Makes the current folder a static library. The build fails if it includes a layer that is not
# named in USES, has a line that matches FORBIDS, or has folders that include each other.
function(add_layer name)
  cmake_parse_arguments(LAYER "" FORBIDS "USES;PACKAGES;LIBRARIES" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c *.h)
  keep_own_system(sources)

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
    if(WIN32)
      drop_sdl_main(PkgConfig::${name}_packages)
    endif()
    target_link_libraries(${name} PUBLIC PkgConfig::${name}_packages)
  endif()
endfunction()
