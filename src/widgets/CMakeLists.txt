add_layer(widgets USES base media)
