#include "base/lock.h"

#include "base/system/files.h"

#include <glib.h>

int lock_take(const char *path) {
    return system_lock(path);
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
