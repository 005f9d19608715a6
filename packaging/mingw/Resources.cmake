# The icon and the version that Windows shows for each program.

find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)

set(drawing ${PROJECT_SOURCE_DIR}/assets/icon.svg)
set(draw_commands)
set(pictures)
foreach(size 16 20 24 32 40 48 64 128 256)
  list(APPEND draw_commands COMMAND ${RSVG_CONVERT} -w ${size} -h ${size} -o icon-${size}.png ${drawing})
  list(APPEND pictures icon-${size}.png)
endforeach()
# Windows wants the largest picture kept as a PNG.
list(TRANSFORM pictures PREPEND --raw= AT -1)
add_custom_command(
  OUTPUT symbiloc.ico
  ${draw_commands}
  COMMAND ${ICOTOOL} --create -o symbiloc.ico ${pictures}
  DEPENDS ${drawing}
  COMMENT "Drawing the icon"
  VERBATIM)
add_custom_target(icon DEPENDS symbiloc.ico)

foreach(program symbiloc symbiloc-window)
  set(script ${PROJECT_BINARY_DIR}/${program}.rc)
  configure_file(${CMAKE_CURRENT_LIST_DIR}/program.rc.in ${script} @ONLY)
  set_source_files_properties(${script} PROPERTIES OBJECT_DEPENDS ${PROJECT_BINARY_DIR}/symbiloc.ico)
  target_sources(${program} PRIVATE ${script})
  add_dependencies(${program} icon)
endforeach()
