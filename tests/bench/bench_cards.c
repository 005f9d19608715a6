// The Cards screen at 1280x720, painting into memory: edits, their analysis, and a large deck.
#include "bench/bench.h"
#include "formats/deck/deck_file.h"
#include "state/deck/deck_edit.h"
#include "support/scratch.h"
#include "ui/driver.h"

enum { EDITS = 60, ANALYSES = 20, LARGE_DECK = 1000, SCROLL_FRAMES = 600 };

static void measure_edits(Driver *driver, const char *deck) {
    double typing[EDITS];
    double symbols[EDITS];
    driver_keys(driver, "F2");
    for (int i = 0; i < EDITS; i++) {
        const double start = bench_thread_milliseconds();
        driver_type(driver, (const char[]){(char)('a' + i % 26), '\0'});
        typing[i] = bench_thread_milliseconds() - start;
        if (i % 12 == 11) {
            driver_keys(driver, "ctrl+a");
        }
    }
    driver_tab_to(driver, "Fury");
    for (int i = 0; i < EDITS; i++) {
        const double start = bench_thread_milliseconds();
        driver_keys(driver, "Return");
        symbols[i] = bench_thread_milliseconds() - start;
    }
    g_autofree char *typed =
        g_strdup_printf("Cards, %s: a typed letter shown, 95th percentile", deck);
    g_autofree char *added = g_strdup_printf("Cards, %s: a symbol shown, 95th percentile", deck);
    bench_at_most(typed, bench_percentile(typing, EDITS, 95), 16, "ms");
    bench_at_most(added, bench_percentile(symbols, EDITS, 95), 16, "ms");
}

// From the edit to the frame that says how far it moved the card.
static void measure_analysis(Driver *driver, const char *deck) {
    double wall[ANALYSES];
    double cpu[ANALYSES];
    for (int i = 0; i < ANALYSES; i++) {
        driver_keys(driver, "alt+Down");
        // An edit is measured against the card's report, which must be in first.
        driver_expect_gone(driver, "Updating");
        const double start = bench_seconds();
        const double others_start = bench_cpu_seconds() * 1000 - bench_thread_milliseconds();
        driver_keys(driver, "Return");
        while (driver_sees(driver, "Updating")) {
            g_usleep(1000);
            driver_wait(driver, 0.001);
        }
        wall[i] = (bench_seconds() - start) * 1000;
        cpu[i] = bench_cpu_seconds() * 1000 - bench_thread_milliseconds() - others_start;
        driver_keys(driver, "ctrl+z");
    }
    g_autofree char *what =
        g_strdup_printf("Cards, %s: an edit's analysis shown, 95th percentile", deck);
    g_autofree char *spent = g_strdup_printf("Cards, %s: that analysis in processor time", deck);
    bench_at_most(what, bench_percentile(wall, ANALYSES, 95), 100, "ms");
    bench_without_target(spent, bench_percentile(cpu, ANALYSES, 95), "ms");
}

// The shipped cards over and over, each with a picture file of its own.
static const char *write_large_deck(void) {
    g_autofree char *path = deck_default_path();
    g_autoptr(DeckDocument) shipped = deck_document_open(path, NULL);
    const Deck *deck = shipped->deck;
    g_autoptr(Sheet) sheet = sheet_copy(shipped->sheet);
    for (int i = 0; i < LARGE_DECK; i++) {
        const int model = i % deck->rules.card_count;
        g_autofree char *picture = scratch_read(deck->infos[model].art_path);
        g_autofree char *art = g_strdup_printf("large/%d.svg", i);
        scratch_write(art, picture);
        if (i != model) {
            g_autofree char *name = g_strdup_printf("%s %d", deck->infos[model].name, i);
            g_ptr_array_add(sheet->rows, sheet_row_copy(sheet_row(sheet, model)));
            sheet_set_cell(sheet_row(sheet, i), sheet_column(sheet, "name"), name);
        }
        sheet_set_cell(sheet_row(sheet, i), sheet_column(sheet, "art"), art);
    }
    sheet_write(sheet, scratch_path("large.csv"), NULL);
    return scratch_path("large.csv");
}

static void measure_scrolling(Driver *driver) {
    double frames[SCROLL_FRAMES];
    const Point gallery = driver_find(driver, "Gallery");
    driver_move(driver, gallery);
    for (int i = 0; i < SCROLL_FRAMES; i++) {
        const double start = bench_thread_milliseconds();
        driver_wheel(driver, -1);
        frames[i] = bench_thread_milliseconds() - start;
    }
    bench_at_most("Cards, 1,000 cards: a scrolled frame, 99th percentile",
                  bench_percentile(frames, SCROLL_FRAMES, 99), 16, "ms");
}

int main(void) {
    Driver *driver = driver_headless((DriverOptions){.screen = "cards"});
    measure_edits(driver, "shipped deck");
    measure_analysis(driver, "shipped deck");
    driver_free(driver);

    const char *large = write_large_deck();
    const double start = bench_thread_milliseconds();
    driver = driver_headless((DriverOptions){.path = large, .screen = "cards"});
    bench_at_most("Cards, 1,000 cards: opened and painted, in processor time",
                  bench_thread_milliseconds() - start, 1000, "ms");
    measure_edits(driver, "1,000 cards");
    measure_analysis(driver, "1,000 cards");
    measure_scrolling(driver);
    bench_at_most("Cards, 1,000 cards: peak memory", bench_peak_megabytes(), 300, "MB");
    driver_free(driver);
    return 0;
}
