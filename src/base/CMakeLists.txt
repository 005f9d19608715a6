add_layer(base USES rules analysis PACKAGES gio-2.0 sdl2 fontconfig LIBRARIES m)

if(SYMBILOC_SANITIZE)
  # Nothing calls font_leaks.c, so the linker would leave it out.
  target_sources(base INTERFACE $<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:${PROJECT_SOURCE_DIR}/src/base/font_leaks.c>)
endif()
