// The Lab screen: its pages, and keeping them in step with the deck.
#include "screens/lab/lab.h"

#include "base/text.h"

const char *lab_side_name(Side side) {
    return side == SIDE_A ? "Stack A" : "Stack B";
}

const char *lab_tenths(Ui *ui, double value) {
    g_autofree char *text = text_from_decimals(value, 1);
    return ui_format(ui, "%s", text);
}

void lab_placeholder(Ui *ui, Rect area, const char *words) {
    ui_text(
        ui, rect_centred(area, MIN(area.w, 380), area.h), words,
        (TextStyle){.colour = theme.muted, .align = ALIGN_CENTRE, .wrap = true, .middle = true});
}

// The same card in an edited deck: by name, or by place if it has been renamed.
static CardId same_card(const Deck *before, const Deck *after, CardId card) {
    const CardId named = deck_find_card(after, before->infos[card].name);
    const bool renamed = named == CARD_NONE &&
                         before->rules.card_count == after->rules.card_count &&
                         g_strcmp0(before->title, after->title) == 0 &&
                         deck_find_card(before, after->infos[card].name) == CARD_NONE;
    return renamed ? card : named;
}

static Stack carry_over(const Deck *before, const Deck *after, const Stack *stack) {
    Stack kept = {0};
    for (int place = 0; place < stack->count; place++) {
        const CardId card = same_card(before, after, stack->cards[place]);
        if (card != CARD_NONE) {
            stack_insert(&kept, kept.count, card);
        }
    }
    return kept;
}

static void follow_deck(Lab *lab) {
    const Deck *deck = app_deck(lab->app);
    if (lab->deck == deck) {
        return;
    }
    g_autoptr(DeckRef) before = lab->deck;
    lab->deck = deck_ref(deck);
    if (before == NULL || before->stack_limit != deck->stack_limit) {
        lab->limit = deck->stack_limit;
    }
    Bench *bench = &lab->bench;
    for (Side side = SIDE_A; side < SIDE_COUNT && before != NULL; side++) {
        const Stack stack = carry_over(before, deck, &bench->editors[side].stack);
        bench->editors[side] = (StackEditor){.stack = stack, .preview = stack};
    }
    if (bench->editors[SIDE_A].stack.count + bench->editors[SIDE_B].stack.count == 0) {
        bench_deal(lab);
    }
    // An empty payload ends a drag, whose card would belong to the deck that is let go here.
    ui_drag_begin(app_ui(lab->app), (DragPayload){0});
    job_cancel(bench->forecast_job);
    job_cancel(bench->order_job);
    bench->history_count = 0;
    bench->has_forecast = false;
    bench->asked = (Pairing){0};
    g_clear_pointer(&bench->matches, g_array_unref);
    g_clear_pointer(&lab->map.cards, g_free);
    study_forget(&lab->study);
}

static void *create(App *app) {
    Lab *lab = g_new0(Lab, 1);
    lab->app = app;
    lab->bench.forecast_job = job_new(app_changes(app));
    lab->bench.order_job = job_new(app_changes(app));
    lab->bench.search = g_string_new("");
    lab->map.column = 1;
    lab->study.job = job_new(app_changes(app));
    return lab;
}

static void destroy(void *screen) {
    Lab *lab = screen;
    study_forget(&lab->study);
    job_free(lab->study.job);
    job_free(lab->bench.forecast_job);
    job_free(lab->bench.order_job);
    g_clear_pointer(&lab->study.chooser, chooser_free);
    g_clear_pointer(&lab->bench.matches, g_array_unref);
    g_string_free(lab->bench.search, true);
    g_free(lab->map.cards);
    g_clear_pointer(&lab->deck, deck_unref);
    g_free(lab);
}

static void request(void *screen, const Request *request) {
    Lab *lab = screen;
    follow_deck(lab);
    lab->limit = request->stack_limit > 0 ? request->stack_limit : lab->deck->stack_limit;
    bench_open(lab, request->stacks[SIDE_A], request->stacks[SIDE_B]);
}

static void page_tabs(Lab *lab, Ui *ui, Rect *row) {
    static const char *const titles[LAB_PAGE_COUNT] = {"Two stacks", "Match-ups", "Ranking",
                                                       "Findings"};
    ui_segmented(ui, rect_cut_left(row, 400, GAP_LARGE), "Page", titles, LAB_PAGE_COUNT,
                 &lab->page);
    ui_tooltip(ui, "Keys 1 to 4 turn to these pages.");
    for (int page = 0; page < LAB_PAGE_COUNT; page++) {
        lab->page = ui_key(ui, '1' + page) ? page : lab->page;
    }
    const TextStyle label = {.colour = theme.muted};
    ui_text(ui, rect_cut_left(row, ui_text_width(ui, "Stack limit", label) + 1, GAP), "Stack limit",
            label);
    ui_stepper(ui, rect_cut_left(row, 104, GAP_LARGE), "Stack limit", &lab->limit, 1, STACK_MAX);
    ui_tooltip(ui, "Try another limit here. The deck's own does not change.");
}

static void frame(void *screen, Ui *ui, Rect area) {
    Lab *lab = screen;
    follow_deck(lab);
    const Pieces pieces = pieces_of(lab->app, lab->deck);
    const Point pointer = ui_pointer(ui);
    lab->pointer_moved = pointer.x != lab->pointer.x || pointer.y != lab->pointer.y;
    lab->pointer = pointer;
    area = rect_inset(area, PAGE_MARGIN, 12);
    Rect tools = rect_cut_top(&area, CONTROL_HEIGHT, 12);
    page_tabs(lab, ui, &tools);
    if (lab->study.limit != lab->limit) {
        study_forget(&lab->study);
        lab->study.limit = lab->limit;
    }
    bench_update(lab, ui);

    ui_scope_begin(ui, "page", lab->page);
    if (lab->page == LAB_STACKS) {
        stacks_page(lab, &pieces, area, tools);
    } else if (lab->page == LAB_MATCHUPS) {
        matchups_page(lab, &pieces, area, tools);
    } else {
        study_tools(lab, ui, tools);
        if (study_await(lab, ui, area) != NULL) {
            (lab->page == LAB_RANKING ? ranking_page : findings_page)(lab, &pieces, area);
        }
    }
    ui_scope_end(ui);
    study_dialogs(lab, ui);
}

const ScreenType lab_screen = {
    .create = create,
    .destroy = destroy,
    .frame = frame,
    .request = request,
    .keys =
        (const KeyHelp[]){
            {"1 to 4", "Two stacks, match-ups, ranking, findings"},
            {"A, B", "Add the chosen card to that stack"},
            {"Shift+↑ ↓", "Move a card in its stack"},
            {"Delete", "Take a card out of its stack"},
            {"O, Shift+O", "Find the best order for stack A, or B"},
            {"D", "Deal two stacks"},
            {"S", "Swap the stacks"},
            {"F", "Fight this battle"},
            {"Ctrl+Z", "Undo a change to the stacks"},
            {"Ctrl+F", "Search the cards"},
            {"Ctrl+S", "Save the ranking as CSV"},
            {0},
        },
};
