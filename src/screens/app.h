// What all the screens share, and what they may ask of the shell around them. UI thread only.
#pragma once

#include "base/job.h"
#include "base/sound.h"
#include "model/deck_join.h"
#include "model/settings.h"
#include "paint/painter.h"
#include "screens/screen.h"

Ui *app_ui(App *app);
Painter *app_painter(App *app);

// Never NULL. It may be replaced between any two passes: take a reference to keep it, and compare
// `serial` to notice a change.
const Deck *app_deck(App *app);
// Takes its own reference. A deck with a path is remembered as the last and a recent one.
void app_set_deck(App *app, const Deck *deck);
// Reads a deck and sets it, telling the user of any warning. False if it has errors.
bool app_load_deck(App *app, const char *path, Problems *problems);

// The second side's own deck, or NULL. It too may be replaced between passes.
const Deck *app_rival(App *app);
// The deck joined with its rival, or else the deck itself.
const Deck *app_decks(App *app);
// Reads a deck, and remembers it as the rival. NULL is none. False if it has errors.
bool app_load_rival(App *app, const char *path, Problems *problems);

// Change the fields freely: the shell saves whatever has changed.
Settings *app_settings(App *app);
// A new seed each time; under --seed, that seed and then a fixed sequence.
guint64 app_fresh_seed(App *app);

// Copies the request. After this pass its screen comes to the front and receives it.
void app_request(App *app, Request request);
// Opens a deck, save or picture as if it had been dropped on the window.
void app_open_path(App *app, const char *path);
void app_show(App *app, ScreenId screen);
ScreenId app_current_screen(const App *app);
// Enlarges a card over the window, with all that is on it explained.
void app_zoom_card(App *app, const Deck *deck, CardId card, CardSide side);

// At the volume in the settings, unless they mute it.
void app_play(App *app, SoundCue cue);

// Shows a file or folder in the desktop's own program, or a toast if that fails.
void app_launch(App *app, const char *path);
// Asks each screen's `may_quit`, then closes the window.
void app_quit(App *app);

// GLib's default main context runs between passes, whichever screen is in front, so timeouts and
// file monitors work. A callback that changes what is shown calls this. Safe from any thread.
void app_redraw(App *app);
// What app_redraw raises, for jobs and for state that knows nothing of the window.
ChangeFlag *app_changes(App *app);
