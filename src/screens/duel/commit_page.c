// One player builds a stack in secret. The page reads the open hands and the session's `secret`,
// and never the other player's stack.
#include "screens/duel/commit_page.h"

#include <math.h>

enum { TITLE_HEIGHT = 28, ACTIONS_HEIGHT = 52, POOL_HEIGHT = 24, ROW_GAP = 10 };

static void odds_so_far(const DuelPage *page, Rect area, const Stack *stack) {
    const bool advised = page->session->has_advice;
    if (!advised || !stack_is_legal(&page->pieces.deck->rules, stack, page->duel->stack_limit)) {
        ui_text(page->ui, area,
                stack->count == 0 || advised ? "Your odds appear here as you build."
                                             : "Working out the odds…",
                flush_right(inked(TEXT_SMALL, theme.faint)));
        return;
    }
    odds_bar(page, area, duel_session_rate(page->session, stack), "Against best play");
    ui_tooltip_at(page->ui, area,
                  "The odds if the enemy chooses from their open hand as well as can be. "
                  "Their real stack plays no part.");
}

// An empty stack has nothing to clear, so the last one is offered in that button's place.
static void clear_or_repeat(const DuelPage *page, Rect *row) {
    Ui *ui = page->ui;
    Stack *stack = &page->session->secret.stack;
    const Stack *last = &page->session->last_stacks[page->duel->turn];
    if (stack->count == 0 && last->count > 0) {
        const char *names = ui_take(ui, narrate_stack(page->pieces.deck, last));
        const Button repeat = {.key = 'l',
                               .help = ui_format(ui, "Last played from this hand: %s", names)};
        if (ui_button_left(ui, row, "Last stack", repeat)) {
            *stack = *last;
        }
    } else if (ui_button_left(ui, row, "Clear",
                              (Button){.key = 'c', .disabled = stack->count == 0})) {
        stack->count = 0;
    } else if (last->count > 0 && ui_key(ui, 'l')) {
        *stack = *last;
    }
}

// True if the button to commit was pressed.
static bool actions(const DuelPage *page, Rect area, bool pressed_again) {
    Ui *ui = page->ui;
    Settings *settings = app_settings(page->pieces.app);
    Stack *stack = &page->session->secret.stack;
    Rect row = rect_centred(area, area.w, BUTTON_HEIGHT);
    const int least = duel_least_stack(page->duel, page->duel->turn);
    const bool legal = stack_is_legal(&page->pieces.deck->rules, stack, page->duel->stack_limit) &&
                       stack->count >= least;
    const Button commit = {BUTTON_PRIMARY, SDLK_RETURN,
                           .disabled = !legal || page->frame->holds_commit};
    if (pressed_again && !commit.disabled) {
        // Committing cannot be undone, so a doubled Enter only moves the ring to that button.
        ui_focus_next(ui);
    }
    page->view->shown.commit = rect_cut_left(&row, 176, GAP);
    const bool commits =
        ui_button(ui, page->view->shown.commit,
                  least > 1 && stack->count < least ? ui_format(ui, "At least %d cards", least)
                                                    : "Commit stack",
                  commit);
    commit_hint_button(page, &row);
    clear_or_repeat(page, &row);
    if (stack->count > 0 && ui_key(ui, SDLK_BACKSPACE)) {
        stack->count--;
    }
    // With the odds in view, cards can be shuffled until they rise, so they are part of the hint.
    const bool hinted = page->session->coach.taken[page->duel->turn] != HINT_NONE;
    settings->show_odds ^= hinted && ui_key(ui, 'o');
    if (hinted && settings->show_odds) {
        odds_so_far(page, rect_cut_right(&area, fmin(row.w - GAP, 400), 0),
                    &page->view->editor.preview);
    }
    return commits;
}

// True if the last pick of the draft is to be taken back.
static bool heading(DuelPage *page, Rect area, Side side) {
    Ui *ui = page->ui;
    const Side enemy = side_other(side);
    Rect title = rect_cut_top(&area, TITLE_HEIGHT, 0);
    leave_button(page, &title);
    const bool takes_back = page->session->secret.stack.count == 0 &&
                            duel_session_can_take_back(page->session) &&
                            take_back_button(page, &title);
    ui_text_left(ui, &title, ui_format(ui, "%s, build your stack", page->narrator.names[side]),
                 TEXT_TITLE, GAP_LARGE);
    if (!duel_session_is_computer(page->session, enemy)) {
        const TextStyle style = inked(TEXT_STRONG, page->colours[enemy]);
        const char *warning = ui_format(ui, "%s, look away", page->narrator.names[enemy]);
        ui_text(ui, title, ui_text_width(ui, warning, style) < title.w ? warning : "No peeking",
                style);
    }
    ui_text(ui, area, page->frame->context, inked(TEXT_STRONG, theme.accent));
    return takes_back;
}

static bool accepts_empty_places(const DuelPage *page) {
    Ui *ui = page->ui;
    const int places = duel_session_empty_places(page->session);
    const Question question = {
        .title = ui_format(ui, "Commit with %s?", count_text(ui, places, "empty place")),
        .message = "Each card is one more life, and lends its strip. Cards left in your hand take "
                   "no part in this battle.",
        .accept = "Commit anyway",
        .cancel = "Keep building"};
    const Answer answer = ui_confirm(ui, question);
    page->view->asking = answer == ANSWER_PENDING;
    return answer == ANSWER_ACCEPT;
}

// The enemy's hand keeps to one row, which leaves a large hand of one's own room for two.
static double enemy_height(const DuelPage *page, double width, double both_hands) {
    const int count = page->duel->hands[side_other(page->duel->turn)].count;
    const double one_row = ((width - ENEMY_WORDS_WIDTH) / count - GAP) / CARD_WITH_STRIP_ASPECT;
    return round(fmax(72, fmin(one_row, both_hands * 0.36)));
}

void commit_page(DuelPage *page, Rect area) {
    Ui *ui = page->ui;
    const Duel *duel = page->duel;
    const Side side = duel->turn;
    Stack *stack = &page->session->secret.stack;
    StackEditor *editor = &page->view->editor;
    Rect sides[SIDE_COUNT], head, hand, outlook, enemy, buttons;
    table_layout(page, area, sides);
    Rect column = (side == page->left ? rect_cut_left : rect_cut_right)(&area, sides[side].w, 24);
    const char *hint = commit_hint_text(page);
    const TextStyle hint_style = wrapped(inked(TEXT_STRONG, theme.good));
    const double hint_height = hint != NULL ? ui_text_height(ui, hint, hint_style, area.w) : 0;
    const double head_height =
        hint_height + TITLE_HEIGHT + (page->frame->context != NULL ? LINE_HEIGHT : 0);
    const double outlook_height = round(CLAMP(area.h * 0.29, 162, 230));
    const double both_hands = area.h - head_height - outlook_height - ACTIONS_HEIGHT - 4 * ROW_GAP;
    COLUMN(area, ROW_GAP, {&head, head_height}, {&hand, FILL}, {&outlook, outlook_height},
           {&enemy, enemy_height(page, area.w, both_hands)}, {&buttons, ACTIONS_HEIGHT});
    const Rect pool = rect_cut_bottom(&column, POOL_HEIGHT, GAP);

    // In the order in which Tab should visit them.
    Builder builder = {page, .pointed.card = CARD_NONE};
    editor->stack = *stack;
    commit_own_hand(&builder, hand);
    side_heading(page, &column, side,
                 stack_size_text(&page->pieces, &editor->stack, duel->stack_limit));
    ui_leave_enter_begin(ui, true);
    ui_stack_editor(&page->pieces, column, editor, duel->stack_limit);
    ui_leave_enter_end(ui);
    // A person who is looking away could count the sounds.
    if (!stack_equal(stack, &editor->stack) &&
        duel_session_is_computer(page->session, side_other(side))) {
        app_play(page->pieces.app, (SoundCue){SOUND_SLIDE, 1, 0});
    }
    *stack = editor->stack;
    bool commits = actions(page, buttons, builder.pressed_again);
    ui_text(ui, rect_cut_bottom(&head, hint_height, 0), hint, hint_style);
    commit_enemy_hand(&builder, enemy);
    commit_outlook(&builder, outlook, pool);
    stack_editor_notice(ui, editor);
    commit_larger_card(&builder, hand, outlook);
    if (heading(page, head, side)) {
        duel_session_take_back(page->session);
        return;
    }
    commit_hint_question(page);
    page->view->asking |= commits && duel_session_should_ask(page->session);
    if (page->view->asking) {
        commits = accepts_empty_places(page);
    }
    if (commits) {
        duel_session_play(page->session, &(DuelMove){DUEL_MOVE_COMMIT, .stack = *stack});
    }
}
