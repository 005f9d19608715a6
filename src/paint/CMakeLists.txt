add_layer(paint USES rules files
          PACKAGES cairo-svg pangocairo pangoft2 fontconfig librsvg-2.0 libjpeg libexif lcms2 libpng
          LIBRARIES m)
