# This folder holds the installed headers. Its sub-folders implement them, each including only those
# before it: odds, solve, computer, balance, versus.
add_layer(analysis USES rules LIBRARIES m)

# One translation unit, so that what the files share can be static. See linkage_private.h.
set_target_properties(analysis PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_definitions(analysis PRIVATE ANALYSIS_IN_ONE_UNIT)

# The same files one by one, for clang-tidy and for tests that call an INTERNAL function.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(analysis_internals OBJECT EXCLUDE_FROM_ALL ${sources})
target_link_libraries(analysis_internals PUBLIC rules m)
