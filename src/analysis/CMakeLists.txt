add_layer(analysis USES rules LIBRARIES m)
