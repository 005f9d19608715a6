#include "formats/deck/deck_terms.h"

#include "base/text.h"

#include <string.h>

const char *const deck_column_keys[COLUMN_COUNT + 1] = {
    "name", "count", "attack", "front", "back",  "raises",   "stack_bonus", "rally",
    "cost", "text",  "art",    "art_x", "art_y", "art_zoom", "rules",       NULL,
};

char *deck_symbols_to_text(const Deck *deck, const SymbolList *symbols) {
    const char *gap = vocabulary_has_phrases(deck_symbol_words(deck)) ? ", " : " ";
    GString *text = g_string_new(NULL);
    for (int i = 0; i < symbols->count; i++) {
        g_string_append_printf(text, "%s%s", i > 0 ? gap : "",
                               deck->symbols[symbols->items[i]].key);
    }
    return g_string_free(text, FALSE);
}

char *deck_modes_to_text(const Card *card) {
    GString *text = g_string_new(NULL);
    for (int i = 0; i < card->mode_count; i++) {
        g_string_append_printf(text, "%s%s", i > 0 ? " " : "", die_key(card->modes[i]));
    }
    return g_string_free(text, FALSE);
}

static void append_clause(GString *text, const Deck *deck, const char *word, SymbolSet symbols) {
    for (; symbols != 0; symbols &= symbols - 1, word = "or") {
        g_string_append_printf(text, " %s %s", word, deck->symbols[symbols_first(symbols)].key);
    }
}

char *deck_face_to_text(const Deck *deck, const Face *face) {
    GString *text = g_string_new(face_effect_key(face->effect));
    if (face->effect != EFFECT_BLANK) {
        append_clause(text, deck, "with", face->with);
        append_clause(text, deck, "unless", face->unless);
        g_string_append(text, face->if_outnumbering ? " if outnumbering" : "");
    }
    return g_string_free(text, FALSE);
}

typedef struct {
    const Vocabulary *symbols;
    char *const *word; // the next to read
    Where where;
    Problems *problems;
} FaceReader;

static bool next_is(const FaceReader *reader, const char *word) {
    return *reader->word != NULL && text_same(*reader->word, word);
}

static bool skip(FaceReader *reader, const char *word) {
    const bool found = next_is(reader, word);
    reader->word += found;
    return found;
}

static bool at_clause_end(const FaceReader *reader) {
    return *reader->word == NULL || next_is(reader, "with") || next_is(reader, "unless") ||
           next_is(reader, "if");
}

static bool read_alternatives(FaceReader *reader, const char *clause, SymbolSet *symbols) {
    bool good = true;
    bool more = true;
    while (more) {
        if (at_clause_end(reader)) {
            return problems_error(reader->problems, reader->where,
                                  "a symbol is missing; write \"%s A\" or \"%s A or B\"", clause,
                                  clause);
        }
        int taken = 0;
        const Symbol symbol = vocabulary_match(reader->symbols, reader->word, &taken);
        if (symbol == SYMBOL_NONE) {
            good = problems_unknown(reader->problems, reader->where, "symbol", *reader->word,
                                    vocabulary_names(reader->symbols));
        } else {
            *symbols |= SYMBOL_BIT(symbol);
        }
        reader->word += taken;
        more = skip(reader, ",") && !at_clause_end(reader);
        more = skip(reader, "or") || more;
    }
    return good;
}

static bool read_clauses(FaceReader *reader, Face *face) {
    static const char *const expected[] = {"or", "with", "unless", "if outnumbering", NULL};
    bool good = true;
    while (*reader->word != NULL) {
        if (skip(reader, "with")) {
            good = read_alternatives(reader, "with", &face->with) && good;
        } else if (skip(reader, "unless")) {
            good = read_alternatives(reader, "unless", &face->unless) && good;
        } else if (skip(reader, "if")) {
            if (!skip(reader, "outnumbering")) {
                return problems_error(reader->problems, reader->where,
                                      "the only condition is \"if outnumbering\"");
            }
            face->if_outnumbering = true;
        } else if (!skip(reader, ",")) {
            return problems_unknown(reader->problems, reader->where, "word", *reader->word,
                                    expected);
        }
    }
    return good;
}

bool deck_parse_face(const Deck *deck, Die die, const char *text, Face *face, Where where,
                     Problems *problems) {
    const char *const effects[] = {face_effect_key(EFFECT_BLANK), face_effect_key(EFFECT_HIT),
                                   face_effect_key(EFFECT_HEAL), face_effect_key(EFFECT_AMBUSH),
                                   NULL};
    g_auto(GStrv) words = vocabulary_split(text);
    if (words[0] == NULL) {
        return problems_error(problems, where, "the face is empty; write \"blank\" for a miss");
    }
    const int effect = text_find_key(words[0], effects);
    if (effect < 0) {
        return problems_unknown(problems, where, "effect", words[0], effects);
    }
    if (effect == EFFECT_BLANK && words[1] != NULL) {
        return problems_error(problems, where, "a blank face takes no more words; remove them");
    }
    Face read = {.effect = effect};
    FaceReader reader = {deck_symbol_words(deck), words + 1, where, problems};
    const bool good = read_clauses(&reader, &read);
    if (die != DIE_BLUE && (effect == EFFECT_HEAL || effect == EFFECT_AMBUSH)) {
        return problems_error(problems, where,
                              "%s faces belong on the blue die; use hit or blank here",
                              effects[effect]);
    }
    if (good) {
        *face = read;
    }
    return good;
}

bool deck_check_symbol_name(const Deck *deck, const char *name, Where where, Problems *problems) {
    enum { MAX_WORDS = 4, MAX_LENGTH = 60 };
    static const char *const reserved[] = {"with", "unless", "if", NULL};
    if (deck->symbol_count == SYMBOL_MAX) {
        return problems_error(problems, where, "too many symbols; a deck may add %d of its own",
                              SYMBOL_MAX - SYMBOL_STANDARD_COUNT);
    }
    g_autofree char *key = text_fold(name);
    g_auto(GStrv) words = vocabulary_split(key);
    bool good = words[0] != NULL && g_strv_length(words) <= MAX_WORDS &&
                g_utf8_strlen(key, -1) <= MAX_LENGTH && strpbrk(key, "[]#\"") == NULL;
    for (char **word = words; good && *word != NULL; word++) {
        good = !vocabulary_is_filler(*word) && text_find_key(*word, reserved) < 0 &&
               (*word)[strspn(*word, "-_")] != '\0';
    }
    g_autofree char *quoted = text_quote(name);
    return good || problems_error(problems, where,
                                  "%s cannot name a symbol; use a word or two, without "
                                  "punctuation or the words with, unless, or, and, if",
                                  quoted);
}
