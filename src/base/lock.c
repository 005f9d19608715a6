#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier): for O_CLOEXEC
#define _DARWIN_C_SOURCE        // NOLINT(bugprone-reserved-identifier): for flock

#include "base/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>

#ifdef G_OS_WIN32
#include <io.h>
#include <share.h>
#else
#include <sys/file.h>
#endif

int lock_take(const char *path) {
#ifdef G_OS_WIN32
    g_autofree wchar_t *wide = g_utf8_to_utf16(path, -1, NULL, NULL, NULL);
    return _wsopen(wide, O_RDWR | O_CREAT | O_NOINHERIT, SH_DENYRW, S_IREAD | S_IWRITE);
#else
    const int file = g_open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    // Where the file system has no locks, saving without one is better than not saving.
    if (file >= 0 && flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        g_close(file, NULL);
        return -1;
    }
    return file;
#endif
}

int lock_wait(const char *path) {
    enum { TRIES = 100 };
    int lock = lock_take(path);
    for (int tries = 0; lock < 0 && tries < TRIES && g_file_test(path, G_FILE_TEST_EXISTS);
         tries++) {
        g_usleep(10 * G_TIME_SPAN_MILLISECOND);
        lock = lock_take(path);
    }
    return lock;
}
