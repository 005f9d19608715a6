// An INI file that remembers its lines. GKeyFile gives no line numbers, stops at the first
// mistake and rewrites what it saves, so it cannot serve files that people edit by hand.
#pragma once

#include "base/problems.h"

enum { INI_MAX_BYTES = 1024 * 1024, INI_MAX_LINES = 10000 };

typedef enum { INI_COMMENT, INI_SECTION, INI_ENTRY, INI_MALFORMED } IniLineKind;

typedef struct {
    IniLineKind kind; // empty lines count as comments
    char *text;       // as written
    char *name;       // a section's name or an entry's key, trimmed
    char *value;      // an entry's value, without outer spaces, quotes or comment
    char *comment;    // what follows that value, from its # or ; on; or NULL
} IniLine;

typedef struct Ini Ini;

// Never fails: ini_check reports the lines that make no sense.
Ini *ini_parse(const char *text);
Ini *ini_copy(const Ini *ini);
void ini_free(Ini *ini);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Ini, ini_free)
bool ini_check(const Ini *ini, const char *file, Problems *problems);

int ini_line_count(const Ini *ini);
// `index` is one less than the line's number.
const IniLine *ini_line(const Ini *ini, int index);

// The first of the comments that stand just above the line, or else that line.
int ini_first_comment_above(const Ini *ini, int index);

// Sections and keys match by text_fold_key. NULL if there is no such entry.
const char *ini_get(const Ini *ini, const char *section, const char *key);
// The index of its line, or -1.
int ini_find(const Ini *ini, const char *section, const char *key);
// Changes only the line concerned, adding it and its section if need be. NULL removes the entry.
void ini_set(Ini *ini, const char *section, const char *key, const char *value);
// The entry keeps its key as it is spelt, and its comment.
void ini_set_line_value(Ini *ini, int index, const char *value);
void ini_replace_line(Ini *ini, int index, const char *text);
void ini_remove_section(Ini *ini, const char *section);
void ini_remove_section_if_empty(Ini *ini, const char *section);
char *ini_to_text(const Ini *ini);
