// One deck against another, on the clock and on every core. Both decks have 24 cards, and the
// fantasy deck beats the horde by about 65 to 35.
#include "bench/bench.h"
#include "formats/deck/deck_file.h"
#include "model/deck_versus.h"
#include "screens/app.h"
#include "state/deck/deck_edit.h"
#include "ui/driver.h"

#include <math.h>

enum { SEEDS = 3, FIRST_FIGURES = 9, CHECK_DEALS = 4000 };

#define HORDE TEST_DATA "/horde.csv"

static BenchCost cost_so_far(void) {
    return (BenchCost){bench_seconds(), .cpu_seconds = bench_cpu_seconds()};
}

static void keep_worst(BenchCost *worst, BenchCost start) {
    worst->seconds = fmax(worst->seconds, bench_seconds() - start.seconds);
    worst->cpu_seconds = fmax(worst->cpu_seconds, bench_cpu_seconds() - start.cpu_seconds);
}

static void report(const char *what, BenchCost cost, double target) {
    bench_at_most(what, cost.seconds, target, "s");
    bench_without_target("The same, all cores' time added", cost.cpu_seconds, "s");
}

static void measure_versus(const Deck *decks) {
    BenchCost slowest = {0};
    double widest = 0;
    for (guint64 seed = 0; seed < SEEDS; seed++) {
        const BenchCost start = cost_so_far();
        g_autoptr(Versus) versus =
            deck_versus(decks, (VersusOptions){decks->stack_limit, .seed = seed}, NULL);
        keep_worst(&slowest, start);
        widest = fmax(widest, versus->score.error);
    }
    report("Versus, slowest of 3 seeds", slowest, 3);
    bench_at_most("Versus: its widest error", 100 * widest, 2, "points");
}

// From the key that turns to the page, to the frame that has a score.
static void measure_first_figure(void) {
    double times[FIRST_FIGURES];
    for (int i = 0; i < FIRST_FIGURES; i++) {
        g_autoptr(Driver) driver = driver_headless((DriverOptions){.screen = "lab"});
        app_load_rival(driver_app(driver), HORDE, NULL);
        driver_wait(driver, 0.001);
        const double start = bench_seconds();
        driver_keys(driver, "5");
        while (!driver_sees(driver, "±")) {
            g_usleep(1000);
            driver_wait(driver, 0.001);
        }
        times[i] = 1000 * (bench_seconds() - start);
    }
    bench_at_most("Versus: a first figure on screen, median",
                  bench_percentile(times, FIRST_FIGURES, 50), 300, "ms");
}

// The result is judged on more deals, of a seed that neither the search nor its own check used.
static void measure_tuning(const char *name, const char *path, const Deck *rival) {
    g_autoptr(DeckDocument) document = deck_document_open(path, NULL);
    g_autoptr(DeckRef) decks = deck_join(document->deck, rival);
    const VersusOptions options = {.stack_limit = decks->stack_limit};
    Tuning tuning;
    BenchCost cost = {0};
    const BenchCost start = cost_so_far();
    deck_tune(decks, options, TUNE_DEFAULT_EDITS, NULL, NULL, &tuning);
    keep_worst(&cost, start);
    deck_edit_apply(document, tuning.edits, tuning.edit_count);
    g_autoptr(DeckRef) tuned = deck_join(document->deck, rival);
    g_autoptr(Versus) check = deck_versus(
        tuned, (VersusOptions){decks->stack_limit, .deals = CHECK_DEALS, .seed = 99}, NULL);
    g_autofree char *what = g_strdup_printf("Tune %s, from a score of %ld, in %d edits", name,
                                            lround(100 * tuning.before.mean), tuning.edit_count);
    report(what, cost, 60);
    bench_at_most("Its distance from even, in 4,000 other deals",
                  100 * fabs(check->score.mean - 0.5), 2, "points");
}

static void measure_card_suggestions(const Deck *decks) {
    BenchCost slowest = {0};
    for (int card = 0; card < deck_side_count(decks, SIDE_A); card++) {
        CardSuggestions suggestions;
        const BenchCost start = cost_so_far();
        deck_tune_card(decks, (CardId)card, 0.08, NULL, &suggestions);
        keep_worst(&slowest, start);
    }
    report("One card's suggestions, slowest of 24 cards", slowest, 2);
}

int main(void) {
    g_autofree char *path = deck_default_path();
    g_autoptr(DeckRef) fantasy = deck_load(path, NULL);
    g_autoptr(DeckRef) horde = deck_load(HORDE, NULL);
    g_autoptr(DeckRef) decks = deck_join(fantasy, horde);
    measure_versus(decks);
    measure_first_figure();
    measure_tuning("the stronger deck", path, horde);
    measure_tuning("the weaker deck", HORDE, fantasy);
    measure_card_suggestions(decks);
    return 0;
}
