// The check value after each move, and the checksum of the whole file.
#include "formats/game/save_format.h"

#include <string.h>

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
        mix(digest, army->ambush_spent + 2U * army->has_token);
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

void save_check_value(const SaveCursor *cursor, char check[SAVE_CHECK_SIZE]) {
    Rng digest = {0};
    if (cursor->save->kind == SAVE_BATTLE) {
        mix_duel(&digest, &cursor->duel);
    } else {
        mix_duel(&digest, &cursor->campaign.engagement.duel);
        mix_realm(&digest, &cursor->campaign.realms[SIDE_A]);
        mix_realm(&digest, &cursor->campaign.realms[SIDE_B]);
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
