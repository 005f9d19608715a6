// How fast `battle --runs` fights, and what saving after every move costs.
#include "bench/bench.h"
#include "state/autosave.h"
#include "support/random_games.h"
#include "support/scratch.h"

enum { SAVES = 200 };

static void time_autosave(void) {
    g_setenv("XDG_STATE_HOME", scratch_path("state"), TRUE);
    g_autoptr(Save) save = test_campaign(1);
    Rng rng = rng_seeded(1, RNG_OPPONENT);
    play_at_random(save, G_MAXUINT, &rng);
    g_array_set_size(save->moves, save->moves->len - 1);
    g_autoptr(Autosave) autosave = autosave_new(SAVE_CAMPAIGN);
    double times[SAVES];
    for (int i = 0; i < SAVES; i++) {
        const double began = bench_seconds();
        if (!autosave_write(autosave, save, NULL)) {
            g_error("the autosave failed");
        }
        times[i] = (bench_seconds() - began) * 1000;
    }
    bench_without_target("Autosave of a campaign's last move, median",
                         bench_percentile(times, SAVES, 50), "ms");
}

int main(void) {
    const char *const deck = TEST_DATA "/deck.csv";
    const BenchCost cost = BENCH_PROGRAM("battle", "Knights|Pikemen|Warlocks|Rangers|Clerics",
                                         "Warriors|Archers|Light Cavalry|Shamans|Goblins", "--deck",
                                         deck, "--seed", "1", "--runs", "3000000");
    bench_at_least("5 against 5 battles with --runs, on one core", 3 / cost.cpu_seconds, 1,
                   "million/s");
    time_autosave();
    return 0;
}
