// One player builds a stack in secret. The page reads the open hands and view->secret, and never
// the other player's stack.
#include "screens/app.h"
#include "screens/duel/pages.h"
#include "screens/pieces/symbol_view.h"

#include <math.h>

enum { NUMBERED_CARDS = 10, ENEMY_WORDS_WIDTH = 104 };

static const Mix *best_mix(const DuelView *view, Side side) {
    return side == SIDE_A ? &view->advice.best_play.mix : &view->advice.best_play.enemy_mix;
}

// True if a card that is already in the stack was pressed by key.
static bool own_hand(Page *page, Rect area, Side side) {
    Ui *ui = page->ui;
    const Duel *duel = &page->view->record.duel;
    const Hand *hand = &duel->hands[side];
    Secret *secret = &page->view->secret;
    Hand rest = *hand;
    hand_take_stack(&rest, &secret->editor.stack);
    used_cards_update(&secret->used, hand, &rest);

    const CardGrid grid = card_grid(rect_moved(rect_inset(area, 0, 9), 0, -9), hand->count,
                                    CARD_WITH_STRIP_ASPECT, 190);
    bool pressed_again = false;
    for (int i = 0; i < hand->count; i++) {
        const Rect cell = card_grid_cell(&grid, i);
        const bool used = secret->used.places[i];
        const Interaction input = ui_card_with_strip(
            &page->pieces, cell,
            (CardView){.card = hand->cards[i], .id = "hand", .index = i, .disabled = used});
        const bool numbered = i < NUMBERED_CARDS;
        const int digit = (i + 1) % 10;
        if (numbered && grid.columns >= hand->count) {
            ui_text(
                ui, (Rect){cell.x, rect_bottom(cell) + 2, cell.w, 16}, ui_format(ui, "%d", digit),
                (TextStyle){.font = FONT_CAPTION, .colour = theme.faint, .align = ALIGN_CENTRE});
        }
        pressed_again |= used && input.by_keyboard;
        if (input.drag_started) {
            secret->used.touched = i;
            card_drag_begin(&page->pieces, cell, hand->cards[i]);
        } else if (input.clicked || (numbered && !used && ui_key(ui, '0' + digit))) {
            secret->used.touched = i;
            stack_editor_add(&page->pieces, &secret->editor, hand->cards[i], duel->stack_limit);
            // The next key may come before the next painting pass.
            secret->used.places[i] = true;
        }
    }
    return pressed_again;
}

static void enemy_hand(Page *page, Rect area, Side enemy) {
    const Hand *hand = &page->view->record.duel.hands[enemy];
    Rect words = rect_cut_left(&area, ENEMY_WORDS_WIDTH, GAP);
    words = rect_centred(words, words.w, 84);
    ui_text(page->ui, rect_cut_top(&words, LINE_HEIGHT, 2), page->narrator.names[enemy],
            (TextStyle){.font = FONT_STRONG, .colour = page->colours[enemy]});
    ui_text(page->ui, words, "holds these. Hands are open; stacks are secret.",
            (TextStyle){.font = FONT_SMALL, .colour = theme.muted, .wrap = true});
    const int clicked = ui_hand(&page->pieces, area, hand, 0);
    if (clicked >= 0) {
        app_zoom_card(page->view->app, page->pieces.deck, hand->cards[clicked], CARD_FRONT);
    }
}

static void rate_against_best_play(DuelView *view, Side side, const Stack *stack) {
    Secret *secret = &view->secret;
    if (stack_equal(stack, &secret->rated)) {
        return;
    }
    const Mix *enemy = best_mix(view, side_other(side));
    secret->rated = *stack;
    memset(secret->outcomes, 0, sizeof secret->outcomes);
    for (int i = 0; i < enemy->count; i++) {
        const Odds odds = odds_of_stacks(
            &view->record.deck->rules, side == SIDE_A ? stack : &enemy->stacks[i],
            side == SIDE_A ? &enemy->stacks[i] : stack, view->record.duel.stack_limit);
        for (Outcome outcome = 0; outcome < OUTCOME_COUNT; outcome++) {
            secret->outcomes[outcome] += enemy->weights[i] * odds.outcomes[outcome];
        }
    }
}

static void odds_so_far(Page *page, Rect area, Side side) {
    DuelView *view = page->view;
    const Stack *stack = &view->secret.editor.preview;
    if (!view->has_advice ||
        !stack_is_legal(&page->pieces.deck->rules, stack, view->record.duel.stack_limit)) {
        ui_text(page->ui, area,
                stack->count == 0 || view->has_advice ? "Your odds appear here as you build."
                                                      : "Working out the odds…",
                (TextStyle){.colour = theme.faint, .align = ALIGN_CENTRE});
        return;
    }
    rate_against_best_play(view, side, stack);
    OddsBar bar = {.names = {page->narrator.names[SIDE_A], page->narrator.names[SIDE_B]},
                   .swap_colours = view->swap_colours,
                   .caption = "Against best play"};
    memcpy(bar.outcomes, view->secret.outcomes, sizeof bar.outcomes);
    ui_odds_bar(page->ui, area, &bar);
    ui_tooltip_at(page->ui, area,
                  "The odds if the enemy chooses from their open hand as well as can be. "
                  "Their real stack plays no part.");
}

static void pool_and_odds(Page *page, Rect panel, Side side) {
    Ui *ui = page->ui;
    ui_box(ui, panel, PANEL_RADIUS, theme.panel);
    Rect area = rect_inset(panel, PANEL_PADDING, 12);
    Settings *settings = app_settings(page->view->app);
    settings->show_odds ^= ui_key(ui, 'o');
    if (settings->show_odds) {
        odds_so_far(page, rect_cut_right(&area, area.w * 0.48, 24), side);
    }
    ui_text(ui, rect_cut_top(&area, 22, GAP_SMALL), "Your pool", (TextStyle){.font = FONT_STRONG});
    ui_symbol_row(&page->pieces, rect_cut_top(&area, 38, 0),
                  stack_pool(&page->pieces.deck->rules, &page->view->secret.editor.preview));
}

static const char *status_text(const Page *page, Side side) {
    const DuelView *view = page->view;
    const Stack *stack = &view->secret.editor.stack;
    if (stack->count >
        stack_limit(&page->pieces.deck->rules, stack, view->record.duel.stack_limit)) {
        return "Without the hero the stack is over its limit. Take a card out.";
    }
    if (view->secret.hints_given > 0) {
        const Mix *mix = best_mix(view, side);
        const int shown = (view->secret.hints_given - 1) % mix->count;
        if (stack_equal(stack, &mix->stacks[shown])) {
            return ui_format(page->ui, "%s picks this stack %s of the time.%s",
                             view->advice.best_play.proven ? "Best play" : "The best play found",
                             ui_percent(page->ui, mix->weights[shown]),
                             mix->count > 1 ? " Ask again for another." : "");
        }
    }
    return stack->count > 1 ? "In the stack, drag to reorder and click to take out." : "";
}

// True if the stack is committed.
static bool actions(Page *page, Rect row, Side side) {
    Ui *ui = page->ui;
    DuelView *view = page->view;
    Stack *stack = &view->secret.editor.stack;
    const bool legal =
        stack_is_legal(&page->pieces.deck->rules, stack, view->record.duel.stack_limit);
    const bool commits =
        ui_button(ui, rect_cut_left(&row, 190, GAP), "Commit stack",
                  (Button){.kind = BUTTON_PRIMARY, .key = SDLK_RETURN, .disabled = !legal});
    if (ui_button_left(ui, &row, "Clear", (Button){.key = 'c', .disabled = stack->count == 0})) {
        stack->count = 0;
    }
    if (stack->count > 0 && ui_key(ui, SDLK_BACKSPACE)) {
        stack->count--;
    }
    if (app_settings(view->app)->show_hint) {
        if (ui_button_left(ui, &row, "Hint", (Button){.key = 'h', .disabled = !view->has_advice})) {
            const Mix *mix = best_mix(view, side);
            *stack = mix->stacks[view->secret.hints_given++ % mix->count];
        }
        ui_tooltip(ui, "Lays out a good stack, worked out from the open hands alone");
    }
    ui_text(ui, rect_inset(row, GAP, 0), status_text(page, side),
            (TextStyle){.font = FONT_SMALL,
                        .size = 13,
                        .colour = legal ? theme.muted : theme.warning,
                        .wrap = true,
                        .middle = true});
    return commits;
}

static void heading(Page *page, Rect *area, Side side) {
    Ui *ui = page->ui;
    const Side enemy = side_other(side);
    Rect title = rect_cut_top(area, 28, 2);
    leave_button(page, &title);
    const Rect used =
        ui_text(ui, title, ui_format(ui, "%s, build your stack", page->narrator.names[side]),
                (TextStyle){.font = FONT_TITLE});
    if (!is_computer(page->view, enemy)) {
        const TextStyle style = {.font = FONT_STRONG, .colour = page->colours[enemy]};
        const char *warning = ui_format(ui, "%s, look away", page->narrator.names[enemy]);
        rect_cut_left(&title, used.w, GAP_LARGE);
        ui_text(ui, title, ui_text_width(ui, warning, style) < title.w ? warning : "No peeking",
                style);
    }
    Rect line = rect_cut_top(area, LINE_HEIGHT, GAP);
    if (page->frame->context == NULL) {
        ui_text(ui, line, "Click or drag cards. The top one fights; the rest lend their strips.",
                (TextStyle){.colour = theme.muted});
        return;
    }
    const Rect stakes = ui_text(ui, line, page->frame->context,
                                (TextStyle){.font = FONT_STRONG, .colour = theme.accent});
    rect_cut_left(&line, stakes.w, GAP);
    ui_text(ui, line, "Click or drag cards.", (TextStyle){.colour = theme.muted});
}

void commit_page(Page *page, Rect area) {
    DuelView *view = page->view;
    const Side side = view->record.duel.turn;
    const int limit = view->record.duel.stack_limit;
    StackEditor *editor = &view->secret.editor;
    const double width = table_layout(area).sides[side].w;
    Rect column = (side == SIDE_A ? rect_cut_left : rect_cut_right)(&area, width, 24);

    Rect head = rect_cut_top(&area, 58, 0);
    const Rect buttons = rect_cut_bottom(&area, BUTTON_HEIGHT, 12);
    // The enemy's hand keeps to one row, which leaves a large hand of one's own room for two.
    const double one_row = (area.w - ENEMY_WORDS_WIDTH) /
                           view->record.duel.hands[side_other(side)].count / CARD_WITH_STRIP_ASPECT;
    const double share = (area.h - ODDS_BAR_HEIGHT - 48) * 0.4;
    const Rect enemy = rect_cut_bottom(&area, round(CLAMP(one_row, 84, share)), 12);
    const Rect summary = rect_cut_bottom(&area, ODDS_BAR_HEIGHT + 24, GAP_SMALL);

    // In the order in which Tab should visit them.
    const bool pressed_again = own_hand(page, area, side);
    side_heading(page, &column, side, stack_size_text(&page->pieces, &editor->stack, limit));
    ui_stack_editor(&page->pieces, column, editor, limit);
    if (pressed_again) {
        // Committing cannot be undone, so a doubled Enter only moves the ring to that button.
        ui_focus_next(page->ui);
    }
    const bool commits = actions(page, buttons, side);
    pool_and_odds(page, summary, side);
    enemy_hand(page, enemy, side_other(side));
    heading(page, &head, side);
    if (commits) {
        duel_view_play(view, &(DuelMove){.kind = DUEL_MOVE_COMMIT, .stack = editor->stack});
    }
}
