// The Print screen: choices on the left, the pages that they make on the right.
#include "screens/print/print_screen.h"

#include "state/cards/selection.h"

enum { OPTIONS_WIDTH = 348, THREE_COLUMN_WIDTH = 1480 };
enum { TAB_OPTIONS, TAB_CARDS, TAB_COUNT };

static void *create(App *app) {
    PrintScreen *screen = g_new(PrintScreen, 1);
    *screen = (PrintScreen){.app = app, .state = print_state_new(app_deck(app), app_changes(app))};
    return screen;
}

static void destroy(void *data) {
    PrintScreen *screen = data;
    g_clear_pointer(&screen->chooser, chooser_free);
    print_state_clear(&screen->state);
    g_free(screen);
}

static void request(void *data, const Request *asked) {
    PrintScreen *screen = data;
    const Deck *deck = app_deck(screen->app);
    print_state_update(&screen->state, deck);
    if (asked->kind == REQUEST_PRINT_CARD && asked->card >= 0 &&
        asked->card < deck->rules.card_count) {
        print_choices_pick(&screen->state.choices, asked->card,
                           asked->selection != NULL ? asked->selection->has : NULL);
        print_state_replan(&screen->state);
        screen->tab = TAB_CARDS;
        screen->card_scroll.offset = MAX(0, asked->card - 2) * CARD_PITCH;
    }
}

static void options_panel(PrintScreen *screen, Ui *ui, Rect area, bool with_cards) {
    static const char *const TABS[TAB_COUNT] = {"Options", "Cards and copies"};
    print_preset_buttons(&screen->state, ui, &area);
    if (with_cards) {
        ui_segmented(ui, rect_cut_top(&area, CONTROL_HEIGHT, 12), "Show", TABS, TAB_COUNT,
                     &screen->tab);
    }
    if (with_cards && screen->tab == TAB_CARDS) {
        print_card_list(screen, ui, area);
    } else {
        print_option_form(screen, ui, area);
    }
}

static void frame(void *data, Ui *ui, Rect area) {
    PrintScreen *screen = data;
    print_state_update(&screen->state, app_deck(screen->app));
    // The reference card follows the switch for new games, until it is set here.
    if (screen->regroup_seen != app_settings(screen->app)->regroup) {
        screen->regroup_seen = screen->state.choices.options.regroup = !screen->regroup_seen;
        print_state_replan(&screen->state);
    }
    const bool wide = area.w >= THREE_COLUMN_WIDTH;
    const int cards_width = (int)MIN(area.w * 0.22, 480);
    Rect options, cards, result, preview, bar;
    ROW(rect_inset(area, PAGE_MARGIN, PAGE_MARGIN), GAP_LARGE, {&options, OPTIONS_WIDTH},
        {&cards, wide ? cards_width : 0}, {&result, FILL});
    COLUMN(result, GAP, {&preview, FILL}, {&bar, EXPORT_BAR_HEIGHT});
    options_panel(screen, ui, ui_panel(ui, options, NULL), !wide);
    if (wide) {
        print_card_list(screen, ui, ui_panel(ui, cards, "Cards and copies"));
    }
    print_offer_notice(&screen->state, ui, &preview);
    if (screen->state.plan != NULL) {
        print_preview_panel(&screen->state.preview, ui, preview);
    } else {
        Rect middle = rect_centred(preview, 480, 120);
        ui_notice(ui, &middle, TONE_WARNING, screen->state.refusal);
    }
    print_export_bar(screen, ui, bar);
    print_export_dialogs(screen, ui);
}

const ScreenType print_screen = {
    .create = create,
    .destroy = destroy,
    .frame = frame,
    .request = request,
    .keys = (const KeyHelp[]){{"Ctrl+P", "Export"},
                              {"Ctrl+Page Up", "The preview's previous page"},
                              {"Ctrl+Page Down", "Its next page"},
                              {"Esc", "Cancel an export"},
                              {0}},
};
