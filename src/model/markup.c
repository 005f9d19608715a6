#include "model/markup.h"

#include "base/text.h"

#include <string.h>

enum { STYLE_COUNT = 2 };

static const int STARS[STYLE_COUNT] = {[MARK_BOLD] = 2, [MARK_ITALIC] = 1};

static bool is_escape(const char *at) {
    return at[0] == '\\' && at[1] != '\0' && strchr("*[]{}\\n", at[1]) != NULL;
}

// For each byte of the text: one more than the style that it starts or ends, or else 0. Stars open
// before a word and close after one, so "2 * 3" and a star with no partner stay as they are.
static guint8 *pair_stars(const char *text) {
    guint8 *roles = g_new0(guint8, strlen(text) + 1);
    ptrdiff_t open[STYLE_COUNT] = {-1, -1};
    for (const char *at = text; *at != '\0';) {
        const size_t run = strspn(at, "*");
        const bool opens = at[run] != '\0' && !g_ascii_isspace(at[run]);
        const bool closes = at > text && !g_ascii_isspace(at[-1]);
        ptrdiff_t place = at - text;
        for (MarkKind style = MARK_BOLD; style <= MARK_ITALIC && run <= 3; style++) {
            if ((run & STARS[style]) != 0 && closes && open[style] >= 0) {
                roles[open[style]] = roles[place] = (guint8)(style + 1);
                open[style] = -1;
            } else if ((run & STARS[style]) != 0 && opens) {
                open[style] = place;
            }
            place += (ptrdiff_t)(run & STARS[style]);
        }
        at += run > 0 ? run : 1 + (size_t)is_escape(at);
    }
    return roles;
}

// Returns how many bytes name it, or 0 if no icon starts here.
static size_t read_icon(const char *at, const Deck *deck, Mark *mark) {
    const size_t length = *at == '[' ? strcspn(at + 1, "[]") : 0;
    if (length == 0 || at[length + 1] != ']') {
        return 0;
    }
    g_autofree char *word = g_strndup(at + 1, length);
    mark->kind = MARK_SYMBOL;
    mark->item = deck_find_symbol(deck, word);
    for (Die die = 0; die < DIE_COUNT && mark->item < 0; die++) {
        if (text_same(word, die_key(die)) || text_same(word, deck->dice[die].label)) {
            mark->kind = MARK_DIE;
            mark->item = die;
        }
    }
    return mark->item >= 0 ? length + 2 : 0;
}

char *markup_read(const char *text, const Deck *deck, GArray *marks) {
    g_autofree guint8 *roles = pair_stars(text);
    GString *words = g_string_new(NULL);
    int starts[STYLE_COUNT] = {-1, -1};
    for (const char *at = text; *at != '\0';) {
        const int here = (int)words->len;
        const int style = roles[at - text] - 1;
        Mark icon = {.start = here, .end = here + (int)strlen(MARKUP_ICON_CHARACTER)};
        const size_t icon_length = read_icon(at, deck, &icon);
        if (style >= 0) {
            if (starts[style] >= 0) {
                g_array_append_vals(marks, &(Mark){style, starts[style], here, 0}, 1);
            }
            starts[style] = starts[style] >= 0 ? -1 : here;
            at += STARS[style];
        } else if (icon_length > 0) {
            g_array_append_val(marks, icon);
            g_string_append(words, MARKUP_ICON_CHARACTER);
            at += icon_length;
        } else if (is_escape(at)) {
            g_string_append_c(words, at[1] == 'n' ? '\n' : at[1]);
            at += 2;
        } else {
            g_string_append_c(words, *at++);
        }
    }
    return g_string_free(words, FALSE);
}
