add_layer(widgets USES base paint PACKAGES sdl2)
