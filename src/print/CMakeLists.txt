add_layer(print USES rules base model formats words paint PACKAGES libisal cairo-pdf)

find_path(STB_INCLUDE_DIR stb_image_write.h PATH_SUFFIXES stb REQUIRED)
target_include_directories(print SYSTEM PRIVATE ${STB_INCLUDE_DIR})
# Vectorises the loops that touch every pixel.
set_source_files_properties(png_file.c PROPERTIES COMPILE_OPTIONS "$<$<CONFIG:Release>:-O3;-funroll-loops>")
