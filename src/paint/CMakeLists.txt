add_layer(paint USES rules base model words
          PACKAGES cairo-svg pangocairo pangoft2 fontconfig librsvg-2.0
                   SDL2_image libjpeg libtiff-4 libwebp libwebpdemux zlib libexif lcms2
          LIBRARIES m)

if(SYMBILOC_SANITIZE)
  # Nothing calls font_leaks.c, so the linker would leave it out.
  target_sources(paint INTERFACE $<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:${PROJECT_SOURCE_DIR}/src/paint/font_leaks.c>)
endif()
