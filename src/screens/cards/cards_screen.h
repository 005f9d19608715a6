// What the parts of the Cards screen share.
#pragma once

#include "screens/pieces/edit_view.h"
#include "state/cards/card_tuner.h"
#include "state/cards/deck_problems.h"
#include "state/cards/selection.h"
#include "state/cards/session.h"
#include "state/deck/card_list.h"
#include "state/deck/deck_edit.h"
#include "widgets/widgets.h"

enum { PADDING = 12, TABS_HEIGHT = 28 };

#define TEXT_TINY sized(TEXT_NOTE, 11)
// Stands in an empty field when the selected cards have nothing in common there.
#define CARDS_DIFFER "Differs"

typedef enum { PAGE_CARD, PAGE_LAYOUT, PAGE_STYLE, PAGE_SYMBOLS, PAGE_DICE, PAGE_COUNT } Page;
// The first two are the palette, and match CardSide.
typedef enum { TAB_FRONT, TAB_BACK, TAB_TEXT, TAB_DETAILS, TAB_ART, TAB_COUNT } CardTab;
typedef enum {
    FILE_DECK,
    FILE_SAVE,
    FILE_PICTURE,
    FILE_ICON,
    FILE_FONT,
    FILE_LAYOUT,
    FILE_PICTURES
} FilePurpose;

typedef enum { AIM_COST, AIM_AVERAGE, AIM_OWN } Aim;

typedef struct {
    CardTuner tuner;
    Aim aim;
    double points; // the strength that is aimed at
    int applied;   // since the dialog opened, and not undone
} SuggestDialog;

typedef struct CardsScreen CardsScreen;
typedef struct LayoutPage LayoutPage;
// Takes a file, a colour or a heading that the user has chosen, as the deck is to write it.
typedef void (*TextUse)(CardsScreen *screen, const char *written);

typedef struct {
    CardQuery query;
    GArray *cards;                  // of CardId
    CardMark marks[DECK_MAX_CARDS]; // by card, not by place
    guint64 listed_serial;          // of the deck that those two describe; 0 if they are stale
    guint64 strengths_serial;
    Scroll scroll;
    bool reveal, take_focus;
    Rect grid; // as last laid out
    int columns;
    double pitch;
} Gallery;

typedef struct {
    CardTab tab;
    bool guides, focus_name;
    const char *name_objection; // to what is being typed
    ArtCrop crop_at_press;
    CardWarnings warnings;
} CardForm;

typedef struct {
    int column; // being named or filled; -1 for a new one
    GString *heading;
    TextUse use; // of a new one, or NULL
    bool focus_heading, focus_column;
} ColumnForm;

typedef struct {
    Symbol symbol;
    Die die;
    int face;
    GString *new_symbol;
    char *new_symbol_error;
    GStrv fonts; // listed when first needed
} DeckForms;

typedef struct {
    const char *label, *key; // string literals
    Rgb colour;
} ColourSetting;

typedef struct {
    const char *label; // a string that lasts
    Rgb colour;
    CardSide side; // shown while it is chosen
    TextUse use;   // given NULL for the default
} ColourChoice;

typedef struct {
    double hue, saturation, value;
} Hsv;

typedef void (*CardsDialog)(CardsScreen *screen, bool *open);

struct CardsScreen {
    App *app;
    Ui *ui;
    Session *session;
    guint poll_timer;
    // These five hold still for a whole pass, whatever it edits.
    DeckDocument *document;
    const Deck *deck;
    const Deck *decks; // joined with the rival, if there is one
    CardId card;
    Pieces pieces;

    Page page;
    Scroll scroll; // of the page's form
    Gallery gallery;
    CardSelection selection;
    CardForm form;
    ColumnForm columns;
    DeckForms deck_forms;
    SuggestDialog suggest;
    LayoutPage *layout;

    CardsDialog dialog; // or NULL
    Scroll dialog_scroll, conflict_scroll;
    GStrv illustrations, shipped_decks;
    Chooser *chooser;
    FilePurpose chooser_purpose;
    TextUse chooser_use;
    char *dropped_picture; // until a pass takes it
    Point drop_point;
    char *section; // of the INI file, whose colour or icon is being chosen
    const char *colour_key;
    ColourChoice colour;
    Hsv hsv;
};

// What is dragged from the palette or off a card.
typedef struct {
    const Pieces *pieces;
    Symbol symbol;
    bool from_card;
    CardSide side;
} SymbolDrag;

#define SYMBOL_DRAG "symbol"

// cards_screen.c
// Shows the card from the next pass on, and scrolls the gallery to it.
void cards_select(CardsScreen *screen, CardId card);
// The same on the Card page, with the search and the filter cleared.
void cards_show(CardsScreen *screen, CardId card);
void cards_open_dialog(CardsScreen *screen, CardsDialog dialog);
// Edits every selected card.
void cards_edit(CardsScreen *screen, CardEdit edit);
// Gives `use` the picture that has just been dropped in `rect`, if one has.
void cards_take_drop(CardsScreen *screen, Rect rect, TextUse use);

void ui_toolbar(CardsScreen *screen, Rect row);

// file_dialogs.c
void cards_choose_deck(CardsScreen *screen);
void cards_choose_save_path(CardsScreen *screen);
// `purpose` is FILE_PICTURE or a later one.
void cards_choose_file(CardsScreen *screen, FilePurpose purpose, TextUse use);
void cards_use_picture(CardsScreen *screen, const char *path, TextUse use);
void cards_set_art(CardsScreen *screen, const char *written);
// Of the screen's `section`.
void cards_set_icon(CardsScreen *screen, const char *written);
void ui_file_dialogs(CardsScreen *screen);

// disk_view.c
// Cuts from the top of `area` whatever must be said of the deck's files.
void ui_disk_notices(CardsScreen *screen, Rect *area);
Answer ui_conflicts_dialog(CardsScreen *screen);

// mapping_dialog.c
void cards_map_columns(CardsScreen *screen);
void ui_mapping_dialog(CardsScreen *screen, bool *open);

// import_view.c
void cards_paste_rows(CardsScreen *screen);
void cards_match_pictures(CardsScreen *screen, const char *folder);
// If the card has formulas, cuts a note of them from the right of `row`.
void ui_formula_note(CardsScreen *screen, Rect *row);

// gallery.c
void ui_gallery(CardsScreen *screen, Rect panel);
// As last laid out; CARD_NONE if no card is there.
CardId gallery_card_at(const Gallery *gallery, Point point);

// gallery_query.c
// Lists the cards again if the deck or the strengths have changed.
void gallery_catch_up(CardsScreen *screen);
void ui_gallery_query(CardsScreen *screen, Rect *area);
// What the card is sorted by, if its face does not show that; or else "".
const char *gallery_sort_value(CardsScreen *screen, CardId card);

// column_form.c
// Asks for the column's heading; -1 adds one.
void cards_name_column(CardsScreen *screen, int column, TextUse use);
void ui_own_column(CardsScreen *screen, Rect row, int column, double label_width);

// layout_page.c
LayoutPage *layout_page_new(App *app);
void layout_page_free(LayoutPage *page);
void ui_layout_page(CardsScreen *screen, Rect area);
// These three are for the gallery on that page.
CardSide layout_page_side(const LayoutPage *page);
bool layout_page_finds_flaws(const LayoutPage *page, CardId card);
void ui_layout_fit(CardsScreen *screen, Rect row);

// colour_field.c
bool ui_swatch(Ui *ui, Rect rect, Control control, Colour colour);
void cards_choose_colour(CardsScreen *screen, ColourChoice choice);

// deck_forms.c
GStrv cards_font_families(CardsScreen *screen);

// Each of these cuts itself from the top of `area`.
void ui_card_preview(CardsScreen *screen, Rect *area);
void ui_card_heading(CardsScreen *screen, Rect *area);
void ui_card_form(CardsScreen *screen, Rect *area);
void ui_own_columns(CardsScreen *screen, Rect *area);
// For the field that has just returned `edit`.
void ui_markup_tools(CardsScreen *screen, Rect *area, FieldEdit *edit, Field field);
void ui_art_form(CardsScreen *screen, Rect *area);
void ui_style_form(CardsScreen *screen, Rect *area);
void ui_symbols_form(CardsScreen *screen, Rect *area);
void ui_dice_form(CardsScreen *screen, Rect *area);
// The label, colour and icon of a symbol or a die.
void ui_emblem_form(CardsScreen *screen, Rect *area, EmblemId id);
void ui_colour_field(CardsScreen *screen, Rect rect, const char *section, ColourSetting setting);

// palette.c
void ui_palette(CardsScreen *screen, Rect *area);
void ui_symbol_picker(CardsScreen *screen, Rect *area, Symbol *chosen);
bool chosen_card_has(const CardsScreen *screen, CardSide side, Symbol symbol);
void chosen_card_toggle(CardsScreen *screen, CardSide side, Symbol symbol);
// A click adds or removes the symbol, and a drag picks it up from `badge`.
void handle_symbol_input(CardsScreen *screen, Interaction input, Rect badge, SymbolDrag drag);

// effect_view.c
void ui_effect(CardsScreen *screen, Rect panel);
// The keys of its buttons, for a page that has no room for them.
void cards_read_try_keys(CardsScreen *screen);

// suggestions.c
void cards_suggest(CardsScreen *screen);
// For REQUEST_APPLY_EDITS and REQUEST_UNDO_EDIT.
void cards_serve_edit(CardsScreen *screen, const Request *request);

// problems_view.c
// With a field for its cell or line. True if that was corrected, which makes the problems new ones.
bool ui_problem(CardsScreen *screen, Rect *area, int index, Where shown);
// The first of the messages, with all of them as its tooltip. True if it is clicked.
bool ui_warning_line(Ui *ui, Rect row, GPtrArray *messages);
// The card's bad cells, each with a field to put it right.
void ui_bad_cells(CardsScreen *screen, Rect *area);
// One line for whatever else is wrong with the card.
void ui_card_warnings(CardsScreen *screen, Rect row);
void ui_problems_dialog(CardsScreen *screen, bool *open);
