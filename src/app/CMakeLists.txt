add_layer(app USES rules base model formats words paint widgets screens)
target_link_libraries(screens PUBLIC app)
