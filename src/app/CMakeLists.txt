add_layer(app USES rules base model formats words paint media widgets screens)
