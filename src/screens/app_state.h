// The inside of the App, for the shell that owns it and serves its requests. No screen needs this.
#pragma once

#include "screens/app.h"
#include "state/deck/watched_deck.h"
#include "widgets/chooser.h"
#include "widgets/scroll.h"

// What lies outside the program. Any may be NULL.
typedef struct {
    // Called from any thread when the window should be painted again.
    void (*wake)(void);
    // Shows a file or folder in the desktop's own program.
    bool (*launch)(const char *path);
    void (*play)(SoundCue cue);
} Desktop;

typedef struct {
    const Deck *deck; // NULL when no card is enlarged
    CardId card;
    CardSide side;
} ZoomedCard;

typedef struct {
    WatchedDeck *watched; // NULL for none
    const Deck *joined;   // with the current deck, when that was last asked for
    Chooser *chooser;
    bool notes_open; // on what it loses by playing with the first deck's dice
    Scroll notes_scroll;
} Rival;

struct App {
    Desktop desktop;
    Ui *ui;
    Painter *painter;
    const Deck *deck;
    Rival rival;
    GStrv shipped_decks;
    GPtrArray *old_decks; // replaced in this pass, which may still be using them
    char *deck_warning;   // a toast that points to the Cards screen, until that is shown
    Settings settings;
    Rng seeds;
    guint64 next_seed;

    ScreenId current, wanted;
    GQueue requests; // of Request
    ZoomedCard zoomed;
    bool quit_wanted;
    ChangeFlag stale; // the frame needs painting
};

// It has no deck yet. The Ui stays the caller's.
App *app_new(Ui *ui, Desktop desktop, guint64 seed);
void app_free(App *app);
// `point` is where it was dropped.
void app_open_path_at(App *app, const char *path, Point point);
// For one taken from `requests`.
void request_free(void *request);
