// Runs the program, or one of its functions, in a child process whose resources are limited.
// The child works in, and has as its home, the scratch folder's "home".
#pragma once

#include "base/problems.h"

typedef enum {
    DISK_UNLIMITED,
    DISK_FULL,  // a write past `file_bytes` fails
    DISK_KILLS, // a write past `file_bytes` kills the child on the spot
} Disk;

typedef struct {
    Disk disk;
    size_t file_bytes;
    int megabytes;      // of memory; 0 for no cap
    int cpu_seconds;    // 0 for no cap
    const char *output; // the file for standard output, which is otherwise dropped
} Limits;

// The program's NULL-ended arguments, or else a function to call with `file`.
typedef struct {
    const char *const *arguments;
    bool (*function)(const char *file, Problems *problems);
    const char *file;
} Task;

#define COMMAND(...) ((Task){.arguments = (const char *const[]){__VA_ARGS__, NULL}})

typedef struct {
    GPid pid;
    int pipe;
    // Set by child_wait.
    int status;   // the exit status, or minus the signal that killed it
    char *errors; // its standard error
} Child;

Child *child_start(Task task, Limits limits);
void child_wait(Child *child);
// Both of the above.
Child *child_run(Task task, Limits limits);
void child_free(Child *child);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Child, child_free)

// Fails the test, showing the child's errors, unless it ended so and said `words`.
void child_expect(const Child *child, int status, const char *words);
