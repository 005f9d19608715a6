# Fails if a file under FOLDER includes a layer that the pattern ALLOWED does not name.

file(GLOB_RECURSE sources ${FOLDER}/*.c ${FOLDER}/*.h)
foreach(source ${sources})
  file(STRINGS ${source} includes REGEX "^#include \".*/")
  list(FILTER includes EXCLUDE REGEX "^#include \"(${ALLOWED})/")
  if(includes)
    message(FATAL_ERROR "${source}: ${includes}: this layer may include only ${ALLOWED}")
  endif()
endforeach()
