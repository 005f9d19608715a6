// File locks, which GLib lacks. The system lets go of one however the program ends.
#pragma once

// A descriptor to g_close, or -1 if another copy of the program holds the lock or the file cannot
// be made.
int lock_take(const char *path);
// The same for a lock that is held only while a file is written: it waits for up to a second.
int lock_wait(const char *path);
