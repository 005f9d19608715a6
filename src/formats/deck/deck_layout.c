// Gives a deck its layout and the cells that a layout may print, and checks one against the other.
#include "base/text.h"
#include "formats/deck/deck_compile.h"
#include "formats/layout/layout_file.h"
#include "model/deck_files.h"
#include "model/layout_fields.h"

#include <string.h>

static void name_column(DeckBuilder *builder, const char *heading, int column) {
    g_autofree char *key = text_fold_key(heading);
    if (*key != '\0' && !g_hash_table_contains(builder->column_ids, key)) {
        g_hash_table_insert(builder->column_ids, g_steal_pointer(&key),
                            GINT_TO_POINTER(column + 1));
    }
}

// Gives each default to its column, adding those that the sheet lacks. `defaults` has room for all.
static void place_defaults(DeckBuilder *builder, const DeckHeadings *headings,
                           const char **defaults) {
    Deck *deck = &builder->deck;
    bool inside = false;
    for (int i = 0; i < ini_line_count(headings->ini); i++) {
        const IniLine *line = ini_line(headings->ini, i);
        inside = line->kind == INI_SECTION ? text_same(line->name, "defaults") : inside;
        if (!inside || line->kind != INI_ENTRY || *line->value == '\0') {
            continue;
        }
        const int key = text_find_key(line->name, deck_column_keys);
        g_autofree char *folded = text_fold_key(line->name);
        int column = GPOINTER_TO_INT(g_hash_table_lookup(builder->column_ids, folded)) - 1;
        if (column < 0 && deck->column_count < SHEET_MAX_COLUMNS) {
            column = deck->column_count++;
            deck->columns[column] =
                (CardColumn){g_string_chunk_insert(builder->strings, line->name), key < 0};
            name_column(builder, line->name, column);
        }
        // The game's default is not for a column of the user's that has the same heading.
        if (column >= 0 && (key < 0 || !deck->columns[column].is_own)) {
            defaults[column] = g_string_chunk_insert(builder->strings, line->value);
        }
    }
}

static void keep_cells(DeckBuilder *builder, const Sheet *sheet, const char *const *defaults) {
    const Deck *deck = &builder->deck;
    int last_default = deck->column_count;
    while (last_default > 0 && defaults[last_default - 1] == NULL) {
        last_default--;
    }
    g_ptr_array_set_size(builder->cells, 0);
    for (int id = 0; id < deck->rules.card_count; id++) {
        const SheetRow *row = sheet_row(sheet, id);
        const int filled = MIN(sheet_cell_count(row), sheet_cell_count(sheet->header));
        deck->infos[id].first_cell = (int)builder->cells->len;
        deck->infos[id].cell_count = MAX(filled, last_default);
        for (int i = 0; i < deck->infos[id].cell_count; i++) {
            const char *cell = i < filled ? sheet_cell(row, i) : "";
            const bool is_nothing = *cell == '\0' || (defaults[i] != NULL && text_is_nothing(cell));
            g_ptr_array_add(builder->cells, !is_nothing
                                                ? g_string_chunk_insert(builder->strings, cell)
                                            : text_is_blank(cell) ? (char *)defaults[i]
                                                                  : NULL);
        }
    }
}

void deck_read_columns(DeckBuilder *builder, const Sheet *sheet, const DeckHeadings *headings) {
    Deck *deck = &builder->deck;
    g_hash_table_remove_all(builder->column_ids);
    g_free(deck->columns);
    deck->column_count = sheet_cell_count(sheet->header);
    const int room = deck->column_count + (headings != NULL ? ini_line_count(headings->ini) : 0);
    deck->columns = g_new(CardColumn, room);
    for (int i = 0; i < deck->column_count; i++) {
        g_autofree char *heading = text_trim(sheet_cell(sheet->header, i));
        deck->columns[i] =
            (CardColumn){g_string_chunk_insert(builder->strings, heading), *heading != '\0'};
        name_column(builder, heading, i);
    }
    for (DeckColumn key = 0; headings != NULL && key < COLUMN_COUNT; key++) {
        if (headings->at[key] >= 0) {
            deck->columns[headings->at[key]].is_own = false;
            name_column(builder, deck_column_keys[key], headings->at[key]);
        }
    }
    g_autofree const char **defaults = g_new0(const char *, room + 1);
    if (headings != NULL) {
        place_defaults(builder, headings, defaults);
    }
    keep_cells(builder, sheet, defaults);
}

// NULL after an error.
static const Layout *load_own(const Deck *deck, const char *written, Where where,
                              Problems *problems) {
    if (g_file_test(deck->layout_path, G_FILE_TEST_EXISTS)) {
        return layout_load(deck->layout_path, problems);
    }
    g_autofree char *quoted = text_quote(written);
    problems_error(problems, where, "cannot find %s; %s", quoted,
                   text_find_key(written, layout_shipped_names()) >= 0
                       ? "for a shipped layout, write frame in place of layout"
                       : "put it beside the deck, or remove this line");
    return NULL;
}

// A layout may read settings that are the designer's own, as {deck.accent}.
static void keep_own_settings(DeckBuilder *builder, const Ini *ini) {
    const GPtrArray *fields = builder->deck.layout->fields;
    for (guint i = 0; i < fields->len; i++) {
        const LayoutField *field = fields->pdata[i];
        const char *value = field->source == FIELD_CELL && g_str_has_prefix(field->key, "deck.")
                                ? ini_get(ini, "deck", field->key + strlen("deck."))
                                : NULL;
        if (value != NULL) {
            g_hash_table_insert(builder->own_settings, g_strdup(field->key), g_strdup(value));
        }
    }
}

void deck_read_own_layout(DeckBuilder *builder, const Ini *ini, const char *file,
                          const Layout *given, const Deck *earlier, Problems *problems) {
    Deck *deck = &builder->deck;
    const char *written = ini_get(ini, "deck", "layout");
    if (written != NULL && !text_is_blank(written)) {
        deck->layout_path = deck_resolve_path(deck, written);
    }
    if (given != NULL) {
        deck->layout = layout_ref(given);
    } else if (deck->layout_path != NULL) {
        const Where where = {file, ini_find(ini, "deck", "layout") + 1, "layout"};
        deck->layout = load_own(deck, written, where, problems);
        if (deck->layout == NULL && earlier != NULL && earlier->has_own_layout) {
            deck->layout = layout_ref(earlier->layout);
        }
    }
    deck->has_own_layout = deck->layout != NULL;
    if (deck->has_own_layout) {
        keep_own_settings(builder, ini);
    }
}

static void warn_of_unknown_field(const Deck *deck, const LayoutField *field, Problems *problems) {
    g_autoptr(GPtrArray) known = g_ptr_array_new();
    const bool of_deck = g_str_has_prefix(field->key, "deck.");
    if (of_deck || g_str_has_prefix(field->key, "card.")) {
        for (const char *const *key = of_deck ? DECK_FIELD_KEYS : CARD_FIELD_KEYS; *key; key++) {
            g_ptr_array_add(known, (char *)*key);
        }
    } else {
        for (int i = 0; i < deck->column_count; i++) {
            g_ptr_array_add(known, (char *)deck->columns[i].heading);
        }
    }
    g_ptr_array_add(known, NULL);
    const char *meant = text_closest(field->name, (const char *const *)known->pdata);
    g_autofree char *quoted = text_quote(field->name);
    g_autofree char *way_out = meant != NULL ? g_strdup_printf("did you mean \"%s\"?", meant)
                               : of_deck     ? g_strdup("add it under [deck]")
                                             : g_strdup("add a column with this heading");
    problems_warn(problems, (Where){.file = deck_layout_name(deck), .line = field->line},
                  "the deck has no %s, so it is empty; %s", quoted, way_out);
}

static const LayoutField *first_cell_field(const Template *template) {
    const TemplatePart *part = template->parts;
    while (part->field != NULL && part->field->source != FIELD_CELL) {
        part++;
    }
    return part->field;
}

// Each different value is reported once, at the first card that has it.
static void check_template(const Deck *deck, const Element *element, const Template *template,
                           const char *file, Problems *problems) {
    const LayoutField *cell = first_cell_field(template);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int card = 0; card < (cell != NULL ? deck->rules.card_count : 1); card++) {
        if (template_is_empty(template, deck, (CardId)card) ||
            !element_is_wanted(element, deck, (CardId)card)) {
            continue;
        }
        char *value = template_fill(template, deck, (CardId)card, false);
        ElementStyle style = element->style;
        if (g_hash_table_add(seen, value) && !element_style_set(&style, template->key, value)) {
            g_autofree char *refusal = layout_key_refusal(template->key, value);
            problems_warn(
                problems,
                cell != NULL ? (Where){file, deck->infos[card].line, cell->name}
                             : (Where){deck_layout_name(deck), template->line, template->key->name},
                "in [%s], %s", element->section, refusal);
        }
    }
}

static void check_element(const Deck *deck, const Element *element, const char *file,
                          Problems *problems) {
    for (guint i = 0; i < element->templates->len; i++) {
        const Template *template = &g_array_index(element->templates, Template, i);
        if (!value_kind_is_free_text(template->key->kind)) {
            check_template(deck, element, template, file, problems);
        }
    }
}

void deck_finish_layout(DeckBuilder *builder, const char *file, Problems *problems) {
    Deck *deck = &builder->deck;
    if (!deck->has_own_layout) {
        // With the program's data missing, a deck can still be played. An export reports it.
        const Layout *shipped = layout_shipped(deck->style.frame, NULL);
        deck->layout = shipped != NULL ? layout_ref(shipped) : layout_new();
        return;
    }
    const Layout *layout = deck->layout;
    if (deck->rules.card_count == 0) {
        return;
    }
    for (guint i = 0; i < layout->fields->len; i++) {
        const LayoutField *field = layout->fields->pdata[i];
        if (field->source == FIELD_CELL && deck_cell(deck, 0, field->key) == NULL &&
            !field_is_today(field, deck) && text_find_key(field->key, deck_column_keys) < 0) {
            warn_of_unknown_field(deck, field, problems);
        }
    }
    check_element(deck, &layout->background, file, problems);
    for (int i = 0; i < layout->element_count; i++) {
        check_element(deck, &layout->elements[i], file, problems);
    }
}
