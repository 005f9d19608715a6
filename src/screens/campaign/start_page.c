// Setting up a war, beside a view of the map that it will be fought on.
#include "formats/game/map_file.h"
#include "screens/campaign/campaign_screen.h"
#include "screens/duel/set_up_form.h"

#include <math.h>

static void map_choice(CampaignScreen *screen, Ui *ui, Rect rect) {
    MapList *list = &screen->maps;
    const int count = (int)list->maps->len;
    g_autofree const char **options = g_new(const char *, count + 1);
    for (int i = 0; i < count; i++) {
        options[i] = ((const Map *)list->maps->pdata[i])->title;
    }
    options[count] = "Open a map…";
    int chosen = list->chosen;
    if (!ui_dropdown(ui, rect, "Map", options, count + 1, &chosen)) {
        return;
    }
    if (chosen < count) {
        list->chosen = chosen;
    } else {
        screen->map_chooser =
            chooser_new((ChooserOptions){CHOOSE_OPEN, "Open a map", .extensions = &MAP_SUFFIX[1]});
    }
}

static void game_in_hand(CampaignScreen *screen, Ui *ui, Rect panel) {
    const CampaignGame *game = screen->game;
    const bool unfinished = campaign_game_is_unfinished(screen->game);
    const char *summary =
        ui_format(ui, "%s · %s against %s",
                  unfinished ? ui_format(ui, "Turn %d", game->now.turn) : "Finished",
                  game->save->players[SIDE_A].name, game->save->players[SIDE_B].name);
    if (ui_game_in_hand(&screen->files, panel, summary,
                        unfinished ? "Continue the war" : "Back to the result", unfinished, NULL)) {
        campaign_show_game(screen);
    }
}

// From the bottom of `area`, if there is room.
static void explain(Ui *ui, Rect area) {
    enum { STEP_HEIGHT = 68, STEP_COUNT = 3 };
    static const char *const steps[STEP_COUNT][2] = {
        {"March", "Each turn your three armies cross one border each, and take what they enter."},
        {"Hold back", "A card fights only once a turn, so two battles must share one hand."},
        {"Conquer", "Take the enemy’s capital, or hold more land after twelve turns."},
    };
    if (area.h < STEP_COUNT * STEP_HEIGHT) {
        return;
    }
    area = rect_cut_bottom(&area, fmin(area.h, STEP_COUNT * (STEP_HEIGHT + 12)), 0);
    for (int i = 0; i < STEP_COUNT; i++) {
        Rect row = rect_row(area, i, STEP_COUNT, 0);
        ui_label(ui, &row, steps[i][0], (TextStyle){FONT_NAME, .size = 19}, 2);
        ui_paragraph(ui, &row, steps[i][1], TEXT_MUTED, 0);
    }
}

// `planned` is NULL if there is no map. Returns true to start it.
static bool set_up(CampaignScreen *screen, Ui *ui, Rect panel, const Save *planned) {
    Rect area = ui_panel(ui, panel, NULL);
    Rect title = rect_cut_top(&area, CONTROL_HEIGHT, 12);
    ui_text(ui, title, "New campaign", TEXT_TITLE);
    const int64_t cards = planned != NULL ? campaign_deck_size(&planned->campaign) : 0;
    const bool first_choice = !campaign_game_is_unfinished(screen->game);
    const Button start = {first_choice ? BUTTON_PRIMARY : BUTTON_NORMAL,
                          first_choice ? SDLK_SPACE : 'n', .disabled = cards < CAMPAIGN_SUPPLY_MIN};
    const bool started =
        ui_button(ui, rect_cut_top(&area, 48, GAP_LARGE), "Start the war", start) ||
        (!start.disabled && first_choice && ui_key(ui, SDLK_RETURN));
    ui_players_and_deck(&screen->files, &area, "Players, in order of play");
    Rect map;
    FORM(ui, &area, FORM_ABOVE, {"Map", PLACE(&map)}, regroup_switch(screen->app));
    map_choice(screen, ui, map);
    if (planned != NULL && start.disabled) {
        ui_notice(ui, &area, TONE_ERROR,
                  ui_format(ui,
                            "A campaign needs at least %d cards, counting copies, and %s has "
                            "%d. Add cards, or raise their counts, on the Cards screen.",
                            CAMPAIGN_SUPPLY_MIN,
                            planned->deck->rival != NULL ? "the smaller deck" : "this deck",
                            (int)cards));
    }
    explain(ui, area);
    if (ui_button_right(ui, &title, "Open a game…", (Button){.kind = BUTTON_QUIET})) {
        game_files_ask(&screen->files, ASK_GAME);
    }
    return started;
}

void campaign_start_page(CampaignScreen *screen, Ui *ui, Rect area) {
    MapList *list = &screen->maps;
    const Deck *deck = app_decks(screen->app);
    map_list_follow_deck(list, deck);
    Player players[SIDE_COUNT];
    players_chosen(app_settings(screen->app)->players, players);
    g_autoptr(Save) planned =
        list->maps->len > 0 ? save_new_campaign(deck, players, list->maps->pdata[list->chosen], 0)
                            : NULL;

    Rect map, column;
    ROW(rect_inset(area, PAGE_MARGIN, PAGE_MARGIN), GAP, {&map, FILL}, {&column, 350});
    if (planned != NULL) {
        const Campaign opening = map_opening_position(planned->map);
        map_view(screen->app, &screen->preview, map, planned, &opening, NULL);
    }
    if (screen->game != NULL) {
        game_in_hand(screen, ui, rect_cut_top(&column, GAME_IN_HAND_HEIGHT, GAP));
    }
    if (set_up(screen, ui, column, planned) && planned != NULL &&
        screen->files.store.proposed == NULL) {
        save_use_present_rules(planned, app_settings(screen->app)->regroup);
        planned->campaign.seed = app_fresh_seed(screen->app);
        game_store_propose(&screen->files.store, g_steal_pointer(&planned));
    }
}
