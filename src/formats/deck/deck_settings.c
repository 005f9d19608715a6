// Reads a deck's INI file: its style, its symbols and its dice.
#include "base/input.h"
#include "base/text.h"
#include "formats/deck/deck_compile.h"
#include "formats/deck/deck_terms.h"
#include "formats/layout/layout_file.h"

#include <string.h>

typedef enum {
    SECTION_DECK,
    SECTION_DIE,
    SECTION_SYMBOL,
    SECTION_COLUMNS,
    SECTION_DEFAULTS,
    SECTION_NONE,
    SECTION_BAD
} SectionKind;

typedef struct {
    SectionKind kind;
    int index; // a Die or a Symbol
} Section;

typedef struct {
    DeckBuilder *builder;
    Problems *problems;
    Where where; // the line being read
    // Faces wait until every symbol is known.
    int face_lines[DIE_COUNT][FACE_COUNT];
    bool has_colour[SYMBOL_MAX];
} Reader;

// A value that is not free text may have a comment with no space after its mark.
static char *without_comment(const char *value) {
    char *text = g_strdup(value);
    for (char *at = text; *at != '\0'; at++) {
        if (at > text && (*at == '#' || *at == ';') && g_ascii_isspace(at[-1])) {
            *at = '\0';
            break;
        }
    }
    return g_strchomp(text);
}

static int read_choice(const Reader *reader, const char *kind, const char *value,
                       const char *const *choices) {
    g_autofree char *word = without_comment(value);
    const int index = text_find_key(word, choices);
    if (index < 0) {
        problems_unknown(reader->problems, reader->where, kind, word, choices);
    }
    return index;
}

// A likely slip is an error. Anything else may belong to a later version, and is passed over.
static int read_name(const Reader *reader, const char *kind, const char *name,
                     const char *const *known) {
    const int index = text_find_key(text_same(name, "color") ? "colour" : name, known);
    // A file that was written before these names had a meaning must still open.
    static const char *const later[] = {"columns",  "defaults", "sheet", "identical_rows",
                                        "encoding", "layout",   NULL};
    const char *meant = index < 0 ? text_closest(name, known) : NULL;
    if (index < 0 &&
        ((meant != NULL && !g_strv_contains(later, meant)) || g_ascii_isdigit(name[0]))) {
        problems_unknown(reader->problems, reader->where, kind, name, known);
    } else if (index < 0) {
        g_autofree char *quoted = text_quote(name);
        g_autofree char *way_out = text_suggest(name, known);
        problems_warn(reader->problems, reader->where, "unknown %s %s is ignored; %s", kind, quoted,
                      way_out);
    }
    return index;
}

static void read_text(const Reader *reader, const char *value, char **text) {
    g_autofree char *line = text_one_line(value);
    if (g_utf8_strlen(line, -1) > DECK_MAX_NAME) {
        problems_error(reader->problems, reader->where, "too long; the limit is %d characters",
                       DECK_MAX_NAME);
    } else if (!text_is_blank(line)) {
        g_free(*text);
        *text = text_trim(line);
    }
}

static bool read_colour(const Reader *reader, const char *value, Rgb *colour) {
    g_autofree char *text = without_comment(value);
    g_autofree char *quoted = text_quote(text);
    return rgb_parse(text, colour) ||
           problems_error(reader->problems, reader->where,
                          "%s is not a colour; write it as #rrggbb, such as #c8402f", quoted);
}

static void read_yes_no(const Reader *reader, const char *value, bool *yes) {
    g_autofree char *text = without_comment(value);
    if (!text_parse_yes_no(text, yes)) {
        g_autofree char *quoted = text_quote(text);
        problems_error(reader->problems, reader->where, "cannot read %s; write yes or no", quoted);
    }
}

static void read_stack_limit(const Reader *reader, const char *value) {
    g_autofree char *text = without_comment(value);
    if (!text_parse_int(text, 1, STACK_MAX, &reader->builder->deck.stack_limit)) {
        g_autofree char *quoted = text_quote(text);
        problems_error(reader->problems, reader->where,
                       "%s is not a stack limit; use a whole number from 1 to %d", quoted,
                       STACK_MAX);
    }
}

// It has been used by now, if the deck's files had need of it.
static void check_encoding(const Reader *reader, const char *value) {
    g_autofree char *name = without_comment(value);
    if (*name != '\0' && !input_knows_encoding(name)) {
        g_autofree char *quoted = text_quote(name);
        problems_warn(reader->problems, reader->where,
                      "unknown encoding %s; use a name such as windows-1251", quoted);
    }
}

static void read_frame(const Reader *reader, const char *value) {
    const char *const *frames = layout_shipped_names();
    // With the program's data missing there are none, and a deck can still be played.
    const int frame = frames[0] != NULL ? read_choice(reader, "frame", value, frames) : -1;
    if (frame >= 0) {
        reader->builder->deck.style.frame = frames[frame];
    }
}

static bool is_read_by_layout(const Reader *reader, const char *name) {
    g_autofree char *folded = text_fold_key(name);
    g_autofree char *key = g_strconcat("deck.", folded, NULL);
    return g_hash_table_contains(reader->builder->own_settings, key);
}

static void read_deck_entry(const Reader *reader, const IniLine *line) {
    enum {
        TITLE,
        TITLE_FONT,
        LABEL_FONT,
        TEXT_FONT,
        PAPER,
        INK,
        BORDER,
        BACK,
        STACK,
        FRAME,
        ENCODING,
        SHEET,
        IDENTICAL_ROWS,
        LAYOUT
    };
    static const char *const keys[] = {"title",          "title_font", "label_font", "text_font",
                                       "paper",          "ink",        "border",     "back",
                                       "stack",          "frame",      "encoding",   "sheet",
                                       "identical_rows", "layout",     NULL};
    DeckStyle *style = &reader->builder->deck.style;
    char **texts[] = {&reader->builder->deck.title, &style->title_font, &style->label_font,
                      &style->text_font};
    Rgb *colours[] = {&style->paper, &style->ink, &style->border, &style->back};
    const int key = is_read_by_layout(reader, line->name)
                        ? text_find_key(line->name, keys)
                        : read_name(reader, "setting", line->name, keys);
    if (key >= TITLE && key <= TEXT_FONT) {
        read_text(reader, line->value, texts[key - TITLE]);
    } else if (key >= PAPER && key <= BACK) {
        read_colour(reader, line->value, colours[key - PAPER]);
    } else if (key == STACK) {
        read_stack_limit(reader, line->value);
    } else if (key == FRAME) {
        read_frame(reader, line->value);
    } else if (key == ENCODING) {
        check_encoding(reader, line->value);
    } else if (key == IDENTICAL_ROWS) {
        read_choice(reader, "choice", line->value, (const char *const[]){"copies", "error", NULL});
    }
}

static void read_symbol_die(const Reader *reader, Symbol symbol, const char *value) {
    Dice *dice = &reader->builder->deck.rules.dice;
    if (symbol < SYMBOL_STANDARD_COUNT) {
        problems_error(reader->problems, reader->where,
                       "only a new symbol can choose its die; remove this line");
        return;
    }
    const int die =
        read_choice(reader, "die", value, (const char *const[]){"red", "blue", "none", NULL});
    const SymbolSet bit = SYMBOL_BIT(symbol);
    dice->red = die == 0 ? dice->red | bit : dice->red & ~bit;
    dice->blue = die == 1 ? dice->blue | bit : dice->blue & ~bit;
}

static void read_emblem_entry(Reader *reader, Section section, const IniLine *line) {
    enum { LABEL, ICON, COLOUR, KEEP_COLOURS, OWN_KEYS };
    static const char *const die_keys[] = {
        "label", "icon", "colour", "keep_colours", "1", "2", "3", "4", "5", "6", NULL};
    static const char *const symbol_keys[] = {"label",        "icon", "colour",
                                              "keep_colours", "die",  NULL};
    Deck *deck = &reader->builder->deck;
    const bool is_die = section.kind == SECTION_DIE;
    Emblem *emblem = is_die ? &deck->dice[section.index] : &deck->symbols[section.index];
    const int key = read_name(reader, "setting", line->name, is_die ? die_keys : symbol_keys);
    if (key == LABEL) {
        read_text(reader, line->value, &emblem->label);
    } else if (key == ICON && !text_is_blank(line->value)) {
        g_free(emblem->icon_path);
        emblem->icon_line = reader->where.line;
        emblem->icon_path = deck_resolve_path(&reader->builder->deck, line->value);
    } else if (key == COLOUR) {
        if (read_colour(reader, line->value, &emblem->colour) && !is_die) {
            reader->has_colour[section.index] = true;
        }
    } else if (key == KEEP_COLOURS) {
        read_yes_no(reader, line->value, &emblem->keeps_colours);
    } else if (key >= OWN_KEYS && is_die) {
        reader->face_lines[section.index][key - OWN_KEYS] = reader->where.line;
    } else if (key >= OWN_KEYS) {
        read_symbol_die(reader, section.index, line->value);
    }
}

static Symbol find_or_add_symbol(const Reader *reader, const char *name) {
    Deck *deck = &reader->builder->deck;
    const Symbol known = deck_find_symbol(deck, name);
    if (known != SYMBOL_NONE) {
        return known;
    }
    if (!deck_check_symbol_name(deck, name, reader->where, reader->problems)) {
        return SYMBOL_NONE;
    }
    Emblem *emblem = &deck->symbols[deck->symbol_count];
    g_autofree char *first = g_utf8_substring(name, 0, 1);
    g_autofree char *capital = g_utf8_strup(first, -1);
    emblem->key = text_fold(name);
    emblem->label = g_strconcat(capital, g_utf8_next_char(name), NULL);
    emblem->colour = PLAIN_SYMBOL_COLOUR;
    return vocabulary_add(reader->builder->symbol_words, emblem->key, deck->symbol_count++);
}

static Section read_section(const Reader *reader, const char *heading) {
    static const char *const kinds[] = {"deck", "die", "symbol", "columns", "defaults", NULL};
    const size_t length = strcspn(heading, " \t:._-");
    g_autofree char *word = g_strndup(heading, length);
    g_autofree char *name = text_trim(heading + length + (heading[length] != '\0'));
    Section section = {read_name(reader, "section", word, kinds), 0};
    if (section.kind == SECTION_DIE) {
        const char *dice[DIE_COUNT + 1] = {NULL};
        for (Die die = 0; die < DIE_COUNT; die++) {
            dice[die] = die_key(die);
        }
        section.index = read_choice(reader, "die", name, dice);
    } else if (section.kind == SECTION_SYMBOL) {
        section.index = find_or_add_symbol(reader, name);
    }
    return (int)section.kind < 0 || section.index < 0 ? (Section){SECTION_BAD, 0} : section;
}

static void warn_if_repeated(const Reader *reader, GHashTable *seen, Section section,
                             const char *key) {
    g_autofree char *folded = text_fold_key(key);
    char *name = g_strdup_printf("%d %d %s", section.kind, section.index, folded);
    const int earlier = GPOINTER_TO_INT(g_hash_table_lookup(seen, name));
    g_hash_table_insert(seen, name, GINT_TO_POINTER(reader->where.line));
    if (earlier > 0 && section.kind < SECTION_NONE) {
        problems_warn(reader->problems, reader->where, "this overrides line %d; remove one of them",
                      earlier);
    }
}

static void check_column_key(const Reader *reader, const char *key) {
    if (text_find_key(key, deck_column_keys) < 0) {
        g_autofree char *quoted = text_quote(key);
        g_autofree char *way_out = text_suggest(key, deck_column_keys);
        problems_warn(reader->problems, reader->where,
                      "unknown column %s is ignored; the game's name goes left of the equals sign, "
                      "and the sheet's heading right of it; %s",
                      quoted, way_out);
    }
}

static void read_lines(Reader *reader, const Ini *ini) {
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Section section = {SECTION_NONE, 0};
    for (int i = 0; i < ini_line_count(ini); i++) {
        const IniLine *line = ini_line(ini, i);
        reader->where.line = i + 1;
        reader->where.field = line->kind == INI_ENTRY ? line->name : NULL;
        if (line->kind == INI_SECTION) {
            section = read_section(reader, line->name);
        }
        if (line->kind != INI_ENTRY) {
            continue;
        }
        warn_if_repeated(reader, seen, section, line->name);
        if (section.kind == SECTION_NONE) {
            problems_error(reader->problems, reader->where,
                           "this setting is in no section; put [deck] above it");
        } else if (section.kind == SECTION_DECK) {
            read_deck_entry(reader, line);
        } else if (section.kind == SECTION_COLUMNS) {
            check_column_key(reader, line->name);
        } else if (section.kind <= SECTION_SYMBOL) {
            read_emblem_entry(reader, section, line);
        }
    }
}

// A symbol takes this die's colour unless it has its own.
static Die die_aided_by(const Dice *dice, Symbol symbol) {
    if (symbols_have(dice->red | dice->blue, symbol)) {
        return symbols_have(dice->red, symbol) ? DIE_RED : DIE_BLUE;
    }
    for (Die mode = 0; mode < (Die)MODE_COUNT; mode++) {
        for (int face = 0; face < FACE_COUNT; face++) {
            if (symbols_have(dice_standard()->faces[mode][face].with, symbol)) {
                return mode;
            }
        }
    }
    return DIE_NONE;
}

// Labels come after all the keys, so that a key always means its own symbol.
static void finish_emblems(const Reader *reader) {
    Deck *deck = &reader->builder->deck;
    const Dice *dice = &deck->rules.dice;
    for (Symbol symbol = 0; symbol < deck->symbol_count; symbol++) {
        Emblem *emblem = &deck->symbols[symbol];
        vocabulary_add(reader->builder->symbol_words, emblem->label, symbol);
        const Die die = die_aided_by(dice, symbol);
        if (!reader->has_colour[symbol] && die != DIE_NONE) {
            emblem->colour = deck->dice[die].colour;
        }
    }
    for (Die mode = 0; mode < (Die)MODE_COUNT; mode++) {
        vocabulary_add(reader->builder->die_words, deck->dice[mode].label, mode);
    }
}

static void read_face(const Reader *reader, Die die, int face, const char *value) {
    Deck *deck = &reader->builder->deck;
    Face *faces = deck->rules.dice.faces[die];
    g_autofree char *text = without_comment(value);
    g_autofree char *key = text_fold_key(text);
    int model = 0;
    if (!g_str_has_prefix(key, "sameas")) {
        deck_parse_face(deck, die, text, &faces[face], reader->where, reader->problems);
    } else if (text_parse_int(key + strlen("sameas"), 1, FACE_COUNT, &model) && model <= face) {
        faces[face] = faces[model - 1];
    } else {
        problems_error(reader->problems, reader->where,
                       "\"same as\" takes the number of an earlier face; or write the face out");
    }
}

void deck_read_settings(DeckBuilder *builder, const Ini *ini, const char *file,
                        Problems *problems) {
    Reader reader = {.builder = builder, .problems = problems, .where = IN_FILE(file)};
    ini_check(ini, file, problems);
    read_lines(&reader, ini);
    finish_emblems(&reader);
    for (Die die = 0; die < DIE_COUNT; die++) {
        for (int face = 0; face < FACE_COUNT; face++) {
            const int number = reader.face_lines[die][face];
            if (number > 0) {
                const IniLine *line = ini_line(ini, number - 1);
                reader.where = (Where){file, number, line->name};
                read_face(&reader, die, face, line->value);
            }
        }
    }
}
