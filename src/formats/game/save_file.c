#include "formats/game/save_file.h"

#include "formats/game/save_format.h"

#include <assert.h>
#include <string.h>

static Save *save_new(SaveKind kind, const Deck *deck, const Player players[SIDE_COUNT]) {
    Save *save = g_new(Save, 1);
    *save = (Save){
        .kind = kind,
        .deck = deck_ref(deck),
        .players = {players[SIDE_A], players[SIDE_B]},
        .moves = g_array_new(FALSE, FALSE,
                             kind == SAVE_BATTLE ? sizeof(DuelMove) : sizeof(CampaignMove)),
    };
    return save;
}

Save *save_new_battle(const Deck *deck, const Player players[SIDE_COUNT], const DuelSetup *setup) {
    Save *save = save_new(SAVE_BATTLE, deck, players);
    save->duel = *setup;
    return save;
}

Save *save_new_campaign(const Deck *deck, const Player players[SIDE_COUNT], const Map *map,
                        uint64_t seed) {
    Save *save = save_new(SAVE_CAMPAIGN, deck, players);
    save->map = map_ref(map);
    save->copies = g_new(int, deck->rules.card_count);
    for (int card = 0; card < deck->rules.card_count; card++) {
        save->copies[card] = deck->infos[card].count;
    }
    save->campaign = (CampaignSetup){&deck->rules, save->copies, &map->board, seed};
    return save;
}

void save_free(Save *save) {
    if (save == NULL) {
        return;
    }
    deck_unref(save->deck);
    g_array_unref(save->moves);
    if (save->map != NULL) {
        map_unref(save->map);
    }
    g_free(save->copies);
    g_free(save);
}

const char *save_kind_key(SaveKind kind) {
    return kind == SAVE_BATTLE ? "battle" : "campaign";
}

const char *rerun_open(Rerun *rerun, const Save *save) {
    *rerun = (Rerun){.save = save};
    if (save->kind == SAVE_BATTLE) {
        const DuelStatus status = duel_open(&save->deck->rules, &save->duel, &rerun->duel);
        return status == DUEL_OK ? NULL : duel_status_text(status);
    }
    const CampaignStatus status = campaign_open(&save->campaign, &rerun->campaign);
    return status == CAMPAIGN_OK ? NULL : campaign_status_text(status);
}

const char *rerun_step(Rerun *rerun, guint move_index) {
    const Save *save = rerun->save;
    if (save->kind == SAVE_BATTLE) {
        const DuelMove *move = &g_array_index(save->moves, DuelMove, move_index);
        const DuelStatus status =
            duel_step(&save->deck->rules, &rerun->duel, move, &rerun->duel, NULL);
        return status == DUEL_OK ? NULL : duel_status_text(status);
    }
    const CampaignMove *move = &g_array_index(save->moves, CampaignMove, move_index);
    CampaignReport report;
    const CampaignStatus status =
        campaign_step(&save->campaign, &rerun->campaign, move, &rerun->campaign, &report);
    if (status == CAMPAIGN_BAD_BATTLE_MOVE) {
        return duel_status_text(report.battle_status);
    }
    return status == CAMPAIGN_OK ? NULL : campaign_status_text(status);
}

static void play(Rerun *rerun, const Save *save, guint move_count) {
    const char *fault = rerun_open(rerun, save);
    for (guint i = 0; i < move_count && fault == NULL; i++) {
        fault = rerun_step(rerun, i);
    }
    assert(fault == NULL);
}

Duel save_duel_at(const Save *save, guint move_count) {
    Rerun rerun;
    play(&rerun, save, move_count);
    return rerun.duel;
}

Campaign save_campaign_at(const Save *save, guint move_count) {
    Rerun rerun;
    play(&rerun, save, move_count);
    return rerun.campaign;
}

bool save_is_finished(const Save *save) {
    Rerun rerun;
    play(&rerun, save, save->moves->len);
    return save->kind == SAVE_BATTLE ? rerun.duel.phase == DUEL_OVER
                                     : rerun.campaign.phase == CAMPAIGN_OVER;
}

// What is mixed in below, and in what order, is part of the save format.
static void mix(Rng *digest, uint64_t value) {
    digest->state = rng_next(digest) ^ value;
}

static void mix_cards(Rng *digest, const CardId *cards, int count) {
    mix(digest, (uint64_t)count);
    for (int i = 0; i < count; i++) {
        mix(digest, (uint64_t)cards[i]);
    }
}

static void mix_duel(Rng *digest, const Duel *duel) {
    mix(digest, duel->dice.state);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const Army *army = &duel->position.armies[side];
        mix_cards(digest, duel->hands[side].cards, duel->hands[side].count);
        mix_cards(digest, duel->committed[side].cards, duel->committed[side].count);
        mix_cards(digest, army->stack.cards, army->stack.count);
        mix(digest, army->ambush_spent);
    }
}

static void mix_realm(Rng *digest, const Realm *realm) {
    mix(digest, realm->land);
    for (int marker = 0; marker < MARKER_COUNT; marker++) {
        mix(digest, (uint64_t)realm->markers[marker]);
    }
    mix_cards(digest, realm->hand.cards, realm->hand.count);
    mix_cards(digest, realm->used.cards, realm->used.count);
    mix_cards(digest, realm->supply.cards, realm->supply.count);
    mix_cards(digest, realm->discards.cards, realm->discards.count);
}

void rerun_check(const Rerun *rerun, char check[SAVE_CHECK_SIZE]) {
    Rng digest = {0};
    if (rerun->save->kind == SAVE_BATTLE) {
        mix_duel(&digest, &rerun->duel);
    } else {
        mix_duel(&digest, &rerun->campaign.engagement.duel);
        mix_realm(&digest, &rerun->campaign.realms[SIDE_A]);
        mix_realm(&digest, &rerun->campaign.realms[SIDE_B]);
    }
    g_snprintf(check, SAVE_CHECK_SIZE, "%08x", (unsigned)(rng_next(&digest) >> 32));
}

static int compare_keys(gconstpointer left, gconstpointer right) {
    return strcmp((*(const cJSON *const *)left)->string, (*(const cJSON *const *)right)->string);
}

// cJSON limits how deep a file may nest.
static void sum_value(GChecksum *sum, const cJSON *value) {
    if (!cJSON_IsArray(value) && !cJSON_IsObject(value)) {
        char *text = cJSON_PrintUnformatted(value);
        g_checksum_update(sum, (const guchar *)text, -1);
        cJSON_free(text);
        return;
    }
    const bool keyed = cJSON_IsObject(value);
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    for (cJSON *item = value->child; item != NULL; item = item->next) {
        g_ptr_array_add(items, item);
    }
    if (keyed) {
        g_ptr_array_sort(items, compare_keys);
    }
    g_checksum_update(sum, (const guchar *)(keyed ? "{" : "["), 1);
    for (guint i = 0; i < items->len; i++) {
        const cJSON *item = items->pdata[i];
        g_autofree char *lead =
            g_strconcat(i > 0 ? "," : "", keyed ? "\"" : NULL, item->string, "\":", NULL);
        g_checksum_update(sum, (const guchar *)lead, -1);
        sum_value(sum, item);
    }
    g_checksum_update(sum, (const guchar *)(keyed ? "}" : "]"), 1);
}

char *save_checksum(const cJSON *root) {
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
    sum_value(sum, root);
    return g_strdup(g_checksum_get_string(sum));
}
