add_layer(base USES rules analysis PACKAGES gio-2.0 LIBRARIES m)
