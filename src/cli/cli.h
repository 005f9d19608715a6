// The command line as a whole: picks a command or the window, and runs it.
#pragma once

typedef enum { STATUS_DONE, STATUS_BAD_INPUT, STATUS_BAD_USAGE } ExitStatus;

// `arguments` is NULL-ended and leaves out the program's name.
ExitStatus cli_run(const char *const *arguments);
