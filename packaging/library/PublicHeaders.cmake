# Copies the public headers of LAYERS from SOURCES to HEADERS, and writes symbiloc.h to include them
# all. Their includes gain a "symbiloc/" prefix, since a game may well have its own rules/card.h.
# What follows a header's includes gains C linkage, for games written in C++.

set(open_c_linkage "\n#ifdef __cplusplus\nextern \"C\" {\n#endif\n")
set(close_c_linkage "\n#ifdef __cplusplus\n}\n#endif\n")

file(REMOVE_RECURSE ${HEADERS})
set(includes)
foreach(layer ${LAYERS})
  file(GLOB headers RELATIVE ${SOURCES} ${SOURCES}/${layer}/*.h)
  list(FILTER headers EXCLUDE REGEX "_private\\.h$")
  foreach(header ${headers})
    file(READ ${SOURCES}/${header} text)
    string(REGEX REPLACE "#include \"([^\"]+)\"" "#include <symbiloc/\\1>" text "${text}")
    string(REGEX REPLACE "^(.*\n#(pragma once|include [^\n]*)\n)(.*)$"
           "\\1${open_c_linkage}\\3${close_c_linkage}" text "${text}")
    file(WRITE ${HEADERS}/${header} "${text}")
    string(APPEND includes "#include <symbiloc/${header}>\n")
  endforeach()
endforeach()

file(WRITE ${HEADERS}/symbiloc.h "// The whole Symbiloc library.\n#pragma once\n\n${includes}")
