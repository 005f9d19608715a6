// The program's dealings with its terminal and its desktop.
#pragma once

#include <stdbool.h>

// Makes the standard streams carry UTF-8 unchanged. Returns the arguments in the encoding of file
// names, without the program's own name.
const char *const *process_start(char **argv);
// Ends it once its work is done and its files are closed.
_Noreturn void process_end(int status);
// Ends the program without waiting for its other threads.
_Noreturn void process_exit_now(int status);

// Ctrl+C, a kill or a closed terminal then no longer ends the program, but is noted.
void process_catch_interruptions(void);
bool process_is_interrupted(void);

// Closes a console that Windows opened for this program alone, as after a double click.
void process_leave_own_console(void);
// Writes lines to standard error. The window, if it has none, shows them in a message box.
void process_tell_user(const char *text);

// Opens a file or folder as a double click would. False if nothing opens it.
bool process_launch(const char *path);
