// The die editor: choose a face, then what it does, needs and is stopped by.
#include "screens/cards/workshop.h"
#include "words/narrate.h"

#include <math.h>

enum { TOGGLE_MIN_SIZE = 30, TOGGLE_MAX_SIZE = 56, OTHER_CONTROLS_HEIGHT = 392 };

static void ui_die_tabs(Workshop *shop, Rect row) {
    const char *labels[DIE_COUNT];
    for (Die die = 0; die < DIE_COUNT; die++) {
        labels[die] = shop->deck->dice[die].label;
    }
    int chosen = shop->deck_forms.die;
    ui_segmented(shop->ui, row, "Die", labels, DIE_COUNT, &chosen);
    shop->deck_forms.die = chosen;
}

static void ui_faces(Workshop *shop, Rect *area) {
    Ui *ui = shop->ui;
    DeckForms *forms = &shop->deck_forms;
    const double size = floor(fmin(104, (area->w - 5 * GAP) / FACE_COUNT));
    const Rect row = rect_centred(rect_cut_top(area, size + 16, GAP_SMALL),
                                  FACE_COUNT * (size + GAP) - GAP, size + 16);
    for (int index = 0; index < FACE_COUNT; index++) {
        Rect cell = rect_column(row, index, FACE_COUNT, GAP);
        const Interaction input =
            ui_interact(ui, cell, (Control){.name = ui_format(ui, "Face %d", index + 1)});
        forms->face = input.clicked ? index : forms->face;
        const bool chosen = index == forms->face;
        if (chosen || input.hovered) {
            ui_box(ui, cell, PANEL_RADIUS,
                   chosen ? colour_faded(theme.accent, 0.22) : theme.raised);
        }
        if (chosen) {
            ui_outline(ui, cell, PANEL_RADIUS, 2, theme.accent);
        }
        const bool standard = deck_faces_equal(&shop->deck->rules.dice.faces[forms->die][index],
                                               &dice_standard()->faces[forms->die][index]);
        ui_text(ui, rect_moved(rect_cut_bottom(&cell, 16, 0), 0, -4),
                ui_format(ui, standard ? "%d" : "%d, changed", index + 1),
                (TextStyle){.font = FONT_SMALL,
                            .size = 11,
                            .align = ALIGN_CENTRE,
                            .colour = standard ? theme.muted : theme.accent});
        draw_die_face(&shop->pieces, rect_inset(cell, 6, 6), forms->die, index, POSE_AT_REST);
    }
}

static void ui_symbol_set(Workshop *shop, Rect *area, const char *verb, const char *heading,
                          SymbolSet *set) {
    Ui *ui = shop->ui;
    const int count = shop->deck->symbol_count;
    g_autofree char *names = narrate_symbols(shop->deck, *set, "or");
    ui_text(ui, rect_cut_top(area, 18, GAP_SMALL),
            ui_format(ui, "%s: %s", heading, *set != 0 ? names : "nothing"),
            (TextStyle){.font = FONT_CAPTION, .colour = theme.muted});
    const int columns = SYMBOL_STANDARD_COUNT / 2;
    const double spare = shop->deck_forms.scroll.view.h - OTHER_CONTROLS_HEIGHT;
    const double size = floor(CLAMP(spare / 4, TOGGLE_MIN_SIZE, TOGGLE_MAX_SIZE));
    const int rows = (count + columns - 1) / columns;
    const Rect grid = rect_cut_top(area, rows * size, GAP);
    for (Symbol symbol = 0; symbol < count; symbol++) {
        const Rect cell = rect_centred(rect_cell(grid, symbol, columns, size, 0), size, size);
        const char *name = ui_format(ui, "%s %s", verb, shop->deck->symbols[symbol].label);
        const Interaction input =
            ui_interact(ui, cell, (Control){.name = name, .index = symbol, .radius = size / 2});
        ui_tooltip(ui, name);
        const bool on = symbols_have(*set, symbol);
        if (on) {
            ui_outline(ui, cell, size / 2, 2.5, theme.accent);
        }
        ui_fade_begin(ui, on || input.hovered ? 1 : 0.55);
        draw_symbol(&shop->pieces, rect_inset(cell, 3.5, 3.5), symbol);
        ui_fade_end(ui);
        *set ^= input.clicked ? SYMBOL_BIT(symbol) : 0;
    }
}

static void ui_face_rule(Workshop *shop, Rect *area) {
    static const char *const effects[] = {"Blank", "Hit", "Heal", "Ambush"};
    Ui *ui = shop->ui;
    const Die die = shop->deck_forms.die;
    const int index = shop->deck_forms.face;
    const Face *old = &shop->deck->rules.dice.faces[die][index];
    const Face *standard = &dice_standard()->faces[die][index];
    Face face = *old;
    g_autofree char *rule = narrate_face(shop->deck, old);
    ui_text(ui, rect_cut_top(area, 2 * LINE_HEIGHT, GAP_SMALL), rule,
            (TextStyle){.font = FONT_STRONG, .align = ALIGN_CENTRE, .wrap = true, .middle = true});

    Rect row = rect_cut_top(area, CONTROL_HEIGHT, GAP);
    const int kinds = die == DIE_BLUE ? EFFECT_AMBUSH + 1 : EFFECT_HIT + 1;
    int effect = face.effect;
    ui_segmented(ui, rect_cut_left(&row, kinds * 62 + 8, 12), "Effect", effects, kinds, &effect);
    face.effect = effect;
    const Rect reset = rect_cut_right(&row, row.h, GAP_SMALL);
    ui_disable_begin(ui, old->effect == EFFECT_BLANK);
    ui_checkbox(ui, row, "If outnumbering", &face.if_outnumbering);
    ui_disable_end(ui);
    if (ui_button(ui, reset, "Restore the standard face",
                  (Button){.glyph = GLYPH_UNDO,
                           .icon_only = true,
                           .disabled = deck_faces_equal(old, standard)})) {
        face = *standard;
    }
    ui_disable_begin(ui, old->effect == EFFECT_BLANK);
    ui_symbol_set(shop, area, "With", "The roller needs", &face.with);
    ui_symbol_set(shop, area, "Unless", "The enemy stops it with", &face.unless);
    ui_disable_end(ui);
    if (!deck_faces_equal(&face, old)) {
        deck_edit_face(shop->document, die, index, face);
    }
}

void ui_dice_form(Workshop *shop, Rect *area) {
    ui_die_tabs(shop, rect_cut_top(area, 28, GAP));
    ui_faces(shop, area);
    ui_face_rule(shop, area);
    ui_divider(shop->ui, rect_cut_top(area, GAP, GAP_SMALL));
    ui_emblem_form(shop, area, EMBLEM_OF_DIE(shop->deck_forms.die));
    area->y -= GAP;
}
