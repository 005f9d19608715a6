add_layer(widgets USES base media FORBIDS "SDL_(Render|Texture)")
