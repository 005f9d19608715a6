// The two open hands on the page where a stack is built.
#include "screens/duel/commit_page.h"

#include <math.h>

enum { NUMBERED_CARDS = 10, LARGER_HEIGHT = 290 };

static void add_card(Builder *builder, int place) {
    const DuelPage *page = builder->page;
    UsedCards *used = &page->session->secret.used;
    used->touched = place;
    stack_editor_add(&page->pieces, &page->view->editor,
                     page->duel->hands[page->duel->turn].cards[place], page->duel->stack_limit);
    // The next key may come before the next painting pass.
    used->places[place] = true;
}

static void hand_card(Builder *builder, const CardGrid *grid, int place) {
    const DuelPage *page = builder->page;
    Ui *ui = page->ui;
    const Hand *hand = &page->duel->hands[page->duel->turn];
    UsedCards *used = &page->session->secret.used;
    const Rect cell = card_grid_cell(grid, place);
    const CardView card = {hand->cards[place], .id = "hand", .index = place,
                           .disabled = used->places[place], .no_preview = true};
    const Interaction input = ui_card_with_strip(&page->pieces, cell, card);
    const bool numbered = place < NUMBERED_CARDS;
    const int digit = (place + 1) % 10;
    if (numbered) {
        card_grid_number(ui, grid, place, hand->count);
    }
    builder->pressed_again |= card.disabled && input.by_keyboard;
    if (input.drag_started) {
        used->touched = place;
        card_drag_begin(&page->pieces, cell, card.card);
    } else if (input.clicked || (numbered && !card.disabled && ui_key(ui, '0' + digit))) {
        add_card(builder, place);
    } else if (!card.disabled && card_is_pointed_at(ui, cell, input)) {
        builder->pointed = (PointedCard){card.card, cell, .own = true};
    }
}

void commit_own_hand(Builder *builder, Rect area) {
    const DuelPage *page = builder->page;
    const Hand *hand = &page->duel->hands[page->duel->turn];
    Hand rest = *hand;
    hand_take_stack(&rest, &page->view->editor.stack);
    used_cards_update(&page->session->secret.used, hand, &rest);

    area.h -= GAP; // the numbers take this, and part of the gap below
    const CardGrid grid = card_grid(area, hand->count, CARD_WITH_STRIP_ASPECT, 190);
    page->view->shown.hand = grid;
    // Enter takes a card for as long as there is one to take, and then commits.
    ui_leave_enter_begin(page->ui, duel_session_empty_places(page->session) == 0);
    for (int place = 0; place < hand->count; place++) {
        hand_card(builder, &grid, place);
    }
    ui_leave_enter_end(page->ui);
}

void commit_enemy_hand(Builder *builder, Rect area) {
    const DuelPage *page = builder->page;
    Ui *ui = page->ui;
    const Side enemy = side_other(page->duel->turn);
    const Hand *hand = &page->duel->hands[enemy];
    Rect words = rect_centred(rect_cut_left(&area, ENEMY_WORDS_WIDTH, GAP), ENEMY_WORDS_WIDTH, 72);
    ui_label(ui, &words, page->narrator.names[enemy], inked(TEXT_STRONG, page->colours[enemy]), 2);
    ui_paragraph(ui, &words, "holds these. Hands are open; stacks are secret.", TEXT_NOTE, 0);
    CardGrid grid = card_grid(area, hand->count, CARD_WITH_STRIP_ASPECT, 150);
    grid.first.x = area.x;
    ui_leave_enter_begin(ui, true);
    for (int place = 0; place < hand->count; place++) {
        const Rect cell = card_grid_cell(&grid, place);
        const CardView card = {hand->cards[place], .id = "enemy", .index = place,
                               .no_preview = true};
        const Interaction input = ui_card_with_strip(&page->pieces, cell, card);
        if (input.clicked) {
            app_zoom_card(page->pieces.app, page->pieces.deck, card.card, CARD_FRONT);
        } else if (card_is_pointed_at(ui, cell, input)) {
            builder->pointed = (PointedCard){card.card, cell, .own = false};
        }
    }
    ui_leave_enter_end(ui);
}

void commit_larger_card(const Builder *builder, Rect hand, Rect outlook) {
    const Pieces *pieces = &builder->page->pieces;
    const PointedCard *pointed = &builder->pointed;
    if (pointed->card == CARD_NONE || pointed->cell.w >= CARD_LEGIBLE_WIDTH) {
        return;
    }
    // One enemy card rolls no red or blue die, which leaves that end of the outlook free.
    const double height = fmin(hand.h + (pointed->own ? 0 : outlook.h), LARGER_HEIGHT);
    const double width = floor(height * CARD_WITH_STRIP_ASPECT);
    if (width < 1.2 * pointed->cell.w) {
        return;
    }
    const bool in_the_way = pointed->own && rect_right(pointed->cell) > rect_right(hand) - width;
    Rect strip = {in_the_way ? hand.x : rect_right(hand) - width,
                  rect_bottom(pointed->own ? hand : outlook) - height, width,
                  round(width / CARD_WITH_STRIP_ASPECT)};
    const Rect whole = strip;
    ui_shadow(pieces->ui, whole, card_radius(width));
    const Rect front = rect_cut_top(&strip, round(width / CARD_ASPECT), 0);
    draw_strip(pieces, strip, pointed->card);
    draw_card(pieces, front, pointed->card, CARD_FRONT, POSE_AT_REST);
    const Side owner =
        pointed->own ? builder->page->duel->turn : side_other(builder->page->duel->turn);
    ui_outline(pieces->ui, whole, card_radius(width), 3, builder->page->colours[owner]);
}
