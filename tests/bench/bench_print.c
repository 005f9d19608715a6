// Exports by the real program, of the fantasy deck's cards repeated under new names, and the cost
// of painting one card for the screen.
#include "bench/bench.h"
#include "formats/deck/deck_file.h"
#include "formats/sheet.h"
#include "paint/draw.h"
#include "paint/painter.h"
#include "support/scratch.h"

#include <glib/gstdio.h>

static const char *write_deck(const Deck *source, int count) {
    static const char *const HEADINGS[] = {"name", "attack", NULL};
    g_autoptr(Sheet) cards = sheet_read(source->path, HEADINGS, NULL);
    g_autoptr(Sheet) sheet = sheet_copy(cards);
    g_ptr_array_set_size(sheet->rows, 0);
    for (int i = 0; i < count; i++) {
        const int card = i % source->rules.card_count;
        SheetRow *row = sheet_row_copy(sheet_row(cards, card));
        g_autofree char *name = g_strdup_printf("%s %d", source->infos[card].name, i);
        sheet_set_cell(row, sheet_column(sheet, "name"), name);
        sheet_set_cell(row, sheet_column(sheet, "count"), "1");
        sheet_set_cell(row, sheet_column(sheet, "raises"), "");
        sheet_set_cell(row, sheet_column(sheet, "art"), source->infos[card].art_path);
        g_ptr_array_add(sheet->rows, row);
    }
    g_autofree char *text = sheet_to_text(sheet);
    return scratch_write("cards.csv", text);
}

static BenchCost export(const char *deck, const char *format) {
    return BENCH_PROGRAM("export", "--deck", deck, "--format", format, "--out",
                         scratch_path(format));
}

static void measure_exports(const Deck *fantasy) {
    const char *deck = write_deck(fantasy, 100);
    const BenchCost png = export(deck, "png");
    const BenchCost pdf = export(deck, "pdf");
    bench_at_most("PNG export of 100 cards, a face", png.seconds * 1000 / 200, 10, "ms");
    bench_without_target("PNG export, processor time a face", png.cpu_seconds * 1000 / 200, "ms");
    bench_at_most("PDF export of 100 cards, a face", pdf.seconds * 1000 / 200, 10, "ms");
    bench_without_target("PDF export, processor time a face", pdf.cpu_seconds * 1000 / 200, "ms");

    deck = write_deck(fantasy, 1000);
    bench_at_most("PNG export of 1,000 cards", export(deck, "png").peak_megabytes, 150, "MB");
    bench_at_most("PDF export of 1,000 cards", export(deck, "pdf").peak_megabytes, 150, "MB");
    bench_at_most("Tabletop Simulator export of 1,000 cards", export(deck, "tts").peak_megabytes,
                  150, "MB");

    export(fantasy->path, "pdf");
    GStatBuf file = {0};
    g_stat(scratch_path("pdf"), &file);
    bench_at_most("The fantasy deck's PDF", (double)file.st_size / 1e6, 3, "MB");
}

static void measure_painting(const Deck *deck) {
    enum { SAMPLES = 240 };
    g_autoptr(Painter) painter = painter_new();
    g_autoptr(cairo_surface_t) image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 270, 378);
    g_autoptr(cairo_t) cr = cairo_create(image);
    cairo_scale(cr, 1.5, 1.5);
    double samples[SAMPLES];
    for (int i = 0; i < SAMPLES; i++) {
        const double start = bench_seconds();
        paint_card(painter, cr, deck, (CardId)(i % deck->rules.card_count), CARD_FRONT,
                   &(CardOptions){.shape = SHAPE_POKER, .rounded = true});
        samples[i] = (bench_seconds() - start) * 1000;
    }
    bench_without_target("Painting a front 270 pixels wide, median",
                         bench_percentile(samples, SAMPLES, 50), "ms");
}

int main(void) {
    g_autofree char *path = deck_default_path();
    g_autoptr(DeckRef) fantasy = deck_load(path, NULL);
    measure_exports(fantasy);
    measure_painting(fantasy);
    return 0;
}
