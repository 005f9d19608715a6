// One player builds a stack in secret. The page reads the open hands and the session's `secret`,
// and never the other player's stack.
#include "screens/duel/pages.h"
#include "screens/pieces/symbol_view.h"

#include <math.h>

enum { NUMBERED_CARDS = 10, ENEMY_WORDS_WIDTH = 104, HEAD_HEIGHT = 50 };

// True if a card that is already in the stack was pressed by key.
static bool own_hand(const DuelPage *page, Rect area) {
    Ui *ui = page->ui;
    const Hand *hand = &page->duel->hands[page->duel->turn];
    UsedCards *used = &page->session->secret.used;
    Hand rest = *hand;
    hand_take_stack(&rest, &page->view->editor.stack);
    used_cards_update(used, hand, &rest);

    area.h -= GAP; // the numbers take this, and part of the gap below
    const CardGrid grid = card_grid(area, hand->count, CARD_WITH_STRIP_ASPECT, 190);
    bool pressed_again = false;
    for (int i = 0; i < hand->count; i++) {
        const Rect cell = card_grid_cell(&grid, i);
        const CardView card = {hand->cards[i], .id = "hand", .index = i,
                               .disabled = used->places[i]};
        const Interaction input = ui_card_with_strip(&page->pieces, cell, card);
        const bool numbered = i < NUMBERED_CARDS;
        const int digit = (i + 1) % 10;
        if (numbered && grid.columns >= hand->count) {
            Rect below = rect_moved(cell, 0, cell.h + 2);
            ui_label(ui, &below, ui_format(ui, "%d", digit),
                     centred(inked(TEXT_CAPTION, theme.faint)), 0);
        }
        pressed_again |= card.disabled && input.by_keyboard;
        if (input.drag_started) {
            used->touched = i;
            card_drag_begin(&page->pieces, cell, card.card);
        } else if (input.clicked || (numbered && !card.disabled && ui_key(ui, '0' + digit))) {
            used->touched = i;
            stack_editor_add(&page->pieces, &page->view->editor, card.card,
                             page->duel->stack_limit);
            // The next key may come before the next painting pass.
            used->places[i] = true;
        }
    }
    return pressed_again;
}

static void enemy_hand(const DuelPage *page, Rect area, Side enemy) {
    Rect words = rect_centred(rect_cut_left(&area, ENEMY_WORDS_WIDTH, GAP), ENEMY_WORDS_WIDTH, 84);
    ui_label(page->ui, &words, page->narrator.names[enemy],
             inked(TEXT_STRONG, page->colours[enemy]), 2);
    ui_paragraph(page->ui, &words, "holds these. Hands are open; stacks are secret.", TEXT_NOTE, 0);
    side_hand(page, area, enemy, 0);
}

static void odds_so_far(const DuelPage *page, Rect area, const Stack *stack) {
    const bool advised = page->session->has_advice;
    if (!advised || !stack_is_legal(&page->pieces.deck->rules, stack, page->duel->stack_limit)) {
        ui_text(page->ui, area,
                stack->count == 0 || advised ? "Your odds appear here as you build."
                                             : "Working out the odds…",
                centred(inked(TEXT_BODY, theme.faint)));
        return;
    }
    odds_bar(page, area, duel_session_rate(page->session, stack), "Against best play");
    ui_tooltip_at(page->ui, area,
                  "The odds if the enemy chooses from their open hand as well as can be. "
                  "Their real stack plays no part.");
}

static void pool_and_odds(const DuelPage *page, Rect area, const Stack *stack) {
    Settings *settings = app_settings(page->pieces.app);
    settings->show_odds ^= ui_key(page->ui, 'o');
    if (settings->show_odds) {
        odds_so_far(page, rect_cut_right(&area, area.w * 0.48, 24), stack);
    }
    ui_label(page->ui, &area, "Your pool", TEXT_STRONG, GAP);
    ui_symbol_row(&page->pieces, area, stack_pool(&page->pieces.deck->rules, stack));
}

static const char *status_text(const DuelPage *page, bool legal) {
    const DuelSession *session = page->session;
    if (!legal && session->secret.stack.count > 0) {
        return "Without the hero the stack is over its limit. Take a card out.";
    }
    const double share = duel_session_hint_share(session);
    if (share >= 0) {
        return ui_format(page->ui, "%s picks this stack %s of the time.%s",
                         session->advice.best_play.proven ? "Best play" : "The best play found",
                         ui_percent(page->ui, share),
                         duel_session_best_mix(session)->count > 1 ? " Ask again for another."
                                                                   : "");
    }
    return session->secret.stack.count > 1 ? "In the stack, drag to reorder and click to take out."
                                           : "";
}

// True if the stack is to be committed.
static bool actions(const DuelPage *page, Rect row) {
    Ui *ui = page->ui;
    Stack *stack = &page->session->secret.stack;
    const bool legal = stack_is_legal(&page->pieces.deck->rules, stack, page->duel->stack_limit);
    const bool commits = ui_button(ui, rect_cut_left(&row, 190, GAP), "Commit stack",
                                   (Button){BUTTON_PRIMARY, SDLK_RETURN, .disabled = !legal});
    if (ui_button_left(ui, &row, "Clear", (Button){.key = 'c', .disabled = stack->count == 0})) {
        stack->count = 0;
    }
    if (stack->count > 0 && ui_key(ui, SDLK_BACKSPACE)) {
        stack->count--;
    }
    const Button hint = {.key = 'h',
                         .help = "Lays out a good stack, worked out from the open hands alone",
                         .disabled = !page->session->has_advice};
    if (app_settings(page->pieces.app)->show_hint && ui_button_left(ui, &row, "Hint", hint)) {
        duel_session_hint(page->session);
    }
    ui_text(ui, rect_inset(row, GAP, 0), status_text(page, legal),
            wrapped(sized(inked(TEXT_SMALL, legal ? theme.muted : theme.warning), 13)));
    return commits;
}

static void heading(DuelPage *page, Rect area, Side side) {
    Ui *ui = page->ui;
    const Side enemy = side_other(side);
    Rect title = rect_cut_top(&area, text_line_height(TEXT_TITLE), 2);
    leave_button(page, &title);
    ui_text_left(ui, &title, ui_format(ui, "%s, build your stack", page->narrator.names[side]),
                 TEXT_TITLE, GAP_LARGE);
    if (!duel_session_is_computer(page->session, enemy)) {
        const TextStyle style = inked(TEXT_STRONG, page->colours[enemy]);
        const char *warning = ui_format(ui, "%s, look away", page->narrator.names[enemy]);
        ui_text(ui, title, ui_text_width(ui, warning, style) < title.w ? warning : "No peeking",
                style);
    }
    const char *help = "Click or drag cards. The top one fights; the rest lend their strips.";
    if (page->frame->context != NULL) {
        ui_text_left(ui, &area, page->frame->context, inked(TEXT_STRONG, theme.accent), GAP);
        help = "Click or drag cards.";
    }
    ui_text(ui, area, help, TEXT_MUTED);
}

void commit_page(DuelPage *page, Rect area) {
    const Duel *duel = page->duel;
    const Side side = duel->turn;
    Stack *stack = &page->session->secret.stack;
    StackEditor *editor = &page->view->editor;
    Rect sides[SIDE_COUNT], head, hand, summary, enemy, buttons;
    table_layout(page, area, sides);
    Rect column = (side == page->left ? rect_cut_left : rect_cut_right)(&area, sides[side].w, 24);
    // The enemy's hand keeps to one row, which leaves a large hand of one's own room for two.
    const double one_row =
        (area.w - ENEMY_WORDS_WIDTH) / duel->hands[side_other(side)].count / CARD_WITH_STRIP_ASPECT;
    const double both_hands =
        area.h - HEAD_HEIGHT - ODDS_PANEL_HEIGHT - BUTTON_HEIGHT - 4 * TABLE_GAP;
    COLUMN(area, TABLE_GAP, {&head, HEAD_HEIGHT}, {&hand, FILL}, {&summary, ODDS_PANEL_HEIGHT},
           {&enemy, round(CLAMP(one_row, 84, both_hands * 0.4))}, {&buttons, BUTTON_HEIGHT});

    // In the order in which Tab should visit them.
    editor->stack = *stack;
    const bool pressed_again = own_hand(page, hand);
    side_heading(page, &column, side,
                 stack_size_text(&page->pieces, &editor->stack, duel->stack_limit));
    ui_stack_editor(&page->pieces, column, editor, duel->stack_limit);
    *stack = editor->stack;
    if (pressed_again) {
        // Committing cannot be undone, so a doubled Enter only moves the ring to that button.
        ui_focus_next(page->ui);
    }
    const bool commits = actions(page, buttons);
    pool_and_odds(page, odds_panel(page->ui, summary), &editor->preview);
    enemy_hand(page, enemy, side_other(side));
    heading(page, head, side);
    if (commits) {
        duel_session_play(page->session, &(DuelMove){DUEL_MOVE_COMMIT, .stack = *stack});
    }
}
