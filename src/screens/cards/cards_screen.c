// The Cards screen: the gallery, the card or settings being edited, and the edit's effect.
#include "screens/cards/cards_screen.h"

#include <math.h>

enum { EDITOR_MAX_WIDTH = 1000, POLL_MILLISECONDS = 500 };

void cards_select(CardsScreen *screen, CardId card) {
    screen->session->chosen = card;
    screen->form.name_objection = NULL;
    screen->gallery.reveal = true;
    app_redraw(screen->app);
}

static void clear_search(Gallery *gallery) {
    g_string_truncate(gallery->query.search, 0);
    gallery->query.filter = 0;
    gallery->listed_serial = 0;
}

void cards_show(CardsScreen *screen, CardId card) {
    screen->page = PAGE_CARD;
    clear_search(&screen->gallery);
    cards_select(screen, card);
}

void cards_open_dialog(CardsScreen *screen, CardsDialog dialog) {
    screen->dialog = dialog;
    screen->dialog_scroll = (Scroll){0};
}

void cards_edit(CardsScreen *screen, CardEdit edit) {
    selection_edit(&screen->selection, screen->document, edit);
}

void cards_take_drop(CardsScreen *screen, Rect rect, TextUse use) {
    if (screen->dropped_picture != NULL && rect_contains(rect, screen->drop_point)) {
        g_autofree char *path = g_steal_pointer(&screen->dropped_picture);
        cards_use_picture(screen, path, use);
    }
}

static void show_event(CardsScreen *screen, SessionEvent event) {
    Ui *ui = screen->ui;
    const Session *session = screen->session;
    const Deck *deck = session->document->deck;
    if (event == SESSION_OPENED || event == SESSION_RELOADED || event == SESSION_MERGED ||
        event == SESSION_RESOLVED) {
        const bool was_mapping = screen->dialog == ui_mapping_dialog;
        screen->dialog = NULL;
        if (was_mapping || (event == SESSION_OPENED && deck->is_assumed)) {
            cards_map_columns(screen);
        }
        selection_set(&screen->selection, session->chosen);
        cards_select(screen, session->chosen);
    }
    if (event == SESSION_DECK_READY) {
        app_set_deck(screen->app, deck);
    } else if (event == SESSION_OPENED) {
        clear_search(&screen->gallery);
        // A file that was being chosen was meant for the last deck.
        g_clear_pointer(&screen->chooser, chooser_free);
    } else if (event == SESSION_CREATED) {
        screen->page = PAGE_CARD;
        screen->form.tab = TAB_FRONT;
        screen->form.focus_name = true;
    } else if (event == SESSION_RELOADED) {
        ui_toast(ui, TONE_INFO, "The deck changed on disk, and has been reloaded.");
    } else if (event == SESSION_MERGED) {
        ui_toast(ui, TONE_INFO, "The deck changed on disk. Its changes and yours are both kept.");
    } else if (event == SESSION_RESOLVED) {
        ui_toast(ui, TONE_INFO, "The file's changes have been taken in, as you chose.");
    } else if (event == SESSION_NOT_RELOADED && app_current_screen(screen->app) != SCREEN_CARDS) {
        ui_toast(ui, TONE_WARNING, "The deck changed on disk but was not reloaded: see Cards.");
    } else if (event == SESSION_SAVED_ELSEWHERE) {
        g_autofree char *name = g_filename_display_name(deck->path);
        ui_toast(ui, TONE_GOOD, ui_format(ui, "Saved as %s", name));
    } else if (event == SESSION_NO_SAFETY_COPY) {
        ui_toast(
            ui, TONE_WARNING,
            ui_format(ui, "No safety copy can be kept, so save often. %s", session->copy_error));
    } else if (event == SESSION_NEEDS_PATH) {
        cards_choose_save_path(screen);
    } else if (event == SESSION_QUITS) {
        app_quit(screen->app);
    }
}

static void show_events(CardsScreen *screen) {
    SessionEvent event;
    while ((event = session_next_event(screen->session, g_get_monotonic_time())) != SESSION_IDLE) {
        show_event(screen, event);
    }
}

// Takes the document, deck and card that this pass will show.
static void catch_up(CardsScreen *screen) {
    Session *session = screen->session;
    session_follow(session, app_deck(screen->app));
    show_events(screen);
    screen->document = session->document;
    deck_unref(screen->deck);
    screen->deck = deck_ref(session->document->deck);
    deck_keep_joined(&screen->decks, screen->deck, app_rival(screen->app));
    screen->pieces = pieces_of(screen->app, screen->deck);
    screen->pieces.as_printed = true;
    screen->card = session->chosen =
        (CardId)CLAMP(session->chosen, 0, screen->deck->rules.card_count - 1);
    selection_follow(&screen->selection, screen->deck, screen->card);
    screen->deck_forms.symbol = MIN(screen->deck_forms.symbol, screen->deck->symbol_count - 1);
}

static gboolean poll_disk(gpointer data) {
    CardsScreen *screen = data;
    session_poll(screen->session, app_deck(screen->app));
    show_events(screen);
    return G_SOURCE_CONTINUE;
}

static void *create(App *app) {
    CardsScreen *screen = g_new0(CardsScreen, 1);
    screen->app = app;
    screen->ui = app_ui(app);
    screen->session = session_new(app_deck(app), app_changes(app));
    screen->suggest.tuner.job = job_new(app_changes(app));
    screen->poll_timer = g_timeout_add(POLL_MILLISECONDS, poll_disk, screen);
    screen->gallery.query = (CardQuery){.search = g_string_new(NULL)};
    screen->columns.heading = g_string_new(NULL);
    screen->layout = layout_page_new(app);
    screen->deck_forms.new_symbol = g_string_new(NULL);
    return screen;
}

static void destroy(void *data) {
    CardsScreen *screen = data;
    g_source_remove(screen->poll_timer);
    layout_page_free(screen->layout);
    session_free(screen->session);
    card_tuner_clear(&screen->suggest.tuner);
    deck_unref(screen->decks);
    deck_unref(screen->deck);
    g_string_free(screen->gallery.query.search, TRUE);
    g_clear_pointer(&screen->gallery.cards, g_array_unref);
    g_string_free(screen->columns.heading, TRUE);
    g_free(screen->dropped_picture);
    card_warnings_clear(&screen->form.warnings);
    g_string_free(screen->deck_forms.new_symbol, TRUE);
    g_free(screen->deck_forms.new_symbol_error);
    g_strfreev(screen->deck_forms.fonts);
    g_strfreev(screen->illustrations);
    g_strfreev(screen->shipped_decks);
    g_clear_pointer(&screen->chooser, chooser_free);
    g_free(screen->section);
    g_free(screen);
}

static void ui_page(CardsScreen *screen, Rect panel) {
    static void (*const forms[PAGE_COUNT])(CardsScreen *, Rect *) = {
        ui_card_form, [PAGE_STYLE] = ui_style_form, ui_symbols_form, ui_dice_form};
    ui_box(screen->ui, panel, PANEL_RADIUS, theme.panel);
    Rect area = rect_inset(panel, PADDING, PADDING);
    if (screen->page == PAGE_CARD || screen->page == PAGE_STYLE) {
        ui_card_preview(screen, &area);
    }
    if (screen->page == PAGE_CARD) {
        ui_card_heading(screen, &area);
    }
    area = ui_scroll_begin_form(screen->ui, &screen->scroll, area);
    forms[screen->page](screen, &area);
    ui_scroll_end(screen->ui, &screen->scroll, area.y - GAP);
}

static void ui_panels(CardsScreen *screen, Rect area) {
    Rect gallery, page, effect;
    const double effect_width = round(CLAMP(area.w * 0.25, 268, 380));
    const double rest = area.w - effect_width - GAP;
    const double gallery_width =
        fmax(rest > 880 ? 284 : 204, fmax(rest * 0.28, rest - EDITOR_MAX_WIDTH));
    ROW(area, GAP, {&gallery, round(gallery_width)}, {&page, FILL}, {&effect, effect_width});
    ui_gallery(screen, gallery);
    ui_page(screen, page);
    ui_effect(screen, effect);
}

// A picture that no part of the page took.
static void take_stray_drop(CardsScreen *screen) {
    g_autofree char *path = g_steal_pointer(&screen->dropped_picture);
    const DeckForms *forms = &screen->deck_forms;
    if (path != NULL && (screen->page == PAGE_SYMBOLS || screen->page == PAGE_DICE)) {
        g_free(screen->section);
        screen->section = deck_emblem_section(screen->deck, screen->page == PAGE_DICE
                                                                ? EMBLEM_OF_DIE(forms->die)
                                                                : EMBLEM_OF_SYMBOL(forms->symbol));
        cards_use_picture(screen, path, cards_set_icon);
    } else if (path != NULL && screen->page == PAGE_LAYOUT) {
        ui_toast(screen->ui, TONE_INFO,
                 "Drop the picture on the large card to add it to the layout.");
    } else if (path != NULL) {
        cards_use_picture(screen, path, cards_set_art);
    }
}

static void frame(void *data, Ui *ui G_GNUC_UNUSED, Rect area) {
    CardsScreen *screen = data;
    Session *session = screen->session;
    catch_up(screen);
    effect_follow(session->effect, screen->decks, screen->card);
    // The card's own report has the processor first.
    if (picture_check_follow(session->picture_check, screen->deck,
                             !effect_is_current(session->effect))) {
        screen->gallery.listed_serial = 0;
    }

    Rect toolbar;
    area = rect_inset(area, PAGE_MARGIN, GAP);
    COLUMN(area, GAP, {&toolbar, CONTROL_HEIGHT}, {&area, FILL});
    area.h -= PAGE_MARGIN - GAP;
    ui_disk_notices(screen, &area);
    (screen->page == PAGE_LAYOUT ? ui_layout_page : ui_panels)(screen, area);
    take_stray_drop(screen);
    ui_toolbar(screen, toolbar);
    if (screen->dialog != NULL) {
        bool open = true;
        screen->dialog(screen, &open);
        screen->dialog = open ? screen->dialog : NULL;
    }
    ui_file_dialogs(screen);
    show_events(screen);
}

static void drop_picture(CardsScreen *screen, const char *path, Point point) {
    // No pass came between this and the last of several that were dropped together.
    take_stray_drop(screen);
    const CardId under = gallery_card_at(&screen->gallery, point);
    if (under != CARD_NONE) {
        screen->page = PAGE_CARD;
        cards_select(screen, under);
    }
    screen->dropped_picture = g_strdup(path);
    screen->drop_point = point;
}

static void serve(void *data, const Request *request) {
    CardsScreen *screen = data;
    catch_up(screen);
    if (request->kind == REQUEST_OPEN_DECK) {
        session_request(screen->session, INTENT_OPEN, request->path);
    } else if (request->kind == REQUEST_DROP_FOLDER) {
        cards_match_pictures(screen, request->path);
    } else if (request->kind == REQUEST_DROP_PICTURE) {
        drop_picture(screen, request->path, request->point);
    } else if (request->kind == REQUEST_APPLY_EDITS || request->kind == REQUEST_UNDO_EDIT) {
        cards_serve_edit(screen, request);
    } else {
        cards_show(screen, request->card);
    }
    show_events(screen);
}

static bool may_quit(void *data) {
    const CardsScreen *screen = data;
    return session_may_quit(screen->session);
}

static bool has_recovery(App *app G_GNUC_UNUSED) {
    return session_has_recovery();
}

const ScreenType cards_screen = {
    .create = create,
    .destroy = destroy,
    .frame = frame,
    .request = serve,
    .may_quit = may_quit,
    .has_recovery = has_recovery,
    .keys =
        (const KeyHelp[]){
            {"Ctrl+N", "New card"},
            {"Ctrl+D", "Duplicate the card"},
            {"Ctrl+V", "Paste rows from a spreadsheet as cards"},
            {"F2", "Rename the card"},
            {"Delete", "Delete the card"},
            {"Alt+↑ ↓", "Previous or next card"},
            {"Alt+Shift+↑ ↓", "Move the card"},
            {"Ctrl+A", "Select all the cards listed; or click with Ctrl or Shift"},
            {"Ctrl+F", "Search the deck"},
            {"Ctrl+T", "Turn the palette, or the layout, to the other face"},
            {"Arrows", "In a layout: nudge; with Shift, further"},
            {"Ctrl+↑ ↓", "In a layout: raise or lower the element"},
            {"F8", "In a layout: the next card that does not fit"},
            {"Ctrl+Z, Ctrl+Y", "Undo, redo"},
            {"Ctrl+B, Ctrl+L", "Try the card in a battle, in the Lab"},
            {"Ctrl+G", "Suggest edits for the card"},
            {"Ctrl+P", "Print the card"},
            {"Ctrl+S", "Save; with Shift, save as"},
            {"Ctrl+O", "Open a deck"},
            {"Ctrl+Shift+N", "New deck"},
            {0},
        },
};
