add_layer(paint USES rules base model words
          PACKAGES cairo-svg pangocairo pangoft2 fontconfig librsvg-2.0
                   SDL2_image libjpeg libtiff-4 libwebp libwebpdemux zlib libexif lcms2
          LIBRARIES m)
