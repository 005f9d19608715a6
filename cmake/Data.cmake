# Lays the shipped files out in the build folder as an installation has them, so that the program
# finds them the same way in both.

set(SYMBILOC_DATA_FOLDERS assets cards fonts)
set(staged ${PROJECT_BINARY_DIR}/share/symbiloc)

set(copy_commands)
set(data_files)
foreach(folder ${SYMBILOC_DATA_FOLDERS})
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*)
  if(files)
    list(APPEND data_files ${files})
    list(APPEND copy_commands
         COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/${folder} ${staged}/${folder})
  endif()
endforeach()

add_custom_command(
  OUTPUT data.staged
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${staged}
  ${copy_commands}
  COMMAND ${CMAKE_COMMAND} -E touch data.staged
  DEPENDS ${data_files}
  COMMENT "Copying decks, fonts and assets"
  VERBATIM)
add_custom_target(data ALL DEPENDS data.staged)
