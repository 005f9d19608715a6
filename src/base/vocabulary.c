#include "base/vocabulary.h"

#include "base/text.h"

#include <string.h>

enum { NAME_MAX_WORDS = 8 };

struct Vocabulary {
    GHashTable *numbers; // folded name to number + 1
    GPtrArray *names;
    int most_words;
};

Vocabulary *vocabulary_new(void) {
    Vocabulary *vocabulary = g_new0(Vocabulary, 1);
    vocabulary->numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    vocabulary->names = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(vocabulary->names, NULL);
    vocabulary->most_words = 1;
    return vocabulary;
}

void vocabulary_free(Vocabulary *vocabulary) {
    g_hash_table_unref(vocabulary->numbers);
    g_ptr_array_unref(vocabulary->names);
    g_free(vocabulary);
}

int vocabulary_find(const Vocabulary *vocabulary, const char *name) {
    // Most words are folded already, and a large deck is read again at each edit.
    const int as_written = GPOINTER_TO_INT(g_hash_table_lookup(vocabulary->numbers, name));
    if (as_written > 0) {
        return as_written - 1;
    }
    g_autofree char *key = text_fold_key(name);
    return GPOINTER_TO_INT(g_hash_table_lookup(vocabulary->numbers, key)) - 1;
}

void vocabulary_add_spelling(Vocabulary *vocabulary, const char *word, int number) {
    g_hash_table_insert(vocabulary->numbers, text_fold_key(word), GINT_TO_POINTER(number + 1));
}

int vocabulary_add(Vocabulary *vocabulary, const char *name, int number) {
    const int earlier = vocabulary_find(vocabulary, name);
    if (earlier >= 0) {
        return earlier;
    }
    vocabulary_add_spelling(vocabulary, name, number);
    g_ptr_array_insert(vocabulary->names, (int)vocabulary->names->len - 1, g_strdup(name));
    g_auto(GStrv) words = vocabulary_split(name);
    vocabulary->most_words =
        CLAMP((int)g_strv_length(words), vocabulary->most_words, NAME_MAX_WORDS);
    return number;
}

bool vocabulary_has_phrases(const Vocabulary *vocabulary) {
    return vocabulary->most_words > 1;
}

const char *const *vocabulary_names(const Vocabulary *vocabulary) {
    return (const char *const *)vocabulary->names->pdata;
}

static bool is_punctuation(gunichar character) {
    static const gunichar marks[] = {',', ';', '/', '|', '+', '\n', 0x3001, 0xFF0C, 0xFF1B, 0x060C};
    for (size_t i = 0; i < G_N_ELEMENTS(marks); i++) {
        if (character == marks[i]) {
            return true;
        }
    }
    return false;
}

GStrv vocabulary_split(const char *text) {
    GPtrArray *words = g_ptr_array_new();
    const char *start = text;
    for (const char *at = text;; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        if (character != 0 && !is_punctuation(character) && !g_unichar_isspace(character)) {
            continue;
        }
        if (at > start) {
            g_ptr_array_add(words, g_strndup(start, at - start));
        }
        if (character == 0) {
            break;
        }
        if (is_punctuation(character)) {
            g_ptr_array_add(words, g_strdup(","));
        }
        start = g_utf8_next_char(at);
    }
    g_ptr_array_add(words, NULL);
    return (GStrv)g_ptr_array_free(words, FALSE);
}

bool vocabulary_is_filler(const char *word) {
    return strcmp(word, ",") == 0 || text_is_nothing(word) || strcmp(word, "&") == 0 ||
           g_ascii_strcasecmp(word, "and") == 0 || g_ascii_strcasecmp(word, "or") == 0;
}

int vocabulary_match(const Vocabulary *vocabulary, char *const *words, int *taken) {
    int found = vocabulary_find(vocabulary, words[0]);
    *taken = 1;
    if (!vocabulary_has_phrases(vocabulary)) {
        return found;
    }
    g_autoptr(GString) phrase = g_string_new(words[0]);
    for (int i = 1; i < vocabulary->most_words && words[i] != NULL; i++) {
        const int number = vocabulary_find(vocabulary, g_string_append(phrase, words[i])->str);
        if (number >= 0) {
            found = number;
            *taken = i + 1;
        }
    }
    return found;
}
