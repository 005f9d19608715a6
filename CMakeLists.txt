cmake_minimum_required(VERSION 3.20)
project(Symbiloc VERSION 1.0.0 DESCRIPTION "Card-and-dice battle board" LANGUAGES C)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(SYMBILOC_TESTS "Build the tests and benchmarks" OFF)
option(SYMBILOC_STRICT "Treat warnings as errors" OFF)
option(SYMBILOC_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

include(GNUInstallDirs)
include(cmake/Compiler.cmake)
include(cmake/Layer.cmake)
include(cmake/Data.cmake)
find_package(PkgConfig REQUIRED)

# A layer includes only those before it; docs/architecture.md says what each is for.
foreach(layer rules tables analysis base model formats words paint print state media widgets screens app
              cli)
  add_subdirectory(src/${layer})
endforeach()

add_executable(symbiloc src/main.c)
target_link_libraries(symbiloc PRIVATE cli)
add_dependencies(symbiloc data)

# A Windows program either always has a console or cannot print to one, so there is one of each.
if(WIN32)
  add_executable(symbiloc-window WIN32 src/main.c)
  target_link_libraries(symbiloc-window PRIVATE cli)
  add_dependencies(symbiloc-window data)
  install(TARGETS symbiloc-window)
endif()

if(SYMBILOC_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

include(packaging/Install.cmake OPTIONAL)
