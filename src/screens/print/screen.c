// The Print screen: choices on the left, the pages that they make on the right.
#include "screens/app.h"
#include "screens/print/exporter.h"
#include "screens/print/flaw_list.h"
#include "screens/print/forms.h"
#include "screens/print/preview.h"

enum { OPTIONS_WIDTH = 348, CARDS_WIDTH = 300, THREE_COLUMN_WIDTH = 1480 };
enum { TAB_OPTIONS, TAB_CARDS, TAB_COUNT };

typedef struct {
    App *app;
    PrintChoices choices;
    const Plan *plan; // NULL if the choices cannot be met
    char *refusal;    // why not
    PrintPreview preview;
    FlawList *flaws;
    Exporter *exporter;
    Scroll option_scroll, card_scroll;
    int tab;
    bool export_waiting; // for the check to finish
    bool flaws_open;
} PrintScreen;

static void replan(PrintScreen *screen) {
    const PrintChoices *choices = &screen->choices;
    g_autoptr(Problems) problems = problems_new();
    plan_unref(screen->plan);
    screen->plan = plan_new(choices->deck, &choices->options, choices->copies, problems);
    screen->export_waiting = screen->flaws_open = false;
    exporter_dismiss(screen->exporter);
    g_clear_pointer(&screen->refusal, g_free);
    if (screen->plan != NULL) {
        print_preview_set_plan(&screen->preview, screen->plan);
        flaw_list_check(screen->flaws, screen->plan);
    } else {
        const char *message = problems_get(problems, 0)->message;
        screen->refusal = g_strdup_printf("%c%s.", g_ascii_toupper(message[0]), message + 1);
    }
}

static void follow_deck(PrintScreen *screen) {
    if (app_deck(screen->app)->serial != screen->choices.deck->serial) {
        print_choices_follow(&screen->choices, app_deck(screen->app));
        replan(screen);
    }
}

static void *create(App *app) {
    PrintScreen *screen = g_new(PrintScreen, 1);
    *screen = (PrintScreen){.app = app,
                            .choices = print_choices_new(app_deck(app)),
                            .preview = print_preview_new(app_changes(app)),
                            .flaws = flaw_list_new(app),
                            .exporter = exporter_new(app)};
    replan(screen);
    return screen;
}

static void destroy(void *data) {
    PrintScreen *screen = data;
    exporter_free(screen->exporter);
    flaw_list_free(screen->flaws);
    print_preview_clear(&screen->preview);
    plan_unref(screen->plan);
    print_choices_clear(&screen->choices);
    g_free(screen->refusal);
    g_free(screen);
}

static void request(void *data, const Request *asked) {
    PrintScreen *screen = data;
    follow_deck(screen);
    if (asked->kind == REQUEST_PRINT_CARD && asked->card >= 0 &&
        asked->card < screen->choices.deck->rules.card_count) {
        print_choices_only(&screen->choices, asked->card);
        screen->tab = TAB_CARDS;
        screen->card_scroll.offset = print_card_list_offset(asked->card);
        replan(screen);
    }
}

static void begin_export(PrintScreen *screen, const Plan *plan) {
    if (plan->options.format == FORMAT_PDF) {
        print_choices_remember(&screen->choices);
    }
    exporter_begin(screen->exporter, plan, screen->choices.base_url);
}

static void export_calibration(PrintScreen *screen) {
    const Deck *deck = screen->choices.deck;
    PrintOptions options = screen->choices.options;
    options.reference = options.stickers = options.cubes = false;
    options.calibration = true;
    g_autofree int *none = g_new0(int, deck->rules.card_count);
    g_autoptr(PlanRef) plan = plan_new(deck, &options, none, NULL);
    begin_export(screen, plan);
}

static bool options_panel(PrintScreen *screen, Ui *ui, Rect rect, bool with_cards) {
    static const char *const TABS[TAB_COUNT] = {"Options", "Cards and copies"};
    Rect area = ui_panel(ui, rect, NULL);
    bool changed = print_preset_buttons(ui, &area, &screen->choices);
    if (with_cards) {
        ui_segmented(ui, rect_cut_top(&area, CONTROL_HEIGHT, 12), "Show", TABS, TAB_COUNT,
                     &screen->tab);
    }
    if (with_cards && screen->tab == TAB_CARDS) {
        return print_card_list(ui, area, &screen->choices, &screen->card_scroll) || changed;
    }
    bool calibrate = false;
    Rect form = ui_scroll_begin(ui, &screen->option_scroll, area);
    changed |= print_option_form(ui, &form, &screen->choices, &calibrate);
    ui_scroll_end(ui, &screen->option_scroll, form.y);
    if (calibrate) {
        export_calibration(screen);
    }
    return changed;
}

static void export_bar(PrintScreen *screen, Ui *ui, Rect rect) {
    ui_box(ui, rect, PANEL_RADIUS, theme.panel);
    Rect area = rect_inset(rect, PANEL_PADDING, GAP);
    const Rect flaws = rect_cut_top(&area, CONTROL_HEIGHT, GAP_SMALL);
    Rect row = rect_cut_top(&area, BUTTON_HEIGHT, 0);
    if (screen->plan != NULL) {
        screen->flaws_open |= flaw_list_summary(screen->flaws, ui, flaws);
    }
    const Rect button = rect_cut_right(&row, 156, GAP);
    if (!exporter_status(screen->exporter, ui, row) && screen->plan != NULL) {
        g_autofree char *summary = plan_summary(screen->plan);
        ui_text(ui, rect_row(row, 0, 2, 0), summary, (TextStyle){.font = FONT_STRONG});
        ui_text(ui, rect_row(row, 1, 2, 0), plan_advice(screen->plan),
                (TextStyle){.font = FONT_SMALL, .colour = theme.muted});
    }
    screen->export_waiting |=
        ui_button(ui, button, "Export…",
                  (Button){.kind = BUTTON_PRIMARY,
                           .key = KEY_CTRL | 'p',
                           .disabled = screen->plan == NULL || exporter_is_busy(screen->exporter)});
}

static void dialogs(PrintScreen *screen, Ui *ui) {
    bool go = false;
    if (screen->export_waiting && flaw_list_count(screen->flaws) >= 0) {
        screen->export_waiting = false;
        screen->flaws_open = flaw_list_count(screen->flaws) > 0;
        go = !screen->flaws_open;
    }
    if (flaw_list_dialog(screen->flaws, ui, &screen->flaws_open) || go) {
        begin_export(screen, screen->plan);
    }
    exporter_dialogs(screen->exporter, ui);
}

static void frame(void *data, Ui *ui, Rect area) {
    PrintScreen *screen = data;
    follow_deck(screen);
    const bool wide = area.w >= THREE_COLUMN_WIDTH;
    area = rect_inset(area, PAGE_MARGIN, PAGE_MARGIN);
    bool changed = options_panel(screen, ui, rect_cut_left(&area, OPTIONS_WIDTH, GAP_LARGE), !wide);
    if (wide) {
        const Rect cards = rect_cut_left(&area, CARDS_WIDTH, GAP_LARGE);
        changed |= print_card_list(ui, ui_panel(ui, cards, "Cards and copies"), &screen->choices,
                                   &screen->card_scroll);
    }
    if (changed) {
        replan(screen);
    }
    const Rect bar = rect_cut_bottom(&area, CONTROL_HEIGHT + BUTTON_HEIGHT + 3 * GAP, GAP);
    if (screen->plan != NULL) {
        print_preview_panel(&screen->preview, ui, area);
    } else {
        Rect middle = rect_centred(area, 420, 60);
        ui_notice(ui, &middle, TONE_WARNING, screen->refusal);
    }
    export_bar(screen, ui, bar);
    dialogs(screen, ui);
}

const ScreenType print_screen = {
    .create = create,
    .destroy = destroy,
    .frame = frame,
    .request = request,
    .keys = (const KeyHelp[]){{"Ctrl+P", "Export"},
                              {"Ctrl+Page Up, Down", "Turn the preview's pages"},
                              {"Esc", "Cancel an export"},
                              {0}},
};
