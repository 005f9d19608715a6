// Setting up a war, beside a view of the map that it will be fought on.
#include "base/folders.h"
#include "screens/campaign/campaign_screen.h"
#include "screens/duel/set_up_form.h"

#include <math.h>
#include <string.h>

static char *file_stem(const char *path) {
    char *name = g_path_get_basename(path);
    char *dot = strrchr(name, '.');
    if (dot != NULL) {
        *dot = '\0';
    }
    return name;
}

static void choose_map(MapShelf *shelf, int index) {
    shelf->chosen = index;
    g_clear_pointer(&shelf->preview, map_view_free);
}

bool map_shelf_open(MapShelf *shelf, const char *path, Problems *problems) {
    const Map *map = map_load(path, problems);
    if (map == NULL) {
        return false;
    }
    // Opening a map again after an edit replaces it.
    char *name = file_stem(path);
    guint index = 0;
    if (g_ptr_array_find_with_equal_func(shelf->names, name, g_str_equal, &index)) {
        g_ptr_array_remove_index(shelf->maps, index);
        g_ptr_array_remove_index(shelf->names, index);
    }
    g_ptr_array_add(shelf->maps, (gpointer)map);
    g_ptr_array_add(shelf->names, name);
    choose_map(shelf, (int)shelf->maps->len - 1);
    return true;
}

void map_shelf_init(MapShelf *shelf) {
    *shelf = (MapShelf){.maps = g_ptr_array_new_with_free_func((GDestroyNotify)map_unref),
                        .names = g_ptr_array_new_with_free_func(g_free)};
    g_autofree char *folder = folders_data_path("assets/maps");
    g_auto(GStrv) paths = folders_list(folder, MAP_SUFFIX);
    for (char **path = paths; *path != NULL; path++) {
        map_shelf_open(shelf, *path, NULL);
    }
    choose_map(shelf, 0);
}

void map_shelf_clear(MapShelf *shelf) {
    g_clear_pointer(&shelf->preview, map_view_free);
    g_ptr_array_unref(shelf->maps);
    g_ptr_array_unref(shelf->names);
}

// A deck brings up the map that shares its file's name.
static void follow_deck(MapShelf *shelf, const Deck *deck) {
    if (shelf->deck_serial == deck->serial || deck->path == NULL) {
        return;
    }
    shelf->deck_serial = deck->serial;
    g_autofree char *name = file_stem(deck->path);
    guint index = 0;
    if (g_ptr_array_find_with_equal_func(shelf->names, name, g_str_equal, &index)) {
        choose_map(shelf, (int)index);
    }
}

static void map_choice(CampaignScreen *screen, Ui *ui, Rect rect) {
    MapShelf *shelf = &screen->shelf;
    const int count = (int)shelf->maps->len;
    g_autofree const char **options = g_new(const char *, count + 1);
    for (int i = 0; i < count; i++) {
        options[i] = ((const Map *)shelf->maps->pdata[i])->title;
    }
    options[count] = "Open a map…";
    int chosen = count > 0 ? shelf->chosen : -1;
    if (!ui_dropdown(ui, rect, "Map", options, count + 1, &chosen)) {
        return;
    }
    if (chosen < count) {
        choose_map(shelf, chosen);
    } else {
        screen->map_chooser =
            chooser_new((ChooserOptions){CHOOSE_OPEN, "Open a map", .extensions = &MAP_SUFFIX[1]});
    }
}

static bool war_is_unfinished(const CampaignScreen *screen) {
    return screen->war != NULL && screen->war->campaign.phase != CAMPAIGN_OVER;
}

static void war_in_hand(CampaignScreen *screen, Ui *ui, Rect panel) {
    const War *war = screen->war;
    const bool unfinished = war_is_unfinished(screen);
    const char *summary =
        ui_format(ui, "%s · %s against %s",
                  unfinished ? ui_format(ui, "Turn %d", war->campaign.turn) : "Finished",
                  war->save->players[SIDE_A].name, war->save->players[SIDE_B].name);
    if (ui_game_in_hand(&screen->files, panel, summary,
                        unfinished ? "Continue the war" : "Back to the result", unfinished)) {
        campaign_show_war(screen);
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
        ui_text(ui, rect_cut_top(&row, 26, 0), steps[i][0], (TextStyle){FONT_NAME, .size = 19});
        ui_paragraph(ui, &row, steps[i][1], (TextStyle){.colour = theme.muted}, 0);
    }
}

// `planned` is NULL if there is no map. Returns true to start it.
static bool set_up(CampaignScreen *screen, Ui *ui, Rect panel, const Save *planned) {
    Rect area = ui_panel(ui, panel, NULL);
    Rect title = rect_cut_top(&area, CONTROL_HEIGHT, 12);
    ui_text(ui, title, "New campaign", (TextStyle){.font = FONT_TITLE});
    const int64_t cards = planned != NULL ? campaign_deck_size(&planned->campaign) : 0;
    const bool first_choice = !war_is_unfinished(screen);
    const Button start = {first_choice ? BUTTON_PRIMARY : BUTTON_NORMAL,
                          first_choice ? SDLK_SPACE : 'n', .disabled = cards < CAMPAIGN_SUPPLY_MIN};
    const bool started =
        ui_button(ui, rect_cut_top(&area, 48, GAP_LARGE), "Start the war", start) ||
        (!start.disabled && first_choice && ui_key(ui, SDLK_RETURN));
    ui_text(ui, rect_cut_top(&area, 16, GAP_SMALL), "Players, in order of play",
            (TextStyle){FONT_CAPTION, .colour = theme.muted});
    ui_player_rows(screen->app, &area);
    ui_deck_choice(screen->app, ui_form_row(ui, &area, "Deck", (FormRow){0}),
                   &screen->files.deck_chooser);
    map_choice(screen, ui, ui_form_row(ui, &area, "Map", (FormRow){0}));
    if (planned != NULL && start.disabled) {
        ui_notice(
            ui, &area, TONE_ERROR,
            ui_format(ui,
                      "A campaign needs at least %d cards, counting copies, and this deck has "
                      "%d. Add cards, or raise their counts, on the Cards screen.",
                      CAMPAIGN_SUPPLY_MIN, (int)cards));
    }
    explain(ui, area);
    if (ui_button_right(ui, &title, "Open a game…", (Button){.kind = BUTTON_QUIET})) {
        game_files_choose_to_open(&screen->files);
    }
    return started;
}

static void preview(CampaignScreen *screen, Rect area, const Save *planned) {
    MapShelf *shelf = &screen->shelf;
    const CampaignMap *board = &planned->map->board;
    if (shelf->preview == NULL) {
        shelf->preview = map_view_new(screen->app, planned->map);
    }
    // Laid out here, because the rules would refuse a deck that is too small.
    Campaign opening = {.phase = CAMPAIGN_MOVING};
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        memcpy(opening.realms[side].markers, board->markers[side], sizeof board->markers[side]);
        opening.realms[side].land = campaign_map_homeland(board, side);
    }
    map_view_show(shelf->preview, area, &opening, planned->players);
}

void campaign_start_page(CampaignScreen *screen, Ui *ui, Rect area) {
    MapShelf *shelf = &screen->shelf;
    const Deck *deck = app_deck(screen->app);
    follow_deck(shelf, deck);
    Player players[SIDE_COUNT];
    players_chosen(screen->app, players);
    g_autoptr(Save) planned =
        shelf->maps->len > 0
            ? save_new_campaign(deck, players, shelf->maps->pdata[shelf->chosen], 0)
            : NULL;

    area = rect_inset(area, PAGE_MARGIN, PAGE_MARGIN);
    Rect column = rect_cut_right(&area, 350, GAP);
    if (planned != NULL) {
        preview(screen, area, planned);
    }
    if (screen->war != NULL) {
        war_in_hand(screen, ui, rect_cut_top(&column, GAME_IN_HAND_HEIGHT, GAP));
    }
    if (set_up(screen, ui, column, planned) && planned != NULL && screen->waiting == NULL) {
        planned->campaign.seed = app_fresh_seed(screen->app);
        screen->waiting = g_steal_pointer(&planned);
    }
}
