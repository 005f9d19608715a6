add_layer(model USES rules tables analysis base)
