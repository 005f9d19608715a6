// The state of the Cards screen, and the parts that share it.
#pragma once

#include "paint/check.h"
#include "screens/cards/art_survey.h"
#include "screens/pieces/pieces.h"
#include "state/deck/deck_edit.h"
#include "widgets/widgets.h"

typedef struct Session Session;
typedef struct Gallery Gallery;
typedef struct Effect Effect;

typedef enum { PAGE_CARD, PAGE_STYLE, PAGE_SYMBOLS, PAGE_DICE, PAGE_COUNT } Page;
typedef enum { TAB_SYMBOLS, TAB_DETAILS, TAB_ART, TAB_COUNT } CardTab;
typedef enum { DIALOG_NONE, DIALOG_PROBLEMS, DIALOG_ILLUSTRATIONS, DIALOG_COLOUR } WorkshopDialog;

typedef struct {
    CardTab tab;
    CardSide side; // where the palette's clicks go
    bool guides;
    bool focus_name;
    const char *name_objection; // to what is being typed
    ArtCrop crop_at_press;
    Scroll scroll;
} CardForm;

typedef struct {
    Symbol symbol;
    Die die;
    int face;
    GString *new_symbol;
    char *new_symbol_error;
    GStrv fonts; // listed when first needed
    Scroll scroll;
} DeckForms;

// The setting that the colour dialog changes.
typedef struct {
    char *section;
    const char *key;
    char *title;
    double hue, saturation, value;
} ColourChoice;

typedef struct {
    GArray *flaws;
    guint64 look; // of the card or deck when they were found
} KnownFlaws;

typedef struct {
    App *app;
    Ui *ui;
    DeckDocument *document;
    // These three hold still for a whole pass, whatever it edits.
    const Deck *deck;
    CardId card;
    Pieces pieces;
    CardId next_card;

    Page page;
    CardForm form;
    DeckForms deck_forms;
    KnownFlaws card_flaws, style_flaws;

    WorkshopDialog dialog;
    Scroll dialog_scroll;
    ColourChoice colour;
    GStrv illustrations;
    Chooser *picture_chooser;
    char *picture_folder; // where this deck's last picture was chosen, or NULL
    char *icon_section;   // what the chooser is for; NULL for the card's art

    Session *session;
    Gallery *gallery;
    Effect *effect;
    ArtSurvey *art_survey;
} Workshop;

// What is dragged from the palette or off a card.
typedef struct {
    const Pieces *pieces;
    Symbol symbol;
    bool from_card;
    CardSide side;
} SymbolDrag;

#define SYMBOL_DRAG "symbol"

static inline DeckColumn column_of_side(CardSide side) {
    return side == CARD_FRONT ? COLUMN_FRONT : COLUMN_BACK;
}

static inline SymbolSet symbols_on(const Card *card, CardSide side) {
    return side == CARD_FRONT ? card->front : card->back;
}

// cards_screen.c
// Shows the card from the next pass on, and scrolls the gallery to it.
void workshop_select(Workshop *shop, CardId card);
void workshop_open_dialog(Workshop *shop, WorkshopDialog dialog);
bool workshop_has_errors(const Workshop *shop);

// toolbar.c
void ui_toolbar(Workshop *shop, Rect row);

// stage.c: the card's two faces and its strip in a stack. Cuts itself from the top of `area`.
void ui_stage(Workshop *shop, Rect *area);

// card_form.c
void ui_card_form(Workshop *shop, Rect area);

// palette.c
void ui_palette(Workshop *shop, Rect *area);
void symbol_drag_begin(Workshop *shop, Rect badge, SymbolDrag drag);
// A symbol that can be switched on and off, with its label beneath.
typedef struct {
    Symbol symbol;
    bool on;
    bool idle;
    const char *mark; // a letter or two on its shoulder, or NULL
} SymbolTile;
Interaction ui_symbol_tile(Workshop *shop, Rect cell, SymbolTile tile);
// Cuts room for `count` tiles from the top of `area`.
typedef struct {
    Rect area;
    int columns;
    double height;
} TileGrid;
TileGrid tile_grid_cut(Rect *area, int count);
Rect tile_grid_cell(const TileGrid *grid, int index);

// art_form.c
void ui_art_form(Workshop *shop, Rect *area);
void ui_illustrations_dialog(Workshop *shop, bool *open);
// `icon_section` is NULL for the card's art.
void workshop_choose_picture(Workshop *shop, const char *icon_section);
void workshop_use_picture(Workshop *shop, const char *path, const char *icon_section);

// deck_forms.c and dice_form.c
void ui_style_form(Workshop *shop, Rect *area);
void ui_symbols_form(Workshop *shop, Rect *area);
void ui_dice_form(Workshop *shop, Rect *area);
// The label, colour and icon of a symbol or a die.
void ui_emblem_form(Workshop *shop, Rect *area, EmblemId id);

// colour_field.c
typedef struct {
    const char *label;
    const char *section;
    const char *key; // a string literal
    Rgb colour;
} ColourSetting;
void ui_colour_field(Workshop *shop, Rect rect, ColourSetting setting);
void ui_colour_dialog(Workshop *shop, bool *open);

// mend.c
// The card's bad cells, each with a field to put it right.
void ui_bad_cells(Workshop *shop, Rect *area);
// One line for whatever else is amiss with the card.
void ui_card_warnings(Workshop *shop, Rect row);
void ui_problems_dialog(Workshop *shop, bool *open);
