// Reads a save and plays it through, refusing it at the first thing wrong.
#include "base/folders.h"
#include "base/input.h"
#include "base/same_file.h"
#include "base/text.h"
#include "formats/deck/deck_file.h"
#include "formats/game/save_columns.h"
#include "formats/game/save_format.h"
#include "formats/layout/layout_file.h"
#include "model/deck_join.h"

#include <string.h>

typedef struct {
    const char *file;
    const cJSON *root;
    const Deck *deck;
    const char *field; // the part being read, for messages
    Problems *problems;
} Reader;

static Where here(const Reader *reader) {
    return (Where){reader->file, 0, reader->field};
}

static bool damaged(const Reader *reader, const char *key) {
    return problems_error(reader->problems, here(reader),
                          "the save is damaged: \"%s\" is missing or holds the wrong thing", key);
}

static bool read_int(const Reader *reader, const cJSON *object, const char *key, int max,
                     int *value) {
    return json_get_int(object, key, 0, max, value) || damaged(reader, key);
}

// A rule that is not named is off, as it was before there was such a rule.
static bool read_rule(const Reader *reader, const char *key, int max, int *value) {
    *value = 0;
    return json_get(reader->root, key) == NULL || read_int(reader, reader->root, key, max, value);
}

static bool read_switch(const Reader *reader, const char *key, bool *value) {
    const cJSON *item = json_get(reader->root, key);
    *value = cJSON_IsTrue(item);
    return item == NULL || cJSON_IsBool(item) || damaged(reader, key);
}

static const cJSON *get_list(const Reader *reader, const cJSON *object, const char *key, int size) {
    const cJSON *list = json_get(object, key);
    if (!cJSON_IsArray(list) || (size > 0 && cJSON_GetArraySize(list) != size)) {
        damaged(reader, key);
        return NULL;
    }
    return list;
}

static char *read_lines(const Reader *reader, const char *key) {
    const cJSON *list = get_list(reader, reader->root, key, 0);
    if (list == NULL) {
        return NULL;
    }
    g_autoptr(GString) text = g_string_new(NULL);
    for (const cJSON *line = list->child; line != NULL; line = line->next) {
        if (!cJSON_IsString(line) || !g_utf8_validate(line->valuestring, -1, NULL)) {
            damaged(reader, key);
            return NULL;
        }
        g_string_append(text, line->valuestring);
        g_string_append(text, line->next != NULL ? "\n" : "");
    }
    return g_string_free(g_steal_pointer(&text), FALSE);
}

// Where to look for the deck's pictures: where it was, or beside a save that has travelled with it.
static char *find_deck_path(const Reader *reader) {
    const char *shipped = json_get_string(reader->root, "shipped_deck");
    const char *path = json_get_string(reader->root, "deck_path");
    if (shipped == NULL && path == NULL) {
        return NULL;
    }
    g_autofree char *name = g_path_get_basename(shipped != NULL ? shipped : path);
    if (shipped != NULL) {
        g_autofree char *cards = folders_data_path("cards");
        return g_build_filename(cards, name, NULL);
    }
    g_autofree char *linked = file_follow_link(reader->file);
    const char *const saves[] = {reader->file, linked};
    for (size_t i = 0; i < G_N_ELEMENTS(saves) && !g_file_test(path, G_FILE_TEST_EXISTS); i++) {
        g_autofree char *folder = g_path_get_dirname(saves[i]);
        g_autofree char *beside = g_build_filename(folder, name, NULL);
        if (g_file_test(beside, G_FILE_TEST_EXISTS)) {
            return g_steal_pointer(&beside);
        }
    }
    return g_strdup(path);
}

static void report_inner(const Reader *reader, const char *part, const Problems *inner) {
    for (int i = 0; i < problems_count(inner); i++) {
        const Problem *problem = problems_get(inner, i);
        if (problem->severity == SEVERITY_ERROR) {
            problems_error(reader->problems, here(reader),
                           "the save is damaged: line %d of its %s: %s", problem->where.line, part,
                           problem->message);
            return;
        }
    }
}

// NULL after an error.
static const Layout *read_layout(const Reader *reader) {
    g_autofree char *text = read_lines(reader, "layout");
    g_autoptr(Problems) inner = problems_new();
    const Layout *layout = text != NULL ? layout_from_text(text, NULL, inner) : NULL;
    report_inner(reader, "layout", inner);
    return layout;
}

// Warnings are dropped: missing pictures get a placeholder, and the rest is the deck's own affair.
static const Deck *read_deck(const Reader *reader) {
    g_autofree char *csv = read_lines(reader, "deck_csv");
    g_autofree char *ini = csv != NULL ? read_lines(reader, "deck_ini") : NULL;
    const bool has_layout = ini != NULL && json_get(reader->root, "layout") != NULL;
    g_autoptr(LayoutRef) layout = has_layout ? read_layout(reader) : NULL;
    if (ini == NULL || (has_layout && layout == NULL)) {
        return NULL;
    }
    g_autofree char *path = find_deck_path(reader);
    g_autoptr(Problems) inner = problems_new();
    g_autoptr(DeckRef) deck = deck_from_text_with(csv, ini, path, layout, inner);
    report_inner(reader, "deck", inner);
    const cJSON *columns = json_get(reader->root, "columns");
    if (deck != NULL && columns != NULL && !save_columns_read(columns, deck)) {
        damaged(reader, "columns");
        return NULL;
    }
    return g_steal_pointer(&deck);
}

// Joined with the rival, if there is one.
static const Deck *read_decks(const Reader *reader) {
    g_autoptr(cJSON) part = cJSON_CreateObject();
    for (cJSON *entry = reader->root->child; entry != NULL; entry = entry->next) {
        if (g_str_has_prefix(entry->string, SAVE_RIVAL_PREFIX)) {
            cJSON_AddItemReferenceToObject(part, entry->string + strlen(SAVE_RIVAL_PREFIX), entry);
        }
    }
    g_autoptr(DeckRef) first = read_deck(reader);
    if (first == NULL || part->child == NULL) {
        return g_steal_pointer(&first);
    }
    Reader in_rival = *reader;
    in_rival.root = part;
    in_rival.field = "rival";
    g_autoptr(DeckRef) rival = read_deck(&in_rival);
    return rival != NULL ? deck_join(first, rival) : NULL;
}

static const Map *read_map(const Reader *reader) {
    g_autofree char *text = read_lines(reader, "map");
    if (text == NULL) {
        return NULL;
    }
    g_autoptr(Problems) inner = problems_new();
    const Map *map = map_parse(reader->file, text, strlen(text), inner);
    report_inner(reader, "map", inner);
    return map;
}

static bool read_players(const Reader *reader, Player players[SIDE_COUNT]) {
    const cJSON *list = get_list(reader, reader->root, "players", SIDE_COUNT);
    for (Side side = SIDE_A; side < SIDE_COUNT && list != NULL; side++) {
        const cJSON *item = cJSON_GetArrayItem(list, side);
        const char *name = json_get_string(item, "name");
        const char *seat = json_get_string(item, "seat");
        if (name == NULL) {
            return damaged(reader, "name");
        }
        const int kind = seat != NULL ? text_find_key(seat, PLAYER_KIND_KEYS) : -1;
        if (kind < 0) {
            return damaged(reader, "seat");
        }
        players[side] = player_named(name, (PlayerKind)kind);
    }
    return list != NULL;
}

static bool read_card(const Reader *reader, const cJSON *item, const char *key, CardId *card) {
    const Side side = reader->deck->rival != NULL && cJSON_IsObject(item) ? SIDE_B : SIDE_A;
    item = side == SIDE_B ? json_get(item, "rival") : item;
    if (!cJSON_IsString(item) || !g_utf8_validate(item->valuestring, -1, NULL)) {
        return damaged(reader, key);
    }
    *card = deck_require_side_card(reader->deck, side, item->valuestring, here(reader),
                                   reader->problems);
    return *card != CARD_NONE;
}

static bool read_cards(const Reader *reader, const cJSON *list, const char *key, int max,
                       CardId *cards, int *count) {
    if (!cJSON_IsArray(list) || cJSON_GetArraySize(list) > max) {
        return damaged(reader, key);
    }
    for (const cJSON *item = list->child; item != NULL; item = item->next) {
        if (!read_card(reader, item, key, &cards[(*count)++])) {
            return false;
        }
    }
    return true;
}

static bool read_hand(const Reader *reader, const cJSON *list, const char *key, Hand *hand) {
    return read_cards(reader, list, key, HAND_MAX, hand->cards, &hand->count);
}

static bool read_stack(const Reader *reader, const cJSON *list, const char *key, Stack *stack) {
    return read_cards(reader, list, key, STACK_MAX, stack->cards, &stack->count);
}

static Save *read_battle(const Reader *reader, const Player players[SIDE_COUNT], uint64_t seed) {
    const cJSON *root = reader->root;
    const cJSON *tally = json_get(root, "score");
    const cJSON *hands = get_list(reader, root, "hands", SIDE_COUNT);
    DuelSetup setup = {.seed = seed};
    Score score;
    bool is_trial = false;
    const int most_games = G_MAXINT / 4;
    if (hands == NULL || !read_hand(reader, hands->child, "hands", &setup.hands[SIDE_A]) ||
        !read_hand(reader, hands->child->next, "hands", &setup.hands[SIDE_B]) ||
        !read_hand(reader, json_get(root, "offer"), "offer", &setup.offer) ||
        !read_int(reader, root, "draft_picks", HAND_MAX, &setup.draft_picks) ||
        !read_int(reader, root, "stack_limit", STACK_MAX, &setup.stack_limit) ||
        !read_rule(reader, "budget", G_MAXINT, &setup.budget) ||
        !read_switch(reader, "regroup", &setup.regroup) ||
        !read_switch(reader, "trial", &is_trial) ||
        !read_int(reader, tally, "a_wins", most_games, &score.wins[SIDE_A]) ||
        !read_int(reader, tally, "b_wins", most_games, &score.wins[SIDE_B]) ||
        !read_int(reader, tally, "draws", most_games, &score.draws)) {
        return NULL;
    }
    Save *save = save_new_battle(reader->deck, players, &setup);
    save->score = score;
    save->is_trial = is_trial;
    return save;
}

static Save *read_campaign(const Reader *reader, const Player players[SIDE_COUNT], uint64_t seed) {
    g_autoptr(MapRef) map = read_map(reader);
    if (map == NULL) {
        return NULL;
    }
    g_autoptr(Save) save = save_new_campaign(reader->deck, players, map, seed);
    // Version 1 lacks the key.
    if (!cJSON_IsFalse(json_get(reader->root, "supply_with_replacement"))) {
        save->campaign.sampling = SAMPLE_WITH_REPLACEMENT;
    }
    CampaignSetup *setup = &save->campaign;
    const bool read =
        read_switch(reader, "regroup", &setup->regroup) &&
        read_rule(reader, "spare_recruits", CAMPAIGN_SPARES_MAX, &setup->spare_recruits) &&
        read_rule(reader, "full_hand", STACK_MAX, &setup->full_hand) &&
        read_switch(reader, "pitched_battles", &setup->pitched_battles) &&
        read_switch(reader, "levies", &setup->levies);
    return read ? g_steal_pointer(&save) : NULL;
}

static bool read_orders(const Reader *reader, const cJSON *item, Orders *orders) {
    const cJSON *list = get_list(reader, item, "round", SIDE_COUNT);
    for (Side side = SIDE_A; side < SIDE_COUNT && list != NULL; side++) {
        const char *word = cJSON_GetStringValue(cJSON_GetArrayItem(list, side));
        Die mode = (Die)(MODE_COUNT - 1);
        while (mode != DIE_NONE && g_strcmp0(word, die_key(mode)) != 0) {
            mode--;
        }
        if (mode == DIE_NONE && g_strcmp0(word, "best") != 0) {
            return damaged(reader, "round");
        }
        orders->modes[side] = mode;
    }
    return list != NULL;
}

static bool read_duel_move(const Reader *reader, const cJSON *item, DuelMove *move) {
    if (json_get(item, "draft") != NULL) {
        move->kind = DUEL_MOVE_DRAFT;
        return read_card(reader, json_get(item, "draft"), "draft", &move->card);
    }
    if (json_get(item, "commit") != NULL) {
        move->kind = DUEL_MOVE_COMMIT;
        return read_stack(reader, json_get(item, "commit"), "commit", &move->stack);
    }
    if (json_get(item, "regroup") != NULL) {
        move->kind = DUEL_MOVE_REGROUP;
        return read_int(reader, item, "regroup", STACK_MAX, &move->place);
    }
    move->kind = DUEL_MOVE_ROUND;
    return read_orders(reader, item, &move->orders);
}

static bool read_campaign_move(const Reader *reader, const cJSON *item, const Map *map,
                               CampaignMove *move) {
    if (cJSON_IsTrue(json_get(item, "end_turn"))) {
        move->kind = CAMPAIGN_MOVE_END_TURN;
        return true;
    }
    if (json_get(item, "recruit") != NULL) {
        move->kind = CAMPAIGN_MOVE_RECRUIT;
        return read_stack(reader, json_get(item, "recruit"), "recruit", &move->recruits);
    }
    const cJSON *stand = json_get(item, "stand");
    if (stand != NULL) {
        move->kind = cJSON_IsTrue(stand) ? CAMPAIGN_MOVE_STAND : CAMPAIGN_MOVE_FALL_BACK;
        return cJSON_IsBool(stand) || damaged(reader, "stand");
    }
    if (json_get(item, "army") == NULL) {
        move->kind = CAMPAIGN_MOVE_BATTLE;
        return read_duel_move(reader, item, &move->battle);
    }
    const char *name = json_get_string(item, "to");
    if (name == NULL || !g_utf8_validate(name, -1, NULL)) {
        return damaged(reader, "to");
    }
    int army = 0;
    const bool read = read_int(reader, item, "army", G_MAXINT, &army);
    *move = (CampaignMove){CAMPAIGN_MOVE_MARKER, army - 1, .to = map_find_territory(map, name)};
    return read;
}

static bool play_move(const Reader *reader, const cJSON *item, Save *save, SaveCursor *cursor) {
    CampaignMove move = {0};
    const bool battle = save->kind == SAVE_BATTLE;
    if (battle ? !read_duel_move(reader, item, &move.battle)
               : !read_campaign_move(reader, item, save->map, &move)) {
        return false;
    }
    g_array_append_vals(save->moves, battle ? (gconstpointer)&move.battle : &move, 1);
    const char *fault = save_cursor_step(cursor, save->moves->len - 1);
    if (fault != NULL) {
        return problems_error(reader->problems, here(reader), "this move is illegal: %s", fault);
    }
    char check[SAVE_CHECK_SIZE];
    save_check_value(cursor, check);
    if (g_strcmp0(check, json_get_string(item, "check")) != 0) {
        return problems_error(reader->problems, here(reader),
                              "the save is damaged: from this move on, the game does not go as it "
                              "went when it was saved");
    }
    return true;
}

static bool play_moves(const Reader *reader, Save *save) {
    SaveCursor cursor;
    const char *fault = save_cursor_open(&cursor, save);
    if (fault != NULL) {
        return problems_error(reader->problems, here(reader), "the game cannot be set up: %s",
                              fault);
    }
    const cJSON *list = get_list(reader, reader->root, "moves", 0);
    for (const cJSON *item = list != NULL ? list->child : NULL; item != NULL; item = item->next) {
        g_autofree char *field = g_strdup_printf("move %u", save->moves->len + 1);
        Reader at_move = *reader;
        at_move.field = field;
        if (!play_move(&at_move, item, save, &cursor)) {
            return false;
        }
    }
    return list != NULL;
}

static bool read_building(const Reader *reader, Save *save) {
    const char *key = "building";
    const cJSON *list = json_get(reader->root, key);
    return list == NULL || (read_stack(reader, list, key, &save->building) &&
                            (save_building_is_possible(save) || damaged(reader, key)));
}

static bool read_last_stacks(const Reader *reader, Save *save) {
    const char *key = "last_stacks";
    if (json_get(reader->root, key) == NULL) {
        return true;
    }
    const cJSON *list = get_list(reader, reader->root, key, SIDE_COUNT);
    for (Side side = SIDE_A; side < SIDE_COUNT && list != NULL; side++) {
        Stack *stack = &save->last_stacks[side];
        Hand hand = save->duel.hands[side];
        if (!read_stack(reader, cJSON_GetArrayItem(list, side), key, stack)) {
            return false;
        }
        if (!hand_take_stack(&hand, stack)) {
            return damaged(reader, key);
        }
    }
    return list != NULL;
}

static bool read_reopenings(const Reader *reader, Save *save) {
    const char *key = "reopened_after";
    if (json_get(reader->root, key) == NULL) {
        return true;
    }
    const cJSON *list = get_list(reader, reader->root, key, 0);
    for (const cJSON *item = list != NULL ? list->child : NULL; item != NULL; item = item->next) {
        int moves = 0;
        if (!json_as_int(item, 1, (int)save->moves->len, &moves)) {
            return damaged(reader, key);
        }
        g_array_append_val(save->reopenings, moves);
    }
    return list != NULL;
}

static bool read_hints(const Reader *reader, Save *save) {
    enum { BATTLES_MAX = 1000 }; // far more than a war has
    const char *key = "hints";
    const cJSON *list = json_get(reader->root, key);
    if (list != NULL && (!cJSON_IsArray(list) || cJSON_GetArraySize(list) > BATTLES_MAX)) {
        return damaged(reader, key);
    }
    for (const cJSON *item = list != NULL ? list->child : NULL; item != NULL; item = item->next) {
        int moves = 0;
        if (!json_get_int(item, "after", 0, G_MAXINT, &moves)) {
            return damaged(reader, key);
        }
        HintsTaken taken = {.move_count = (guint)moves};
        for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
            const char *word = json_get_string(item, side == SIDE_A ? "a" : "b");
            const int step = word != NULL ? text_find_key(word, HINT_STEP_KEYS) : -1;
            if (step < 0) {
                return damaged(reader, key);
            }
            taken.steps[side] = (HintStep)step;
        }
        save_note_hints(save, &taken);
    }
    return true;
}

static bool read_heading(const Reader *reader, SaveKind *kind, uint64_t *seed) {
    const cJSON *root = reader->root;
    int version = 0;
    if (g_strcmp0(json_get_string(root, "format"), SAVE_FORMAT) != 0) {
        return problems_error(reader->problems, here(reader), "this is not a Symbiloc save");
    }
    if (!json_get_int(root, "version", 1, G_MAXINT, &version)) {
        return damaged(reader, "version");
    }
    if (version > SAVE_VERSION) {
        return problems_error(reader->problems, here(reader),
                              "this save is of version %d, from a newer Symbiloc; this one reads "
                              "up to version %d, so update it",
                              version, SAVE_VERSION);
    }
    const char *key = json_get_string(root, "kind");
    *kind = g_strcmp0(key, save_kind_key(SAVE_BATTLE)) == 0 ? SAVE_BATTLE : SAVE_CAMPAIGN;
    if (g_strcmp0(key, save_kind_key(*kind)) != 0) {
        return damaged(reader, "kind");
    }
    return json_get_seed(root, "seed", seed) || damaged(reader, "seed");
}

static Save *read_game(Reader reader) {
    SaveKind kind = SAVE_NONE;
    uint64_t seed = 0;
    Player players[SIDE_COUNT];
    if (!read_heading(&reader, &kind, &seed) || !read_players(&reader, players)) {
        return NULL;
    }
    g_autoptr(DeckRef) deck = read_decks(&reader);
    if (deck == NULL) {
        return NULL;
    }
    reader.deck = deck;
    g_autoptr(Save) save = kind == SAVE_BATTLE ? read_battle(&reader, players, seed)
                                               : read_campaign(&reader, players, seed);
    const bool whole = save != NULL && play_moves(&reader, save) && read_building(&reader, save) &&
                       read_last_stacks(&reader, save) && read_reopenings(&reader, save) &&
                       read_hints(&reader, save);
    return whole ? g_steal_pointer(&save) : NULL;
}

static void report_broken_json(const char *name, const char *text, int line, Problems *problems) {
    const char *last_key = strstr(text, "\"checksum\"");
    if (text_is_blank(text)) {
        problems_error(problems, IN_FILE(name), "the file is empty");
    } else if (strstr(text, SAVE_FORMAT) == NULL) {
        problems_error(problems, IN_FILE(name), "this is not a Symbiloc save");
    } else if (last_key == NULL || strchr(last_key, '}') == NULL) {
        problems_error(problems, (Where){name, line, NULL},
                       "the save is cut off before its end; copy it again");
    } else {
        problems_error(problems, (Where){name, line, NULL},
                       "the save is damaged: it is not valid JSON");
    }
}

Save *save_parse(const char *name, const char *bytes, gsize length, Problems *problems) {
    g_autofree char *text = input_decode(bytes, length, name, NULL);
    if (text == NULL) {
        // A cut may fall in the middle of a character.
        g_autofree char *readable = g_utf8_make_valid(bytes, (gssize)length);
        report_broken_json(name, readable, 0, problems);
        return NULL;
    }
    g_autoptr(Problems) inner = problems_new();
    g_autoptr(cJSON) root = json_parse(text, name, inner);
    if (root == NULL) {
        const int line = problems_get(inner, 0)->where.line;
        if (line > 0) {
            report_broken_json(name, text, line, problems);
        } else {
            problems_append(problems, inner);
        }
        return NULL;
    }
    // The game comes before the checksum, so that the message can name the move at fault.
    g_autoptr(Save) save = read_game((Reader){.file = name, .root = root, .problems = problems});
    if (save == NULL) {
        return NULL;
    }
    g_autoptr(cJSON) stated = cJSON_DetachItemFromObjectCaseSensitive(root, "checksum");
    g_autofree char *checksum = save_checksum(root);
    if (g_strcmp0(checksum, cJSON_GetStringValue(stated)) != 0) {
        problems_error(problems, IN_FILE(name),
                       "the save is damaged or was edited: its checksum does not match");
        return NULL;
    }
    return g_steal_pointer(&save);
}

Save *save_read(const char *path, Problems *problems) {
    g_autoptr(GBytes) bytes = input_read_bytes(path, SAVE_MAX_BYTES, problems);
    if (bytes == NULL) {
        return NULL;
    }
    const char *data = g_bytes_get_data(bytes, NULL);
    return save_parse(path, data != NULL ? data : "", g_bytes_get_size(bytes), problems);
}
