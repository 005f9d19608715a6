// What a screen gives the shell. Each has a folder here, and a line in app/screens.c.
#pragma once

#include "analysis/tune.h"
#include "widgets/ui.h"

typedef struct App App;

typedef enum {
    SCREEN_BATTLE,
    SCREEN_CAMPAIGN,
    SCREEN_CARDS,
    SCREEN_LAB,
    SCREEN_PRINT,
    SCREEN_TABLES,
    SCREEN_COUNT,
} ScreenId;

// Cards and stacks are of the current deck, joined with its rival.
typedef enum {
    REQUEST_FIGHT_STACKS, // Battle: `stacks`
    REQUEST_FIGHT_CARD,   // Battle: `card`
    REQUEST_STUDY_STACKS, // Lab: `stacks`, either of which may be empty
    REQUEST_PRINT_CARD,   // Print: `card`, and those of `selection`
    REQUEST_EDIT_CARD,    // Cards: `card`
    REQUEST_OPEN_DECK,    // Cards: `path`, which may have errors
    REQUEST_OPEN_SAVE,    // Battle or Campaign, by the kind of save: `path`
    REQUEST_DROP_PICTURE, // Cards: `path`, dropped at `point`
    REQUEST_DROP_FOLDER,  // Cards: `path`, whose pictures are matched to cards
    // These two are served by Cards without its coming to the front.
    REQUEST_APPLY_EDITS, // `edits`
    REQUEST_UNDO_EDIT,
} RequestKind;

typedef struct {
    RequestKind kind;
    Stack stacks[2];
    int stack_limit; // with `stacks`; 0 for the deck's own
    CardId card;
    const struct CardSelection *selection; // the Cards screen's own; may be NULL
    const char *path;                      // lasts for the call only
    Point point;
    const SymbolEdit *edits; // likewise
    int edit_count;
} Request;

typedef struct {
    const char *keys;   // "Ctrl+S"
    const char *action; // "Save the deck"
} KeyHelp;

// Only `create`, `destroy` and `frame` are required. `screen` is what `create` returned.
typedef struct {
    // Called when the screen is first needed.
    void *(*create)(App *app);
    void (*destroy)(void *screen);
    // `area` is the window below the header, already filled with the background.
    void (*frame)(void *screen, Ui *ui, Rect area);
    // Called between passes, once the screen has come to the front.
    void (*request)(void *screen, const Request *request);
    // Offered each file dropped while the screen is in front. Return true to keep it from the
    // shell.
    bool (*drop)(void *screen, const char *path);
    // Return false to stay open: the screen comes to the front, asks, and may then call app_quit.
    bool (*may_quit)(void *screen);
    // Called at start-up, before `create`. Return true if there is work or a game to offer back:
    // the window opens on the first such screen unless told otherwise, and marks the others' tabs.
    bool (*has_recovery)(App *app);
    // Fills a dialog over another screen, as the results table does over a battle.
    void (*overlay)(void *screen, Ui *ui, Rect area);
    const char *overlay_title;
    // For the help; ends with an empty entry.
    const KeyHelp *keys;
} ScreenType;

extern const ScreenType battle_screen, campaign_screen, cards_screen, lab_screen, print_screen,
    tables_screen;
