#include "formats/layout/layout_file.h"

#include "base/input.h"
#include "base/text.h"
#include "formats/ini.h"
#include "formats/layout/layout_value.h"

#include <string.h>

typedef struct {
    Layout *layout;
    const Ini *ini;
    const char *file;
    Problems *problems;
    int first, end; // the lines of the section being read, from its heading
    int header_line;
    int follow_lines[LAYOUT_MAX_ELEMENTS];
} Reader;

static Where at_line(const Reader *reader, int index) {
    const IniLine *line = ini_line(reader->ini, index);
    return (Where){reader->file, index + 1, line->kind == INI_ENTRY ? line->name : NULL};
}

// As in a deck's INI file, a likely slip is an error, and anything else is passed over.
static void report_unknown_key(const Reader *reader, int index, const char *const *known) {
    const char *name = ini_line(reader->ini, index)->name;
    if (text_closest(name, known) != NULL) {
        problems_unknown(reader->problems, at_line(reader, index), "key", name, known);
        return;
    }
    g_autofree char *quoted = text_quote(name);
    g_autofree char *way_out = text_suggest(name, known);
    problems_warn(reader->problems, at_line(reader, index), "unknown key %s is ignored; %s", quoted,
                  way_out);
}

// The indexes of the section's entries, but for those that a later one overrides.
static GArray *list_entries(const Reader *reader) {
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = reader->end - 1; i > reader->first; i--) {
        const IniLine *line = ini_line(reader->ini, i);
        if (line->kind != INI_ENTRY) {
            continue;
        }
        char *key = text_fold_key(text_same(line->name, "color") ? "colour" : line->name);
        const int later = GPOINTER_TO_INT(g_hash_table_lookup(seen, key));
        g_hash_table_insert(seen, key, GINT_TO_POINTER(i));
        if (later > 0) {
            problems_warn(reader->problems, at_line(reader, later),
                          "this overrides line %d; remove one of them", i + 1);
        } else {
            g_array_prepend_val(entries, i);
        }
    }
    return entries;
}

// Up to a comment, which needs no space after its mark here.
static char *plain_value(const IniLine *line) {
    return g_strchomp(g_strndup(line->value, strcspn(line->value, "#;")));
}

static void read_version(const Reader *reader, int index) {
    g_autofree char *text = plain_value(ini_line(reader->ini, index));
    g_autofree char *quoted = text_quote(text);
    int version = 0;
    if (!text_parse_int(text, 1, G_MAXINT, &version)) {
        problems_error(reader->problems, at_line(reader, index), "%s is not a version; write %d",
                       quoted, LAYOUT_VERSION);
    } else if (version > LAYOUT_VERSION) {
        problems_error(reader->problems, at_line(reader, index),
                       "this layout is of version %d, from a newer Symbiloc; update the program",
                       version);
    }
}

static void read_shape(const Reader *reader, int index) {
    g_autofree char *text = plain_value(ini_line(reader->ini, index));
    if (!shape_parse(text, &reader->layout->shape)) {
        g_autofree char *quoted = text_quote(text);
        problems_error(reader->problems, at_line(reader, index),
                       "%s is not a card size; use poker, bridge, tarot, mini, or a size such as "
                       "63x88mm or 2.5x3.5in, with sides of %d to %d mm",
                       quoted, SHAPE_MIN_MM, SHAPE_MAX_MM);
    }
}

static void read_header(Reader *reader) {
    enum { VERSION, CARD, TITLE, BACKGROUND };
    static const char *const keys[] = {"version", "card", "title", "background", NULL};
    Layout *layout = reader->layout;
    if (reader->header_line > 0) {
        problems_error(reader->problems, at_line(reader, reader->first),
                       "[layout] is also on line %d; join the two", reader->header_line);
        return;
    }
    reader->header_line = layout->background.line = reader->first + 1;
    g_autoptr(GArray) entries = list_entries(reader);
    for (guint i = 0; i < entries->len; i++) {
        const int index = g_array_index(entries, int, i);
        const IniLine *line = ini_line(reader->ini, index);
        const int key = text_find_key(line->name, keys);
        if (key == VERSION) {
            read_version(reader, index);
        } else if (key == CARD) {
            read_shape(reader, index);
        } else if (key == TITLE) {
            layout->title = g_string_chunk_insert(layout->strings, line->value);
        } else if (key == BACKGROUND) {
            layout_read_value(layout, &layout->background, layout_key_find(ELEMENT_SHAPE, "fill"),
                              line->value, at_line(reader, index), reader->problems);
        } else {
            report_unknown_key(reader, index, keys);
        }
    }
}

// -1 after an error.
static int read_type(const Reader *reader, const GArray *entries) {
    for (guint i = 0; i < entries->len; i++) {
        const int index = g_array_index(entries, int, i);
        if (text_same(ini_line(reader->ini, index)->name, "type")) {
            g_autofree char *word = plain_value(ini_line(reader->ini, index));
            const int type = text_find_key(word, ELEMENT_TYPE_KEYS);
            if (type < 0) {
                problems_unknown(reader->problems, at_line(reader, index), "type", word,
                                 ELEMENT_TYPE_KEYS);
            }
            return type;
        }
    }
    problems_error(reader->problems, at_line(reader, reader->first),
                   "this element has no type; add a line such as type = text");
    return -1;
}

static void report_other_key(const Reader *reader, ElementType type, int index) {
    const char *name = ini_line(reader->ini, index)->name;
    for (ElementType other = 0; other < ELEMENT_TYPE_COUNT; other++) {
        if (layout_key_find(other, name) != NULL) {
            problems_warn(reader->problems, at_line(reader, index),
                          "an element of type %s does not use this key; remove the line",
                          ELEMENT_TYPE_KEYS[type]);
            return;
        }
    }
    g_autoptr(GPtrArray) known = g_ptr_array_new();
    for (int i = 0; i < LAYOUT_KEY_COUNT; i++) {
        if (layout_key_applies(&LAYOUT_KEYS[i], type)) {
            g_ptr_array_add(known, (char *)LAYOUT_KEYS[i].name);
        }
    }
    g_ptr_array_add(known, NULL);
    report_unknown_key(reader, index, (const char *const *)known->pdata);
}

static void read_keys(Reader *reader, Element *element, const GArray *entries) {
    for (guint i = 0; i < entries->len; i++) {
        const int index = g_array_index(entries, int, i);
        const IniLine *line = ini_line(reader->ini, index);
        const LayoutKey *key = layout_key_find(element->type, line->name);
        if (key != NULL && key->kind == VALUE_NAME && strchr(line->value, '{') != NULL) {
            problems_error(reader->problems, at_line(reader, index),
                           "this is the same on every card; write a name with no braces");
        } else if (key != NULL) {
            layout_read_value(reader->layout, element, key, line->value, at_line(reader, index),
                              reader->problems);
        } else if (!text_same(line->name, "type")) {
            report_other_key(reader, element->type, index);
        }
        if (key != NULL && key->offset == offsetof(ElementStyle, follow)) {
            reader->follow_lines[element - reader->layout->elements] = index;
        }
    }
}

// -1 after an error.
static int read_side(const Reader *reader, const char *section) {
    static const char *const sides[] = {"front", "back", NULL};
    const char *dot = strchr(section, '.');
    g_autofree char *word = dot != NULL ? g_strndup(section, dot - section) : g_strdup("");
    const int side = text_find_key(word, sides);
    if (side < 0 || text_is_blank(dot + 1)) {
        g_autofree char *quoted = text_quote(section);
        problems_error(reader->problems, at_line(reader, reader->first),
                       "%s cannot name an element; write [front.NAME] or [back.NAME]", quoted);
        return -1;
    }
    return side;
}

static void read_element(Reader *reader) {
    Layout *layout = reader->layout;
    const char *section = ini_line(reader->ini, reader->first)->name;
    const int side = read_side(reader, section);
    if (side < 0) {
        return;
    }
    g_autofree char *name = text_trim(strchr(section, '.') + 1);
    g_autofree char *key = text_fold_key(name);
    const int twin = layout_find(layout, side, name);
    if (twin >= 0) {
        g_autofree char *quoted = text_quote(section);
        problems_error(reader->problems, at_line(reader, reader->first),
                       "%s is also on line %d; rename one", quoted, layout->elements[twin].line);
    }
    g_autoptr(GArray) entries = list_entries(reader);
    const int type = read_type(reader, entries);
    Element *element = &layout->elements[layout->element_count++];
    *element = element_new(MAX(type, 0));
    element->section = g_string_chunk_insert(layout->strings, section);
    element->name = g_string_chunk_insert(layout->strings, name);
    element->key = g_string_chunk_insert(layout->strings, key);
    element->side = side;
    element->line = reader->first + 1;
    if (type >= 0) {
        read_keys(reader, element, entries);
    }
}

static void link_column(Layout *layout, int index) {
    Element *element = &layout->elements[index];
    for (int i = 0; i <= index && element->column < 0 && *element->style.in_column != '\0'; i++) {
        const Element *other = &layout->elements[i];
        if (other->side == element->side &&
            text_same(other->style.in_column, element->style.in_column)) {
            element->column = i;
        }
    }
}

static void link_leader(const Reader *reader, int index) {
    const Layout *layout = reader->layout;
    Element *element = &layout->elements[index];
    const Where where = at_line(reader, reader->follow_lines[index]);
    element->leader = layout_find(layout, element->side, element->style.follow);
    if (element->leader < 0) {
        const char *names[LAYOUT_MAX_ELEMENTS + 1] = {NULL};
        for (int i = 0, count = 0; i < layout->element_count; i++) {
            if (i != index && layout->elements[i].side == element->side) {
                names[count++] = layout->elements[i].name;
            }
        }
        problems_unknown(reader->problems, where, "element", element->style.follow, names);
    } else if (*layout->elements[element->leader].style.follow != '\0') {
        problems_error(reader->problems, where,
                       "that element is a follower itself; name one that follows nothing");
    } else if (element->column >= 0) {
        problems_error(reader->problems, where,
                       "an element in a column cannot follow another; remove this or in_column");
    }
}

static bool is_header(const IniLine *line) {
    return text_same(line->name, "layout");
}

// False if there are too many to read.
static bool make_room_for_elements(const Reader *reader) {
    int count = 0;
    for (int i = 0; i < ini_line_count(reader->ini); i++) {
        const IniLine *line = ini_line(reader->ini, i);
        if (line->kind == INI_SECTION && !is_header(line) && ++count > LAYOUT_MAX_ELEMENTS) {
            return problems_error(reader->problems, at_line(reader, i),
                                  "too many elements; the limit is %d, so join some in a picture",
                                  LAYOUT_MAX_ELEMENTS);
        }
    }
    reader->layout->elements = g_new0(Element, count);
    return true;
}

static void read_sections(Reader *reader) {
    const int count = ini_line_count(reader->ini);
    for (reader->first = 0; reader->first < count; reader->first = reader->end) {
        const IniLine *line = ini_line(reader->ini, reader->first);
        reader->end = reader->first + 1;
        while (line->kind == INI_SECTION && reader->end < count &&
               ini_line(reader->ini, reader->end)->kind != INI_SECTION) {
            reader->end++;
        }
        if (line->kind == INI_ENTRY) {
            problems_error(reader->problems, at_line(reader, reader->first),
                           "this key is in no section; put [layout] above it");
        } else if (line->kind == INI_SECTION && is_header(line)) {
            read_header(reader);
        } else if (line->kind == INI_SECTION) {
            read_element(reader);
        }
    }
    if (reader->header_line == 0) {
        problems_error(reader->problems, (Where){.file = reader->file, .line = 1},
                       "this is not a layout; start it with [layout] and version = %d",
                       LAYOUT_VERSION);
    }
    for (int i = 0; i < reader->layout->element_count; i++) {
        link_column(reader->layout, i);
        if (!text_is_blank(reader->layout->elements[i].style.follow)) {
            link_leader(reader, i);
        }
    }
}

const Layout *layout_from_text(const char *text, const char *file, Problems *problems) {
    if (strlen(text) > INI_MAX_BYTES) {
        problems_error(problems, IN_FILE(file), "the layout is too large; the limit is 1 MiB");
        return NULL;
    }
    g_autoptr(Ini) ini = ini_parse(text);
    g_autoptr(Problems) found = problems_new();
    Reader reader = {.layout = layout_new(), .ini = ini, .file = file, .problems = found};
    g_autoptr(LayoutRef) layout = reader.layout;
    g_free(reader.layout->text);
    reader.layout->text = g_strdup(text);
    reader.layout->file = g_strdup(file);
    ini_check(ini, file, found);
    if (ini_line_count(ini) <= INI_MAX_LINES && make_room_for_elements(&reader)) {
        read_sections(&reader);
    }
    problems_sort(found);
    problems_append(problems, found);
    return problems_error_count(found) == 0 ? g_steal_pointer(&layout) : NULL;
}

const Layout *layout_load(const char *path, Problems *problems) {
    g_autofree char *text = input_read_text(path, INI_MAX_BYTES, problems);
    return text != NULL ? layout_from_text(text, path, problems) : NULL;
}
