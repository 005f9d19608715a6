// One card enlarged over the window, with all that is on it explained.
#include "app/state.h"

#include "base/motion.h"
#include "paint/placement.h"
#include "screens/pieces/face_view.h"
#include "screens/pieces/symbol_view.h"
#include "words/narrate.h"

#include <math.h>

#define FLIP_SECONDS 0.3

void zoom_dialog_close(Shell *shell) {
    g_clear_pointer(&shell->app->zoomed.deck, deck_unref);
    shell->zoom = (ZoomDialog){0};
}

static void heading(Ui *ui, Rect *area, const char *text) {
    ui_text(ui, rect_cut_top(area, 24, GAP), text, inked(TEXT_STRONG, theme.accent));
}

static void explain_side(const Pieces *pieces, Rect *area, const SymbolList *list, CardSide side) {
    for (int i = 0; i < list->count; i++) {
        ui_symbol_entry(pieces, area, list->items[i],
                        symbol_is_idle(pieces->deck, list->items[i], side));
    }
    if (list->count == 0) {
        ui_paragraph(pieces->ui, area, "No symbols.", TEXT_MUTED, 12);
    }
}

static void explain_card(const Pieces *pieces, Rect *area, CardId id) {
    Ui *ui = pieces->ui;
    const Deck *deck = pieces->deck;
    const Card *card = &deck->rules.cards[id];
    const Situation alone = {.pool = dice_front_pool(&deck->rules.dice, card->front)};
    heading(ui, area, "Front: as the mainline");
    for (int i = 0; i < card->mode_count; i++) {
        Rect row = rect_cut_top(area, 36, 12);
        const Rect faces = rect_cut_left(&row, FACE_COUNT * (36 + GAP_SMALL), GAP);
        const int hits = ui_die_faces(pieces, faces, card->modes[i], &alone);
        ui_text(ui, row, ui_format(ui, "%s: %d of 6", deck->dice[card->modes[i]].label, hits),
                TEXT_STRONG);
    }
    explain_side(pieces, area, &deck->infos[id].front, CARD_FRONT);
    heading(ui, area, "Back: as a support");
    explain_side(pieces, area, &deck->infos[id].back, CARD_BACK);
    g_autofree char *abilities = narrate_abilities(deck, id);
    if (abilities != NULL) {
        heading(ui, area, "Anywhere in the stack");
        ui_paragraph(ui, area, abilities, TEXT_BODY, 0);
    }
}

void zoom_dialog(Shell *shell) {
    App *app = shell->app;
    ZoomedCard *zoom = &app->zoomed;
    if (zoom->deck == NULL) {
        return;
    }
    const Pieces pieces = pieces_of(app, zoom->deck);
    Ui *ui = pieces.ui;
    bool open = true;
    Rect area = ui_dialog_begin(ui, zoom->deck->infos[zoom->card].name, 860, 640, &open);
    Rect left = rect_cut_left(&area, (area.h - BUTTON_HEIGHT - 12) * CARD_ASPECT, 24);
    Rect buttons = rect_cut_bottom(&left, BUTTON_HEIGHT, 12);

    const CardSide hidden = zoom->side == CARD_FRONT ? CARD_BACK : CARD_FRONT;
    const double flip = 1 - (shell->zoom.flip_ends - ui_time(ui)) / FLIP_SECONDS;
    if (flip < 1 && !app_settings(app)->reduced_motion) {
        draw_card_flipping(&pieces, left, zoom->card, hidden, ease_in_out(flip), POSE_AT_REST);
        ui_animate(ui);
    } else {
        draw_card(&pieces, left, zoom->card, zoom->side, POSE_AT_REST);
    }
    const bool clicked = ui_interact(ui, left, (Control){.name = "Card", .no_focus = true}).clicked;
    enum { FLIP, DONE };
    const int pressed = BUTTONS(ui, &buttons, BUTTONS_EQUAL,
                                {"Flip", {.kind = BUTTON_PRIMARY, .key = 'f', .autofocus = true}},
                                {"Done", {.key = 'z'}});
    if (pressed == FLIP || clicked) {
        zoom->side = hidden;
        shell->zoom.flip_ends = ui_time(ui) + FLIP_SECONDS;
    }

    Rect words = ui_scroll_begin(ui, &shell->zoom.scroll, area);
    explain_card(&pieces, &words, zoom->card);
    ui_scroll_end(ui, &shell->zoom.scroll, words.y);
    ui_dialog_end(ui);
    if (!open || pressed == DONE) {
        zoom_dialog_close(shell);
    }
}
