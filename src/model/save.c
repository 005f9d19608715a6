#include "model/save.h"

#include "model/budget.h"
#include "model/deck_join.h"

#include <assert.h>

static Save *save_new(SaveKind kind, const Deck *deck, const Player players[SIDE_COUNT]) {
    Save *save = g_new(Save, 1);
    *save = (Save){
        .kind = kind,
        .deck = deck_ref(deck),
        .players = {players[SIDE_A], players[SIDE_B]},
        .moves = g_array_new(FALSE, FALSE,
                             kind == SAVE_BATTLE ? sizeof(DuelMove) : sizeof(CampaignMove)),
        .reopenings = g_array_new(FALSE, FALSE, sizeof(guint)),
        .hints = g_array_new(FALSE, FALSE, sizeof(HintsTaken)),
    };
    return save;
}

Save *save_new_battle(const Deck *deck, const Player players[SIDE_COUNT], const DuelSetup *setup) {
    Save *save = save_new(SAVE_BATTLE, deck, players);
    save->duel = *setup;
    budget_price_offer(deck, &save->duel);
    return save;
}

Save *save_new_campaign(const Deck *deck, const Player players[SIDE_COUNT], const Map *map,
                        uint64_t seed) {
    Save *save = save_new(SAVE_CAMPAIGN, deck, players);
    save->map = map_ref(map);
    const int count = deck->rules.card_count;
    save->copies = g_new0(int, SIDE_COUNT *count);
    for (CardId card = 0; card < count; card++) {
        save->copies[deck_card_side(deck, card) * count + card] = deck->infos[card].count;
    }
    save->campaign = (CampaignSetup){&deck->rules, save->copies, &map->board, seed,
                                     .sampling = SAMPLE_WITHOUT_REPLACEMENT};
    save->campaign.enemy_copies = deck->rival != NULL ? save->copies + count : NULL;
    return save;
}

void save_use_present_rules(Save *save, bool regroup) {
    save->campaign.regroup = regroup;
    save->campaign.spare_recruits = 2;
    save->campaign.pitched_battles = true;
    save->campaign.levies = true;
    save->campaign.full_hand = 12;
}

void save_free(Save *save) {
    if (save == NULL) {
        return;
    }
    deck_unref(save->deck);
    g_array_unref(save->moves);
    g_array_unref(save->reopenings);
    g_array_unref(save->hints);
    if (save->map != NULL) {
        map_unref(save->map);
    }
    g_free(save->copies);
    g_free(save);
}

const char *save_kind_key(SaveKind kind) {
    return kind == SAVE_BATTLE ? "battle" : "campaign";
}

const char *save_cursor_open(SaveCursor *cursor, const Save *save) {
    *cursor = (SaveCursor){.save = save};
    if (save->kind == SAVE_BATTLE) {
        const DuelStatus status = duel_open(&save->deck->rules, &save->duel, &cursor->duel);
        return status == DUEL_OK ? NULL : duel_status_text(status);
    }
    const CampaignStatus status = campaign_open(&save->campaign, &cursor->campaign);
    return status == CAMPAIGN_OK ? NULL : campaign_status_text(status);
}

const char *save_cursor_step(SaveCursor *cursor, guint move_index) {
    const Save *save = cursor->save;
    if (save->kind == SAVE_BATTLE) {
        const DuelMove *move = &g_array_index(save->moves, DuelMove, move_index);
        const DuelStatus status =
            duel_step(&save->deck->rules, &cursor->duel, move, &cursor->duel, NULL);
        return status == DUEL_OK ? NULL : duel_status_text(status);
    }
    const CampaignMove *move = &g_array_index(save->moves, CampaignMove, move_index);
    CampaignReport report;
    const CampaignStatus status =
        campaign_step(&save->campaign, &cursor->campaign, move, &cursor->campaign, &report);
    if (status == CAMPAIGN_BAD_BATTLE_MOVE) {
        return duel_status_text(report.battle_status);
    }
    return status == CAMPAIGN_OK ? NULL : campaign_status_text(status);
}

static void play(SaveCursor *cursor, const Save *save, guint move_count) {
    const char *fault = save_cursor_open(cursor, save);
    for (guint i = 0; i < move_count && fault == NULL; i++) {
        fault = save_cursor_step(cursor, i);
    }
    assert(fault == NULL);
}

Duel save_duel_at(const Save *save, guint move_count) {
    SaveCursor cursor;
    play(&cursor, save, move_count);
    return cursor.duel;
}

Campaign save_campaign_at(const Save *save, guint move_count) {
    SaveCursor cursor;
    play(&cursor, save, move_count);
    return cursor.campaign;
}

bool save_has_regroup(const Save *save) {
    return save->kind == SAVE_BATTLE ? save->duel.regroup : save->campaign.regroup;
}

bool save_is_finished(const Save *save) {
    SaveCursor cursor;
    play(&cursor, save, save->moves->len);
    return save->kind == SAVE_BATTLE ? cursor.duel.phase == DUEL_OVER
                                     : cursor.campaign.phase == CAMPAIGN_OVER;
}

// False unless stacks are being built after the last move.
static bool find_committing_duel(const Save *save, Duel *duel) {
    SaveCursor cursor;
    play(&cursor, save, save->moves->len);
    const bool battle = save->kind == SAVE_BATTLE;
    *duel = battle ? cursor.duel : cursor.campaign.engagement.duel;
    return (battle || cursor.campaign.phase == CAMPAIGN_ENGAGED) && duel->phase == DUEL_COMMITTING;
}

bool save_building_is_possible(const Save *save) {
    Duel duel;
    return save->building.count == 0 || (find_committing_duel(save, &duel) &&
                                         hand_take_stack(&duel.hands[duel.turn], &save->building));
}

void save_note_reopening(Save *save) {
    const guint moves = save->moves->len;
    Duel duel;
    if (save->players[SIDE_A].kind == PLAYER_HUMAN && save->players[SIDE_B].kind == PLAYER_HUMAN &&
        find_committing_duel(save, &duel) && duel.turn == SIDE_B &&
        !save_was_reopened(save, moves, moves)) {
        g_array_append_val(save->reopenings, moves);
    }
}

bool save_was_reopened(const Save *save, guint first, guint last) {
    for (guint i = 0; i < save->reopenings->len; i++) {
        const guint moves = g_array_index(save->reopenings, guint, i);
        if (moves >= first && moves <= last) {
            return true;
        }
    }
    return false;
}

static HintsTaken *find_hints(const Save *save, guint move_count) {
    for (guint i = 0; i < save->hints->len; i++) {
        if (g_array_index(save->hints, HintsTaken, i).move_count == move_count) {
            return &g_array_index(save->hints, HintsTaken, i);
        }
    }
    return NULL;
}

HintsTaken save_hints_at(const Save *save, guint move_count) {
    const HintsTaken *found = find_hints(save, move_count);
    return found != NULL ? *found : (HintsTaken){.move_count = move_count};
}

bool save_note_hints(Save *save, const HintsTaken *hints) {
    const HintsTaken before = save_hints_at(save, hints->move_count);
    if (hints->steps[SIDE_A] <= before.steps[SIDE_A] &&
        hints->steps[SIDE_B] <= before.steps[SIDE_B]) {
        return false;
    }
    HintsTaken *found = find_hints(save, hints->move_count);
    if (found != NULL) {
        *found = *hints;
    } else {
        g_array_append_vals(save->hints, hints, 1);
    }
    return true;
}
