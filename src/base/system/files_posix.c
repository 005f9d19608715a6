#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): for realpath and O_CLOEXEC
#define _DARWIN_C_SOURCE  // NOLINT(bugprone-reserved-identifier): for flock

#include "base/system/files.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

const bool SYSTEM_IGNORES_CASE = false;

FILE *system_open_to_read(const char *path) {
    return fopen(path, "rb");
}

FILE *system_create(const char *path) {
    return fopen(path, "wbx");
}

bool system_may_replace(const char *path) {
    return access(path, W_OK) == 0;
}

void system_copy_permissions(const char *from, const char *to) {
    GStatBuf status;
    if (g_stat(from, &status) == 0) {
        g_chmod(to, status.st_mode & 0777);
    }
}

bool system_replace(const char *from, const char *to) {
    return rename(from, to) == 0;
}

int system_lock(const char *path) {
    const int file = g_open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    // Where the file system has no locks, saving without one is better than not saving.
    if (file >= 0 && flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        g_close(file, NULL);
        return -1;
    }
    return file;
}

char *system_real_path(const char *path) {
    return realpath(path, NULL);
}

bool system_is_link(const char *path) {
    return g_file_test(path, G_FILE_TEST_IS_SYMLINK);
}

const char *system_path_after(const char *path, const char *start) {
    const size_t length = strlen(start);
    return strncmp(path, start, length) == 0 ? path + length : NULL;
}
