add_layer(tables USES rules)
