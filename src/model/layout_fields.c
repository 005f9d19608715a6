#include "model/layout_fields.h"

#include "base/text.h"
#include "model/deck_builder.h"

#include <string.h>

const char *deck_cell(const Deck *deck, CardId card, const char *key) {
    const int column = GPOINTER_TO_INT(g_hash_table_lookup(deck->builder->column_ids, key)) - 1;
    return column >= 0 ? deck_cell_at(deck, card, column)
                       : g_hash_table_lookup(deck->builder->own_settings, key);
}

bool field_is_today(const LayoutField *field, const Deck *deck) {
    return g_str_equal(field->key, "today") && deck_cell(deck, 0, field->key) == NULL;
}

char *layout_today(void) {
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    return g_date_time_format(now, "%Y-%m-%d");
}

static void append_colour(GString *text, Rgb colour) {
    g_autofree char *hex = rgb_to_text(colour);
    g_string_append(text, hex);
}

static void append_deck_field(GString *text, const Deck *deck, DeckField field) {
    const DeckStyle *style = &deck->style;
    const Rgb colours[] = {style->paper, style->ink, style->border, style->back};
    const char *const fonts[] = {style->title_font, style->label_font, style->text_font};
    if (field == DECK_FIELD_TITLE) {
        g_string_append(text, deck->title);
    } else if (field == DECK_FIELD_STACK || field == DECK_FIELD_CARDS) {
        g_string_append_printf(
            text, "%d", field == DECK_FIELD_STACK ? deck->stack_limit : deck->rules.card_count);
    } else if (field <= DECK_FIELD_BACK) {
        append_colour(text, colours[field - DECK_FIELD_PAPER]);
    } else {
        g_string_append(text, fonts[field - DECK_FIELD_TITLE_FONT]);
    }
}

static void append_symbols(GString *text, const Deck *deck, const SymbolList *symbols) {
    for (int i = 0; i < symbols->count; i++) {
        if (i > 0) {
            g_string_append(text, i == symbols->count - 1 ? " and " : ", ");
        }
        g_string_append(text, deck->symbols[symbols->items[i]].label);
    }
}

static void append_modes(GString *text, const Deck *deck, const Card *card, CardField field) {
    const int count = field == CARD_FIELD_ATTACK_COLOUR ? 1 : card->mode_count;
    for (int i = 0; i < count; i++) {
        const Emblem *mode = &deck->dice[card->modes[i]];
        if (field == CARD_FIELD_ATTACK) {
            g_string_append(g_string_append(text, i > 0 ? " / " : ""), mode->label);
        } else {
            append_colour(g_string_append(text, i > 0 ? ", " : ""), mode->colour);
        }
    }
}

static void append_card_field(GString *text, const Deck *deck, CardId card, CardField field) {
    const CardInfo *info = &deck->infos[card];
    switch (field) {
    case CARD_FIELD_NAME:
        g_string_append(text, info->name);
        break;
    case CARD_FIELD_RULES:
        g_string_append(text, info->rules);
        break;
    case CARD_FIELD_TEXT:
        g_string_append(text, info->text);
        break;
    case CARD_FIELD_COST:
        if (info->has_cost) {
            g_string_append_printf(text, "%d", info->cost);
        }
        break;
    case CARD_FIELD_ART:
        g_string_append(text, info->art != NULL ? info->art : "");
        break;
    case CARD_FIELD_NUMBER:
        g_string_append_printf(text, "%d", card + 1);
        break;
    case CARD_FIELD_FRONT:
    case CARD_FIELD_BACK:
        append_symbols(text, deck, field == CARD_FIELD_FRONT ? &info->front : &info->back);
        break;
    default:
        append_modes(text, deck, &deck->rules.cards[card], field);
    }
}

static void append_field(GString *text, const LayoutField *field, const Deck *deck, CardId card) {
    if (field->source == FIELD_DECK) {
        append_deck_field(text, deck, field->index);
    } else if (field->source == FIELD_CARD) {
        append_card_field(text, deck, card, field->index);
    } else if (field_is_today(field, deck)) {
        g_autofree char *today = layout_today();
        g_string_append(text, today);
    } else {
        const char *cell = deck_cell(deck, card, field->key);
        g_autofree char *trimmed = text_trim(cell != NULL ? cell : "");
        g_string_append(text, trimmed);
    }
}

static char *fill(const Template *template, const Deck *deck, CardId card, bool markup,
                  bool dated) {
    // With no markup to do it later, the backslash that kept a brace from a field goes here.
    const bool frees_braces = !markup && template->key->kind == VALUE_TEXT;
    GString *text = g_string_new(NULL);
    for (const TemplatePart *part = template->parts;; part++) {
        for (const char *at = part->words; *at != '\0'; at++) {
            at += frees_braces && at[0] == '\\' && (at[1] == '{' || at[1] == '}');
            g_string_append_c(text, *at);
        }
        if (part->field == NULL) {
            return g_string_free(text, FALSE);
        }
        if (!dated && field_is_today(part->field, deck)) {
            g_string_append(text, "{today}");
        } else if (text->len <= LAYOUT_MAX_FILLED_BYTES) {
            append_field(text, part->field, deck, card);
        }
    }
}

char *template_fill(const Template *template, const Deck *deck, CardId card, bool markup) {
    return fill(template, deck, card, markup, true);
}

char *template_fill_undated(const Template *template, const Deck *deck, CardId card, bool markup) {
    return fill(template, deck, card, markup, false);
}

const LayoutField *template_card_field(const Template *template) {
    const TemplatePart *part = template->parts;
    while (part->field != NULL && part->field->source == FIELD_DECK) {
        part++;
    }
    return part->field;
}

static bool holds(const Condition *condition, const Deck *deck, CardId card) {
    g_autoptr(GString) text = g_string_new(NULL);
    append_field(text, condition->field, deck, card);
    if (condition->values == NULL) {
        return !text_is_blank(text->str);
    }
    g_autofree char *folded = text_fold(text->str);
    return g_strv_contains((const char *const *)condition->values, folded);
}

bool element_is_wanted(const Element *element, const Deck *deck, CardId card) {
    return (element->when.field == NULL || holds(&element->when, deck, card)) &&
           (element->unless.field == NULL || !holds(&element->unless, deck, card));
}

bool template_is_empty(const Template *template, const Deck *deck, CardId card) {
    g_autoptr(GString) text = g_string_new(NULL);
    bool has_cell = false;
    for (const TemplatePart *part = template->parts; part->field != NULL && text->len == 0;
         part++) {
        if (part->field->source != FIELD_DECK) {
            has_cell = true;
            append_field(text, part->field, deck, card);
        }
    }
    return has_cell && text->len == 0;
}

static void take_deck_fonts(ElementStyle *style, ElementType type, const DeckStyle *deck) {
    if (*style->font == '\0') {
        style->font = type == ELEMENT_TEXT    ? deck->text_font
                      : type == ELEMENT_STRIP ? deck->title_font
                                              : deck->label_font;
    }
    style->label_font = *style->label_font != '\0' ? style->label_font : deck->label_font;
}

ElementStyle element_style_for(const Element *element, const Deck *deck, CardId card,
                               GStringChunk *strings) {
    ElementStyle style = element->style;
    const Template *words = NULL;
    for (guint i = 0; i < element->templates->len; i++) {
        const Template *template = &g_array_index(element->templates, Template, i);
        if (template->key->kind == VALUE_TEXT) {
            words = template;
        } else if (!template_is_empty(template, deck, card)) {
            g_autofree char *value = template_fill(template, deck, card, false);
            element_style_set(&style, template->key, g_string_chunk_insert(strings, value));
        }
    }
    // Last, since a cell may say whether there is markup.
    if (words != NULL) {
        g_autofree char *text = template_fill(words, deck, card, style.markup);
        style.text = g_string_chunk_insert(strings, text);
    }
    take_deck_fonts(&style, element->type, &deck->style);
    return style;
}

Rgb card_edge_colour(const Deck *deck, CardId card) {
    g_autoptr(GStringChunk) strings = g_string_chunk_new(64);
    const Fill fill = element_style_for(&deck->layout->background, deck, card, strings).fill;
    const Colour first = fill.count > 0 ? fill.colours[0] : (Colour){0};
    return rgb_mix(RGB_WHITE, rgb_of_colour(first), first.alpha);
}
