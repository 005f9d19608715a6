#include "model/deck.h"

#include "base/folders.h"
#include "base/same_file.h"
#include "base/text.h"
#include "model/deck_builder.h"

#include <stdatomic.h>
#include <string.h>

static const unsigned DIE_COLOURS[DIE_COUNT] = {0xe8b530, 0x3f9a5a, 0x7b52b8, 0xc8402f, 0x2f74c0};

const Rgb PLAIN_SYMBOL_COLOUR = {1, 250 / 255.0, 240 / 255.0};

static Emblem standard_emblem(const char *folder, const char *key, Rgb colour) {
    g_autofree char *icon = g_strdup_printf("assets/%s/%s.svg", folder, key);
    char *label = g_strdup(key);
    label[0] = g_ascii_toupper(label[0]);
    return (Emblem){.key = g_strdup(key),
                    .label = label,
                    .icon_path = folders_data_path(icon),
                    .colour = colour};
}

static char *title_of_file(const char *path) {
    char *title = g_filename_display_basename(path);
    char *dot = strrchr(title, '.');
    if (dot != NULL && dot > title) {
        *dot = '\0';
    }
    return title;
}

guint64 deck_next_serial(void) {
    static atomic_uint_fast64_t last;
    return ++last;
}

DeckBuilder *deck_builder_new(const char *path) {
    DeckBuilder *builder = g_new0(DeckBuilder, 1);
    g_atomic_ref_count_init(&builder->references);
    builder->card_ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    builder->symbol_words = vocabulary_new();
    builder->die_words = vocabulary_new();
    builder->files = deck_files_new();
    builder->column_ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    builder->cells = g_ptr_array_new();
    builder->strings = g_string_chunk_new(4096);
    builder->own_settings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);

    Deck *deck = &builder->deck;
    deck->builder = builder;
    deck->serial = deck->look = deck_next_serial();
    deck->path = path != NULL ? g_canonicalize_filename(path, NULL) : NULL;
    if (path != NULL) {
        g_autofree char *real = file_follow_link(deck->path);
        deck->folder = g_path_get_dirname(real);
        deck->link_folder = !g_str_equal(real, deck->path) ? g_path_get_dirname(deck->path) : NULL;
    }
    deck->title = path != NULL ? title_of_file(path) : g_strdup("Untitled");
    deck->stack_limit = STACK_DEFAULT_LIMIT;
    deck->rules.dice = *dice_standard();
    deck->symbol_count = SYMBOL_STANDARD_COUNT;
    for (Symbol symbol = 0; symbol < SYMBOL_STANDARD_COUNT; symbol++) {
        const char *key = symbol_standard_key(symbol);
        deck->symbols[symbol] = standard_emblem("symbols", key, PLAIN_SYMBOL_COLOUR);
        vocabulary_add(builder->symbol_words, key, symbol);
    }
    vocabulary_add_spelling(builder->symbol_words, "armour", SYMBOL_ARMOR);
    vocabulary_add_spelling(builder->symbol_words, "manoeuvre", SYMBOL_MANEUVER);
    vocabulary_add_spelling(builder->symbol_words, "maneuvre", SYMBOL_MANEUVER);
    for (Die die = 0; die < DIE_COUNT; die++) {
        deck->dice[die] = standard_emblem("dice", die_key(die), rgb_from_hex(DIE_COLOURS[die]));
    }
    for (Die mode = 0; mode < (Die)MODE_COUNT; mode++) {
        vocabulary_add(builder->die_words, die_key(mode), mode);
    }
    deck->style = (DeckStyle){
        .frame = "classic",
        .paper = rgb_from_hex(0xf3ead6),
        .ink = rgb_from_hex(0x26221c),
        .border = rgb_from_hex(0x2b2622),
        .back = rgb_from_hex(0x39404d),
        .title_font = g_strdup("Vollkorn"),
        .label_font = g_strdup("Inter"),
        .text_font = g_strdup("Vollkorn"),
    };
    return builder;
}

const char *deck_cell_at(const Deck *deck, CardId card, int column) {
    const CardInfo *info = &deck->infos[card];
    const char *cell =
        column < info->cell_count ? deck->builder->cells->pdata[info->first_cell + column] : NULL;
    return cell != NULL ? cell : "";
}

const char *deck_layout_name(const Deck *deck) {
    if (deck->layout->file != NULL) {
        return deck->layout->file;
    }
    return deck->layout_path != NULL ? deck->layout_path : "deck.layout";
}

const Deck *deck_ref(const Deck *deck) {
    g_atomic_ref_count_inc(&deck->builder->references);
    return deck;
}

static void emblems_clear(Emblem *emblems, int count) {
    for (int i = 0; i < count; i++) {
        g_free(emblems[i].key);
        g_free(emblems[i].label);
        g_free(emblems[i].icon_path);
    }
}

void deck_unref(const Deck *deck) {
    DeckBuilder *builder = deck != NULL ? deck->builder : NULL;
    if (deck == NULL || !g_atomic_ref_count_dec(&builder->references)) {
        return;
    }
    if (deck->rival != NULL) {
        deck_unref(deck->first);
        deck_unref(deck->rival);
        g_free(deck->infos);
        g_free(builder->cards);
        g_free(builder);
        return;
    }
    for (int id = 0; id < deck->rules.card_count; id++) {
        g_free(deck->infos[id].name);
        g_free(deck->infos[id].rules);
        g_free(deck->infos[id].text);
        g_free(deck->infos[id].art);
        g_free(deck->infos[id].art_path);
    }
    emblems_clear(builder->deck.symbols, deck->symbol_count);
    emblems_clear(builder->deck.dice, DIE_COUNT);
    g_free(deck->style.title_font);
    g_free(deck->style.label_font);
    g_free(deck->style.text_font);
    g_free(deck->infos);
    g_free(deck->title);
    g_free(deck->path);
    g_free(builder->cards);
    g_free(builder->art_found);
    g_free(deck->folder);
    g_free(deck->link_folder);
    g_hash_table_unref(builder->card_ids);
    vocabulary_free(builder->symbol_words);
    vocabulary_free(builder->die_words);
    deck_files_free(builder->files);
    layout_unref(deck->layout);
    g_free(deck->layout_path);
    g_free(deck->columns);
    g_hash_table_unref(builder->column_ids);
    g_ptr_array_unref(builder->cells);
    g_string_chunk_free(builder->strings);
    g_hash_table_unref(builder->own_settings);
    g_free(builder);
}

void deck_replace(const Deck **held, const Deck *deck) {
    const Deck *old = *held;
    *held = deck != NULL ? deck_ref(deck) : NULL;
    deck_unref(old);
}

CardId deck_find_card(const Deck *deck, const char *name) {
    g_autofree char *key = text_fold(name);
    return (CardId)(GPOINTER_TO_INT(g_hash_table_lookup(deck->builder->card_ids, key)) - 1);
}

Symbol deck_find_symbol(const Deck *deck, const char *word) {
    return vocabulary_find(deck->builder->symbol_words, word);
}

CardId deck_require_card(const Deck *deck, const char *name, Where where, Problems *problems) {
    const CardId card = deck_find_card(deck, name);
    if (card == CARD_NONE) {
        g_autofree const char **names = g_new0(const char *, deck->rules.card_count + 1);
        for (int id = 0; id < deck->rules.card_count; id++) {
            names[id] = deck->infos[id].name;
        }
        g_autofree char *trimmed = text_trim(name);
        problems_unknown(problems, where, "card", trimmed, names);
    }
    return card;
}

const Vocabulary *deck_symbol_words(const Deck *deck) {
    return deck->builder->symbol_words;
}

int *deck_counts(const Deck *deck) {
    int *counts = g_new(int, deck->rules.card_count);
    for (int card = 0; card < deck->rules.card_count; card++) {
        counts[card] = deck->infos[card].count;
    }
    return counts;
}
