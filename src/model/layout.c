#include "model/layout.h"

#include "base/text.h"

#include <string.h>

const char *const DECK_FIELD_KEYS[] = {
    "deck.title", "deck.stack",      "deck.paper",      "deck.ink",       "deck.border",
    "deck.back",  "deck.title_font", "deck.label_font", "deck.text_font", "deck.cards",
    NULL};

const char *const CARD_FIELD_KEYS[] = {"card.name",   "card.rules",         "card.text",
                                       "card.cost",   "card.art",           "card.number",
                                       "card.attack", "card.attack_colour", "card.attack_colours",
                                       "card.front",  "card.back",          NULL};

static void field_free(gpointer data) {
    LayoutField *field = data;
    g_free(field->name);
    g_free(field->key);
    g_free(field);
}

Layout *layout_new(void) {
    Layout *layout = g_atomic_rc_box_new0(Layout);
    layout->strings = g_string_chunk_new(1024);
    layout->fields = g_ptr_array_new_with_free_func(field_free);
    layout->text = g_strdup("");
    layout->title = "";
    layout->shape = SHAPE_POKER;
    layout->background = element_new(ELEMENT_SHAPE);
    layout->background.section = layout->background.name = "layout";
    layout->background.style.fill = (Fill){{colour_of_rgb(RGB_WHITE)}, 1};
    return layout;
}

static void template_clear(gpointer data) {
    g_free(((Template *)data)->parts);
}

Element element_new(ElementType type) {
    const Element element = {.type = type,
                             .style = element_style_usual(type),
                             .templates = g_array_new(FALSE, FALSE, sizeof(Template)),
                             .column = -1,
                             .leader = -1};
    g_array_set_clear_func(element.templates, template_clear);
    return element;
}

static void element_clear(Element *element) {
    g_array_unref(element->templates);
    g_strfreev(element->when.values);
    g_strfreev(element->unless.values);
}

const Layout *layout_ref(const Layout *layout) {
    return g_atomic_rc_box_acquire((Layout *)layout);
}

static void layout_clear(gpointer data) {
    Layout *layout = data;
    for (int i = 0; i < layout->element_count; i++) {
        element_clear(&layout->elements[i]);
    }
    element_clear(&layout->background);
    g_free(layout->elements);
    g_free(layout->text);
    g_free(layout->file);
    g_ptr_array_unref(layout->fields);
    g_string_chunk_free(layout->strings);
}

void layout_unref(const Layout *layout) {
    if (layout != NULL) {
        g_atomic_rc_box_release_full((Layout *)layout, layout_clear);
    }
}

int layout_find(const Layout *layout, CardSide side, const char *name) {
    g_autofree char *key = text_fold_key(name);
    for (int i = 0; i < layout->element_count; i++) {
        if (layout->elements[i].side == side && strcmp(layout->elements[i].key, key) == 0) {
            return i;
        }
    }
    return -1;
}

const Template *element_template(const Element *element, const char *key) {
    for (guint i = 0; i < element->templates->len; i++) {
        const Template *template = &g_array_index(element->templates, Template, i);
        if (strcmp(template->key->name, key) == 0) {
            return template;
        }
    }
    return NULL;
}
