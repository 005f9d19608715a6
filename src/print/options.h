// What to export, and how. Lengths are in points.
#pragma once

#include "model/deck.h"
#include "model/shape.h"

typedef enum { FORMAT_PNG, FORMAT_PDF, FORMAT_TTS, FORMAT_COUNT } ExportFormat;
typedef enum { PAPER_A4, PAPER_LETTER, PAPER_A3, PAPER_LEGAL, PAPER_TABLOID, PAPER_CUSTOM } Paper;
typedef enum {
    SHEET_DUPLEX_LONG,
    SHEET_DUPLEX_SHORT,
    SHEET_FOLD,
    SHEET_FRONTS,
    SHEET_PAGES, // no paper: each face is a page of its own size, for a shop to lay out
    SHEET_LAYOUT_COUNT,
} SheetLayout;

#define SHAPE_EURO_POKER ((CardShape){63 * POINTS_PER_MM, 88 * POINTS_PER_MM})

// The words for them in flags and files; NULL-ended.
extern const char *const PAPER_KEYS[PAPER_CUSTOM + 1];
extern const char *const SHEET_LAYOUT_KEYS[SHEET_LAYOUT_COUNT + 1];

enum {
    PRINT_MIN_DPI = 72,
    PRINT_MAX_DPI = 1200,
    PRINT_MAX_BLEED_MM = 20,
    PRINT_MAX_MARGIN_MM = 40,
    PRINT_MAX_OFFSET_MM = 10,
    PRINT_MIN_PAPER_MM = 50,
    PRINT_MAX_PAPER_MM = 1200,
    PRINT_MAX_MEGAPIXELS = 40, // in one image
    PRINT_MAX_CARDS = 30000,   // counting copies
    DICE_SETS = 2,
};

typedef struct {
    ExportFormat format;
    CardShape shape;
    const char *frame; // a shipped layout, in place of the deck's; or NULL
    int dpi;           // PNG; for Tabletop Simulator, the most that a sheet may have
    double bleed;      // PNG and PDF
    bool wide_border;  // PNG and PDF: widens a border that a shop's cut could stray through

    // PNG only.
    bool game_crafter;     // the Euro poker card and the stickers fit that shop's templates
    bool quantities;       // adds quantities.csv
    bool usual_quantities; // which counts by print_default_copies, so that an image may have 0

    // PDF only.
    Paper paper;
    CardShape custom_paper;
    SheetLayout layout;
    double margin;             // what the printer cannot reach
    double offset_x, offset_y; // moves the backs right and down on their page
    bool crop_marks;
    bool cubes;
    bool calibration;

    bool hashed_names; // Tabletop Simulator: an image's name ends in a hash of its pixels

    bool stickers; // PNG and PDF
    bool reference;
    int stack_limit; // for the reference card; 0 is the deck's
    bool regroup;    // the reference card covers the house rule
} PrintOptions;

PrintOptions print_options_default(const Deck *deck, ExportFormat format);
double print_usual_bleed(const PrintOptions *options);

// Whether each face is an image or a page of its own, once for each design, as shops take them.
bool print_is_by_face(const PrintOptions *options);
// False if each design comes once, with no list of quantities.
bool print_counts_copies(const PrintOptions *options);
// Whether it is a PDF of sheets of paper, and whether those have two sides.
bool print_is_on_paper(const PrintOptions *options);
bool print_is_duplex(const PrintOptions *options);
bool print_has_dice(const PrintOptions *options);
bool print_widens_border(const PrintOptions *options);
// Whether it leaves out the backs.
bool print_is_backless(const PrintOptions *options);

// For each card, its `count`; or, if it is only raised, as many as one battle can raise. The caller
// g_frees the array.
int *print_default_copies(const Deck *deck);

bool shapes_are_same(CardShape a, CardShape b);

// A length as millimetres, to three decimals at most. The caller g_frees it.
char *print_millimetres(double points);

CardShape print_paper(const PrintOptions *options);
// From a name such as "a3" or a size such as "320x450mm". False if it is neither, or out of range.
bool print_paper_parse(const char *text, PrintOptions *options);
// As print_paper_parse reads it. The caller g_frees it.
char *print_paper_text(const PrintOptions *options);
