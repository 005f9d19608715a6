// Tells what an edit has left the same, so that it need not be painted or analysed again.
#include "model/deck_builder.h"
#include "model/deck_join.h"
#include "model/layout_fields.h"

#include <string.h>

static bool same_emblems(const Emblem *a, const Emblem *b, int count) {
    for (int i = 0; i < count; i++) {
        if (strcmp(a[i].label, b[i].label) != 0 || g_strcmp0(a[i].icon_path, b[i].icon_path) != 0 ||
            !rgb_same(a[i].colour, b[i].colour) || a[i].keeps_colours != b[i].keeps_colours) {
            return false;
        }
    }
    return true;
}

static bool same_style(const DeckStyle *a, const DeckStyle *b) {
    return rgb_same(a->paper, b->paper) && rgb_same(a->ink, b->ink) &&
           rgb_same(a->border, b->border) && rgb_same(a->back, b->back) &&
           strcmp(a->title_font, b->title_font) == 0 && strcmp(a->label_font, b->label_font) == 0 &&
           strcmp(a->text_font, b->text_font) == 0;
}

static bool same_dice(const Dice *a, const Dice *b) {
    for (int i = 0; i < DIE_COUNT * FACE_COUNT; i++) {
        if (!deck_faces_equal(&a->faces[i / FACE_COUNT][i % FACE_COUNT],
                              &b->faces[i / FACE_COUNT][i % FACE_COUNT])) {
            return false;
        }
    }
    return a->red == b->red && a->blue == b->blue;
}

static bool same_list(const SymbolList *a, const SymbolList *b) {
    return a->count == b->count && memcmp(a->items, b->items, a->count * sizeof(Symbol)) == 0;
}

static bool same_info(const CardInfo *a, const CardInfo *b) {
    return strcmp(a->name, b->name) == 0 && strcmp(a->text, b->text) == 0 &&
           strcmp(a->rules, b->rules) == 0 && g_strcmp0(a->art_path, b->art_path) == 0 &&
           a->crop.x == b->crop.x && a->crop.y == b->crop.y && a->crop.zoom == b->crop.zoom &&
           a->cost == b->cost && a->has_cost == b->has_cost && a->count == b->count &&
           same_list(&a->front, &b->front) && same_list(&a->back, &b->back);
}

static bool same_powers(const Card *a, const Card *b) {
    return a->mode_count == b->mode_count &&
           memcmp(a->modes, b->modes, a->mode_count * sizeof(Die)) == 0 &&
           a->stack_bonus == b->stack_bonus && a->rally == b->rally;
}

static const char *raised_name(const Deck *deck, int id) {
    const CardId raised = deck->rules.cards[id].raises;
    return raised != CARD_NONE ? deck->infos[raised].name : NULL;
}

static bool same_layout(const Deck *a, const Deck *b) {
    return g_strcmp0(a->folder, b->folder) == 0 &&
           (a->layout == b->layout || strcmp(a->layout->text, b->layout->text) == 0);
}

// Of what the layout prints, all that the other comparisons leave out.
static bool same_fields(const Deck *a, CardId in_a, const Deck *b, CardId in_b) {
    bool same = true;
    for (guint i = 0; i < a->layout->fields->len && same; i++) {
        const LayoutField *field = a->layout->fields->pdata[i];
        if (field->source == FIELD_CELL) {
            same = g_strcmp0(deck_cell(a, in_a, field->key), deck_cell(b, in_b, field->key)) == 0;
        } else if (field->source == FIELD_CARD) {
            same = field->index != CARD_FIELD_NUMBER || in_a == in_b;
        } else if (field->index == DECK_FIELD_CARDS) {
            same = a->rules.card_count == b->rules.card_count;
        } else if (field->index == DECK_FIELD_STACK) {
            same = a->stack_limit == b->stack_limit;
        }
    }
    return same;
}

void deck_inherit_looks(const Deck *deck, const Deck *earlier) {
    if (deck->symbol_count != earlier->symbol_count || strcmp(deck->title, earlier->title) != 0 ||
        !same_emblems(deck->symbols, earlier->symbols, deck->symbol_count) ||
        !same_emblems(deck->dice, earlier->dice, DIE_COUNT) ||
        !same_style(&deck->style, &earlier->style) || !same_layout(deck, earlier) ||
        !same_dice(&deck->rules.dice, &earlier->rules.dice)) {
        return;
    }
    ((Deck *)deck)->look = earlier->look;
    for (int id = 0; id < deck->rules.card_count; id++) {
        const char *name = deck->infos[id].name;
        const bool in_place =
            id < earlier->rules.card_count && strcmp(name, earlier->infos[id].name) == 0;
        const int old = in_place ? id : deck_find_card(earlier, name);
        if (old != CARD_NONE && same_info(&deck->infos[id], &earlier->infos[old]) &&
            same_fields(deck, (CardId)id, earlier, (CardId)old) &&
            same_powers(&deck->rules.cards[id], &earlier->rules.cards[old]) &&
            g_strcmp0(raised_name(deck, id), raised_name(earlier, old)) == 0) {
            deck->infos[id].look = earlier->infos[old].look;
        }
    }
}

bool deck_faces_equal(const Face *a, const Face *b) {
    return a->effect == b->effect && a->with == b->with && a->unless == b->unless &&
           a->if_outnumbering == b->if_outnumbering;
}

bool deck_plays_alike(const Deck *a, const Deck *b) {
    if (a->rules.card_count != b->rules.card_count || a->stack_limit != b->stack_limit ||
        deck_side_start(a, SIDE_B) != deck_side_start(b, SIDE_B) ||
        !same_dice(&a->rules.dice, &b->rules.dice)) {
        return false;
    }
    for (int id = 0; id < a->rules.card_count; id++) {
        const Card *first = &a->rules.cards[id];
        const Card *second = &b->rules.cards[id];
        if (!same_powers(first, second) || first->front != second->front ||
            first->back != second->back || first->raises != second->raises ||
            a->infos[id].count != b->infos[id].count) {
            return false;
        }
    }
    return true;
}
