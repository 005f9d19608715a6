// Each side's hand, used cards, supply and discards.
#include "screens/campaign/campaign_screen.h"
#include "screens/pieces/card_view.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { PREVIEW_WIDTH = 180, PILE_COLUMNS = 6 };

typedef struct {
    Pieces pieces;
    CardId card;
} CardPreview;

static int compare_cards(const void *left, const void *right) {
    return *(const CardId *)left - *(const CardId *)right;
}

static void paint_preview(G_GNUC_UNUSED Ui *ui, Rect rect, const void *data) {
    const CardPreview *preview = data;
    draw_card(&preview->pieces, rect_column(rect, 0, 2, GAP), preview->card, CARD_FRONT,
              POSE_AT_REST);
    draw_card(&preview->pieces, rect_column(rect, 1, 2, GAP), preview->card, CARD_BACK,
              POSE_AT_REST);
}

// Pointing shows both sides at a readable size, and a click enlarges it fully.
static void small_card(const Pieces *pieces, Rect rect, CardId card, int index) {
    Ui *ui = pieces->ui;
    const Control control = {pieces->deck->infos[card].name, .index = index};
    if (ui_interact(ui, rect, control).clicked) {
        app_zoom_card(pieces->app, pieces->deck, card, CARD_FRONT);
    }
    const CardPreview preview = {*pieces, card};
    ui_tooltip_custom(ui, 2 * PREVIEW_WIDTH + GAP, PREVIEW_WIDTH / CARD_ASPECT, paint_preview,
                      &preview, sizeof preview);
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
    const Pieces pieces = pieces_of(screen->app, screen->game->save->deck);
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

static void side_name(Ui *ui, Rect rect, const Save *save, Side side) {
    draw_map_icon(ui, rect_cut_square(&rect, 14, 6), MAP_ICON_SIDE, side);
    ui_text(ui, rect, save->players[side].name, inked(TEXT_STRONG, theme.sides[side]));
}

SidesRow sides_row(Rect *area, double height, double gap) {
    SidesRow row;
    ROW(rect_cut_top(area, height, gap), GAP_LARGE, {&row.label, 130}, {&row.sides[SIDE_A], FILL},
        {&row.sides[SIDE_B], FILL});
    return row;
}

void sides_heading(Ui *ui, Rect *area, const Save *save, double gap) {
    const SidesRow row = sides_row(area, 24, gap);
    side_name(ui, row.sides[SIDE_A], save, SIDE_A);
    side_name(ui, row.sides[SIDE_B], save, SIDE_B);
}

static void panel_heading(CampaignScreen *screen, Ui *ui, Rect row, const Campaign *campaign,
                          Side side) {
    const Realm *realm = &campaign->realms[side];
    const char *piles[] = {ui_format(ui, "Supply %d", realm->supply.count),
                           ui_format(ui, "Discards %d", realm->discards.count)};
    const char *facts =
        ui_format(ui, "Land %d · Hand %d", territories_count(realm->land), realm->hand.count);
    Rect name, summary, buttons[2];
    ROW(row, GAP_SMALL, {&name, FILL}, {&summary, ui_text_width(ui, facts, TEXT_NOTE) + GAP},
        {&buttons[0], ui_button_width(ui, piles[0], (Button){0})},
        {&buttons[1], ui_button_width(ui, piles[1], (Button){0})});
    side_name(ui, name, screen->game->save, side);
    ui_text(ui, summary, facts, centred(TEXT_NOTE));
    ui_tooltip_at(ui, summary, ui_take(ui, campaign_tell_income(campaign, side)));
    for (int pile = 0; pile < 2; pile++) {
        if (ui_button(ui, buttons[pile], piles[pile], (Button){0})) {
            screen->pile = (PileDialog){.open = true, .discards = pile == 1, .side = side};
        }
    }
}

static void hand_row(CampaignScreen *screen, Ui *ui, Rect area, const Realm *realm) {
    CardId cards[2 * HAND_MAX];
    const int held = realm->hand.count;
    const int used = MIN(realm->used.count, HAND_MAX);
    memcpy(cards, realm->hand.cards, held * sizeof cards[0]);
    memcpy(cards + held, realm->used.cards, used * sizeof cards[0]);
    qsort(cards, held, sizeof cards[0], compare_cards);
    campaign_card_row(screen, area, cards, held + used, held);
    if (held + used == 0) {
        ui_placeholder(ui, area, "No cards in hand.");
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

static void pile_dialog(CampaignScreen *screen, Ui *ui, const Realm *realm) {
    PileDialog *dialog = &screen->pile;
    const Pieces pieces = pieces_of(screen->app, screen->game->save->deck);
    const Pile *pile = dialog->discards ? &realm->discards : &realm->supply;
    const char *title = ui_format(ui, "%s’s %s", screen->game->save->players[dialog->side].name,
                                  dialog->discards ? "discards" : "supply");
    Rect area =
        ui_dialog_begin(ui, title, 860, pile->count > PILE_COLUMNS ? 640 : 330, &dialog->open);
    ui_paragraph(ui, &area,
                 pile->count == 0   ? "There are no cards here."
                 : dialog->discards ? "They are shuffled into the supply when it runs out."
                                    : "They lie shuffled, and are shown here in the deck’s order.",
                 TEXT_MUTED, GAP);
    const Rect content = ui_scroll_begin(ui, &dialog->scroll, area);
    ui_scroll_end(ui, &dialog->scroll, pile_grid(&pieces, content, *pile));
    ui_dialog_end(ui);
}

void campaign_hand_panels(CampaignScreen *screen, Ui *ui, Rect area, const Campaign *campaign) {
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const Rect panel = rect_column(area, side, SIDE_COUNT, GAP);
        ui_box(ui, panel, PANEL_RADIUS, theme.panel);
        if (side == campaign->mover) {
            ui_outline(ui, panel, PANEL_RADIUS, 1.5, theme.sides[side]);
        }
        Rect heading, cards;
        COLUMN(rect_inset(panel, 10, GAP), 6, {&heading, 26}, {&cards, FILL});
        ui_scope_begin(ui, "hand", side);
        panel_heading(screen, ui, heading, campaign, side);
        hand_row(screen, ui, cards, &campaign->realms[side]);
        ui_scope_end(ui);
    }
    if (screen->pile.open) {
        pile_dialog(screen, ui, &campaign->realms[screen->pile.side]);
    }
}
