add_layer(paint USES rules base model words
          PACKAGES cairo-svg pangocairo pangoft2 fontconfig libxml-2.0 gio-2.0
                   SDL2_image libjpeg libtiff-4 libwebp libwebpdemux zlib libexif lcms2
          LIBRARIES m)

option(SYMBILOC_LIBRSVG "Draw SVG with librsvg if it is installed, and not with SDL2_image" ON)
if(SYMBILOC_LIBRSVG)
  pkg_check_modules(librsvg IMPORTED_TARGET GLOBAL librsvg-2.0>=2.52)
endif()
if(SYMBILOC_LIBRSVG AND librsvg_FOUND)
  target_link_libraries(paint PRIVATE PkgConfig::librsvg)
  set_source_files_properties(svg/svg.c PROPERTIES COMPILE_DEFINITIONS HAVE_LIBRSVG)
else()
  message(STATUS "Without librsvg, SDL2_image will draw SVG")
  set_source_files_properties(svg/with_librsvg.c PROPERTIES HEADER_FILE_ONLY ON)
endif()
