// Turns a Save into the text of its file.
#include "base/folders.h"
#include "base/input.h"
#include "base/output.h"
#include "formats/deck/deck_file.h"
#include "formats/game/save_columns.h"
#include "formats/game/save_format.h"
#include "model/deck_join.h"

#include <string.h>

// The two decks may have cards of the same name.
static cJSON *card_item(const Deck *deck, CardId card) {
    if (deck_card_side(deck, card) == SIDE_A) {
        return json_string(deck->infos[card].name);
    }
    cJSON *item = cJSON_CreateObject();
    json_add_string(item, "rival", deck->infos[card].name);
    return item;
}

static cJSON *card_list(const Deck *deck, const CardId *cards, int count) {
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; i < count; i++) {
        cJSON_AddItemToArray(list, card_item(deck, cards[i]));
    }
    return list;
}

static void add_lines(cJSON *root, const char *key, const char *text) {
    cJSON *list = cJSON_AddArrayToObject(root, key);
    // Without the BOM and carriage returns that spreadsheets need.
    g_autofree char *plain = input_decode(text, strlen(text), key, NULL);
    g_auto(GStrv) lines = g_strsplit(plain != NULL ? plain : text, "\n", -1);
    for (char **line = lines; *line != NULL; line++) {
        cJSON_AddItemToArray(list, json_string(*line));
    }
}

static void add_players(cJSON *root, const Save *save) {
    cJSON *list = cJSON_AddArrayToObject(root, "players");
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const Player *player = &save->players[side];
        cJSON *item = cJSON_CreateObject();
        json_add_string(item, "name", player->name);
        json_add_string(item, "seat", PLAYER_KIND_KEYS[player->kind]);
        cJSON_AddItemToArray(list, item);
    }
}

static void add_duel_setup(cJSON *root, const Save *save) {
    const DuelSetup *setup = &save->duel;
    cJSON *score = cJSON_AddObjectToObject(root, "score");
    cJSON_AddNumberToObject(score, "a_wins", save->score.wins[SIDE_A]);
    cJSON_AddNumberToObject(score, "b_wins", save->score.wins[SIDE_B]);
    cJSON_AddNumberToObject(score, "draws", save->score.draws);
    cJSON_AddNumberToObject(root, "stack_limit", setup->stack_limit);
    cJSON *hands = cJSON_AddArrayToObject(root, "hands");
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const Hand *hand = &setup->hands[side];
        cJSON_AddItemToArray(hands, card_list(save->deck, hand->cards, hand->count));
    }
    cJSON_AddItemToObject(root, "offer",
                          card_list(save->deck, setup->offer.cards, setup->offer.count));
    cJSON_AddNumberToObject(root, "draft_picks", setup->draft_picks);
    if (setup->budget > 0) {
        cJSON_AddNumberToObject(root, "budget", setup->budget);
    }
}

static void describe_duel_move(cJSON *item, const Deck *deck, const DuelMove *move) {
    if (move->kind == DUEL_MOVE_DRAFT) {
        cJSON_AddItemToObject(item, "draft", card_item(deck, move->card));
    } else if (move->kind == DUEL_MOVE_COMMIT) {
        cJSON_AddItemToObject(item, "commit",
                              card_list(deck, move->stack.cards, move->stack.count));
    } else if (move->kind == DUEL_MOVE_REGROUP) {
        cJSON_AddNumberToObject(item, "regroup", move->place);
    } else {
        cJSON *modes = cJSON_AddArrayToObject(item, "round");
        for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
            const Die mode = move->orders.modes[side];
            cJSON_AddItemToArray(modes, json_string(mode == DIE_NONE ? "best" : die_key(mode)));
        }
    }
}

static void describe_campaign_move(cJSON *item, const Save *save, const CampaignMove *move) {
    if (move->kind == CAMPAIGN_MOVE_MARKER) {
        cJSON_AddNumberToObject(item, "army", move->marker + 1);
        json_add_string(item, "to", save->map->places[move->to].name);
    } else if (move->kind == CAMPAIGN_MOVE_BATTLE) {
        describe_duel_move(item, save->deck, &move->battle);
    } else if (move->kind == CAMPAIGN_MOVE_RECRUIT) {
        cJSON_AddItemToObject(item, "recruit",
                              card_list(save->deck, move->recruits.cards, move->recruits.count));
    } else if (move->kind == CAMPAIGN_MOVE_END_TURN) {
        cJSON_AddTrueToObject(item, "end_turn");
    } else {
        cJSON_AddBoolToObject(item, "stand", move->kind == CAMPAIGN_MOVE_STAND);
    }
}

static void add_campaign_setup(cJSON *root, const CampaignSetup *setup) {
    cJSON_AddBoolToObject(root, "supply_with_replacement",
                          setup->sampling == SAMPLE_WITH_REPLACEMENT);
    if (setup->spare_recruits > 0) {
        cJSON_AddNumberToObject(root, "spare_recruits", setup->spare_recruits);
    }
    if (setup->full_hand > 0) {
        cJSON_AddNumberToObject(root, "full_hand", setup->full_hand);
    }
    if (setup->pitched_battles) {
        cJSON_AddTrueToObject(root, "pitched_battles");
    }
    if (setup->levies) {
        cJSON_AddTrueToObject(root, "levies");
    }
}

static void add_moves(cJSON *root, const Save *save) {
    cJSON *list = cJSON_AddArrayToObject(root, "moves");
    SaveCursor cursor;
    bool legal = save_cursor_open(&cursor, save) == NULL;
    for (guint i = 0; i < save->moves->len; i++) {
        cJSON *item = cJSON_CreateObject();
        if (save->kind == SAVE_BATTLE) {
            describe_duel_move(item, save->deck, &g_array_index(save->moves, DuelMove, i));
        } else {
            describe_campaign_move(item, save, &g_array_index(save->moves, CampaignMove, i));
        }
        legal = legal && save_cursor_step(&cursor, i) == NULL;
        char check[SAVE_CHECK_SIZE];
        save_check_value(&cursor, check);
        json_add_string(item, "check", check);
        cJSON_AddItemToArray(list, item);
    }
}

static void add_hints(cJSON *root, const GArray *hints) {
    cJSON *list = cJSON_AddArrayToObject(root, "hints");
    for (guint i = 0; i < hints->len; i++) {
        const HintsTaken *taken = &g_array_index(hints, HintsTaken, i);
        cJSON *item = cJSON_CreateObject();
        cJSON_AddNumberToObject(item, "after", taken->move_count);
        json_add_string(item, "a", HINT_STEP_KEYS[taken->steps[SIDE_A]]);
        json_add_string(item, "b", HINT_STEP_KEYS[taken->steps[SIDE_B]]);
        cJSON_AddItemToArray(list, item);
    }
}

// Each of these keys is left out while it has nothing to say.
static void add_notes(cJSON *root, const Save *save) {
    const Stack *building = &save->building;
    if (building->count > 0) {
        cJSON_AddItemToObject(root, "building",
                              card_list(save->deck, building->cards, building->count));
    }
    if (save->last_stacks[SIDE_A].count > 0) {
        cJSON *stacks = cJSON_AddArrayToObject(root, "last_stacks");
        for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
            const Stack *stack = &save->last_stacks[side];
            cJSON_AddItemToArray(stacks, card_list(save->deck, stack->cards, stack->count));
        }
    }
    if (save->is_trial) {
        cJSON_AddTrueToObject(root, "trial");
    }
    if (save->hints->len > 0) {
        add_hints(root, save->hints);
    }
    if (save->reopenings->len > 0) {
        cJSON *list = cJSON_AddArrayToObject(root, "reopened_after");
        for (guint i = 0; i < save->reopenings->len; i++) {
            cJSON_AddItemToArray(list,
                                 cJSON_CreateNumber(g_array_index(save->reopenings, guint, i)));
        }
    }
}

// The path serves only to find the pictures. A shipped deck's are found in any installation.
static void add_deck(cJSON *root, const Deck *deck) {
    if (deck->path != NULL && folders_is_shipped(deck->path)) {
        g_autofree char *name = g_path_get_basename(deck->path);
        json_add_string(root, "shipped_deck", name);
    } else if (deck->path != NULL) {
        g_autofree char *path = g_canonicalize_filename(deck->path, NULL);
        json_add_string(root, "deck_path", path);
    }
    g_autofree char *csv = deck_to_csv(deck);
    g_autofree char *ini = deck_to_ini(deck);
    add_lines(root, "deck_csv", csv);
    add_lines(root, "deck_ini", ini);
    if (deck->has_own_layout) {
        add_lines(root, "layout", deck->layout->text);
    }
    cJSON *columns = save_columns_to_json(deck);
    if (columns != NULL) {
        cJSON_AddItemToObject(root, "columns", columns);
    }
}

// Under the same keys as the first deck, each with a prefix.
static void add_rival(cJSON *root, const Deck *rival) {
    g_autoptr(cJSON) part = cJSON_CreateObject();
    add_deck(part, rival);
    while (part->child != NULL) {
        g_autofree char *key = g_strconcat(SAVE_RIVAL_PREFIX, part->child->string, NULL);
        cJSON_AddItemToObject(root, key, cJSON_DetachItemViaPointer(part, part->child));
    }
}

static void append_compact(GString *text, const cJSON *item) {
    char *printed = cJSON_PrintUnformatted(item);
    g_string_append(text, printed);
    cJSON_free(printed);
}

// A line for each key, and for each item of a list: one move or one card to a line.
static char *lay_out(const cJSON *root) {
    GString *text = g_string_new("{\n");
    for (const cJSON *entry = root->child; entry != NULL; entry = entry->next) {
        g_string_append_printf(text, "  \"%s\": ", entry->string);
        if (cJSON_IsArray(entry) && entry->child != NULL) {
            g_string_append(text, "[\n");
            for (const cJSON *item = entry->child; item != NULL; item = item->next) {
                g_string_append(text, "    ");
                append_compact(text, item);
                g_string_append(text, item->next != NULL ? ",\n" : "\n  ]");
            }
        } else {
            append_compact(text, entry);
        }
        g_string_append(text, entry->next != NULL ? ",\n" : "\n}\n");
    }
    return g_string_free(text, FALSE);
}

char *save_to_text(const Save *save) {
    g_autoptr(cJSON) root = cJSON_CreateObject();
    json_add_string(root, "format", SAVE_FORMAT);
    cJSON_AddNumberToObject(root, "version", SAVE_VERSION);
    json_add_string(root, "kind", save_kind_key(save->kind));
    json_add_seed(root, "seed", save->kind == SAVE_BATTLE ? save->duel.seed : save->campaign.seed);
    add_players(root, save);
    if (save->kind == SAVE_BATTLE) {
        add_duel_setup(root, save);
    } else {
        add_campaign_setup(root, &save->campaign);
    }
    if (save_has_regroup(save)) {
        cJSON_AddTrueToObject(root, "regroup");
    }
    add_moves(root, save);
    add_notes(root, save);
    add_deck(root, deck_of_side(save->deck, SIDE_A));
    if (save->deck->rival != NULL) {
        add_rival(root, save->deck->rival);
    }
    if (save->kind == SAVE_CAMPAIGN) {
        add_lines(root, "map", save->map->text);
    }
    g_autofree char *checksum = save_checksum(root);
    json_add_string(root, "checksum", checksum);
    return lay_out(root);
}

bool save_write(const Save *save, const char *path, Problems *problems) {
    g_autofree char *text = save_to_text(save);
    return output_write_text(path, text, problems);
}
