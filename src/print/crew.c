#include "print/crew.h"

enum { MAX_THREADS = 16, MEMORY_FOR_THREADS = 64 << 20, BYTES_A_THREAD = 4 << 20 };

typedef struct {
    const CrewWork *work;
    int threads;
    GMutex lock;
    GCond changed;
    void **made; // for each index, until it is taken
    int started, taken;
    bool stopped;
} Crew;

// The next index to make, or -1. Waits rather than run far ahead of what has been taken.
static int claim(Crew *crew) {
    g_autoptr(GMutexLocker) locked G_GNUC_UNUSED = g_mutex_locker_new(&crew->lock);
    while (!crew->stopped && crew->started > crew->taken + crew->threads) {
        g_cond_wait(&crew->changed, &crew->lock);
    }
    return crew->stopped || crew->started == crew->work->count ? -1 : crew->started++;
}

static gpointer keep_making(gpointer data) {
    Crew *crew = data;
    g_autoptr(Painter) painter = painter_new_among(crew->threads);
    for (int index = claim(crew); index >= 0; index = claim(crew)) {
        void *made = crew->work->make(painter, index, crew->work->context);
        g_autoptr(GMutexLocker) locked G_GNUC_UNUSED = g_mutex_locker_new(&crew->lock);
        crew->made[index] = made;
        g_cond_broadcast(&crew->changed);
    }
    return NULL;
}

static void *await(Crew *crew, int index) {
    g_autoptr(GMutexLocker) locked G_GNUC_UNUSED = g_mutex_locker_new(&crew->lock);
    while (crew->made[index] == NULL) {
        g_cond_wait(&crew->changed, &crew->lock);
    }
    return g_steal_pointer(&crew->made[index]);
}

static bool take_all(Crew *crew) {
    const CrewWork *work = crew->work;
    bool going = true;
    for (int index = 0; going && index < work->count; index++) {
        void *made = await(crew, index);
        going = work->take(made, index, work->context);
        work->free_made(made);
        g_autoptr(GMutexLocker) locked G_GNUC_UNUSED = g_mutex_locker_new(&crew->lock);
        crew->taken++;
        crew->stopped = !going;
        g_cond_broadcast(&crew->changed);
    }
    return going;
}

bool crew_run(const CrewWork *work) {
    const int affordable = (int)(MEMORY_FOR_THREADS / (work->bytes_each + BYTES_A_THREAD));
    const int wanted = MIN(MIN((int)g_get_num_processors(), work->count), affordable);
    Crew crew = {.work = work,
                 .threads = CLAMP(wanted, 1, MAX_THREADS),
                 .made = g_new0(void *, work->count)};
    g_mutex_init(&crew.lock);
    g_cond_init(&crew.changed);
    GThread *threads[MAX_THREADS];
    const int count = crew.threads;
    for (int i = 0; i < count; i++) {
        threads[i] = g_thread_new("painter", keep_making, &crew);
    }
    const bool finished = take_all(&crew);
    for (int i = 0; i < count; i++) {
        g_thread_join(threads[i]);
    }
    for (int index = crew.taken; index < crew.started; index++) {
        work->free_made(crew.made[index]);
    }
    g_free(crew.made);
    g_cond_clear(&crew.changed);
    g_mutex_clear(&crew.lock);
    return finished;
}
