#include "formats/layout/layout_value.h"

#include "base/text.h"

#include <string.h>

typedef struct {
    Layout *layout;
    Where where;
    Problems *problems;
} Reader;

// One that starts as the program's own do, and is none of them, may still be a heading.
static LayoutField field_named(const char *name, int line) {
    const int of_deck = text_find_key(name, DECK_FIELD_KEYS);
    const int of_card = of_deck < 0 ? text_find_key(name, CARD_FIELD_KEYS) : -1;
    const FieldSource own = of_deck >= 0 ? FIELD_DECK : FIELD_CARD;
    return (LayoutField){.source = MAX(of_deck, of_card) >= 0 ? own : FIELD_CELL,
                         .index = MAX(of_deck, of_card),
                         .name = text_trim(name),
                         .key = text_fold_key(name),
                         .line = line};
}

// NULL after an error.
static const LayoutField *find_or_add_field(const Reader *reader, const char *name) {
    GPtrArray *fields = reader->layout->fields;
    g_autofree char *key = text_fold_key(name);
    for (guint i = 0; i < fields->len; i++) {
        const LayoutField *field = fields->pdata[i];
        if (strcmp(field->key, key) == 0) {
            return field;
        }
    }
    if (fields->len == LAYOUT_MAX_FIELDS) {
        problems_error(reader->problems, reader->where,
                       "too many fields; the limit is %d different ones, so use fewer",
                       LAYOUT_MAX_FIELDS);
        return NULL;
    }
    const LayoutField field = field_named(name, reader->where.line);
    g_ptr_array_add(fields, g_memdup2(&field, sizeof field));
    return fields->pdata[fields->len - 1];
}

// The "{" of the next field, or NULL. Braces that make no field print as typed.
static const char *find_field(const char *text, bool takes_escapes) {
    for (const char *at = text; *at != '\0'; at++) {
        const size_t length = *at == '{' ? strcspn(at + 1, "{}") : 0;
        if (length > 0 && at[length + 1] == '}' && strspn(at + 1, " \t") < length) {
            return at;
        }
        at += takes_escapes && at[0] == '\\' && at[1] != '\0';
    }
    return NULL;
}

static TemplatePart *read_parts(const Reader *reader, const char *text, bool takes_escapes) {
    GArray *parts = g_array_new(FALSE, FALSE, sizeof(TemplatePart));
    for (;;) {
        const char *open = find_field(text, takes_escapes);
        const char *close = open != NULL ? strchr(open, '}') : NULL;
        g_autofree char *name = close != NULL ? g_strndup(open + 1, close - open - 1) : NULL;
        const TemplatePart part = {g_string_chunk_insert_len(reader->layout->strings, text,
                                                             open != NULL ? open - text : -1),
                                   name != NULL ? find_or_add_field(reader, name) : NULL};
        g_array_append_val(parts, part);
        if (part.field == NULL) {
            return (TemplatePart *)(void *)g_array_free(parts, FALSE);
        }
        text = close + 1;
    }
}

static Condition read_condition(const Reader *reader, const char *text) {
    g_auto(GStrv) halves = g_strsplit(text, "=", 2);
    const bool is_other_test = halves[1] != NULL && (g_str_has_suffix(halves[0], "!") ||
                                                     *halves[1] == '=' || text_is_blank(halves[1]));
    const char *heading = g_strstrip(g_strdelimit(halves[0], "{}", ' '));
    if (*heading == '\0' || is_other_test) {
        problems_error(reader->problems, reader->where,
                       "cannot read this test; write a heading, or one such as rarity = rare, "
                       "after \"when\" or \"unless\"");
        return (Condition){0};
    }
    const Condition condition = {find_or_add_field(reader, heading),
                                 halves[1] != NULL ? g_strsplit(halves[1], ",", -1) : NULL};
    for (char **value = condition.values; value != NULL && *value != NULL; value++) {
        g_autofree char *written = *value;
        *value = text_fold(written);
    }
    return condition;
}

// A "#" after a comma or "on" starts a colour, and one in braces is part of a heading.
static char *without_comment(const char *value, ValueKind kind) {
    char *text = g_strdup(value);
    for (char *at = text; *at != '\0' && !value_kind_is_free_text(kind); at++) {
        if (*at == '{' && strchr(at, '}') != NULL) {
            at = strchr(at, '}');
        }
        g_autofree char *before =
            at > text && strchr("#;", *at) != NULL ? g_strndup(text, at - text) : NULL;
        if (before != NULL && g_ascii_isspace(at[-1]) &&
            !g_str_has_suffix(g_strchomp(before), ",") && !g_str_has_suffix(before, " on") &&
            strcmp(before, "on") != 0) {
            *at = '\0';
            break;
        }
    }
    return value_kind_is_free_text(kind) ? text : g_strchomp(text);
}

void layout_read_value(Layout *layout, Element *element, const LayoutKey *key, const char *value,
                       Where where, Problems *problems) {
    const Reader reader = {layout, where, problems};
    if (g_utf8_strlen(value, -1) > LAYOUT_MAX_VALUE) {
        problems_error(problems, where, "too long; the limit is %d characters, so put it in a cell",
                       LAYOUT_MAX_VALUE);
        return;
    }
    g_autofree char *text = without_comment(value, key->kind);
    const bool is_text = key->kind == VALUE_TEXT;
    if (text_is_blank(text)) {
        return;
    }
    if (key->kind == VALUE_CONDITION) {
        const bool is_when = key->offset == offsetof(ElementStyle, when);
        *(is_when ? &element->when : &element->unless) = read_condition(&reader, text);
    } else if (is_text || find_field(text, false) != NULL) {
        const Template template = {key, where.line, read_parts(&reader, text, is_text)};
        g_array_append_val(element->templates, template);
    } else if (!element_style_set(&element->style, key,
                                  g_string_chunk_insert(layout->strings, text))) {
        g_autofree char *refusal = layout_key_refusal(key, text);
        problems_error(problems, where, "%s", refusal);
    }
}
