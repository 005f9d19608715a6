// Before a secret turn, or while the computer thinks. It is drawn from the names alone.
#include "screens/duel/pages.h"

// Two face-down piles of a fixed size, with a tick on each that has been committed.
static void draw_piles(const DuelPage *page, Rect area, Side turn) {
    Ui *ui = page->ui;
    const DeckStyle *style = &page->pieces.deck->style;
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        Rect column =
            rect_column(rect_centred(area, 380, area.h), side != page->left, SIDE_COUNT, GAP_LARGE);
        ui_text(ui, rect_cut_bottom(&column, LINE_HEIGHT, TABLE_GAP), page->narrator.names[side],
                centred(inked(TEXT_STRONG, page->colours[side])));
        const Rect card = rect_fit(column, CARD_ASPECT);
        if (side >= turn) {
            draw_empty_place(ui, card, side == turn ? "To choose" : "");
            continue;
        }
        ui_box(ui, card, card_radius(card.w), colour_of_rgb(style->back));
        ui_outline(ui, card, card_radius(card.w), 2, page->colours[side]);
        ui_glyph(ui, rect_centred(card, 48, 48), GLYPH_CHECK, colour_of_rgb(ink_for(style->back)));
    }
}

void handover_page(DuelPage *page, Rect area) {
    Ui *ui = page->ui;
    const Side turn = page->duel->turn;
    const bool computer = duel_session_is_computer(page->session, turn);
    Rect context, foot, piles, title, words, action;
    COLUMN(area, 0, {&context, page->frame->context != NULL ? 48 : 0}, {&area, FILL},
           {&foot, CONTROL_HEIGHT});
    COLUMN(rect_centred(area, 760, 400), GAP_SMALL, {&piles, 200}, {NULL, 20}, {&title, 48},
           {&words, 48}, {&action, 48});
    ui_text(ui, context, page->frame->context, centred(inked(TEXT_HEADING, theme.accent)));
    draw_piles(page, piles, turn);
    ui_text(ui, title,
            ui_format(ui, computer ? "%s is choosing" : "Over to %s", page->narrator.names[turn]),
            centred(TEXT_DISPLAY));
    ui_paragraph(ui, &words,
                 computer ? "The computer sees both hands, but never the other stack."
                          : ui_format(ui, "%s is hidden. %s, look away.",
                                      turn == SIDE_A ? "A half-built stack" : "The first stack",
                                      page->narrator.names[side_other(turn)]),
                 centred(sized(TEXT_MUTED, 16)), 0);
    action = rect_centred(action, 260, computer ? 6 : action.h);
    if (computer) {
        ui_progress(ui, action, -1);
    } else if (ui_button(ui, action, "I am ready", (Button){BUTTON_PRIMARY, .key = SDLK_SPACE}) ||
               ui_key(ui, SDLK_RETURN)) {
        page->session->secret.handed_over = true;
        ui_focus_clear(ui);
    }
    leave_button(page, &foot);
}
