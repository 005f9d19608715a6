add_layer(rules)
