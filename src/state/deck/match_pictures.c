// The pictures of a folder, as the art of the cards that they are named after.
#include "base/folders.h"
#include "base/text.h"
#include "paint/picture_formats.h"
#include "state/deck/deck_edit.h"
#include "state/deck/deck_history.h"
#include "state/deck/deck_import.h"

#include <string.h>

// From the surest: as written; by letters and digits alone; without accents or a number in front.
typedef enum { MATCH_EXACT, MATCH_LETTERS, MATCH_LOOSE, MATCH_COUNT } Strictness;

static char *key_of(const char *name, Strictness strictness) {
    g_autofree char *folded = text_fold(name);
    if (strictness == MATCH_EXACT) {
        return g_steal_pointer(&folded);
    }
    g_autofree char *parts = g_utf8_normalize(folded, -1, G_NORMALIZE_NFD);
    GString *key = g_string_new(NULL);
    for (const char *at = parts; *at != '\0'; at = g_utf8_next_char(at)) {
        const gunichar letter = g_utf8_get_char(at);
        if (g_unichar_isalnum(letter) ||
            (strictness == MATCH_LETTERS && g_unichar_ismark(letter))) {
            g_string_append_unichar(key, letter);
        }
    }
    return g_string_free(key, FALSE);
}

// `chosen` has a path or NULL for each card. A picture that one takes is removed from `pictures`.
static void match(const Deck *deck, GPtrArray *pictures, Strictness strictness,
                  const char **chosen) {
    g_autoptr(GHashTable) places = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = pictures->len; i-- > 0;) {
        if (pictures->pdata[i] != NULL) {
            g_autofree char *name = g_filename_display_basename(pictures->pdata[i]);
            *strrchr(name, '.') = '\0';
            const char *stem = name + (strictness == MATCH_LOOSE ? strspn(name, "0123456789") : 0);
            g_hash_table_insert(places, key_of(stem, strictness), &pictures->pdata[i]);
        }
    }
    for (int card = 0; card < deck->rules.card_count; card++) {
        g_autofree char *key = key_of(deck->infos[card].name, strictness);
        gpointer *place = *key != '\0' ? g_hash_table_lookup(places, key) : NULL;
        if (place != NULL && chosen[card] == NULL) {
            chosen[card] = g_steal_pointer(place);
        }
    }
}

PictureMatches deck_edit_match_pictures(DeckDocument *document, const char *folder,
                                        Problems *problems) {
    g_auto(GStrv) files = folders_list(folder, "");
    g_autoptr(GPtrArray) pictures = g_ptr_array_new();
    for (char **file = files; *file != NULL; file++) {
        if (is_picture_name(*file)) {
            g_ptr_array_add(pictures, *file);
        }
    }
    const Deck *deck = document->deck;
    g_autofree const char **chosen = g_new0(const char *, deck->rules.card_count);
    for (Strictness strictness = 0; strictness < MATCH_COUNT; strictness++) {
        match(deck, pictures, strictness, chosen);
    }
    PictureMatches matches = {(int)pictures->len, 0, CARD_NONE};
    step_begin(document, "match pictures to cards", CARD_NONE);
    for (CardId card = 0; card < deck->rules.card_count; card++) {
        g_autofree char *art =
            chosen[card] != NULL ? deck_document_import(document, chosen[card], problems) : NULL;
        // A picture that the card has already keeps its framing.
        if (art != NULL && g_strcmp0(art, deck->infos[card].art) != 0) {
            deck_edit_art(document, card, art);
        }
        matches.first = art != NULL && matches.matched++ == 0 ? card : matches.first;
    }
    step_end(document, STEP_SINGLE);
    return matches;
}
