// An export as a list of pages: those of a PDF, or one for each image file. The preview and the
// files are painted from the same plan. It never changes once made, so threads may share it.
#pragma once

#include "base/problems.h"
#include "print/imposition.h"

// Whatever is card-shaped: a CardId, or one of these. PIECE_REFERENCE - N has face N of the
// reference on its front, and the next on its back.
typedef int Piece;
enum { PIECE_HIDDEN = -2, PIECE_REFERENCE = -3 };

typedef enum {
    PAGE_CARD_SHEET,  // PDF: `count` pieces from `first`
    PAGE_STICKERS,    // PDF
    PAGE_CUBES,       // PDF: one set of dice
    PAGE_CALIBRATION, // PDF
    PAGE_BLANK,       // PDF: keeps a two-sided printer from sharing a sheet
    PAGE_CARD,        // PNG, and a PDF of faces: the piece at `first`
    PAGE_DIE_FACE,    // PNG: face `first` of `die`
    PAGE_CARD_GRID,   // Tabletop Simulator: `count` pieces from `first`, then the hidden card
    PAGE_DIE_TEXTURE, // Tabletop Simulator: the faces of `die`, on the game's template
} PageKind;

typedef struct {
    PageKind kind;
    CardSide side;
    int first, count;
    Die die;
    int columns, rows;            // of a card grid
    Area area;                    // what the page covers; a card's bleed lies outside (0, 0)
    int pixels_wide, pixels_high; // of an image
    char *file;                   // an image's name in the folder; NULL in a PDF
} Page;

typedef struct {
    const Deck *source;
    Deck deck; // by plan_deck
    PrintOptions options;
    int *copies;                       // of each card
    const struct Reference *reference; // NULL unless it is asked for
    Imposition imposition;
    CardShape inner_shapes[CARD_SIDE_COUNT]; // by border_inner_shape
    char *stem;                              // the deck's title as a file name
    GArray *pieces;                          // Piece, with copies repeated only on sheets of paper
    GArray *pages;                           // Page
} Plan;

#define STICKER_SIZE (16 * POINTS_PER_MM)

// Whether the paper is large enough for the dice and the calibration page.
bool plan_has_room_for_extras(const PrintOptions *options);

// The deck with the frame and limit asked for. It owns nothing, and has no layout after an error.
Deck plan_deck(const Deck *deck, const PrintOptions *options, Problems *problems);

// `copies` has a number for each card; 0 leaves it out. NULL, with the reason, if the options
// cannot be met or there is nothing to export.
const Plan *plan_new(const Deck *deck, const PrintOptions *options, const int *copies,
                     Problems *problems);
// The same, sharing what it can with `earlier`, which may be NULL.
const Plan *plan_new_after(const Plan *earlier, const Deck *deck, const PrintOptions *options,
                           const int *copies, Problems *problems);
const Plan *plan_ref(const Plan *plan);
void plan_unref(const Plan *plan);
typedef const Plan PlanRef;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PlanRef, plan_unref)

static inline const Page *plan_page(const Plan *plan, int index) {
    return &g_array_index(plan->pages, Page, index);
}

static inline Piece plan_piece(const Plan *plan, int index) {
    return g_array_index(plan->pieces, Piece, index);
}

// A card's name, or such as "Reference 2". The caller g_frees it.
char *plan_piece_name(const Plan *plan, Piece piece);

// The Flaws of the deck's style and of the cards in the plan. It asks `keep_going`, which may be
// NULL, after each card.
typedef bool (*KeepGoing)(double fraction_done, void *context);
GArray *plan_check(const Plan *plan, KeepGoing keep_going, void *context);

// What the export holds, such as "54 cards, 9 to a sheet, on 12 pages."
char *plan_summary(const Plan *plan);
// What to do with it next; not to be freed.
const char *plan_advice(const Plan *plan);
