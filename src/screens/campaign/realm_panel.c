// Each side's hand, used cards, supply and discards.
#include "screens/app.h"
#include "screens/campaign/campaign_screen.h"
#include "screens/campaign/icons.h"
#include "screens/pieces/card_view.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { PEEK_WIDTH = 180, PILE_COLUMNS = 6 };

typedef struct {
    Pieces pieces;
    CardId card;
} Peek;

static int compare_cards(const void *left, const void *right) {
    return *(const CardId *)left - *(const CardId *)right;
}

static void paint_peek(G_GNUC_UNUSED Ui *ui, Rect rect, const void *data) {
    const Peek *peek = data;
    draw_card(&peek->pieces, rect_column(rect, 0, 2, GAP), peek->card, CARD_FRONT, POSE_AT_REST);
    draw_card(&peek->pieces, rect_column(rect, 1, 2, GAP), peek->card, CARD_BACK, POSE_AT_REST);
}

// Pointing shows both sides at a readable size, and a click enlarges it fully.
static void small_card(const Pieces *pieces, Rect rect, CardId card, int index) {
    Ui *ui = pieces->ui;
    const Control control = {pieces->deck->infos[card].name, .index = index};
    if (ui_interact(ui, rect, control).clicked) {
        app_zoom_card(pieces->app, pieces->deck, card, CARD_FRONT);
    }
    const Peek peek = {*pieces, card};
    ui_tooltip_custom(ui, 2 * PEEK_WIDTH + GAP, PEEK_WIDTH / CARD_ASPECT, paint_peek, &peek,
                      sizeof peek);
    draw_card(pieces, rect, card, CARD_FRONT, POSE_AT_REST);
}

static void draw_tag(Ui *ui, Point centre, const char *text) {
    const TextStyle style = {FONT_CAPTION, .align = ALIGN_CENTRE};
    const double width = ui_text_width(ui, text, style) + 14;
    const Rect tag = {centre.x - width / 2, centre.y - 10, width, 20};
    ui_box(ui, tag, 10, theme.background);
    ui_outline(ui, tag, 10, 1, theme.faint);
    ui_text(ui, tag, text, style);
}

void campaign_card_row(CampaignScreen *screen, Rect area, const CardId *cards, int count,
                       int first_used) {
    const Pieces pieces = pieces_of(screen->app, screen->war->save->deck);
    const double width = round(area.h * CARD_ASPECT);
    const bool split = first_used > 0 && first_used < count;
    const double apart = split ? width + 12 : 0;
    const double step = fmin(width + 4, (area.w - width - apart) / MAX(count - 1 - split, 1));
    Rect used = {0};
    for (int i = 0; i < count; i++) {
        const double offset = i < first_used ? i * step : (i - split) * step + apart;
        const Rect rect = {round(area.x + offset), area.y, width, area.h};
        small_card(&pieces, rect, cards[i], i);
        used = i == first_used ? rect : used;
        used.w = rect_right(rect) - used.x;
    }
    if (first_used < count) {
        ui_box(pieces.ui, used, card_radius(width), colour_faded(theme.panel, 0.6));
        draw_tag(pieces.ui, rect_centre(used), ui_format(pieces.ui, "%d used", count - first_used));
    }
}

void campaign_side_name(Ui *ui, Rect rect, const War *war, Side side) {
    draw_map_icon(ui, rect_centred(rect_cut_left(&rect, 14, 6), 14, 14), MAP_ICON_SIDE, side);
    ui_text(ui, rect, war->save->players[side].name,
            (TextStyle){FONT_STRONG, .colour = theme.sides[side]});
}

static void pile_buttons(CampaignScreen *screen, Ui *ui, Rect *row, const Realm *realm, Side side) {
    const char *labels[] = {ui_format(ui, "Supply %d", realm->supply.count),
                            ui_format(ui, "Discards %d", realm->discards.count)};
    Rect places[2];
    for (int pile = 1; pile >= 0; pile--) {
        places[pile] =
            rect_cut_right(row, ui_text_width(ui, labels[pile], (TextStyle){0}) + 28, GAP_SMALL);
    }
    for (int pile = 0; pile < 2; pile++) {
        if (ui_button(ui, places[pile], labels[pile], (Button){.kind = BUTTON_NORMAL})) {
            screen->pile = (PileDialog){.open = true, .discards = pile == 1, .side = side};
        }
    }
}

static void realm_heading(CampaignScreen *screen, Ui *ui, Rect row, const Realm *realm, Side side) {
    pile_buttons(screen, ui, &row, realm, side);
    const char *facts =
        ui_format(ui, "Land %d · Hand %d", territories_count(realm->land), realm->hand.count);
    const TextStyle style = {.font = FONT_SMALL, .colour = theme.muted};
    const Rect place = rect_cut_right(&row, ui_text_width(ui, facts, style) + GAP, GAP);
    ui_text(ui, place, facts, style);
    ui_tooltip_at(ui, place,
                  ui_format(ui,
                            "Draws %d cards a turn: %d, and one for each full %d territories, up "
                            "to a hand of %d. Used cards return when the present turn ends.",
                            campaign_income(realm->land), CAMPAIGN_BASE_INCOME,
                            CAMPAIGN_TERRITORIES_PER_CARD, CAMPAIGN_FULL_HAND));
    campaign_side_name(ui, row, screen->war, side);
}

void campaign_realm_panels(CampaignScreen *screen, Rect area, const Campaign *campaign) {
    Ui *ui = app_ui(screen->app);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const Realm *realm = &campaign->realms[side];
        const Rect panel = rect_column(area, side, SIDE_COUNT, GAP);
        ui_box(ui, panel, PANEL_RADIUS, theme.panel);
        if (side == campaign->mover) {
            ui_outline(ui, panel, PANEL_RADIUS, 1.5, theme.sides[side]);
        }
        Rect inside = rect_inset(panel, 10, GAP);
        ui_scope_begin(ui, "realm", side);
        realm_heading(screen, ui, rect_cut_top(&inside, 26, 6), realm, side);
        CardId cards[2 * HAND_MAX];
        const int held = realm->hand.count;
        const int used = MIN(realm->used.count, HAND_MAX);
        memcpy(cards, realm->hand.cards, held * sizeof cards[0]);
        memcpy(cards + held, realm->used.cards, used * sizeof cards[0]);
        qsort(cards, held, sizeof cards[0], compare_cards);
        campaign_card_row(screen, inside, cards, held + used, held);
        if (held + used == 0) {
            ui_text(ui, inside, "No cards: any attack on this side wins without a battle.",
                    (TextStyle){.colour = theme.muted, .align = ALIGN_CENTRE});
        }
        ui_scope_end(ui);
    }
}

// Sorted, so that the order of the supply stays secret.
static double pile_grid(const Pieces *pieces, Rect area, Pile pile) {
    qsort(pile.cards, pile.count, sizeof pile.cards[0], compare_cards);
    const double height = round(rect_column(area, 0, PILE_COLUMNS, GAP).w / CARD_ASPECT);
    Rect cell = {.y = area.y};
    for (int first = 0, kinds = 0; first < pile.count; kinds++) {
        int copies = 1;
        while (first + copies < pile.count && pile.cards[first + copies] == pile.cards[first]) {
            copies++;
        }
        cell = rect_cell(area, kinds, PILE_COLUMNS, height + 14, GAP);
        const Rect card = {cell.x, cell.y, cell.w, height};
        if (ui_card(pieces, card, (CardView){pile.cards[first], .index = kinds}).clicked) {
            app_zoom_card(pieces->app, pieces->deck, pile.cards[first], CARD_FRONT);
        }
        draw_tag(pieces->ui, (Point){rect_centre(card).x, rect_bottom(card) + 2},
                 ui_format(pieces->ui, "× %d", copies));
        first += copies;
    }
    return rect_bottom(cell);
}

void campaign_pile_dialog(CampaignScreen *screen, const Campaign *campaign) {
    PileDialog *dialog = &screen->pile;
    const Pieces pieces = pieces_of(screen->app, screen->war->save->deck);
    Ui *ui = pieces.ui;
    const Realm *realm = &campaign->realms[dialog->side];
    const Pile *pile = dialog->discards ? &realm->discards : &realm->supply;
    const char *title = ui_format(ui, "%s’s %s", screen->war->save->players[dialog->side].name,
                                  dialog->discards ? "discards" : "supply");
    Rect area =
        ui_dialog_begin(ui, title, 860, pile->count > PILE_COLUMNS ? 640 : 330, &dialog->open);
    ui_paragraph(ui, &area,
                 pile->count == 0   ? "There are no cards here."
                 : dialog->discards ? "They are shuffled into the supply when it runs out."
                                    : "They lie shuffled, and are shown here in the deck’s order.",
                 (TextStyle){.colour = theme.muted}, GAP);
    const Rect content = ui_scroll_begin(ui, &dialog->scroll, area);
    ui_scroll_end(ui, &dialog->scroll, pile_grid(&pieces, content, *pile));
    ui_dialog_end(ui);
}
