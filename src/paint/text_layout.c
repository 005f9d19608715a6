#include "paint/text_layout.h"

#include "model/deck_files.h"
#include "paint/fonts.h"
#include "paint/painter_state.h"

#include <string.h>

// One for each set of font files, since each needs a font map of its own.
static PangoLayout *painter_layout(Painter *painter, const GPtrArray *files) {
    g_autoptr(GString) key = g_string_new(NULL);
    for (guint i = 0; files != NULL && i < files->len; i++) {
        g_string_append(key, ((const FontFile *)files->pdata[i])->stamp);
    }
    PangoLayout *layout = cache_find(painter->text_layouts, key->str);
    if (layout == NULL) {
        PangoContext *context = key->len > 0 ? fonts_context_new_with(files) : fonts_context_new();
        layout = pango_layout_new(context);
        g_object_unref(context);
        cache_add(painter->text_layouts, key->str, layout, 1);
    }
    return layout;
}

static void set_font(PangoLayout *layout, const TextBlock *block, const DeckFont *own) {
    static const int WEIGHTS[] = {[LETTERING_REGULAR] = PANGO_WEIGHT_THIN,
                                  [LETTERING_SEMIBOLD] = PANGO_WEIGHT_SEMIBOLD,
                                  [LETTERING_BOLD] = PANGO_WEIGHT_BOLD};
    g_autoptr(PangoFontDescription) font = pango_font_description_new();
    g_autofree char *families = g_strconcat(own->family, *own->family ? "," : "", "Inter", NULL);
    pango_font_description_set_family(font, families);
    pango_font_description_set_weight(font, MAX(own->weight, WEIGHTS[block->style]));
    if (block->italic || own->italic) {
        pango_font_description_set_style(font, PANGO_STYLE_ITALIC);
    }
    pango_font_description_set_absolute_size(font, TEXT_EM * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
}

static PangoAttribute *attribute_of(const Mark *mark, const TextBlock *block) {
    if (mark->kind == MARK_BOLD) {
        return pango_attr_weight_new(PANGO_WEIGHT_BOLD);
    }
    if (mark->kind == MARK_ITALIC) {
        return pango_attr_style_new(block->italic ? PANGO_STYLE_NORMAL : PANGO_STYLE_ITALIC);
    }
    const int width = pango_units_from_double(TEXT_ICON_WIDTH * TEXT_EM);
    const PangoRectangle room = {0, -width, width, width};
    return pango_attr_shape_new(&room, &room);
}

// Spacing would break the joins of scripts such as Arabic, which have no capitals.
static bool takes_spacing(const char *words) {
    for (const char *at = words; *at != '\0'; at = g_utf8_next_char(at)) {
        const gunichar c = g_utf8_get_char(at);
        if (g_unichar_type(c) == G_UNICODE_OTHER_LETTER && !g_unichar_iswide(c)) {
            return false;
        }
    }
    return true;
}

static void set_attributes(const TextLayout *text, const TextBlock *block) {
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    // Vollkorn's own figures make a 1 look like an I.
    pango_attr_list_insert(attributes, pango_attr_font_features_new("lnum"));
    if (block->tracking > 0 && takes_spacing(pango_layout_get_text(text->layout))) {
        const int spacing = pango_units_from_double(block->tracking * TEXT_EM);
        pango_attr_list_insert(attributes, pango_attr_letter_spacing_new(spacing));
    }
    for (guint i = 0; i < text->marks->len; i++) {
        const Mark *mark = &g_array_index(text->marks, Mark, i);
        PangoAttribute *attribute = attribute_of(mark, block);
        attribute->start_index = mark->start;
        attribute->end_index = mark->end;
        pango_attr_list_insert(attributes, attribute);
    }
    pango_layout_set_attributes(text->layout, attributes);
}

static void drop_marks_from(GArray *marks, int length) {
    for (guint i = marks->len; i-- > 0;) {
        if (g_array_index(marks, Mark, i).start >= length) {
            g_array_remove_index(marks, i);
        }
    }
}

static int length_in_capitals(const char *words, int length) {
    g_autofree char *capitals = g_utf8_strup(words, length);
    return (int)strlen(capitals);
}

// The words themselves are changed, so that a PDF's text is what it shows.
static char *to_capitals(const char *words, int length, GArray *marks) {
    for (guint i = 0; i < marks->len; i++) {
        Mark *mark = &g_array_index(marks, Mark, i);
        mark->start = length_in_capitals(words, mark->start);
        mark->end = length_in_capitals(words, MIN(mark->end, length));
    }
    return g_utf8_strup(words, length);
}

TextLayout text_layout_new(Painter *painter, const TextBlock *block) {
    const DeckFont named = {.family = block->family, .weight = PANGO_WEIGHT_NORMAL};
    const DeckFont *font = block->deck != NULL ? deck_font(block->deck, block->family) : &named;
    TextLayout text = {painter_layout(painter, font->files),
                       g_array_new(FALSE, FALSE, sizeof(Mark)), false};
    g_autofree char *plain =
        block->markup ? markup_read(block->words, block->deck, text.marks) : NULL;
    const char *words = plain != NULL ? plain : block->words;
    const char *end = words;
    for (int i = 0; i < TEXT_MAX_CHARACTERS && *end != '\0'; i++) {
        end = g_utf8_next_char(end);
    }
    text.clipped = *end != '\0';
    const int length = (int)(end - words);
    drop_marks_from(text.marks, length);
    g_autofree char *shown =
        block->capitals ? to_capitals(words, length, text.marks) : g_strndup(words, length);
    set_font(text.layout, block, font);
    pango_layout_set_text(text.layout, shown, -1);
    set_attributes(&text, block);
    pango_layout_set_width(text.layout, -1);
    pango_layout_set_wrap(text.layout, PANGO_WRAP_WORD);
    return text;
}

static gboolean starts_from(PangoAttribute *attribute, gpointer length) {
    return attribute->start_index > 0 && (int)attribute->start_index >= *(const int *)length;
}

void text_layout_cut(TextLayout *text, int length) {
    g_autofree char *kept = g_strndup(pango_layout_get_text(text->layout), length);
    g_autofree char *shown = g_strconcat(kept, "…", NULL);
    drop_marks_from(text->marks, length);
    pango_attr_list_unref(
        pango_attr_list_filter(pango_layout_get_attributes(text->layout), starts_from, &length));
    pango_layout_set_text(text->layout, shown, -1);
}

void text_layout_clear(TextLayout *text) {
    g_array_unref(text->marks);
}

bool text_has_family(Painter *painter, const char *family) {
    PangoContext *context = pango_layout_get_context(painter_layout(painter, NULL));
    g_autofree PangoFontFamily **families = NULL;
    int count = 0;
    pango_context_list_families(context, &families, &count);
    for (int i = 0; i < count; i++) {
        if (g_ascii_strcasecmp(pango_font_family_get_name(families[i]), family) == 0) {
            return true;
        }
    }
    return false;
}
