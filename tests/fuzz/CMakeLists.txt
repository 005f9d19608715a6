# Each fuzz_NAME.c feeds arbitrary bytes to one reader. With SYMBILOC_FUZZ, which packaging/fuzz
# sets, it is a libFuzzer program. Otherwise it is a test that replays the files in cases/NAME.

option(SYMBILOC_FUZZ "Link the fuzz targets with libFuzzer; needs clang" OFF)

add_library(fuzz_support STATIC fuzz.c)
target_link_libraries(fuzz_support PUBLIC test_support)
if(SYMBILOC_FUZZ)
  target_link_options(fuzz_support INTERFACE -fsanitize=fuzzer)
else()
  target_sources(fuzz_support PRIVATE replay.c)
endif()

file(GLOB targets CONFIGURE_DEPENDS fuzz_*.c)
foreach(source ${targets})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE fuzz_support)
  add_dependencies(${name} data)
  if(NOT SYMBILOC_FUZZ)
    string(REPLACE "fuzz_" "${CMAKE_CURRENT_SOURCE_DIR}/cases/" cases ${name})
    add_test(NAME ${name} COMMAND ${name} ${cases})
    set_tests_properties(${name} PROPERTIES TIMEOUT 120)
  endif()
endforeach()
target_link_libraries(fuzz_picture PRIVATE paint)
target_link_libraries(fuzz_svg PRIVATE paint)
target_link_libraries(fuzz_layout PRIVATE paint)
