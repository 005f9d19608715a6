#include "model/deck.h"

#include "base/folders.h"
#include "base/text.h"
#include "formats/deck/deck_draft.h"
#include "formats/deck/deck_terms.h"

#include <stdatomic.h>
#include <string.h>

static const char *const die_colours[DIE_COUNT] = {"#e8b530", "#3f9a5a", "#7b52b8", "#c8402f",
                                                   "#2f74c0"};

const Rgb deck_draft_plain_colour = {1, 250 / 255.0, 240 / 255.0};

static Rgb rgb(const char *text) {
    Rgb colour = {0};
    rgb_parse(text, &colour);
    return colour;
}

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

DeckDraft *deck_draft_new(const char *path) {
    DeckDraft *draft = g_new0(DeckDraft, 1);
    g_atomic_ref_count_init(&draft->references);
    draft->card_ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    draft->symbol_words = vocabulary_new();
    draft->die_words = vocabulary_new();
    draft->paths = path_matcher_new();

    Deck *deck = &draft->deck;
    deck->serial = deck->look = deck_next_serial();
    deck->path = path != NULL ? g_canonicalize_filename(path, NULL) : NULL;
    draft->folder = path != NULL ? g_path_get_dirname(deck->path) : NULL;
    deck->title = path != NULL ? title_of_file(path) : g_strdup("Untitled");
    deck->stack_limit = STACK_DEFAULT_LIMIT;
    deck->rules.dice = *dice_standard();
    deck->symbol_count = SYMBOL_STANDARD_COUNT;
    for (Symbol symbol = 0; symbol < SYMBOL_STANDARD_COUNT; symbol++) {
        const char *key = symbol_standard_key(symbol);
        deck->symbols[symbol] = standard_emblem("symbols", key, deck_draft_plain_colour);
        vocabulary_add(draft->symbol_words, key, symbol);
    }
    vocabulary_add_spelling(draft->symbol_words, "armour", SYMBOL_ARMOR);
    vocabulary_add_spelling(draft->symbol_words, "manoeuvre", SYMBOL_MANEUVER);
    vocabulary_add_spelling(draft->symbol_words, "maneuvre", SYMBOL_MANEUVER);
    for (Die die = 0; die < DIE_COUNT; die++) {
        deck->dice[die] = standard_emblem("dice", die_key(die), rgb(die_colours[die]));
    }
    for (Die mode = 0; mode < (Die)MODE_COUNT; mode++) {
        vocabulary_add(draft->die_words, die_key(mode), mode);
    }
    deck->style = (DeckStyle){
        .frame = FRAME_CLASSIC,
        .paper = rgb("#f3ead6"),
        .ink = rgb("#26221c"),
        .border = rgb("#2b2622"),
        .back = rgb("#39404d"),
        .title_font = g_strdup("Vollkorn"),
        .label_font = g_strdup("Inter"),
        .text_font = g_strdup("Vollkorn"),
    };
    return draft;
}

const DeckDraft *deck_draft_of(const Deck *deck) {
    return (const DeckDraft *)deck;
}

char *deck_draft_resolve(const DeckDraft *draft, const char *written) {
    // A deck made on another system should find its pictures everywhere.
    g_autofree char *path = g_strdelimit(g_strdup(written), "\\", '/');
    g_autofree char *full = g_canonicalize_filename(path, draft->folder);
    return path_matcher_find(draft->paths, full);
}

const Deck *deck_ref(const Deck *deck) {
    g_atomic_ref_count_inc(&((DeckDraft *)deck)->references);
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
    DeckDraft *draft = (DeckDraft *)deck;
    if (deck == NULL || !g_atomic_ref_count_dec(&draft->references)) {
        return;
    }
    for (int id = 0; id < deck->rules.card_count; id++) {
        g_free(deck->infos[id].name);
        g_free(deck->infos[id].text);
        g_free(deck->infos[id].art);
        g_free(deck->infos[id].art_path);
    }
    emblems_clear(draft->deck.symbols, deck->symbol_count);
    emblems_clear(draft->deck.dice, DIE_COUNT);
    g_free(deck->style.title_font);
    g_free(deck->style.label_font);
    g_free(deck->style.text_font);
    g_free(deck->infos);
    g_free(deck->title);
    g_free(deck->path);
    g_free(draft->cards);
    g_free(draft->art_found);
    g_free(draft->folder);
    g_hash_table_unref(draft->card_ids);
    vocabulary_free(draft->symbol_words);
    vocabulary_free(draft->die_words);
    path_matcher_free(draft->paths);
    g_free(draft);
}

CardId deck_find_card(const Deck *deck, const char *name) {
    g_autofree char *key = text_fold(name);
    return (CardId)(GPOINTER_TO_INT(g_hash_table_lookup(deck_draft_of(deck)->card_ids, key)) - 1);
}

Symbol deck_find_symbol(const Deck *deck, const char *word) {
    return vocabulary_find(deck_draft_of(deck)->symbol_words, word);
}
