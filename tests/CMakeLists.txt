# Each tests/LAYER/test_NAME.c is a cmocka program linked with that layer. Any other C file in the
# folder is shared by its tests. Folders with a CMakeLists.txt of their own describe themselves.

pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET GLOBAL cmocka glib-2.0)

# Assertions and scratch files, which need no layer.
add_library(test_basics STATIC support/scratch.c support/testing.c)
target_include_directories(test_basics PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_basics PUBLIC PkgConfig::cmocka m)
# Wine shows the whole file system as a drive.
if(WIN32 AND CMAKE_CROSSCOMPILING)
  set(drive Z:)
endif()
target_compile_definitions(test_basics PUBLIC
  TEST_DATA="${drive}${CMAKE_CURRENT_SOURCE_DIR}/data"
  TEST_PROGRAM="${drive}${PROJECT_BINARY_DIR}/symbiloc${CMAKE_EXECUTABLE_SUFFIX}")

# The rest of support/: decks, games and the program's output, all read by the formats layer.
file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
list(FILTER support_sources EXCLUDE REGEX "/(scratch|testing)\\.c$")
keep_own_system(support_sources)
add_library(test_support STATIC ${support_sources})
target_link_libraries(test_support PUBLIC test_basics formats)

# Beside share/, where the program's own search for its data finds it.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

# add_cmocka_tests(FOLDER library...)
function(add_cmocka_tests folder)
  file(GLOB tests CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/${folder}/test_*.c)
  file(GLOB shared CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/${folder}/*.c)
  list(FILTER shared EXCLUDE REGEX "/test_[^/]*$")
  keep_own_system(tests)
  keep_own_system(shared)
  set(libraries test_basics ${ARGN})
  if(shared)
    add_library(${folder}_test_support STATIC ${shared})
    target_link_libraries(${folder}_test_support PUBLIC ${libraries})
    set(libraries ${folder}_test_support)
  endif()
  foreach(source ${tests})
    get_filename_component(stem ${source} NAME_WE)
    string(REPLACE "test_" "${folder}_" name ${stem})
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE ${libraries})
    add_dependencies(${name} data)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 900)
  endforeach()
endfunction()

foreach(layer base model media)
  add_cmocka_tests(${layer} ${layer})
endforeach()
foreach(layer rules formats words paint print state cli)
  add_cmocka_tests(${layer} ${layer} test_support)
endforeach()
# Some of these two layers' results are checked by their wording.
foreach(layer tables analysis)
  add_cmocka_tests(${layer} ${layer} words test_support)
endforeach()
pkg_check_modules(png REQUIRED IMPORTED_TARGET libpng)
target_link_libraries(paint_test_support PUBLIC PkgConfig::png)
target_link_libraries(analysis_double_oracle PRIVATE analysis_internals)
add_cmocka_tests(ui app test_support)

add_subdirectory(fuzz)
# These need an X server, fork and resource limits.
if(NOT WIN32)
  foreach(folder window robustness bench)
    add_subdirectory(${folder})
  endforeach()
endif()
