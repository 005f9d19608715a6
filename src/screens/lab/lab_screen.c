// The Lab screen: its pages, and keeping them in step with the deck.
#include "screens/lab/lab.h"

#include "base/text.h"
#include "screens/pieces/odds_bar.h"

const char *lab_side_name(Side side) {
    return side == SIDE_A ? "Stack A" : "Stack B";
}

const char *lab_tenths(Ui *ui, double value) {
    return ui_take(ui, text_from_decimals(value, 1));
}

void lab_grid_line(Ui *ui, Rect plot, double share, const char *label) {
    const double y = rect_bottom(plot) - plot.h * share;
    ui_box(ui, (Rect){plot.x, y, plot.w, 1}, 0, theme.line);
    ui_text(ui, (Rect){plot.x - 39, y - 7, 34, 14}, label, flush_right(TEXT_AXIS));
}

void lab_open_fight(Lab *lab, CardId a, CardId b) {
    comparison_open(&lab->comparison, (const Stack[]){{{a}, 1}, {{b}, b != CARD_NONE}});
    lab->page = LAB_STACKS;
}

GArray *lab_card_list(const Lab *lab, Side side, CardQuery query) {
    const Deck *deck = lab->comparison.deck;
    GArray *cards = card_list_new(deck_of_side(deck, side), query);
    for (guint i = 0; i < cards->len; i++) {
        g_array_index(cards, CardId, i) += deck_side_start(deck, side);
    }
    return cards;
}

static void forget_card_lists(Lab *lab) {
    g_clear_pointer(&lab->palette.matches, g_array_unref);
    g_clear_pointer(&lab->map.cards[SIDE_A], g_array_unref);
    g_clear_pointer(&lab->map.cards[SIDE_B], g_array_unref);
}

static void follow_deck(Lab *lab) {
    Comparison *comparison = &lab->comparison;
    if (comparison->deck == app_decks(lab->app)) {
        return;
    }
    // An empty payload ends a drag, whose card would belong to the deck that is let go here.
    ui_drag_begin(app_ui(lab->app), (DragPayload){0});
    forget_card_lists(lab);
    const Deck *rival = app_rival(lab->app);
    const Deck *old_rival = comparison->deck != NULL ? comparison->deck->rival : NULL;
    const bool is_other_rival = g_strcmp0(rival != NULL ? rival->path : NULL,
                                          old_rival != NULL ? old_rival->path : NULL) != 0;
    comparison_set_deck(comparison, app_decks(lab->app));
    const Stack kept = comparison->now.stacks[SIDE_A];
    if (is_other_rival || kept.count + comparison->now.stacks[SIDE_B].count == 0) {
        comparison_deal(comparison, app_fresh_seed(lab->app));
        comparison_open(comparison, (const Stack[]){kept, {.count = 0}});
    }
}

static void *create(App *app) {
    Lab *lab = g_new0(Lab, 1);
    lab->app = app;
    lab->comparison.forecast_job = job_new(app_changes(app));
    lab->comparison.order_job = job_new(app_changes(app));
    lab->report.job = job_new(app_changes(app));
    lab->baseline.changes = app_changes(app);
    lab->versus.report.job = job_new(app_changes(app));
    lab->versus.tuner = deck_tuner_new(app_changes(app));
    lab->palette.search = g_string_new("");
    lab->map.column = 1;
    return lab;
}

static void destroy(void *screen) {
    Lab *lab = screen;
    balance_report_clear(&lab->report);
    baseline_clear(&lab->baseline);
    versus_report_clear(&lab->versus.report);
    deck_tuner_clear(&lab->versus.tuner);
    g_clear_pointer(&lab->baseline_chooser, chooser_free);
    comparison_clear(&lab->comparison);
    forget_card_lists(lab);
    g_clear_pointer(&lab->chooser, chooser_free);
    g_string_free(lab->palette.search, true);
    g_free(lab);
}

static void request(void *screen, const Request *request) {
    Lab *lab = screen;
    follow_deck(lab);
    lab->comparison.now.limit =
        request->stack_limit > 0 ? request->stack_limit : lab->comparison.deck->stack_limit;
    comparison_open(&lab->comparison, request->stacks);
    lab->page = LAB_STACKS;
}

static void page_tabs(Lab *lab, Ui *ui, Rect *row) {
    static const char *const titles[LAB_PAGE_COUNT] = {"Two stacks", "Match-ups", "Ranking",
                                                       "Findings", "Versus"};
    ui_segmented(ui, rect_cut_left(row, 460, GAP_LARGE), "Page", titles, LAB_PAGE_COUNT,
                 INT_OR_ENUM(&lab->page));
    ui_tooltip(ui, "Keys 1 to 5 turn to these pages.");
    for (LabPage page = 0; page < LAB_PAGE_COUNT; page++) {
        lab->page = ui_key(ui, '1' + page) ? page : lab->page;
    }
    ui_text_left(ui, row, "Stack limit", TEXT_MUTED, GAP);
    ui_stepper(ui, rect_cut_left(row, 104, GAP_LARGE), "Stack limit", &lab->comparison.now.limit, 1,
               STACK_MAX);
    ui_tooltip(ui, "Try another limit here. The deck's own does not change.");
}

static void announce_order(Ui *ui, const BestOrder *order) {
    const char *name = lab_side_name(order->side);
    const char *best = order->reply.proven ? "its best order" : "the best order found (not proven)";
    if (order->status != WORK_DONE) {
        ui_toast(ui, TONE_ERROR, "There is not enough memory to search for the best order.");
    } else if (!order->improved) {
        ui_toast(ui, TONE_INFO, ui_format(ui, "%s is already in %s.", name, best));
    } else {
        ui_toast(ui, TONE_GOOD,
                 ui_format(ui, "%s is now in %s: its score rose from %s to %s.", name, best,
                           ui_percent(ui, order->score_before),
                           ui_percent(ui, order->reply.score)));
    }
}

static void frame(void *screen, Ui *ui, Rect area) {
    Lab *lab = screen;
    follow_deck(lab);
    lab->pieces = pieces_of(lab->app, lab->comparison.deck);
    const Point pointer = ui_pointer(ui);
    lab->pointer_moved = pointer.x != lab->pointer.x || pointer.y != lab->pointer.y;
    lab->pointer = pointer;
    Rect tools, page;
    COLUMN(rect_inset(area, PAGE_MARGIN, LAB_GAP), LAB_GAP, {&tools, CONTROL_HEIGHT},
           {&page, FILL});
    page_tabs(lab, ui, &tools);
    BestOrder order;
    if (comparison_update(&lab->comparison, &order)) {
        announce_order(ui, &order);
    }
    if (!balance_report_update(&lab->report, lab->comparison.deck, lab->comparison.now.limit)) {
        ui_toast(ui, TONE_ERROR, "There is not enough memory to measure this deck.");
    }

    ui_scope_begin(ui, "page", (int)lab->page);
    if (lab->page == LAB_STACKS) {
        stacks_page(lab, ui, page, tools);
    } else if (lab->page == LAB_MATCHUPS) {
        matchups_page(lab, ui, page, tools);
    } else if (lab->page == LAB_VERSUS) {
        versus_page(lab, ui, page, tools);
    } else {
        report_pages(lab, ui, page, tools);
    }
    ui_scope_end(ui);
    report_dialogs(lab, ui);
    baseline_dialogs(lab, ui);
}

const ScreenType lab_screen = {
    .create = create,
    .destroy = destroy,
    .frame = frame,
    .request = request,
    .keys =
        (const KeyHelp[]){
            {"1 to 5", "Two stacks, match-ups, ranking, findings, versus"},
            {"A, B", "Add the chosen card to that stack"},
            {"Shift+↑ ↓", "Move a card in its stack"},
            {"Delete", "Take a card out of its stack"},
            {"O, Shift+O", "Find the best order for stack A, or B"},
            {"D", "Deal two stacks"},
            {"S", "Swap the stacks"},
            {"F", "Fight this battle"},
            {"G", "Suggest edits that make the decks even"},
            {"Ctrl+Z", "Undo a change to the stacks, or an applied suggestion"},
            {"Ctrl+F", "Search the cards"},
            {"Ctrl+S", "Save the ranking as CSV"},
            {0},
        },
};
