// The die editor: choose a face, then what it does, needs and is stopped by.
#include "screens/cards/cards_screen.h"
#include "words/narrate.h"

#include <math.h>

enum {
    TOGGLE_MIN_SIZE = 30,
    TOGGLE_MAX_SIZE = 56,
    OTHER_CONTROLS_HEIGHT = 392,
    NUMBER_HEIGHT = 16
};

static void ui_faces(CardsScreen *screen, Rect *area, Die die) {
    Ui *ui = screen->ui;
    const double size = floor(fmin(104, (area->w - 5 * GAP) / FACE_COUNT));
    Rect row = rect_cut_top(area, size + NUMBER_HEIGHT, GAP_SMALL);
    row = rect_centred(row, FACE_COUNT * (size + GAP) - GAP, row.h);
    for (int index = 0; index < FACE_COUNT; index++) {
        Rect cell = rect_column(row, index, FACE_COUNT, GAP);
        const Control control = {ui_format(ui, "Face %d", index + 1), .radius = PANEL_RADIUS};
        if (ui_tile(ui, cell, control, index == screen->deck_forms.face).clicked) {
            screen->deck_forms.face = index;
        }
        const bool standard = deck_faces_equal(&screen->deck->rules.dice.faces[die][index],
                                               &dice_standard()->faces[die][index]);
        ui_text(ui, rect_moved(rect_cut_bottom(&cell, NUMBER_HEIGHT, 0), 0, -4),
                ui_format(ui, standard ? "%d" : "%d, changed", index + 1),
                centred(inked(TEXT_TINY, standard ? theme.muted : theme.accent)));
        draw_die_face(&screen->pieces, rect_inset(cell, 6, 6), die, index, POSE_AT_REST);
    }
}

static void ui_symbol_set(CardsScreen *screen, Rect *area, const char *verb, const char *heading,
                          SymbolSet *set) {
    Ui *ui = screen->ui;
    const int count = screen->deck->symbol_count;
    g_autofree char *names = narrate_symbols(screen->deck, *set, "or");
    ui_label(ui, area, ui_format(ui, "%s: %s", heading, *set != 0 ? names : "nothing"),
             TEXT_CAPTION, GAP_SMALL);
    const int columns = SYMBOL_STANDARD_COUNT / 2;
    const int rows = (count + columns - 1) / columns;
    const double spare = screen->scroll.view.h - OTHER_CONTROLS_HEIGHT;
    const double size = floor(CLAMP(spare / 4, TOGGLE_MIN_SIZE, TOGGLE_MAX_SIZE));
    const Rect grid = rect_cut_top(area, rows * size, GAP);
    for (Symbol symbol = 0; symbol < count; symbol++) {
        const Rect cell = rect_centred(rect_cell(grid, symbol, columns, size, 0), size, size);
        const char *name = ui_format(ui, "%s %s", verb, screen->deck->symbols[symbol].label);
        const Interaction input = ui_interact(
            ui, cell, (Control){name, .index = symbol, .help = name, .radius = size / 2});
        const bool on = symbols_have(*set, symbol);
        if (on) {
            ui_outline(ui, cell, size / 2, 2.5, theme.accent);
        }
        ui_fade_begin(ui, on || input.hovered ? 1 : 0.55);
        draw_symbol(&screen->pieces, rect_inset(cell, 3.5, 3.5), symbol);
        ui_fade_end(ui);
        *set ^= input.clicked ? SYMBOL_BIT(symbol) : 0;
    }
}

static void ui_face_rule(CardsScreen *screen, Rect *area, Die die, int index) {
    static const char *const effects[] = {"Blank", "Hit", "Heal", "Ambush"};
    Ui *ui = screen->ui;
    const Face *old = &screen->deck->rules.dice.faces[die][index];
    const Face *standard = &dice_standard()->faces[die][index];
    ui_text(ui, rect_cut_top(area, 2 * LINE_HEIGHT, GAP_SMALL),
            ui_take(ui, narrate_face(screen->deck, old)), wrapped(centred(TEXT_STRONG)));
    const int kinds = die == DIE_BLUE ? EFFECT_AMBUSH + 1 : EFFECT_HIT + 1;
    Face face = *old;
    bool restores = false;
    FORM(ui, area, FORM_ABOVE,
         {"Effect", SEGMENTS(&face.effect, effects, kinds), .unlabelled = true,
          .width = kinds * 62 + 8},
         {"If outnumbering", CHECKBOX(&face.if_outnumbering), .beside = true,
          .disabled = old->effect == EFFECT_BLANK},
         {"Restore the standard face", BUTTON(&restores), .beside = true, .width = CONTROL_HEIGHT,
          .button = {.glyph = GLYPH_UNDO, .icon_only = true},
          .disabled = deck_faces_equal(old, standard)});
    face = restores ? *standard : face;
    ui_disable_begin(ui, old->effect == EFFECT_BLANK);
    ui_symbol_set(screen, area, "With", "The roller needs", &face.with);
    ui_symbol_set(screen, area, "Unless", "The enemy stops it with", &face.unless);
    ui_disable_end(ui);
    if (!deck_faces_equal(&face, old)) {
        deck_edit_face(screen->document, die, index, face);
    }
}

void ui_dice_form(CardsScreen *screen, Rect *area) {
    DeckForms *forms = &screen->deck_forms;
    const char *labels[DIE_COUNT];
    for (Die die = 0; die < DIE_COUNT; die++) {
        labels[die] = screen->deck->dice[die].label;
    }
    ui_segmented(screen->ui, rect_cut_top(area, TABS_HEIGHT, GAP), "Die", labels, DIE_COUNT,
                 INT_OR_ENUM(&forms->die));
    ui_faces(screen, area, forms->die);
    ui_face_rule(screen, area, forms->die, forms->face);
    ui_divider(screen->ui, rect_cut_top(area, GAP, GAP_SMALL));
    ui_emblem_form(screen, area, EMBLEM_OF_DIE(forms->die));
}
