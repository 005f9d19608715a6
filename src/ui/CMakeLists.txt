add_layer(ui USES rules tables analysis files paint print PACKAGES sdl2 gio-2.0)

# Each folder under screens/ defines `const ScreenType NAME_screen`, and gets a tab.
file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/screens screens/*)
set(declarations)
set(entries)
foreach(name ${folders})
  string(TOUPPER ${name} id)
  string(APPEND declarations "extern const ScreenType ${name}_screen;\n")
  string(APPEND entries "[SCREEN_${id}] = &${name}_screen, ")
endforeach()
configure_file(shell/screen_list.c.in screen_list.c @ONLY)
target_sources(ui PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/screen_list.c)
