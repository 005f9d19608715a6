#include "model/deck_diff.h"

#include "base/input.h"
#include "base/text.h"
#include "model/deck_join.h"

#include <string.h>

enum { COMPARED_ART_MAX_BYTES = 64 << 20 };

// One of the designer's own, with its place in each deck, or -1.
typedef struct {
    const char *heading;
    int before, after;
} OwnColumn;

static int find_own_column(const Deck *deck, const char *heading) {
    for (int i = 0; i < deck->column_count; i++) {
        if (deck->columns[i].is_own && text_same(deck->columns[i].heading, heading)) {
            return i;
        }
    }
    return -1;
}

static GArray *own_columns(const Deck *before, const Deck *after) {
    GArray *columns = g_array_new(false, false, sizeof(OwnColumn));
    for (int i = 0; i < after->column_count; i++) {
        const char *heading = after->columns[i].heading;
        if (find_own_column(after, heading) == i) {
            g_array_append_vals(columns, &(OwnColumn){heading, find_own_column(before, heading), i},
                                1);
        }
    }
    for (int i = 0; i < before->column_count; i++) {
        const char *heading = before->columns[i].heading;
        if (find_own_column(before, heading) == i && find_own_column(after, heading) < 0) {
            g_array_append_vals(columns, &(OwnColumn){heading, i, -1}, 1);
        }
    }
    return columns;
}

static const char *raised_name(const Deck *deck, CardId card) {
    const CardId raised = deck->rules.cards[card].raises;
    return raised != CARD_NONE ? deck->infos[raised].name : "";
}

static const char *cell_or_empty(const Deck *deck, CardId card, int column) {
    return column >= 0 ? deck_cell_at(deck, card, column) : "";
}

// A deck saved in another folder names its own copies of the pictures.
static bool same_art(const CardInfo *a, const CardInfo *b) {
    if (a->art == NULL || b->art == NULL || strcmp(a->art, b->art) == 0) {
        return g_strcmp0(a->art, b->art) == 0;
    }
    g_autofree char *name_a = g_path_get_basename(a->art_path);
    g_autofree char *name_b = g_path_get_basename(b->art_path);
    if (strcmp(name_a, name_b) != 0) {
        return false;
    }
    g_autoptr(GBytes) in_a = input_read_bytes(a->art_path, COMPARED_ART_MAX_BYTES, NULL);
    g_autoptr(GBytes) in_b = input_read_bytes(b->art_path, COMPARED_ART_MAX_BYTES, NULL);
    return in_a != NULL && in_b != NULL && g_bytes_equal(in_a, in_b);
}

static GStrv changed_columns(const Deck *before, CardId old_id, const Deck *after, CardId id,
                             const GArray *own) {
    const Card *old = &before->rules.cards[old_id], *card = &after->rules.cards[id];
    const CardInfo *was = &before->infos[old_id], *info = &after->infos[id];
    const struct {
        const char *key;
        bool same;
    } columns[] = {
        {"name", strcmp(was->name, info->name) == 0},
        {"count", was->count == info->count},
        {"attack", old->mode_count == card->mode_count &&
                       memcmp(old->modes, card->modes, card->mode_count * sizeof(Die)) == 0},
        {"front", deck_symbols_match(before, old->front, after, card->front)},
        {"back", deck_symbols_match(before, old->back, after, card->back)},
        {"raises", text_same(raised_name(before, old_id), raised_name(after, id))},
        {"stack_bonus", old->stack_bonus == card->stack_bonus},
        {"rally", old->rally == card->rally},
        {"cost", was->has_cost == info->has_cost && (!info->has_cost || was->cost == info->cost)},
        {"rules", strcmp(was->rules, info->rules) == 0},
        {"text", strcmp(was->text, info->text) == 0},
        {"art", same_art(was, info)},
        {"art_x", was->crop.x == info->crop.x},
        {"art_y", was->crop.y == info->crop.y},
        {"art_zoom", was->crop.zoom == info->crop.zoom},
    };
    g_autoptr(GStrvBuilder) changed = g_strv_builder_new();
    for (size_t i = 0; i < G_N_ELEMENTS(columns); i++) {
        if (!columns[i].same) {
            g_strv_builder_add(changed, columns[i].key);
        }
    }
    for (guint i = 0; i < own->len; i++) {
        const OwnColumn *column = &g_array_index(own, OwnColumn, i);
        g_autofree char *old_cell = text_trim(cell_or_empty(before, old_id, column->before));
        g_autofree char *cell = text_trim(cell_or_empty(after, id, column->after));
        if (strcmp(old_cell, cell) != 0) {
            g_strv_builder_add(changed, column->heading);
        }
    }
    return g_strv_builder_end(changed);
}

static GStrv changed_settings(const Deck *before, const Deck *after) {
    g_autoptr(GStrvBuilder) changed = g_strv_builder_new();
    if (before->stack_limit != after->stack_limit) {
        g_strv_builder_add(changed, "stack");
    }
    if (!deck_dice_match(before, after)) {
        g_strv_builder_add(changed, "dice");
    }
    return g_strv_builder_end(changed);
}

static void clear_change(gpointer change) {
    g_strfreev(((CardChange *)change)->columns);
}

DeckDiff *deck_diff(const Deck *before, const Deck *after) {
    DeckDiff *diff = g_new(DeckDiff, 1);
    *diff = (DeckDiff){
        g_array_new(false, false, sizeof(CardId)), g_array_new(false, false, sizeof(CardId)),
        g_array_new(false, false, sizeof(CardChange)), changed_settings(before, after)};
    g_array_set_clear_func(diff->changed, clear_change);
    g_autoptr(GArray) own = own_columns(before, after);
    for (CardId card = 0; card < after->rules.card_count; card++) {
        const CardId old = deck_find_card(before, after->infos[card].name);
        g_auto(GStrv) columns =
            old != CARD_NONE ? changed_columns(before, old, after, card, own) : NULL;
        if (columns == NULL) {
            g_array_append_val(diff->added, card);
        } else if (columns[0] != NULL) {
            const CardChange change = {old, card, g_steal_pointer(&columns)};
            g_array_append_val(diff->changed, change);
        }
    }
    for (CardId card = 0; card < before->rules.card_count; card++) {
        if (deck_find_card(after, before->infos[card].name) == CARD_NONE) {
            g_array_append_val(diff->removed, card);
        }
    }
    return diff;
}

bool deck_diff_is_empty(const DeckDiff *diff) {
    return diff->added->len + diff->removed->len + diff->changed->len == 0 &&
           diff->settings[0] == NULL;
}

void deck_diff_free(DeckDiff *diff) {
    if (diff != NULL) {
        g_array_unref(diff->added);
        g_array_unref(diff->removed);
        g_array_unref(diff->changed);
        g_strfreev(diff->settings);
        g_free(diff);
    }
}
