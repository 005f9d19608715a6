#include "state/deck/merge/conflicts.h"

#include "base/text.h"

#include <string.h>

static void conflict_free(gpointer data) {
    Conflict *conflict = data;
    g_free(conflict->place);
    g_free(conflict->mine);
    g_free(conflict->theirs);
    g_free(conflict);
}

Conflicts *conflicts_new(void) {
    Conflicts *conflicts = g_new0(Conflicts, 1);
    conflicts->items = g_ptr_array_new_with_free_func(conflict_free);
    return conflicts;
}

void conflicts_free(Conflicts *conflicts) {
    if (conflicts != NULL) {
        g_ptr_array_unref(conflicts->items);
        g_free(conflicts);
    }
}

char *conflict_excerpt(const char *side, const char *other) {
    enum { LEAD_BYTES = 24 };
    size_t same = 0;
    while (side[same] != '\0' && side[same] == other[same]) {
        same++;
    }
    if (same <= (size_t)2 * LEAD_BYTES) {
        return text_one_line(side);
    }
    const char *start = g_utf8_find_next_char(side + same - LEAD_BYTES, NULL);
    const char *space = memchr(start, ' ', side + same - start);
    g_autofree char *rest = text_one_line(space != NULL ? space + 1 : start);
    return g_strconcat("…", rest, NULL);
}

bool conflicts_keep_mine(Conflicts *conflicts, const char *place, const char *mine,
                         const char *theirs) {
    const guint index = conflicts->next++;
    if (index < conflicts->items->len) {
        const Conflict *listed = conflicts->items->pdata[index];
        if (g_str_equal(listed->place, place) && g_str_equal(listed->mine, mine) &&
            g_str_equal(listed->theirs, theirs)) {
            return !listed->takes_theirs;
        }
    }
    Conflict *conflict = g_new(Conflict, 1);
    *conflict = (Conflict){g_strdup(place), g_strdup(mine), g_strdup(theirs), false};
    g_ptr_array_insert(conflicts->items, (int)index, conflict);
    return true;
}
