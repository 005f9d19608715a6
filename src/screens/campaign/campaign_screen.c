// The Campaign screen: which page is up, and wars coming in from files and going out to them.
#include "screens/campaign/campaign_screen.h"

static void note_change(CampaignScreen *screen) {
    screen->last_move_time = ui_time(app_ui(screen->app));
    game_files_autosave(&screen->files, screen->war->save);
    app_redraw(screen->app);
}

void campaign_play(CampaignScreen *screen, const CampaignMove *move) {
    if (war_play(screen->war, move) == CAMPAIGN_OK) {
        note_change(screen);
    }
}

void campaign_take_back(CampaignScreen *screen) {
    g_clear_pointer(&screen->battle, duel_view_free);
    war_take_back(screen->war);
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

void campaign_show_war(CampaignScreen *screen) {
    const bool over = screen->war->campaign.phase == CAMPAIGN_OVER;
    screen->page = over ? CAMPAIGN_PAGE_END : CAMPAIGN_PAGE_MAP;
}

static void close_battles(CampaignScreen *screen) {
    computer_seat_forget(screen);
    g_clear_pointer(&screen->battle, duel_view_free);
    g_clear_pointer(&screen->old_battle, duel_view_free);
}

static void drop_war(CampaignScreen *screen) {
    close_battles(screen);
    g_clear_pointer(&screen->map, map_view_free);
    g_clear_pointer(&screen->war, war_free);
    screen->aftermath_open = screen->pile.open = false;
    screen->log_length = 0;
}

static void take_war(CampaignScreen *screen, Save *save) {
    drop_war(screen);
    screen->war = war_new(save);
    screen->map = map_view_new(screen->app, save->map);
}

void campaign_rematch(CampaignScreen *screen) {
    const Save *old = screen->war->save;
    const Player players[SIDE_COUNT] = {old->players[SIDE_B], old->players[SIDE_A]};
    screen->waiting = save_new_campaign(old->deck, players, old->map, app_fresh_seed(screen->app));
}

static bool has_recovery(App *app) {
    return game_files_can_resume(app, SAVE_CAMPAIGN);
}

static void *create(App *app) {
    CampaignScreen *screen = g_new(CampaignScreen, 1);
    *screen = (CampaignScreen){app, .computer = job_new(app_changes(app)),
                               .files = game_files_new(app, SAVE_CAMPAIGN)};
    map_shelf_init(&screen->shelf);
    Save *save = game_files_resume(&screen->files);
    if (save != NULL) {
        take_war(screen, save);
    }
    return screen;
}

static void destroy(void *data) {
    CampaignScreen *screen = data;
    drop_war(screen);
    job_free(screen->computer);
    map_shelf_clear(&screen->shelf);
    game_files_clear(&screen->files);
    save_free(screen->waiting);
    g_clear_pointer(&screen->map_chooser, chooser_free);
    g_free(screen);
}

static void request(void *data, const Request *request) {
    CampaignScreen *screen = data;
    save_free(screen->waiting);
    screen->waiting = game_files_read(&screen->files, request->path);
}

static void open_map(CampaignScreen *screen, const char *path) {
    g_autoptr(Problems) problems = problems_new();
    if (map_shelf_open(&screen->shelf, path, problems)) {
        // A map can be dropped on any page, even on the result of a battle.
        close_battles(screen);
        screen->page = CAMPAIGN_PAGE_START;
    }
    game_files_report(&screen->files, problems);
}

static bool drop(void *data, const char *path) {
    const bool is_map = g_str_has_suffix(path, MAP_SUFFIX);
    if (is_map) {
        open_map(data, path);
    }
    return is_map;
}

static void begin_waiting_war(CampaignScreen *screen, Ui *ui) {
    const War *war = screen->war;
    Answer answer = ANSWER_ACCEPT;
    if (war != NULL && war->campaign.phase != CAMPAIGN_OVER && war->save->moves->len > 0) {
        answer = ui_confirm(ui, (Question){.title = "Leave the war in progress?",
                                           .message = "Unless you have saved it, it will be lost.",
                                           .accept = "Leave it",
                                           .danger = true});
    }
    if (answer == ANSWER_ACCEPT) {
        take_war(screen, g_steal_pointer(&screen->waiting));
        campaign_show_war(screen);
        note_change(screen);
        ui_focus_clear(ui);
    } else if (answer == ANSWER_CANCEL) {
        g_clear_pointer(&screen->waiting, save_free);
    }
}

static void show_page(CampaignScreen *screen, Ui *ui, Rect area) {
    switch (screen->page) {
    case CAMPAIGN_PAGE_START:
        campaign_start_page(screen, ui, area);
        break;
    case CAMPAIGN_PAGE_MAP:
        campaign_map_page(screen, ui, area);
        break;
    case CAMPAIGN_PAGE_BATTLE:
        campaign_battle_page(screen, area);
        break;
    case CAMPAIGN_PAGE_END:
        campaign_end_page(screen, ui, area);
        break;
    case CAMPAIGN_PAGE_REPLAY:
        campaign_replay_page(screen, ui, area);
        break;
    case CAMPAIGN_PAGE_OLD_BATTLE:
        campaign_old_battle_page(screen, area);
        break;
    }
}

static void frame(void *data, Ui *ui, Rect area) {
    CampaignScreen *screen = data;
    const CampaignPage page = screen->page;
    show_page(screen, ui, area);
    if (screen->page != page) {
        screen->last_move_time = ui_time(ui);
        ui_focus_clear(ui);
        app_redraw(screen->app);
    }
    if (screen->waiting != NULL) {
        begin_waiting_war(screen, ui);
    }
    g_autofree char *map = ui_chooser(ui, &screen->map_chooser);
    if (map != NULL) {
        open_map(screen, map);
    }
    game_files_frame(&screen->files, screen->war != NULL ? screen->war->save : NULL);
}

static const KeyHelp keys[] = {
    {"1, 2, 3", "Pick up that army"},
    {"Arrows, Tab", "Choose where it goes"},
    {"Enter", "Move it there"},
    {"Space", "Start; go to the battle; play or pause a replay"},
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
