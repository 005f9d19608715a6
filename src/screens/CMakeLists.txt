# Screens draw through the widgets alone.
add_layer(screens USES rules tables analysis base model formats words paint print state widgets
          FORBIDS "cairo|[Pp]ango|SDL[_.]|[Cc]anvas_|widgets/(host|state)[.]h")
