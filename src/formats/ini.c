#include "formats/ini.h"

#include "base/text.h"

#include <string.h>

struct Ini {
    GPtrArray *lines; // of IniLine *
};

static void line_free(gpointer data) {
    IniLine *line = data;
    g_free(line->text);
    g_free(line->name);
    g_free(line->value);
    g_free(line->comment);
    g_free(line);
}

static char *trim_part(const char *start, const char *end) {
    g_autofree char *part = g_strndup(start, end - start);
    return text_trim(part);
}

static bool is_quoted(const char *value) {
    return value[0] == '"' && value[1] != '\0' && g_str_has_suffix(value, "\"");
}

// Only a mark with a space on each side starts a comment, so "Deck #2" and "#c8402f" are values.
static const char *find_comment(const char *value) {
    const char *at = value;
    while (*at != '\0' &&
           !(g_ascii_isspace(at[0]) && (at[1] == '#' || at[1] == ';') && g_ascii_isspace(at[2]))) {
        at++;
    }
    return at;
}

static void read_value(IniLine *line, const char *text) {
    g_autofree char *whole = text_trim(text);
    const char *end = is_quoted(whole) ? strchr(whole, '\0') : find_comment(whole);
    g_autofree char *value = trim_part(whole, end);
    line->comment = *end != '\0' ? text_trim(end) : NULL;
    line->value = is_quoted(value) ? g_strndup(value + 1, strlen(value) - 2) : g_strdup(value);
}

static IniLine *line_new(const char *text) {
    IniLine *line = g_new0(IniLine, 1);
    line->text = g_strdup(text);
    g_autofree char *content = text_trim(text);
    const char *close = strchr(content, ']');
    const char *equals = strpbrk(content, "=:");
    if (strchr("#;", content[0]) != NULL) {
        line->kind = INI_COMMENT;
    } else if (content[0] == '[' && close != NULL) {
        line->kind = INI_SECTION;
        line->name = trim_part(content + 1, close);
    } else if (content[0] != '[' && equals != NULL && equals > content) {
        line->kind = INI_ENTRY;
        line->name = trim_part(content, equals);
        read_value(line, equals + 1);
    } else {
        line->kind = INI_MALFORMED;
    }
    return line;
}

Ini *ini_parse(const char *text) {
    Ini *ini = g_new0(Ini, 1);
    ini->lines = g_ptr_array_new_with_free_func(line_free);
    // One line past the limit is kept, for ini_check to find.
    while (*text != '\0' && ini->lines->len <= INI_MAX_LINES) {
        const size_t length = strcspn(text, "\n");
        g_autofree char *line = g_strndup(text, length);
        g_ptr_array_add(ini->lines, line_new(line));
        text += length + (text[length] == '\n');
    }
    return ini;
}

Ini *ini_copy(const Ini *ini) {
    g_autofree char *text = ini_to_text(ini);
    return ini_parse(text);
}

void ini_free(Ini *ini) {
    if (ini != NULL) {
        g_ptr_array_unref(ini->lines);
        g_free(ini);
    }
}

int ini_line_count(const Ini *ini) {
    return (int)ini->lines->len;
}

const IniLine *ini_line(const Ini *ini, int index) {
    return ini->lines->pdata[index];
}

bool ini_check(const Ini *ini, const char *file, Problems *problems) {
    if (ini_line_count(ini) > INI_MAX_LINES) {
        return problems_error(problems, IN_FILE(file), "too long; the limit is %d lines",
                              INI_MAX_LINES);
    }
    bool good = true;
    for (int i = 0; i < ini_line_count(ini); i++) {
        if (ini_line(ini, i)->kind == INI_MALFORMED) {
            g_autofree char *quoted = text_quote(ini_line(ini, i)->text);
            good =
                problems_error(problems, (Where){.file = file, .line = i + 1},
                               "cannot read %s; write [section], key = value or # comment", quoted);
        }
    }
    return good;
}

static bool is_named(const IniLine *line, IniLineKind kind, const char *name) {
    return line->kind == kind && text_find_key(line->name, (const char *const[]){name, NULL}) == 0;
}

// The section's last entry with that key; for a NULL key, its last entry or else its heading.
static int find_last(const Ini *ini, const char *section, const char *key) {
    int found = -1;
    bool inside = false;
    for (int i = 0; i < ini_line_count(ini); i++) {
        const IniLine *line = ini_line(ini, i);
        if (line->kind == INI_SECTION) {
            inside = is_named(line, INI_SECTION, section);
        }
        if (inside && (key != NULL ? is_named(line, INI_ENTRY, key) : line->name != NULL)) {
            found = i;
        }
    }
    return found;
}

int ini_find(const Ini *ini, const char *section, const char *key) {
    return find_last(ini, section, key);
}

const char *ini_get(const Ini *ini, const char *section, const char *key) {
    const int index = find_last(ini, section, key);
    return index >= 0 ? ini_line(ini, index)->value : NULL;
}

static int add_section(Ini *ini, const char *section) {
    const int count = ini_line_count(ini);
    if (count > 0 && !text_is_blank(ini_line(ini, count - 1)->text)) {
        g_ptr_array_add(ini->lines, line_new(""));
    }
    g_autofree char *heading = g_strdup_printf("[%s]", section);
    g_ptr_array_add(ini->lines, line_new(heading));
    return ini_line_count(ini) - 1;
}

// Just past the key and its mark.
static const char *value_start(const IniLine *line) {
    return strpbrk(line->text, "=:") + 1;
}

// With the spaces before it; "" if there is none.
static const char *comment_of(const IniLine *line) {
    const char *start = value_start(line);
    g_autofree char *whole = text_trim(start);
    const char *comment = is_quoted(whole) ? "" : find_comment(start);
    while (*comment != '\0' && comment > start && g_ascii_isspace(comment[-1])) {
        comment--;
    }
    return comment;
}

void ini_set_line_value(Ini *ini, int index, const char *value) {
    const IniLine *line = ini_line(ini, index);
    g_autofree char *flat = text_one_line(value);
    g_autofree char *trimmed = text_trim(flat);
    g_autofree char *comment = g_strdup(comment_of(line));
    g_autofree char *spaced = g_strconcat(trimmed, *comment != '\0' ? " " : "", NULL);
    const bool quotes = is_quoted(trimmed) || *find_comment(spaced) != '\0';
    const char *quote = quotes ? "\"" : "";
    // A comment cannot follow quotes that hide a mark, nor an empty value.
    const bool stays = !quotes && *trimmed != '\0';
    const char *start = value_start(line);
    const char *space = *start == '\0' || g_ascii_isspace(*start) ? " " : "";
    g_autofree char *text = g_strdup_printf("%.*s%s%s%s%s%s", (int)(start - line->text), line->text,
                                            space, quote, trimmed, quote, stays ? comment : "");
    ini_replace_line(ini, index, text);
    if (!stays && *comment != '\0') {
        g_ptr_array_insert(ini->lines, index, line_new(g_strchug(comment)));
    }
}

// Its comment stays, on a line of its own.
static void remove_entry(Ini *ini, int index) {
    g_autofree char *comment = g_strdup(comment_of(ini_line(ini, index)));
    g_ptr_array_remove_index(ini->lines, index);
    if (*comment != '\0') {
        g_ptr_array_insert(ini->lines, index, line_new(g_strchug(comment)));
    }
}

void ini_set(Ini *ini, const char *section, const char *key, const char *value) {
    // Of several entries, the first is the one to keep.
    int place = find_last(ini, section, key);
    while (place >= 0) {
        IniLine *line = g_ptr_array_steal_index(ini->lines, place);
        const int earlier = find_last(ini, section, key);
        g_ptr_array_insert(ini->lines, place, line);
        if (earlier < 0 && value != NULL) {
            break;
        }
        remove_entry(ini, place);
        place = earlier;
    }
    if (value == NULL) {
        return;
    }
    if (place < 0) {
        const int last = find_last(ini, section, NULL);
        g_autofree char *text = g_strconcat(key, " =", NULL);
        place = (last >= 0 ? last : add_section(ini, section)) + 1;
        g_ptr_array_insert(ini->lines, place, line_new(text));
    }
    ini_set_line_value(ini, place, value);
}

int ini_first_comment_above(const Ini *ini, int index) {
    while (index > 0 && ini_line(ini, index - 1)->kind == INI_COMMENT &&
           !text_is_blank(ini_line(ini, index - 1)->text)) {
        index--;
    }
    return index;
}

void ini_replace_line(Ini *ini, int index, const char *text) {
    g_autofree char *flat = text_one_line(text);
    g_ptr_array_remove_index(ini->lines, index);
    g_ptr_array_insert(ini->lines, index, line_new(flat));
}

void ini_remove_section(Ini *ini, const char *section) {
    for (int last = 0; (last = find_last(ini, section, NULL)) >= 0;) {
        g_ptr_array_remove_index(ini->lines, last);
    }
}

void ini_remove_section_if_empty(Ini *ini, const char *section) {
    const int last = find_last(ini, section, NULL);
    if (last >= 0 && ini_line(ini, last)->kind == INI_SECTION) {
        g_ptr_array_remove_index(ini->lines, last);
    }
}

char *ini_to_text(const Ini *ini) {
    GString *text = g_string_new(NULL);
    for (int i = 0; i < ini_line_count(ini); i++) {
        g_string_append_printf(text, "%s\n", ini_line(ini, i)->text);
    }
    return g_string_free(text, FALSE);
}
