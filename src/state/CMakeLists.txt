add_layer(state USES rules tables analysis base model formats words paint print)
