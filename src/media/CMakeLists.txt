add_layer(media USES base paint PACKAGES sdl2 SDL2_ttf)
