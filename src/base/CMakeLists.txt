add_layer(base USES rules analysis PACKAGES gio-2.0 sdl2 fontconfig LIBRARIES m)
