# Each bench_NAME.c is a program, linked with every layer, that prints rows of a Markdown table.
# Any other C file in the folder is shared by them. packaging/bench runs them all.

file(GLOB benchmarks CONFIGURE_DEPENDS bench_*.c)
file(GLOB shared CONFIGURE_DEPENDS *.c)
list(FILTER shared EXCLUDE REGEX "/bench_[^/]*$")

add_library(bench_support STATIC EXCLUDE_FROM_ALL ${shared})
target_compile_definitions(bench_support PUBLIC _DEFAULT_SOURCE)
target_link_libraries(bench_support PUBLIC cli window_test_support)

add_custom_target(benchmarks)
foreach(source ${benchmarks})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(${name} PRIVATE bench_support)
  add_dependencies(${name} symbiloc)
  add_dependencies(benchmarks ${name})
endforeach()
target_link_libraries(bench_campaign PRIVATE analysis_internals)
