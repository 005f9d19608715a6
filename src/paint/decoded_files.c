#include "paint/decoded_files.h"

#include "base/cache.h"

// A picture for each card of the largest deck, and as many for its layout.
enum { FILES_KEPT = 20000 };

static GMutex lock;
static Cache *stamps;

static bool find(const char *stamp) {
    if (stamps == NULL) {
        stamps = cache_new(FILES_KEPT, g_free);
    }
    return cache_find(stamps, stamp) != NULL;
}

void decoded_files_add(const char *stamp) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&lock);
    if (!find(stamp)) {
        cache_add(stamps, stamp, g_strdup(""), 1);
    }
}

bool decoded_files_have(const char *stamp) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&lock);
    return find(stamp);
}
