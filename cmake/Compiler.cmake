# Language level, warnings and sanitizers for every target.

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")

add_compile_options(
  -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wformat=2
  -Wstrict-prototypes -Wmissing-prototypes -Wvla -Wwrite-strings
  # Position-independent code is for the installed library; nothing is replaced at load time.
  $<$<PLATFORM_ID:Linux>:-fno-semantic-interposition>
  # The same arithmetic on every processor keeps the computer's choices reproducible.
  -ffp-contract=off
  # No path of the checkout ends up in the program.
  -ffile-prefix-map=${PROJECT_SOURCE_DIR}/=)

if(WIN32)
  enable_language(RC)
  # mingw-w64's isnan and isfinite seem to narrow every double that they are given.
  add_compile_options(-Wno-float-conversion)
  # As much stack as Linux gives. Every thread gets the same.
  add_link_options(-Wl,--stack,8388608)
endif()

if(CMAKE_C_COMPILER_ID MATCHES Clang)
  # Sizes are enum constants, and are mixed with each other and with doubles on purpose.
  add_compile_options(-Wno-enum-enum-conversion -Wno-enum-float-conversion)
endif()

if(SYMBILOC_STRICT)
  add_compile_options(-Werror)
endif()

if(SYMBILOC_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all
                      -fno-omit-frame-pointer -g1 -UNDEBUG)
  add_link_options(-fsanitize=address,undefined)
endif()
