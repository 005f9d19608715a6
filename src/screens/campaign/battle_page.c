// An engagement on the battle table, and what came of it.
#include "screens/campaign/campaign_screen.h"
#include "words/narrate_campaign.h"

DuelView *campaign_battle_view(CampaignScreen *screen, guint move_count, bool replay) {
    const Save *save = screen->war->save;
    const Campaign campaign = save_campaign_at(save, move_count);
    g_autoptr(GArray) moves = war_battle_moves(screen->war, move_count);
    const DuelViewOptions options = {
        .deck = save->deck,
        .players = {save->players[campaign.mover], save->players[side_other(campaign.mover)]},
        .setup = campaign.engagement.setup,
        .moves = moves->len > 0 ? &g_array_index(moves, DuelMove, 0) : NULL,
        .move_count = (int)moves->len,
        .owner_plays_computer = true,
        .replay = replay,
        .swap_colours = campaign.mover == SIDE_B,
    };
    return duel_view_new(screen->app, &options);
}

void campaign_open_battle(CampaignScreen *screen) {
    if (screen->battle == NULL) {
        screen->battle = campaign_battle_view(screen, screen->war->save->moves->len, false);
    }
    screen->before_aftermath = screen->war->campaign;
    screen->page = CAMPAIGN_PAGE_BATTLE;
}

static void record_moves(CampaignScreen *screen) {
    CampaignMove move = {.kind = CAMPAIGN_MOVE_BATTLE};
    while (duel_view_take_move(screen->battle, &move.battle)) {
        campaign_play(screen, &move);
    }
}

// What a player must weigh before committing.
static const char *outlook(const War *war) {
    const Campaign *campaign = &war->campaign;
    const Map *map = war->save->map;
    int threats = 0;
    for (int marker = 0; marker < MARKER_COUNT; marker++) {
        const TerritoryId from = campaign->realms[campaign->mover].markers[marker];
        threats += !campaign->moved[marker] && from != TERRITORY_NONE &&
                   (map->board.territories[from].borders &
                    campaign_armies(campaign, side_other(campaign->mover))) != 0;
    }
    static const char *const outlooks[MARKER_COUNT] = {"No other battle can follow this turn.",
                                                       "One more battle may follow this turn.",
                                                       "Two more battles may follow this turn."};
    return outlooks[MIN(threats, MARKER_COUNT - 1)];
}

void campaign_battle_page(CampaignScreen *screen, Rect area) {
    const War *war = screen->war;
    const Campaign *campaign = &war->campaign;
    Ui *ui = app_ui(screen->app);
    const char *note = ui_format(ui, "The battle for %s",
                                 war->save->map->places[campaign->engagement.territory].name);
    const DuelFrame frame = {.exits = {{"Back to the map", SDLK_RETURN}},
                             .leave = {"Map", SDLK_ESCAPE},
                             .note = note,
                             .context = ui_format(ui, "%s. %s", note, outlook(war))};
    const int exit = duel_view_frame(screen->battle, area, &frame);
    record_moves(screen);
    CampaignMove move;
    if (exit != DUEL_EXIT_NONE) {
        screen->page = CAMPAIGN_PAGE_MAP;
        screen->aftermath_open = campaign->phase != CAMPAIGN_ENGAGED;
        computer_seat_forget(screen);
    } else if (campaign->engagement.duel.phase == DUEL_COMMITTING &&
               war_is_computer(war, campaign_actor(campaign)) &&
               computer_seat_decide(screen, &move)) {
        duel_view_play(screen->battle, &move.battle);
        record_moves(screen);
    }
    if (screen->aftermath_open) {
        g_clear_pointer(&screen->battle, duel_view_free);
    }
}

typedef struct {
    const char *title, *fate;
    Pile cards[SIDE_COUNT];
} Reckoning;

enum { RECKONING_MAX = 4 };

static Pile pile_of_stack(const Stack *stack) {
    Pile pile = {.count = stack->count};
    memcpy(pile.cards, stack->cards, sizeof stack->cards);
    return pile;
}

// The rows that have a card to show.
static int reckon(const Campaign *campaign, Reckoning rows[RECKONING_MAX]) {
    const Engagement *battle = &campaign->engagement;
    const Army *armies = battle->duel.position.armies;
    const Reckoning all[RECKONING_MAX] = {
        {"Survived",
         "Back in hand when the turn ends",
         {pile_of_stack(&armies[campaign_duel_side(campaign, SIDE_A)].stack),
          pile_of_stack(&armies[campaign_duel_side(campaign, SIDE_B)].stack)}},
        {"Lost", "To the discards", {battle->fallen[SIDE_A], battle->fallen[SIDE_B]}},
        {"Rallied", "Shuffled into the supply", {battle->rallied[SIDE_A], battle->rallied[SIDE_B]}},
        {"Raised", "New to their side", {battle->raised[SIDE_A], battle->raised[SIDE_B]}},
    };
    int count = 0;
    for (int i = 0; i < RECKONING_MAX; i++) {
        if (all[i].cards[SIDE_A].count + all[i].cards[SIDE_B].count > 0) {
            rows[count++] = all[i];
        }
    }
    return count;
}

static void reckoning_row(CampaignScreen *screen, Ui *ui, Rect row, const Reckoning *reckoning) {
    Rect label = rect_cut_left(&row, 130, GAP);
    ui_paragraph(ui, &label, reckoning->title, (TextStyle){.font = FONT_STRONG}, 2);
    ui_paragraph(ui, &label, reckoning->fate, (TextStyle){FONT_SMALL, .colour = theme.muted}, 0);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const Rect cell = rect_column(row, side, SIDE_COUNT, GAP_LARGE);
        const Pile *pile = &reckoning->cards[side];
        ui_scope_begin(ui, reckoning->title, side);
        campaign_card_row(screen, cell, pile->cards, pile->count, pile->count);
        ui_scope_end(ui);
        if (pile->count == 0) {
            ui_text(ui, cell, "None", (TextStyle){.colour = theme.faint});
        }
    }
}

static const char *consequence(const War *war, Ui *ui) {
    const Campaign *campaign = &war->campaign;
    const Side winner = g_array_index(war->battles, BattleNote, war->battles->len - 1).winner;
    const Player *players = war->save->players;
    if (campaign->phase == CAMPAIGN_OVER) {
        return "The capital has fallen.";
    }
    return winner == SIDE_NONE
               ? ui_format(ui, "%s’s army steps back.", players[campaign->mover].name)
               : ui_format(ui, "%s’s army leaves the map until its next turn.",
                           players[side_other(winner)].name);
}

void campaign_aftermath_dialog(CampaignScreen *screen, Ui *ui) {
    const War *war = screen->war;
    Reckoning rows[RECKONING_MAX];
    const int count = reckon(&war->campaign, rows);
    const double height = count > 3 ? 84 : 110;
    g_autofree char *title = narrate_engagement(war->save, &war->campaign);
    Rect area =
        ui_dialog_begin(ui, title, 860, 170 + count * (height + 12), &screen->aftermath_open);
    Rect foot = rect_cut_bottom(&area, BUTTON_HEIGHT, GAP);
    const Button carry_on = {BUTTON_PRIMARY, SDLK_SPACE, .autofocus = true};
    if (ui_button_right(ui, &foot, "Continue", carry_on) || ui_key(ui, SDLK_RETURN)) {
        screen->aftermath_open = false;
    }
    ui_text(ui, foot, consequence(war, ui), (TextStyle){0});
    Rect names = rect_cut_top(&area, 24, GAP);
    rect_cut_left(&names, 130, GAP);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        campaign_side_name(ui, rect_column(names, side, SIDE_COUNT, GAP_LARGE), war, side);
    }
    for (int i = 0; i < count; i++) {
        reckoning_row(screen, ui, rect_cut_top(&area, height, 12), &rows[i]);
    }
    ui_dialog_end(ui);
    screen->last_move_time = ui_time(ui);
}
