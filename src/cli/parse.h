// Sorting a command's words into flags and arguments, and describing them as help.
#pragma once

#include "cli/command.h"

// Opens the window. It has no name on the command line.
extern const Command window_command;

// The command's own flags and then its shared ones, as an array of Flag.
GArray *command_flags(const Command *command);
// Fills in the call's arguments and flag values, or reports misuse.
bool call_parse(Call *call, const char *const *words);
// Checks the number of arguments and reads the shared flags.
bool call_prepare(Call *call);
void call_clear(Call *call);

void help_print_command(const Command *command);
// `commands` is NULL-ended.
void help_print_program(const Command *const *commands);
