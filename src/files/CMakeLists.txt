find_library(CSV_LIBRARY csv REQUIRED)
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)

set(files_uses analysis)
if(TARGET tables)
  list(APPEND files_uses tables)
endif()
add_layer(files USES rules ${files_uses} PACKAGES gio-2.0 libcjson LIBRARIES ${CSV_LIBRARY} m)
target_include_directories(files SYSTEM PRIVATE ${CSV_INCLUDE_DIR})
