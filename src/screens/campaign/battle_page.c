// An engagement on the battle table, and what came of it.
#include "screens/campaign/campaign_screen.h"
#include "screens/duel/set_up_form.h"
#include "words/narrate_campaign.h"

void campaign_open_battle(CampaignScreen *screen) {
    if (screen->battle == NULL) {
        screen->battle = campaign_game_open_battle(screen->game, screen->game->save->moves->len,
                                                   false, app_changes(screen->app));
    }
    screen->before_aftermath = screen->game->now;
    screen->page = campaign_battle_page;
}

static void record_moves(CampaignScreen *screen) {
    CampaignMove move = {.kind = CAMPAIGN_MOVE_BATTLE};
    while (duel_session_take_move(screen->battle, &move.battle)) {
        campaign_play(screen, &move);
    }
    if (duel_session_keep_notes(screen->battle, screen->game->save)) {
        game_store_autosave(&screen->files.store, screen->game->save);
    }
}

void campaign_battle_page(CampaignScreen *screen, Ui *ui, Rect area) {
    const CampaignGame *game = screen->game;
    const Campaign *campaign = &game->now;
    const char *note = ui_format(ui, "The battle for %s",
                                 game->save->map->places[campaign->engagement.territory].name);
    const DuelFrame frame = {
        .exits = {{"Back to the map", {BUTTON_PRIMARY, .key = SDLK_RETURN}}},
        .leave = "Map",
        .note = note,
        .context = ui_format(ui, "%s. %s %s", note, campaign_tell_battles_to_come(game),
                             game->save->campaign.regroup ? REGROUP_NOTICE : "")};
    const int exit = duel_view_frame(screen->app, &screen->duel_view, screen->battle, area, &frame);
    record_moves(screen);
    CampaignMove move;
    if (exit != DUEL_EXIT_NONE) {
        screen->page = campaign_map_page;
        screen->aftermath_open = campaign->phase != CAMPAIGN_ENGAGED;
    } else if (campaign->engagement.duel.phase == DUEL_COMMITTING &&
               campaign_game_is_computer(game, campaign_actor(campaign)) &&
               campaign_game_ask_computer(screen->game, &move)) {
        duel_session_play(screen->battle, &move.battle);
        record_moves(screen);
    }
    if (screen->aftermath_open) {
        g_clear_pointer(&screen->battle, duel_session_free);
    }
}

// The cards of each side that met one fate.
typedef struct {
    const char *title, *note;
    const Pile *cards;
} Fate;

static bool has_cards(const Fate *fate) {
    return fate->cards[SIDE_A].count + fate->cards[SIDE_B].count > 0;
}

static void fate_row(CampaignScreen *screen, Ui *ui, SidesRow row, const Fate *fate) {
    ui_paragraph(ui, &row.label, fate->title, TEXT_STRONG, 2);
    ui_paragraph(ui, &row.label, fate->note, TEXT_NOTE, 0);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const Pile *pile = &fate->cards[side];
        campaign_card_row(screen, row.sides[side], pile->cards, pile->count, pile->count);
        if (pile->count == 0) {
            ui_text(ui, row.sides[side], "None", inked(TEXT_BODY, theme.faint));
        }
    }
}

void campaign_aftermath_dialog(CampaignScreen *screen, Ui *ui) {
    const CampaignGame *game = screen->game;
    const Engagement *battle = &game->now.engagement;
    Pile survivors[SIDE_COUNT];
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const Stack *stack =
            &battle->duel.position.armies[campaign_duel_side(&game->now, side)].stack;
        memcpy(survivors[side].cards, stack->cards, sizeof stack->cards);
        survivors[side].count = stack->count;
    }
    const Fate fates[] = {
        {"Survived", "Back in hand when the turn ends", survivors},
        {"Lost", "To the discards", battle->fallen},
        {"Rallied", "Shuffled into the supply", battle->rallied},
        {"Raised", "New to their side", battle->raised},
    };
    int rows = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(fates); i++) {
        rows += has_cards(&fates[i]);
    }
    const double height = rows > 3 ? 84 : 110;
    Rect area = ui_dialog_begin(ui, ui_take(ui, narrate_engagement(game->save, &game->now)), 860,
                                170 + rows * (height + 12), &screen->aftermath_open);
    Rect foot = rect_cut_bottom(&area, BUTTON_HEIGHT, GAP);
    const Button carry_on = {BUTTON_PRIMARY, SDLK_SPACE, .autofocus = true};
    if (ui_button_right(ui, &foot, "Continue", carry_on) || ui_key(ui, SDLK_RETURN)) {
        screen->aftermath_open = false;
    }
    ui_text(ui, foot, ui_take(ui, campaign_tell_consequence(game)), TEXT_BODY);
    sides_heading(ui, &area, game->save, GAP);
    for (size_t i = 0; i < G_N_ELEMENTS(fates); i++) {
        if (has_cards(&fates[i])) {
            fate_row(screen, ui, sides_row(&area, height, 12), &fates[i]);
        }
    }
    ui_dialog_end(ui);
    screen->last_move_time = ui_time(ui);
}
