// Between the two commits, or while the computer thinks. It is drawn from the names alone.
#include "screens/duel/pages.h"

// Two face-down piles of a fixed size, with a tick on each that has been committed.
static void draw_piles(const Page *page, Rect area, Side turn) {
    Ui *ui = page->ui;
    const DeckStyle *style = &page->pieces.deck->style;
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        Rect column = rect_column(rect_centred(area, 380, area.h), side, SIDE_COUNT, GAP_LARGE);
        ui_text(
            ui, rect_cut_bottom(&column, LINE_HEIGHT, 12), page->narrator.names[side],
            (TextStyle){.font = FONT_STRONG, .colour = page->colours[side], .align = ALIGN_CENTRE});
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

void handover_page(Page *page, Rect area) {
    Ui *ui = page->ui;
    DuelView *view = page->view;
    const Side turn = view->record.duel.turn;
    const char *name = page->narrator.names[turn];
    const bool computer = is_computer(view, turn);
    Rect foot = rect_cut_bottom(&area, CONTROL_HEIGHT, 0);

    if (page->frame->context != NULL) {
        ui_text(ui, rect_cut_top(&area, 48, 0), page->frame->context,
                (TextStyle){.font = FONT_HEADING, .colour = theme.accent, .align = ALIGN_CENTRE});
    }
    Rect column = rect_centred(area, 760, 400);
    draw_piles(page, rect_cut_top(&column, 200, 28), turn);
    ui_text(ui, rect_cut_top(&column, 48, GAP_SMALL),
            ui_format(ui, computer ? "%s is choosing" : "Over to %s", name),
            (TextStyle){.font = FONT_DISPLAY, .align = ALIGN_CENTRE});
    ui_text(ui, rect_cut_top(&column, 44, GAP),
            computer ? "The computer sees both hands, but never the other stack."
                     : ui_format(ui, "The first stack is hidden. %s, look away.",
                                 page->narrator.names[side_other(turn)]),
            (TextStyle){.colour = theme.muted, .size = 16, .align = ALIGN_CENTRE, .wrap = true});
    const Rect action = rect_centred(rect_cut_top(&column, BUTTON_HEIGHT + GAP, 0), 260, 48);
    if (computer) {
        ui_progress(ui, rect_centred(action, action.w, 6), -1);
    } else if (ui_button(ui, action, "I am ready",
                         (Button){.kind = BUTTON_PRIMARY, .key = SDLK_SPACE}) ||
               ui_key(ui, SDLK_RETURN)) {
        view->secret.at_table = true;
        ui_focus_clear(ui);
    }
    leave_button(page, &foot);
}
