# Writes the man page PAGE, taking each command's part from the --help of PROGRAM so that the two
# cannot disagree.

function(read_help result)
  execute_process(COMMAND ${PROGRAM} ${ARGN} --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
  string(REPLACE "\\" "\\e" help "${help}")
  string(REPLACE "-" "\\-" help "${help}")
  string(REGEX REPLACE "\n([.'])" "\n\\\\&\\1" help "${help}")
  string(REGEX REPLACE "\n    +" " " help "${help}")
  string(REGEX REPLACE "\n  (\\\\-[^ ]+( [^ ]+)?)  +" "\n.TP\n.B \\1\n" help "${help}")
  set(${result} "${help}" PARENT_SCOPE)
endfunction()

read_help(overview)
string(REGEX REPLACE ".*\nOptions:\n(.*)\n\nExamples:.*" "\\1" OPTIONS "${overview}")
string(REGEX REPLACE ".*\nCommands:(.*)\nOptions:.*" "\\1" listing "${overview}")
string(REGEX MATCHALL "\n  [a-z]+" names "${listing}")

set(COMMANDS)
foreach(name ${names})
  string(STRIP ${name} name)
  read_help(help ${name})
  string(REGEX REPLACE "^Usage: ([^\n]*)" ".SS ${name}\n\\\\fB\\1\\\\fR" help "${help}")
  string(REPLACE "\n\nOptions:" "" help "${help}")
  string(REGEX REPLACE "\nExamples:\n(.*)" "\nExamples:\n.EX\n\\1.EE\n" help "${help}")
  string(REPLACE "\n\n" "\n.PP\n" help "${help}")
  string(APPEND COMMANDS "${help}")
endforeach()
string(STRIP "${COMMANDS}" COMMANDS)

configure_file(${CMAKE_CURRENT_LIST_DIR}/symbiloc.6.in ${PAGE} @ONLY)
file(ARCHIVE_CREATE OUTPUT ${PAGE}.gz PATHS ${PAGE} FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
