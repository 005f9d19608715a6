add_layer(base USES rules analysis PACKAGES gio-2.0 sdl2 fontconfig LIBRARIES m)

if(WIN32)
  # Nothing refers to a resource, so the linker would not take it from a library.
  target_sources(base INTERFACE $<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:${PROJECT_SOURCE_DIR}/src/base/system/windows.rc>)
endif()

if(SYMBILOC_SANITIZE)
  # Nothing calls library_leaks.c, so the linker would leave it out.
  target_sources(base INTERFACE $<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:${PROJECT_SOURCE_DIR}/src/base/library_leaks.c>)
endif()
