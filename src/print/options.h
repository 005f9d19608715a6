// What to export, and how. Lengths are in points.
#pragma once

#include "model/deck.h"
#include "model/shape.h"

typedef enum { FORMAT_PNG, FORMAT_PDF, FORMAT_TTS, FORMAT_COUNT } ExportFormat;
typedef enum { PAPER_A4, PAPER_LETTER, PAPER_COUNT } Paper;
typedef enum { SHEET_DUPLEX_LONG, SHEET_DUPLEX_SHORT, SHEET_FOLD, SHEET_LAYOUT_COUNT } SheetLayout;

// The words for them in flags and files; NULL-ended.
extern const char *const PAPER_KEYS[PAPER_COUNT + 1];
extern const char *const SHEET_LAYOUT_KEYS[SHEET_LAYOUT_COUNT + 1];

enum {
    PRINT_MIN_DPI = 72,
    PRINT_MAX_DPI = 1200,
    PRINT_MAX_BLEED_MM = 20,
    PRINT_MAX_MARGIN_MM = 40,
    PRINT_MAX_OFFSET_MM = 10,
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

    // PDF only.
    Paper paper;
    SheetLayout layout;
    double margin;             // what the printer cannot reach
    double offset_x, offset_y; // moves the backs right and down on their page
    bool crop_marks;
    bool cubes;
    bool calibration;

    bool stickers; // PNG and PDF
    bool reference;
    int stack_limit; // for the reference card; 0 is the deck's
    bool regroup;    // the reference card covers the house rule
} PrintOptions;

PrintOptions print_options_default(const Deck *deck, ExportFormat format);

// For each card, its `count`; or, if it is only raised, as many as one battle can raise. The caller
// g_frees the array.
int *print_default_copies(const Deck *deck);

// A length as millimetres, to three decimals at most. The caller g_frees it.
char *print_millimetres(double points);

CardShape paper_shape(Paper paper);
