add_layer(screens USES rules tables analysis base model formats words paint print state widgets)
