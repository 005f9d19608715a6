find_library(CSV_LIBRARY csv REQUIRED)
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)

add_layer(formats USES tables base model PACKAGES libcjson libzip libxml-2.0 LIBRARIES ${CSV_LIBRARY})
target_include_directories(formats SYSTEM PRIVATE ${CSV_INCLUDE_DIR})
