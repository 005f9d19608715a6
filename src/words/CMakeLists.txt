add_layer(words USES rules tables analysis base model)
