# A project of its own, built against the installed library:
#   cmake -S examples -B build-example -DCMAKE_PREFIX_PATH=PREFIX && cmake --build build-example

cmake_minimum_required(VERSION 3.20)
project(Skirmish LANGUAGES C)

find_package(Symbiloc 1 REQUIRED)

add_executable(skirmish skirmish.c)
target_link_libraries(skirmish PRIVATE Symbiloc::rules Symbiloc::analysis)
