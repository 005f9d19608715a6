// Exports by the real program, of the fantasy deck's cards repeated under new names, and the cost
// of painting one card for the screen.
#include "bench/bench.h"
#include "formats/deck/deck_file.h"
#include "formats/sheet.h"
#include "paint/draw.h"
#include "paint/painter.h"
#include "support/scratch.h"

#include <SDL_image.h>
#include <glib/gstdio.h>
#include <math.h>

static double megabytes_of(const char *path) {
    GStatBuf file = {0};
    g_stat(path, &file);
    return (double)file.st_size / 1e6;
}

// Waves of colour under a camera's grain, which is what makes a photo slow to decode.
static const char *write_photo(int number) {
    enum { WIDTH = 4000, HEIGHT = 3000, GRAIN = 16, QUALITY = 90 };
    SDL_Surface *photo =
        SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 24, SDL_PIXELFORMAT_RGB24);
    double across[WIDTH * 3];
    for (int x = 0; x < WIDTH * 3; x++) {
        across[x] = 50 * sin(number + x / (300.0 + 170 * (x % 3)));
    }
    guint32 noise = number;
    for (int y = 0; y < HEIGHT; y++) {
        guint8 *row = (guint8 *)photo->pixels + (size_t)y * photo->pitch;
        const double down = 120 + 50 * sin(number + y / 130.0);
        for (int x = 0; x < WIDTH * 3; x++) {
            noise = noise * 1664525 + 1013904223;
            row[x] = (guint8)(down + across[x] + (noise >> 24) % GRAIN);
        }
    }
    g_autofree char *name = g_strdup_printf("photo-%d.jpg", number);
    const char *path = scratch_path(name);
    IMG_SaveJPG(photo, path, QUALITY);
    SDL_FreeSurface(photo);
    return path;
}

typedef enum { ART_SHIPPED, ART_PHOTOS } ArtKind;

static const char *write_deck(const Deck *source, int count, ArtKind art) {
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
        sheet_set_cell(row, sheet_column(sheet, "art"),
                       art == ART_PHOTOS ? write_photo(i) : source->infos[card].art_path);
        g_ptr_array_add(sheet->rows, row);
    }
    g_autofree char *text = sheet_to_text(sheet);
    return scratch_write("cards.csv", text);
}

static BenchCost export(const char *deck, const char *format) {
    return BENCH_PROGRAM("export", "--deck", deck, "--format", format, "--out",
                         scratch_path(format));
}

// The median of several runs, each into an empty place.
static BenchCost usual_export(const char *deck, const char *format) {
    enum { RUNS = 7 };
    static int exports;
    double clock[RUNS];
    double processor[RUNS];
    double peak = 0;
    for (int i = 0; i < RUNS; i++) {
        g_autofree char *out = g_strdup_printf("run-%d", exports++);
        const BenchCost cost =
            BENCH_PROGRAM("export", "--deck", deck, "--format", format, "--out", scratch_path(out));
        clock[i] = cost.seconds;
        processor[i] = cost.cpu_seconds;
        peak = MAX(peak, cost.peak_megabytes);
    }
    return (BenchCost){.seconds = bench_percentile(clock, RUNS, 50),
                       .cpu_seconds = bench_percentile(processor, RUNS, 50),
                       .peak_megabytes = peak};
}

static void measure_photos(const Deck *fantasy) {
    enum { CARDS = 36, FACES = 2 * CARDS };
    const char *deck = write_deck(fantasy, CARDS, ART_PHOTOS);
    const BenchCost png = usual_export(deck, "png");
    const BenchCost pdf = usual_export(deck, "pdf");
    bench_without_target("Photos: the size of one", megabytes_of(scratch_path("photo-0.jpg")),
                         "MB");
    bench_at_most("Photos: PNG, processor time a face", png.cpu_seconds * 1000 / FACES, 25, "ms");
    bench_at_most("Photos: PDF, processor time a face", pdf.cpu_seconds * 1000 / FACES, 25, "ms");
    bench_at_most("Photos: peak memory", MAX(png.peak_megabytes, pdf.peak_megabytes), 150, "MB");
}

static void measure_exports(const Deck *fantasy) {
    const char *deck = write_deck(fantasy, 100, ART_SHIPPED);
    const BenchCost png = usual_export(deck, "png");
    const BenchCost pdf = usual_export(deck, "pdf");
    bench_at_most("PNG export of 100 cards, a face", png.seconds * 1000 / 200, 4, "ms");
    bench_without_target("PNG export, processor time a face", png.cpu_seconds * 1000 / 200, "ms");
    bench_at_most("PDF export of 100 cards, a face", pdf.seconds * 1000 / 200, 2, "ms");
    bench_without_target("PDF export, processor time a face", pdf.cpu_seconds * 1000 / 200, "ms");

    deck = write_deck(fantasy, 1000, ART_SHIPPED);
    bench_at_most("PNG export of 1,000 cards", export(deck, "png").peak_megabytes, 150, "MB");
    bench_at_most("PDF export of 1,000 cards", export(deck, "pdf").peak_megabytes, 150, "MB");
    bench_at_most("Tabletop Simulator export of 1,000 cards", export(deck, "tts").peak_megabytes,
                  150, "MB");

    export(fantasy->path, "pdf");
    bench_at_most("The fantasy deck's PDF", megabytes_of(scratch_path("pdf")), 3, "MB");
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
    measure_photos(fantasy);
    measure_painting(fantasy);
    return 0;
}
