#include "base/parallel.h"
#include "support/testing.h"

#include <stdatomic.h>

enum { PIECES = 200, THREADS = 4 };

typedef struct {
    GThread *caller;
    int stop_at;
    int taken;
    atomic_int made, freed;
} Counts;

typedef struct {
    Counts *counts;
    int index;
} Result;

static void *make_result(int index, void *context) {
    Counts *counts = context;
    // Some pieces end after later ones.
    g_usleep(index % 3 == 0 ? 300 : 0);
    counts->made++;
    return g_memdup2(&(Result){counts, index}, sizeof(Result));
}

static bool take_result(void *made, int index, void *context) {
    Counts *counts = context;
    const Result *result = made;
    assert_ptr_equal(g_thread_self(), counts->caller);
    assert_int_equal(index, counts->taken++);
    assert_int_equal(result->index, index);
    assert_in_range(counts->made, counts->taken, counts->taken + THREADS);
    return index != counts->stop_at;
}

static void free_result(void *made) {
    Result *result = made;
    result->counts->freed++;
    g_free(result);
}

static bool run_counted(Counts *counts) {
    counts->caller = g_thread_self();
    return parallel_run(
        &(ParallelWork){PIECES, THREADS, make_result, take_result, free_result, counts});
}

TEST(results_come_in_order_and_only_a_few_ahead) {
    Counts counts = {.stop_at = -1};
    assert_true(run_counted(&counts));
    assert_int_equal(counts.taken, PIECES);
    assert_int_equal(counts.freed, PIECES);
}

TEST(stopping_frees_what_was_made_ahead) {
    Counts counts = {.stop_at = 20};
    assert_false(run_counted(&counts));
    assert_int_equal(counts.taken, 21);
    assert_int_equal(counts.freed, counts.made);
}

typedef struct {
    WorkBatch batch;
    int runs[PIECES];
} CountedBatch;

static void count_run(WorkBatch *batch, int index) {
    ((CountedBatch *)batch)->runs[index]++;
}

TEST(a_batch_runs_each_piece_once) {
    for (int count = 0; count <= PIECES; count += PIECES / 4) {
        CountedBatch counted = {.batch = {count_run, count}};
        parallel_run_batch(NULL, &counted.batch);
        for (int index = 0; index < PIECES; index++) {
            assert_int_equal(counted.runs[index], index < count);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(results_come_in_order_and_only_a_few_ahead),
        cmocka_unit_test(stopping_frees_what_was_made_ahead),
        cmocka_unit_test(a_batch_runs_each_piece_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
