add_layer(media USES rules base paint PACKAGES sdl2 SDL2_ttf)
