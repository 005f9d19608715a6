#include "formats/layout/layout_text.h"

#include "base/text.h"

#include <math.h>
#include <string.h>

// By its name, since an earlier change may have moved it from the element's own line.
static int heading_line(const Ini *ini, const Element *element) {
    int index = 0;
    while (ini_line(ini, index)->kind != INI_SECTION ||
           !g_str_equal(ini_line(ini, index)->name, element->section)) {
        index++;
    }
    return index;
}

// A comment after its last entry may be about what follows, so it is not the element's.
static int end_line(const Ini *ini, const Element *element) {
    int end = heading_line(ini, element) + 1;
    for (int i = end; i < ini_line_count(ini) && ini_line(ini, i)->kind != INI_SECTION; i++) {
        end = ini_line(ini, i)->kind == INI_ENTRY ? i + 1 : end;
    }
    return end;
}

// The last of the element's entries for the key, however it is spelt; or NULL.
static const IniLine *find_entry(const Ini *ini, const Element *element, const LayoutKey *key) {
    for (int i = end_line(ini, element) - 1; ini_line(ini, i)->kind != INI_SECTION; i--) {
        const IniLine *line = ini_line(ini, i);
        if (line->kind == INI_ENTRY && layout_key_find(element->type, line->name) == key) {
            return line;
        }
    }
    return NULL;
}

const char *layout_text_get(const Ini *ini, const Element *element, const LayoutKey *key) {
    const IniLine *line = find_entry(ini, element, key);
    return line != NULL ? line->value : "";
}

void layout_text_set(Ini *ini, const Element *element, const LayoutKey *key, const char *value) {
    const IniLine *line = find_entry(ini, element, key);
    g_autofree char *name = g_strdup(line != NULL ? line->name : key->name);
    if (line == NULL || !g_str_equal(line->value, value)) {
        ini_set(ini, element->section, name, text_is_blank(value) ? NULL : value);
    }
}

static bool is_blank(const Ini *ini, int index) {
    return text_is_blank(ini_line(ini, index)->text);
}

static int first_line(const Ini *ini, const Element *element) {
    return ini_first_comment_above(ini, heading_line(ini, element));
}

char *layout_text_of_element(const Ini *ini, const Element *element, const char *section) {
    GString *text = g_string_new(NULL);
    for (int i = first_line(ini, element), end = end_line(ini, element); i < end; i++) {
        const char *line = ini_line(ini, i)->text;
        if (ini_line(ini, i)->kind == INI_SECTION) {
            g_string_append_printf(text, "[%s", section);
            line = strchr(line, ']');
        }
        g_string_append_printf(text, "%s\n", line);
    }
    return g_string_free(text, FALSE);
}

static void end_paragraph(GString *text) {
    g_string_append(text, g_str_has_suffix(text->str, "\n\n") ? "" : "\n");
}

char *layout_text_splice(const Ini *ini, const Element *removed, const char *lines,
                         const Element *next) {
    const int count = ini_line_count(ini);
    const int place = next != NULL ? first_line(ini, next) : count;
    const int first = removed != NULL ? first_line(ini, removed) : count;
    int end = removed != NULL ? end_line(ini, removed) : count;
    end += end < count && is_blank(ini, end);
    GString *text = g_string_new(NULL);
    for (int i = 0; i <= count; i++) {
        if (i == place && lines != NULL) {
            end_paragraph(text);
            g_string_append_printf(text, "%s\n", lines);
        }
        if (i < count && (i < first || i >= end)) {
            g_string_append_printf(text, "%s\n", ini_line(ini, i)->text);
        }
    }
    g_string_truncate(text, text->len - g_str_has_suffix(text->str, "\n\n"));
    return g_string_free(text, FALSE);
}

static bool names(const char *start, size_t length, const char *heading) {
    g_autofree char *name = g_strdelimit(g_strndup(start, length), "{}", ' ');
    return text_find_key(name, (const char *const[]){heading, NULL}) == 0;
}

static char *renamed_value(const IniLine *line, const char *old, const char *heading) {
    const char *at = line->value;
    if (text_same(line->name, "when") || text_same(line->name, "unless")) {
        const size_t length = strcspn(at, "=");
        return names(at, length, old)
                   ? g_strconcat(heading, at[length] != '\0' ? " " : "", at + length, NULL)
                   : g_strdup(at);
    }
    const bool takes_escapes = text_same(line->name, "text");
    GString *value = g_string_new(NULL);
    while (*at != '\0') {
        const size_t length = *at == '{' ? strcspn(at + 1, "{}") : 0;
        if (length > 0 && at[length + 1] == '}' && names(at + 1, length, old)) {
            g_string_append_printf(value, "{%s}", heading);
            at += length + 2;
        } else {
            const int step = takes_escapes && at[0] == '\\' && at[1] != '\0' ? 2 : 1;
            g_string_append_len(value, at, step);
            at += step;
        }
    }
    return g_string_free(value, FALSE);
}

bool layout_text_rename_heading(Ini *ini, const char *old, const char *heading) {
    bool changed = false;
    for (int i = 0; i < ini_line_count(ini); i++) {
        const IniLine *line = ini_line(ini, i);
        g_autofree char *value = line->kind == INI_ENTRY ? renamed_value(line, old, heading) : NULL;
        if (value != NULL && !g_str_equal(value, line->value)) {
            ini_set_line_value(ini, i, value);
            changed = true;
        }
    }
    return changed;
}

char *layout_text_of_number(double number) {
    return text_from_number(round(number * 1000) / 1000 + 0.0);
}

char *layout_text_of_box(Area box) {
    g_autofree char *x = layout_text_of_number(box.x / POINTS_PER_MM);
    g_autofree char *y = layout_text_of_number(box.y / POINTS_PER_MM);
    g_autofree char *width = layout_text_of_number(box.width / POINTS_PER_MM);
    g_autofree char *height = layout_text_of_number(box.height / POINTS_PER_MM);
    return g_strjoin(", ", x, y, width, height, NULL);
}

char *layout_text_with_breaks(const char *value) {
    GString *shown = g_string_new(NULL);
    for (const char *at = value; *at != '\0'; at++) {
        const bool escapes = at[0] == '\\' && at[1] != '\0';
        if (escapes && at[1] == 'n') {
            g_string_append_c(shown, '\n');
        } else {
            g_string_append_len(shown, at, 1 + escapes);
        }
        at += escapes;
    }
    return g_string_free(shown, FALSE);
}

char *layout_text_without_breaks(const char *shown) {
    GString *value = g_string_new(shown);
    g_string_replace(value, "\n", "\\n", 0);
    return g_string_free(value, FALSE);
}
