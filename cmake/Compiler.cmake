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

if(SYMBILOC_STRICT)
  add_compile_options(-Werror)
endif()

if(SYMBILOC_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all
                      -fno-omit-frame-pointer -g -UNDEBUG)
  add_link_options(-fsanitize=address,undefined)
endif()
