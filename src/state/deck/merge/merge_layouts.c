// A layout merges as any INI file does, but the order of its sections counts too.
#include "base/text.h"
#include "state/deck/merge/merge.h"

// A section, with the comments just above it.
typedef struct {
    int first, end;
    int rank;
} Block;

// Their names, folded.
static GPtrArray *sections_of(const Ini *ini) {
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < ini_line_count(ini); i++) {
        if (ini_line(ini, i)->kind == INI_SECTION) {
            g_ptr_array_add(names, text_fold_key(ini_line(ini, i)->name));
        }
    }
    return names;
}

// -1 if it is not there.
static int place_of(GPtrArray *names, const char *name) {
    guint place = 0;
    return g_ptr_array_find_with_equal_func(names, name, g_str_equal, &place) ? (int)place : -1;
}

static bool adds_or_moves(GPtrArray *base, GPtrArray *mine) {
    int last = -1;
    for (guint i = 0; i < mine->len; i++) {
        const int place = place_of(base, mine->pdata[i]);
        if (place <= last) {
            return true;
        }
        last = place;
    }
    return false;
}

static int compare_ranks(gconstpointer a, gconstpointer b) {
    return ((const Block *)a)->rank - ((const Block *)b)->rank;
}

// A section that `order` lacks stays after the one before it.
static char *text_in_order(const Ini *ini, GPtrArray *order) {
    g_autoptr(GArray) blocks = g_array_new(FALSE, FALSE, sizeof(Block));
    Block block = {0, 0, -1};
    for (int i = 0; i < ini_line_count(ini); i++) {
        if (ini_line(ini, i)->kind == INI_SECTION) {
            g_autofree char *name = text_fold_key(ini_line(ini, i)->name);
            const int place = place_of(order, name);
            block.end = ini_first_comment_above(ini, i);
            g_array_append_val(blocks, block);
            block = (Block){block.end, 0, place >= 0 ? place : block.rank};
        }
    }
    block.end = ini_line_count(ini);
    g_array_append_val(blocks, block);
    g_array_sort(blocks, compare_ranks);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < blocks->len; i++) {
        const Block *next = &g_array_index(blocks, Block, i);
        g_string_append(text, text->len == 0 || g_str_has_suffix(text->str, "\n\n") ? "" : "\n");
        for (int line = next->first; line < next->end; line++) {
            g_string_append_printf(text, "%s\n", ini_line(ini, line)->text);
        }
    }
    return g_string_free(text, FALSE);
}

char *merge_layouts(const char *base, const char *mine, const char *theirs, Conflicts *conflicts) {
    g_autoptr(Ini) old = ini_parse(base);
    g_autoptr(Ini) here = ini_parse(mine);
    g_autoptr(Ini) there = ini_parse(theirs);
    g_autoptr(Ini) merged = merge_inis(old, here, there, conflicts);
    g_autoptr(GPtrArray) old_order = sections_of(old);
    g_autoptr(GPtrArray) order = sections_of(here);
    return adds_or_moves(old_order, order) ? text_in_order(merged, order) : ini_to_text(merged);
}
