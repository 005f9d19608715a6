// symbiloc check: reads a deck, reports its problems and lists its cards.
#include "paint/check.h"
#include "cli/command.h"
#include "cli/report.h"
#include "formats/deck/deck_file.h"
#include "formats/deck/deck_pictures.h"
#include "state/deck/deck_document.h"

static void add_symbols(cJSON *object, const char *key, const Deck *deck, const SymbolList *list) {
    cJSON *keys = cJSON_AddArrayToObject(object, key);
    for (int i = 0; i < list->count; i++) {
        cJSON_AddItemToArray(keys, json_string(deck->symbols[list->items[i]].key));
    }
}

static const char *raised_name(const Deck *deck, const Card *card) {
    return card->raises != CARD_NONE ? deck->infos[card->raises].name : NULL;
}

// The first under each heading, since a key may come only once.
static GArray *list_own_columns(const Deck *deck) {
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    GArray *own = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = 0; i < deck->column_count; i++) {
        if (deck->columns[i].is_own && g_hash_table_add(seen, (char *)deck->columns[i].heading)) {
            g_array_append_val(own, i);
        }
    }
    return own;
}

static cJSON *card_to_json(const Deck *deck, int id, const GArray *own) {
    const Card *card = &deck->rules.cards[id];
    const CardInfo *info = &deck->infos[id];
    cJSON *json = cJSON_CreateObject();
    json_add_string(json, "name", info->name);
    json_add_number(json, "count", info->count);
    cJSON *modes = cJSON_AddArrayToObject(json, "attack");
    for (int i = 0; i < card->mode_count; i++) {
        cJSON_AddItemToArray(modes, json_string(die_key(card->modes[i])));
    }
    add_symbols(json, "front", deck, &info->front);
    add_symbols(json, "back", deck, &info->back);
    json_add_string(json, "raises", raised_name(deck, card));
    json_add_number(json, "stack_bonus", card->stack_bonus);
    cJSON_AddBoolToObject(json, "rally", card->rally);
    cJSON_AddItemToObject(json, "cost",
                          info->has_cost ? json_number(info->cost) : cJSON_CreateNull());
    json_add_string(json, "text", info->text);
    json_add_string(json, "art", info->art);
    json_add_string(json, "rules", info->rules);
    cJSON *columns = cJSON_AddObjectToObject(json, "columns");
    for (guint i = 0; i < own->len; i++) {
        const int column = g_array_index(own, int, i);
        json_add_string(columns, deck->columns[column].heading,
                        deck_cell_at(deck, (CardId)id, column));
    }
    return json;
}

static void print_json(const Deck *deck) {
    g_autoptr(cJSON) json = cJSON_CreateObject();
    json_add_string(json, "title", deck->title);
    json_add_number(json, "stack", deck->stack_limit);
    g_autoptr(GArray) own = list_own_columns(deck);
    cJSON *cards = cJSON_AddArrayToObject(json, "cards");
    for (int id = 0; id < deck->rules.card_count; id++) {
        cJSON_AddItemToArray(cards, card_to_json(deck, id, own));
    }
    cJSON *dice = cJSON_AddObjectToObject(json, "dice");
    for (Die die = 0; die < DIE_COUNT; die++) {
        cJSON *faces = cJSON_AddArrayToObject(dice, die_key(die));
        for (int face = 0; face < FACE_COUNT; face++) {
            g_autofree char *text = deck_face_to_text(deck, &deck->rules.dice.faces[die][face]);
            cJSON_AddItemToArray(faces, json_string(text));
        }
    }
    report_json(json);
}

static char *describe_powers(const Deck *deck, const Card *card) {
    GString *text = g_string_new(NULL);
    if (card->raises != CARD_NONE) {
        g_string_append_printf(text, "raises %s", raised_name(deck, card));
    }
    if (card->stack_bonus > 0) {
        g_string_append_printf(text, "%sstack +%d", text->len > 0 ? ", " : "", card->stack_bonus);
    }
    if (card->rally) {
        g_string_append_printf(text, "%srally", text->len > 0 ? ", " : "");
    }
    return g_string_free(text, FALSE);
}

static void print_table(const Deck *deck) {
    g_autoptr(Report) table = report_new("Card|>Count|Attack|Front|Back|Powers");
    int copies = 0;
    for (int id = 0; id < deck->rules.card_count; id++) {
        const CardInfo *info = &deck->infos[id];
        g_autofree char *modes = deck_modes_to_text(&deck->rules.cards[id]);
        g_autofree char *front = deck_symbols_to_text(deck, &info->front);
        g_autofree char *back = deck_symbols_to_text(deck, &info->back);
        g_autofree char *powers = describe_powers(deck, &deck->rules.cards[id]);
        report_text(table, info->name);
        report_format(table, "%d", info->count);
        report_text(table, modes);
        report_text(table, front);
        report_text(table, back);
        report_text(table, powers);
        copies += info->count;
    }
    report_print(table);
    report_paragraph("\n%s: %d %s, %d in the supply, stack limit %d.", deck->title,
                     deck->rules.card_count, deck->rules.card_count == 1 ? "card" : "cards", copies,
                     deck->stack_limit);
}

// A picture that is missing has been reported already.
static void warn_if_unusable(Painter *painter, const Deck *deck, const PictureUse *use, Where where,
                             Problems *problems) {
    const char *path = use->path;
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        return;
    }
    g_autofree char *name = g_filename_display_basename(path);
    g_autoptr(GArray) flaws = flaws_new();
    if (use->is_font) {
        check_font(painter, deck, path, CARD_NONE, flaws);
    } else {
        check_picture(painter, path, name, CARD_NONE, flaws);
    }
    for (guint i = 0; i < flaws->len; i++) {
        flaw_warn(&g_array_index(flaws, Flaw, i), where, problems);
    }
}

static void check_art(const Deck *deck, const char *file, Problems *problems) {
    deck_check_pictures(deck, file, problems);
    g_autoptr(Painter) painter = painter_new();
    g_autofree char *ini = deck_ini_path(file);
    g_autoptr(GArray) uses = deck_picture_uses(deck);
    for (guint i = 0; i < uses->len; i++) {
        const PictureUse *use = &g_array_index(uses, PictureUse, i);
        warn_if_unusable(painter, deck, use, picture_use_place(use, file, ini), problems);
    }
}

static bool run(Call *call) {
    const char *name = call->argument_count > 0 ? call->arguments[0] : call_flag(call, "deck");
    if (name == NULL) {
        return call_misuse(call, "name the deck's CSV file or workbook");
    }
    g_autofree char *path = deck_locate(name);
    g_autoptr(DeckRef) deck = deck_load(path, call->problems);
    // A deck with errors may lack pictures too.
    g_autoptr(DeckDocument) flawed = deck == NULL ? deck_document_open(path, NULL) : NULL;
    if (deck != NULL || flawed != NULL) {
        check_art(deck != NULL ? deck : flawed->deck, path, call->problems);
        problems_sort(call->problems);
    }
    if (deck == NULL) {
        return false;
    }
    if (call->json) {
        print_json(deck);
    } else {
        print_table(deck);
    }
    return true;
}

const Command command_check = {
    .name = "check",
    .summary = "report a deck's problems and list its cards",
    .usage = "DECK",
    .details = "Reads DECK, a CSV, xlsx or ods file, and the INI file beside it. Every error and "
               "warning goes to "
               "standard error with its line. Warnings alone leave the exit status 0.",
    .examples = (const char *const[]){"check orcs.csv", "check orcs.csv --json", NULL},
    .flags = (const Flag[]){{"deck", "FILE", "another way to name the deck"}, {0}},
    .max_arguments = 1,
    .run = run,
};
