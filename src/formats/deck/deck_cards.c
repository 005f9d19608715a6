// Reads the rows of a deck's sheet into cards.
#include "base/text.h"
#include "formats/deck/deck_compile.h"
#include "formats/sheet_repeats.h"

#include <string.h>

enum {
    MAX_LIST_BYTES = 8192,
    // Each suggestion of a card compares every name, so a ruined file gets only so many.
    MAX_NAME_COMPARISONS = 50000,
};

typedef struct {
    DeckBuilder *builder;
    const DeckBuilder *earlier; // in the same folder, or NULL
    const Sheet *sheet;
    const char *file;
    Problems *problems;
    const DeckHeadings *headings;
    const char *fields[COLUMN_COUNT];
    CardId id; // the row being read
    int name_comparisons;
} Reader;

static const char *cell(const Reader *reader, DeckColumn column) {
    return deck_headings_cell(reader->headings, sheet_row(reader->sheet, reader->id), column);
}

static Where here(const Reader *reader, DeckColumn column) {
    return (Where){reader->file, sheet_row(reader->sheet, reader->id)->line,
                   reader->fields[column]};
}

static char *read_text(const Reader *reader, DeckColumn column, int max_length) {
    char *text = text_trim(cell(reader, column));
    if (strlen(text) > (size_t)max_length && g_utf8_strlen(text, -1) > max_length) {
        problems_error(reader->problems, here(reader, column),
                       "too long; the limit is %d characters", max_length);
        *g_utf8_offset_to_pointer(text, max_length) = '\0';
    }
    return text;
}

// A card with no name, or another's, gets one of its own so that the deck can still be shown.
static char *read_name(const Reader *reader) {
    const Deck *deck = &reader->builder->deck;
    g_autofree char *written = read_text(reader, COLUMN_NAME, DECK_MAX_NAME);
    g_autofree char *line = text_one_line(written);
    g_autofree char *name = text_trim(line);
    const Where where = here(reader, COLUMN_NAME);
    const CardId twin = deck_find_card(deck, name);
    if (text_is_blank(name)) {
        problems_error(reader->headings->at[COLUMN_NAME] >= 0 ? reader->problems : NULL, where,
                       "the card has no name; give it one");
    } else if (twin != CARD_NONE) {
        g_autofree char *quoted = text_quote(name);
        problems_error(reader->problems, where,
                       "%s is also on line %d; rename one, or use count for copies", quoted,
                       sheet_row(reader->sheet, twin)->line);
    } else {
        return g_steal_pointer(&name);
    }
    for (int number = reader->id + 1;; number += DECK_MAX_CARDS) {
        g_autofree char *spare =
            g_strdup_printf("%s (%d)", text_is_blank(name) ? "Unnamed" : name, number);
        if (deck_find_card(deck, spare) == CARD_NONE) {
            return g_steal_pointer(&spare);
        }
    }
}

static bool read_int(const Reader *reader, DeckColumn column, int max, int *value) {
    const char *text = cell(reader, column);
    if (column == COLUMN_COPIES ? text_is_blank(text) : text_is_nothing(text)) {
        return false;
    }
    if (text_parse_int(text, 0, max, value)) {
        return true;
    }
    g_autofree char *quoted = text_quote(text);
    return problems_error(reader->problems, here(reader, column),
                          "%s is not a whole number from 0 to %d; write plain digits, such as 2",
                          quoted, max);
}

static double read_number(const Reader *reader, DeckColumn column, int min, int max, double usual) {
    const char *text = cell(reader, column);
    double value = usual;
    if (text_is_nothing(text) ||
        (text_parse_number(text, &value) && value >= min && value <= max)) {
        return value;
    }
    g_autofree char *quoted = text_quote(text);
    problems_error(reader->problems, here(reader, column),
                   "%s is not a number from %d to %d; change it or leave it empty", quoted, min,
                   max);
    return usual;
}

static bool read_rally(const Reader *reader) {
    const char *text = cell(reader, COLUMN_RALLY);
    bool rally = false;
    if (!text_is_blank(text) && !text_parse_yes_no(text, &rally)) {
        g_autofree char *quoted = text_quote(text);
        problems_error(reader->problems, here(reader, COLUMN_RALLY),
                       "cannot read %s; write yes or no", quoted);
    }
    return rally;
}

// Modes are listed as symbols are, so both come back as a SymbolList. False after an error.
static bool read_list(const Reader *reader, DeckColumn column, const Vocabulary *vocabulary,
                      const char *kind, SymbolList *list) {
    const Where where = here(reader, column);
    if (strlen(cell(reader, column)) > MAX_LIST_BYTES) {
        return problems_error(reader->problems, where, "too long; name each %s once", kind);
    }
    g_auto(GStrv) words = vocabulary_split(cell(reader, column));
    bool good = true;
    SymbolSet seen = 0;
    int taken = 1;
    for (char **word = words; *word != NULL; word += taken) {
        taken = 1;
        const int item =
            vocabulary_is_filler(*word) ? -1 : vocabulary_match(vocabulary, word, &taken);
        if (item >= 0 && symbols_have(seen, item)) {
            problems_warn(reader->problems, where, "\"%s\" is listed twice, and counts once",
                          *word);
        } else if (item >= 0) {
            seen |= SYMBOL_BIT(item);
            list->items[list->count++] = item;
        } else if (!vocabulary_is_filler(*word)) {
            good = problems_unknown(reader->problems, where, kind, *word,
                                    vocabulary_names(vocabulary));
        }
    }
    return good;
}

static void read_modes(const Reader *reader, Card *card) {
    SymbolList modes = {.count = 0};
    const bool good =
        read_list(reader, COLUMN_ATTACK, reader->builder->die_words, "attack mode", &modes);
    if (good && modes.count == 0) {
        problems_error(reader->problems, here(reader, COLUMN_ATTACK),
                       "the card has no attack; use melee, ranged or magic");
    }
    card->modes[0] = DIE_MELEE;
    card->mode_count = MAX(modes.count, 1);
    for (int i = 0; i < modes.count; i++) {
        card->modes[i] = (Die)modes.items[i];
    }
}

static SymbolSet read_symbols(const Reader *reader, DeckColumn column, SymbolList *list) {
    const Deck *deck = &reader->builder->deck;
    const Dice *dice = &deck->rules.dice;
    read_list(reader, column, reader->builder->symbol_words, "symbol", list);
    SymbolSet set = 0;
    for (int i = 0; i < list->count; i++) {
        const Symbol symbol = list->items[i];
        set |= SYMBOL_BIT(symbol);
        if (column == COLUMN_FRONT && symbol != SYMBOL_AMBUSH &&
            dice_front_pool(dice, SYMBOL_BIT(symbol)) == 0) {
            problems_warn(reader->problems, here(reader, column),
                          "\"%s\" is a %s symbol and does nothing on a front; move it to the back",
                          deck->symbols[symbol].key,
                          die_key(symbols_have(dice->red, symbol) ? DIE_RED : DIE_BLUE));
        }
    }
    return set;
}

// An edit moves most rows by one place at most.
static const char *art_found_earlier(const Reader *reader, const char *art) {
    const DeckBuilder *earlier = reader->earlier;
    const int count = earlier != NULL ? earlier->deck.rules.card_count : 0;
    for (int id = MAX(reader->id - 1, 0); id < MIN(reader->id + 2, count); id++) {
        if (earlier->art_found[id] && strcmp(earlier->deck.infos[id].art, art) == 0) {
            return earlier->deck.infos[id].art_path;
        }
    }
    return NULL;
}

static void read_art(const Reader *reader, CardInfo *info) {
    if (!text_is_nothing(cell(reader, COLUMN_ART))) {
        info->art = read_text(reader, COLUMN_ART, DECK_MAX_TEXT);
        const char *known = art_found_earlier(reader, info->art);
        info->art_path =
            known != NULL ? g_strdup(known) : deck_resolve_path(&reader->builder->deck, info->art);
        reader->builder->art_found[reader->id] =
            known != NULL || g_file_test(info->art_path, G_FILE_TEST_EXISTS);
    }
    info->crop.x = read_number(reader, COLUMN_ART_X, 0, 1, 0.5);
    info->crop.y = read_number(reader, COLUMN_ART_Y, 0, 1, 0.5);
    info->crop.zoom = read_number(reader, COLUMN_ART_ZOOM, 1, DECK_MAX_ZOOM, 1);
}

// Cells past the header mean that an unquoted separator has pushed the others out of place.
static void check_width(const Reader *reader) {
    const SheetRow *row = sheet_row(reader->sheet, reader->id);
    const int width = sheet_cell_count(reader->sheet->header);
    if (sheet_cell_count(row) > width) {
        g_autofree char *quoted = text_quote(sheet_cell(row, sheet_cell_count(row) - 1));
        problems_error(reader->problems, (Where){.file = reader->file, .line = row->line},
                       "%s lies past the header's %d columns; put double quotes round any cell "
                       "that holds the separator, or name the column",
                       quoted, width);
    }
}

static void read_card(const Reader *reader) {
    Card *card = &reader->builder->cards[reader->id];
    CardInfo *info = &reader->builder->deck.infos[reader->id];
    check_width(reader);
    info->name = read_name(reader);
    g_hash_table_insert(reader->builder->card_ids, text_fold(info->name),
                        GINT_TO_POINTER(reader->id + 1));
    info->look = deck_next_serial();
    info->count = 1;
    info->line = here(reader, COLUMN_NAME).line;
    read_int(reader, COLUMN_COPIES, DECK_MAX_COUNT, &info->count);
    const int rows = 1 + sheet_repeat_count(sheet_row(reader->sheet, reader->id));
    if (info->count * rows > DECK_MAX_COUNT) {
        problems_error(reader->problems, here(reader, COLUMN_NAME),
                       "its %d identical rows make too many copies; the limit is %d", rows,
                       DECK_MAX_COUNT);
    }
    info->count = MIN(info->count * rows, DECK_MAX_COUNT);
    read_modes(reader, card);
    card->front = read_symbols(reader, COLUMN_FRONT, &info->front);
    card->back = read_symbols(reader, COLUMN_BACK, &info->back);
    card->raises = CARD_NONE;
    read_int(reader, COLUMN_STACK_BONUS, DECK_MAX_STACK_BONUS, &card->stack_bonus);
    card->rally = read_rally(reader);
    info->has_cost = read_int(reader, COLUMN_COST, DECK_MAX_COST, &info->cost);
    info->text = read_text(reader, COLUMN_TEXT, DECK_MAX_TEXT);
    info->rules = text_trim(cell(reader, COLUMN_RULES));
    read_art(reader, info);
}

static CardId read_raises(Reader *reader) {
    const Deck *deck = &reader->builder->deck;
    const char *name = cell(reader, COLUMN_RAISES);
    const CardId raised = text_is_blank(name) ? CARD_NONE : deck_find_card(deck, name);
    if (raised != CARD_NONE || text_is_nothing(name)) {
        return raised;
    }
    const Where where = here(reader, COLUMN_RAISES);
    reader->name_comparisons += deck->rules.card_count;
    if (reader->name_comparisons <= MAX_NAME_COMPARISONS) {
        return deck_require_card(deck, name, where, reader->problems);
    }
    g_autofree char *quoted = text_quote(name);
    problems_error(reader->problems, where, "unknown card %s; name a card of this deck", quoted);
    return CARD_NONE;
}

static void link_raised_cards(Reader *reader) {
    const Deck *deck = &reader->builder->deck;
    const int count = deck->rules.card_count;
    g_autofree CardId *wanted = g_new(CardId, count);
    for (reader->id = 0; reader->id < count; reader->id++) {
        wanted[reader->id] = read_raises(reader);
    }
    for (reader->id = 0; reader->id < count; reader->id++) {
        const CardId raised = wanted[reader->id];
        if (raised == reader->id) {
            problems_error(reader->problems, here(reader, COLUMN_RAISES),
                           "a card may not raise itself; name another card");
        } else if (raised != CARD_NONE && wanted[raised] != CARD_NONE) {
            g_autofree char *quoted = text_quote(deck->infos[raised].name);
            problems_error(reader->problems, here(reader, COLUMN_RAISES),
                           "%s raises too, which a raised card may not; clear one of the two",
                           quoted);
        } else {
            reader->builder->cards[reader->id].raises = raised;
        }
    }
}

void deck_read_cards(DeckBuilder *builder, const Sheet *sheet, const DeckHeadings *headings,
                     const char *file, const Deck *earlier, Problems *problems) {
    const int count = sheet_row_count(sheet);
    builder->deck.rules.cards = builder->cards = g_new0(Card, count);
    builder->deck.rules.card_count = count;
    builder->deck.infos = g_new0(CardInfo, count);
    builder->art_found = g_new0(bool, count);

    Reader reader = {.builder = builder,
                     .sheet = sheet,
                     .headings = headings,
                     .file = file,
                     .problems = problems};
    if (earlier != NULL && g_strcmp0(earlier->folder, builder->deck.folder) == 0) {
        reader.earlier = earlier->builder;
    }
    for (DeckColumn key = 0; key < COLUMN_COUNT; key++) {
        reader.fields[key] = deck_headings_field(headings, sheet, key);
    }
    for (reader.id = 0; reader.id < count; reader.id++) {
        read_card(&reader);
    }
    link_raised_cards(&reader);
    deck_read_columns(builder, sheet, headings);
}
