add_layer(words USES rules tables base model)
