add_layer(base USES analysis PACKAGES gio-2.0 LIBRARIES m)
