// The Campaign screen: which page is up, and wars coming in from files and going out to them.
#include "screens/campaign/campaign_screen.h"

#include "formats/game/map_file.h"
#include "screens/pieces/problem_toast.h"
#include "state/battle/record_keeping.h"

static void note_change(CampaignScreen *screen) {
    screen->last_move_time = ui_time(app_ui(screen->app));
    screen->recruits = (RecruitChoice){0};
    game_store_autosave(&screen->files.store, screen->game->save);
    app_redraw(screen->app);
}

void campaign_play(CampaignScreen *screen, const CampaignMove *move) {
    if (campaign_game_play(screen->game, move)) {
        note_change(screen);
        if (!campaign_game_is_unfinished(screen->game)) {
            g_autoptr(Problems) problems = problems_new();
            records_enter_war(screen->game->save, screen->game->now.winner, problems);
            ui_toast_problems(app_ui(screen->app), problems);
        }
    }
}

void campaign_take_back(CampaignScreen *screen) {
    g_clear_pointer(&screen->battle, duel_session_free);
    campaign_game_take_back(screen->game);
    note_change(screen);
}

bool campaign_pause_is_over(CampaignScreen *screen, double seconds) {
    Ui *ui = app_ui(screen->app);
    const double left =
        screen->last_move_time + seconds / app_settings(screen->app)->animation_speed - ui_time(ui);
    if (left > 0) {
        ui_wake_after(ui, left);
    }
    return left <= 0;
}

void campaign_show_game(CampaignScreen *screen) {
    screen->page =
        campaign_game_is_unfinished(screen->game) ? campaign_map_page : campaign_end_page;
}

static void close_battles(CampaignScreen *screen) {
    g_clear_pointer(&screen->battle, duel_session_free);
    g_clear_pointer(&screen->old_battle, duel_session_free);
}

static void drop_game(CampaignScreen *screen) {
    close_battles(screen);
    map_view_clear(&screen->map);
    g_clear_pointer(&screen->game, campaign_game_free);
    screen->aftermath_open = screen->pile.open = false;
    screen->log_length = 0;
}

static void take_game(CampaignScreen *screen, Save *save) {
    drop_game(screen);
    screen->game = campaign_game_new(save, app_changes(screen->app));
}

static bool has_recovery(App *app) {
    return game_files_can_resume(app, SAVE_CAMPAIGN);
}

static void *create(App *app) {
    CampaignScreen *screen = g_new(CampaignScreen, 1);
    *screen = (CampaignScreen){app, campaign_start_page, map_list_new(),
                               .files = game_files_new(app, SAVE_CAMPAIGN)};
    Save *save = game_store_resume(&screen->files.store);
    if (save != NULL) {
        take_game(screen, save);
    }
    return screen;
}

static void destroy(void *data) {
    CampaignScreen *screen = data;
    drop_game(screen);
    map_view_clear(&screen->preview);
    map_list_clear(&screen->maps);
    game_files_clear(&screen->files);
    g_clear_pointer(&screen->map_chooser, chooser_free);
    g_free(screen);
}

static void request(void *data, const Request *request) {
    CampaignScreen *screen = data;
    game_store_open(&screen->files.store, request->path);
}

static void open_map(CampaignScreen *screen, const char *path) {
    g_autoptr(Problems) problems = problems_new();
    if (map_list_open(&screen->maps, path, problems)) {
        // A map can be dropped on any page, even on the result of a battle.
        close_battles(screen);
        screen->page = campaign_start_page;
    }
    game_store_report(&screen->files.store, problems);
}

static bool drop(void *data, const char *path) {
    const bool is_map = g_str_has_suffix(path, MAP_SUFFIX);
    if (is_map) {
        open_map(data, path);
    }
    return is_map;
}

static void begin_proposed_game(CampaignScreen *screen, Ui *ui) {
    const CampaignGame *game = screen->game;
    const bool in_progress = campaign_game_is_unfinished(game) && game->save->moves->len > 0;
    const Question question = {.title = "Leave the war in progress?",
                               .message = "Unless you have saved it, it will be lost.",
                               .accept = "Leave it",
                               .danger = true};
    Save *save = game_files_take_proposed(&screen->files, in_progress, question);
    if (save != NULL) {
        take_game(screen, save);
        campaign_show_game(screen);
        note_change(screen);
        ui_focus_clear(ui);
    }
}

static void frame(void *data, Ui *ui, Rect area) {
    CampaignScreen *screen = data;
    CampaignPage *page = screen->page;
    page(screen, ui, area);
    if (screen->page != page) {
        screen->last_move_time = ui_time(ui);
        ui_focus_clear(ui);
        app_redraw(screen->app);
    }
    begin_proposed_game(screen, ui);
    g_autofree char *map = ui_chooser(ui, &screen->map_chooser);
    if (map != NULL) {
        open_map(screen, map);
    }
    game_files_frame(&screen->files, screen->game != NULL ? screen->game->save : NULL);
}

static const KeyHelp keys[] = {
    {"1, 2, 3…", "Keep that recruit; pick up that army"},
    {"M", "See the map while choosing recruits"},
    {"Arrows, Tab", "Choose where it goes"},
    {"Enter", "Move it there"},
    {"Space", "Start; recruit; stand; go to the battle; play a replay"},
    {"F", "Fall back from an attack"},
    {"Backspace, Ctrl+Z", "Take a move back"},
    {"E", "End the turn"},
    {"R", "Replay the war so far"},
    {"←, →, Home, End", "Step through the replay"},
    {"B", "Watch the battle that the replay has reached"},
    {"Ctrl+S, Ctrl+O", "Save or open a game"},
    {"Esc", "Put the army down; back to the map or the menu"},
    {NULL, NULL},
};

const ScreenType campaign_screen = {
    .create = create,
    .destroy = destroy,
    .frame = frame,
    .request = request,
    .drop = drop,
    .has_recovery = has_recovery,
    .keys = keys,
};
