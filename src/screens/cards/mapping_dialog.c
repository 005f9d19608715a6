// The sheet's first rows, with a choice of what each column holds and defaults for what it lacks.
#include "base/text.h"
#include "formats/deck/column_contents.h"
#include "screens/cards/cards_screen.h"
#include "state/deck/deck_mapping.h"

enum {
    SAMPLES = 3,
    PITCH = 36,
    LINES_SHOWN = 10,
    WIDTH = 940,
    FIXED_HEIGHT = 304,
    MARK_WIDTH = 16
};

// The first leaves the column to the user, and the rest follow DeckColumn.
static const char **list_uses(Ui *ui) {
    const char **uses = g_new(const char *, COLUMN_COUNT + 1);
    uses[0] = "Your own column";
    for (DeckColumn key = 0; key < COLUMN_COUNT; key++) {
        char *label = g_strdelimit(g_strdup(deck_column_keys[key]), "_", ' ');
        label[0] = g_ascii_toupper(label[0]);
        uses[key + 1] = ui_take(ui, label);
    }
    uses[COLUMN_TEXT + 1] = "Flavour text";
    uses[COLUMN_RULES + 1] = "Rules text";
    uses[COLUMN_FRONT + 1] = "Front symbols";
    uses[COLUMN_BACK + 1] = "Back symbols";
    return uses;
}

typedef struct {
    Rect heading, samples, mark, use;
} Line;

static Line line_in(Rect rect) {
    Line line;
    ROW(rect, GAP, {NULL, 2}, {&line.heading, 150}, {&line.samples, FILL}, {&line.mark, MARK_WIDTH},
        {&line.use, 164});
    return line;
}

// NULL if nothing was assumed about it.
static const char *assumption_about(const CardsScreen *screen, int column) {
    const DeckHeadings *headings = &screen->document->headings;
    const int key = deck_headings_key(headings, column);
    const int named =
        text_find_key(sheet_cell(screen->document->sheet->header, column), deck_column_keys);
    return key >= 0 && headings->assumed[key] ? "Assumed from its heading and its cells."
           : key < 0 && named >= 0 && headings->assumed[named]
               ? ui_format(screen->ui, "Left to you, since most of its cells are not %s.",
                           column_contents_in_words(named))
               : NULL;
}

static void ui_column_line(CardsScreen *screen, Rect rect, int column, const char *const *uses) {
    Ui *ui = screen->ui;
    DeckDocument *document = screen->document;
    const Sheet *sheet = document->sheet;
    const char *heading = ui_take(ui, text_one_line(sheet_cell(sheet->header, column)));
    const int key = deck_headings_key(&document->headings, column);
    const Line line = line_in(rect);
    ui_box(ui, rect, RADIUS, colour_faded(theme.raised, 0.45));
    ui_text(ui, line.heading, *heading != '\0' ? heading : "No heading",
            *heading != '\0' ? TEXT_STRONG : TEXT_MUTED);
    for (int i = 0; i < MIN(SAMPLES, sheet_row_count(sheet)); i++) {
        ui_text(ui, rect_column(line.samples, i, SAMPLES, GAP),
                ui_take(ui, text_one_line(sheet_cell(sheet_row(sheet, i), column))),
                key >= 0 ? TEXT_BODY : TEXT_MUTED);
    }
    const char *assumption = assumption_about(screen, column);
    if (assumption != NULL) {
        ui_glyph(ui, rect_fit(line.mark, 1), GLYPH_WARNING, theme.warning);
        ui_tooltip_at(ui, line.mark, assumption);
    }
    int use = key + 1;
    const bool is_nameless = !deck_column_can_be_mapped(document, column);
    ui_disable_begin(ui, key == COLUMN_NAME || is_nameless);
    if (ui_dropdown(ui, line.use, ui_format(ui, "Use of %s", heading), uses, COLUMN_COUNT + 1,
                    &use)) {
        deck_edit_map_column(document, column, use - 1);
    }
    ui_disable_end(ui);
    ui_tooltip(ui, key == COLUMN_NAME ? "To change this, choose Name for another column."
                   : is_nameless ? "Give this column a heading of its own in the spreadsheet first."
                                 : NULL);
}

static void ui_column_lines(CardsScreen *screen, Rect area) {
    Ui *ui = screen->ui;
    const Sheet *sheet = screen->document->sheet;
    const int count = sheet_cell_count(sheet->header);
    Rect top = rect_cut_top(&area, 20, GAP_SMALL);
    g_autofree const char **uses = list_uses(ui);
    for (ListRow item = ui_list(ui, &screen->dialog_scroll, area, count, PITCH);
         ui_list_next(&item);) {
        ui_column_line(screen, rect_inset(item.rect, 3, 3), item.index, uses);
        top.w = item.rect.w; // less any scroll bar
    }
    const Line heads = line_in(rect_inset(top, 3, 0));
    ui_text(ui, heads.heading, "Heading", TEXT_CAPTION);
    ui_text(ui, heads.use, "Holds", TEXT_CAPTION);
    for (int i = 0; i < MIN(SAMPLES, sheet_row_count(sheet)); i++) {
        ui_text(ui, rect_column(heads.samples, i, SAMPLES, GAP),
                ui_format(ui, "Row %d", sheet_row(sheet, i)->line), TEXT_CAPTION);
    }
}

static void ui_default(CardsScreen *screen, Rect area, DeckColumn key, const char *label,
                       const char *usual) {
    DeckDocument *document = screen->document;
    const char *value = ini_get(document->ini, "defaults", deck_column_keys[key]);
    FieldEdit edit;
    FORM(screen->ui, &area, FORM_ABOVE,
         {label, TEXT_FIELD(value != NULL ? value : "", &edit),
          .field = {usual, .max_length = DECK_MAX_NAME}});
    const bool good = cell_fit(document->deck, key, edit.text) <= CELL_GOOD;
    if (edit.changed && good) {
        deck_edit_setting(document, "defaults", deck_column_keys[key], edit.text);
    } else if (edit.committed && !good) {
        ui_toast(screen->ui, TONE_WARNING,
                 ui_format(screen->ui, "That default is not %s.", column_contents_in_words(key)));
    }
}

static void ui_default_attack(CardsScreen *screen, Rect area) {
    DeckDocument *document = screen->document;
    const char *value = document->headings.defaults[COLUMN_ATTACK];
    const char *choices[MODE_COUNT + 1];
    int chosen = MODE_COUNT;
    for (Die die = 0; die < (Die)MODE_COUNT; die++) {
        choices[die] = document->deck->dice[die].label;
        if (value != NULL && (text_same(value, die_key(die)) || text_same(value, choices[die]))) {
            chosen = (int)die;
        }
    }
    // The last is no default, or one that the INI file gives, such as two modes.
    const bool is_other = value != NULL && chosen == MODE_COUNT;
    choices[MODE_COUNT] = is_other ? ui_format(screen->ui, "%s", value) : "None";
    const int count = MODE_COUNT + (is_other || document->headings.at[COLUMN_ATTACK] >= 0);
    if (FORM(screen->ui, &area, FORM_ABOVE,
             {"Default attack", DROPDOWN(&chosen, choices, count)}) &&
        (chosen < MODE_COUNT || !is_other)) {
        deck_edit_setting(document, "defaults", deck_column_keys[COLUMN_ATTACK],
                          chosen < MODE_COUNT ? die_key(chosen) : NULL);
    }
}

static void ui_defaults(CardsScreen *screen, Rect area) {
    enum { FIELDS = 5 };
    ui_text(screen->ui, rect_cut_top(&area, 22, GAP_SMALL), "For a missing column or an empty cell",
            TEXT_STRONG);
    ui_default_attack(screen, rect_column(area, 0, FIELDS, GAP));
    ui_default(screen, rect_column(area, 1, FIELDS, GAP), COLUMN_COPIES, "Default count", "1");
    ui_default(screen, rect_column(area, 2, FIELDS, GAP), COLUMN_COST, "Default cost", "None");
    ui_default(screen, rect_column(area, 3, FIELDS, GAP), COLUMN_FRONT, "Default front",
               "No symbols");
    ui_default(screen, rect_column(area, 4, FIELDS, GAP), COLUMN_BACK, "Default back",
               "No symbols");
}

static void ui_sheet_choice(CardsScreen *screen, Rect *row) {
    const SheetSource *source = screen->document->sheet->source;
    const int count = source != NULL ? (int)g_strv_length(source->sheet_names) : 0;
    if (count < 2) {
        return;
    }
    int chosen = 0;
    while (chosen < count - 1 && !g_str_equal(source->sheet_names[chosen], source->name)) {
        chosen++;
    }
    const bool may = session_may_choose_sheet(screen->session);
    Rect area = rect_cut_right(row, 230, GAP_LARGE);
    if (FORM(screen->ui, &area, FORM_BESIDE(52),
             {"Sheet", DROPDOWN(&chosen, (const char *const *)source->sheet_names, count),
              .disabled = !may,
              .help = may ? "Which of the workbook's sheets holds the cards"
                          : "Save your changes first."})) {
        session_choose_sheet(screen->session, source->sheet_names[chosen]);
    }
}

static const char *introduction(const CardsScreen *screen) {
    const DeckHeadings *headings = &screen->document->headings;
    bool has_marks = false;
    for (int column = 0; column < sheet_cell_count(screen->document->sheet->header); column++) {
        has_marks |= assumption_about(screen, column) != NULL;
    }
    return ui_format(screen->ui, "%s%s Your own columns are kept, and a layout can print them.",
                     has_marks ? "Check the marked columns, which were guessed."
                               : "The game reads the columns that you choose here.",
                     headings->at[COLUMN_ATTACK] < 0
                         ? " No column is used for attack, so every card takes the default below."
                         : "");
}

void ui_mapping_dialog(CardsScreen *screen, bool *open) {
    Ui *ui = screen->ui;
    const DeckDocument *document = screen->document;
    const int lines = MIN(sheet_cell_count(document->sheet->header), LINES_SHOWN);
    Rect area =
        ui_dialog_begin(ui, "What do the columns hold?", WIDTH, FIXED_HEIGHT + PITCH * lines, open);
    Rect intro, list, defaults, foot;
    COLUMN(area, GAP, {&intro, 42}, {&list, FILL}, {&defaults, 84}, {&foot, BUTTON_HEIGHT});
    ui_sheet_choice(screen, &intro);
    ui_paragraph(ui, &intro, introduction(screen), TEXT_MUTED, 0);
    ui_column_lines(screen, list);
    ui_defaults(screen, defaults);
    if (ui_button_right(ui, &foot, "Use these columns",
                        (Button){.kind = BUTTON_PRIMARY, .autofocus = true})) {
        const bool saved = session_accept_columns(screen->session);
        ui_toast(ui, TONE_GOOD,
                 saved ? "The deck's INI file remembers this."
                       : "This will be remembered once the deck is saved.");
        *open = false;
    }
    *open &= !ui_button_right(ui, &foot, "Later", (Button){0});
    const int errors = problems_error_count(document->problems);
    if (errors > 0) {
        ui_text(
            ui, foot,
            ui_format(ui, "With these choices the deck has %s to correct. %s",
                      count_text(ui, errors, "error"),
                      ui_take(ui, problem_to_sentence(problems_first_error(document->problems)))),
            wrapped(inked(TEXT_SMALL, theme.danger)));
    } else {
        ui_text(ui, foot,
                ui_format(ui, "%s.%s", count_text(ui, document->deck->rules.card_count, "card"),
                          document->headings.assumes_copies
                              ? " Identical rows are copies of one card."
                              : ""),
                TEXT_NOTE);
    }
    ui_dialog_end(ui);
}

void cards_map_columns(CardsScreen *screen) {
    session_begin_mapping(screen->session);
    cards_open_dialog(screen, ui_mapping_dialog);
}
