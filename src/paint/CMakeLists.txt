add_layer(paint USES rules files
          PACKAGES pangocairo pangoft2 fontconfig librsvg-2.0 libjpeg libexif lcms2 libpng
          LIBRARIES m)
