// Choosing which recruits to keep. It lies over the map, and leaves both hands in view.
#include "screens/campaign/campaign_screen.h"
#include "screens/pieces/card_view.h"

#include <math.h>

enum { CARD_WIDTH_MAX = 190, TAG_HEIGHT = 22, NUMBERED_RECRUITS = 10 };

static Stack chosen_recruits(const Campaign *campaign, const bool kept[HAND_MAX]) {
    Stack chosen = {.count = 0};
    for (int place = 0; place < campaign->recruits.count; place++) {
        if (kept[place]) {
            stack_insert(&chosen, chosen.count, campaign->recruits.cards[place]);
        }
    }
    return chosen;
}

static void recruit_card(CampaignScreen *screen, Ui *ui, Rect cell, int place) {
    const Campaign *now = &screen->game->now;
    const Pieces pieces = pieces_of(screen->app, screen->game->save->deck);
    bool *kept = &screen->recruits.places[place];
    const bool full = chosen_recruits(now, screen->recruits.places).count == now->recruits_to_keep;
    const Rect tag = rect_cut_bottom(&cell, TAG_HEIGHT, GAP_SMALL);
    const int digit = (place + 1) % 10;
    const bool numbered = place < NUMBERED_RECRUITS;
    const CardView card = {now->recruits.cards[place], .id = "recruit", .index = place};
    if (ui_card_with_strip(&pieces, cell, card).clicked ||
        (numbered && ui_key(ui, (Key)('0' + digit)))) {
        if (full && !*kept) {
            ui_toast(ui, TONE_INFO, "That is one too many. Click a chosen card to put it back.");
        } else {
            *kept = !*kept;
        }
    }
    if (*kept) {
        ui_outline(ui, rect_inset(cell, -3, -3), card_radius(cell.w) + 3, 3, theme.accent);
    } else if (full) {
        ui_box(ui, cell, card_radius(cell.w), colour_faded(theme.panel, 0.55));
    }
    const char *words = *kept      ? "Keep"
                        : full     ? "Discard"
                        : numbered ? ui_format(ui, "%d", digit)
                                   : "";
    ui_text(ui, tag, words, centred(inked(TEXT_CAPTION, *kept ? theme.accent : theme.muted)));
}

static void recruit_buttons(CampaignScreen *screen, Ui *ui, Rect row) {
    const Campaign *now = &screen->game->now;
    const Stack chosen = chosen_recruits(now, screen->recruits.places);
    const int left = now->recruits_to_keep - chosen.count;
    const Button button = {BUTTON_PRIMARY, .key = SDLK_SPACE};
    if (ui_button(ui, rect_cut_right(&row, 220, GAP), left > 0 ? "Choose for me" : "Recruit these",
                  button) ||
        ui_key(ui, SDLK_RETURN)) {
        if (left > 0) {
            campaign_game_suggest_recruits(screen->game, screen->recruits.places);
        } else {
            campaign_play(screen, &(CampaignMove){CAMPAIGN_MOVE_RECRUIT, .recruits = chosen});
            ui_focus_clear(ui);
        }
    }
    screen->recruits.hidden |= ui_button_right(ui, &row, "See the map", (Button){.key = 'm'});
    ui_text(ui, row,
            left > 0 ? ui_format(ui, "Choose %d more.", left) : "The rest go to the discards.",
            TEXT_MUTED);
}

void campaign_recruit_panel(CampaignScreen *screen, Ui *ui, Rect panel) {
    const Campaign *now = &screen->game->now;
    const int count = now->recruits.count;
    Rect title, cards, foot;
    COLUMN(ui_panel(ui, panel, NULL), GAP, {&title, text_line_height(TEXT_TITLE)}, {&cards, FILL},
           {&foot, BUTTON_HEIGHT});
    ui_text(ui, title,
            ui_format(ui, "%s, keep %d of these %d recruits",
                      screen->game->save->players[now->mover].name, now->recruits_to_keep, count),
            inked(TEXT_TITLE, theme.sides[now->mover]));
    const double below = TAG_HEIGHT + GAP_SMALL;
    const double pitch = floor(fmin(cards.w / count, CARD_WIDTH_MAX + GAP_LARGE));
    const double width = floor(fmin(pitch - 12, (cards.h - below) * CARD_WITH_STRIP_ASPECT));
    const Rect row =
        rect_centred(cards, pitch * count, round(width / CARD_WITH_STRIP_ASPECT) + below);
    for (int place = 0; place < count; place++) {
        recruit_card(screen, ui, rect_centred(rect_column(row, place, count, 0), width, row.h),
                     place);
    }
    recruit_buttons(screen, ui, foot);
}
