#pragma once

// Runs a program to its end, and returns its exit status. What it printed is the caller's. The test
// fails if it cannot be started.
int spawn_and_wait(char **command, char **out, char **err);
