find_library(CSV_LIBRARY csv REQUIRED)
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)

add_layer(files USES rules tables analysis PACKAGES gio-2.0 libcjson LIBRARIES ${CSV_LIBRARY} m)
target_include_directories(files SYSTEM PRIVATE ${CSV_INCLUDE_DIR})
