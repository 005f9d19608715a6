# Each commands/NAME.c defines command_NAME. The list of them is generated from the folder.
file(GLOB command_files CONFIGURE_DEPENDS commands/*.c)
set(command_list "")
foreach(command_file ${command_files})
  get_filename_component(command ${command_file} NAME_WE)
  string(APPEND command_list "COMMAND(${command})\n")
endforeach()
file(CONFIGURE OUTPUT command_list.inc CONTENT "${command_list}")

add_layer(cli USES rules tables analysis base model formats words paint print state app)
target_include_directories(cli PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(cli PRIVATE SYMBILOC_VERSION="${PROJECT_VERSION}")
