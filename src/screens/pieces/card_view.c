#include "screens/pieces/card_view.h"

#include "model/deck_join.h"
#include "screens/pieces/symbol_view.h"
#include "words/narrate.h"

#include <math.h>

// Unlike every standard badge, and vivid on both light and dark paper.
static const Colour ring_colour = {1, 0.45, 0.05, 1};

// It covers the badge's own rim, so that it is bold without reaching a neighbour or the label.
static void draw_ring(Ui *ui, Rect badge) {
    const double thickness = CLAMP(badge.w * 0.18, 3.5, 7);
    const Rect ring = rect_inset(badge, -thickness * 0.6, -thickness * 0.6);
    // White round it shows it on a layout of its own colour.
    const Rect edge = rect_inset(ring, -thickness * 0.35, -thickness * 0.35);
    ui_outline(ui, edge, edge.w / 2, thickness, colour_of_rgb(RGB_WHITE));
    ui_outline(ui, ring, ring.w / 2, thickness, ring_colour);
}

static void annotate(const Pieces *pieces, Rect rect, const CardSpots *spots, CardView view) {
    Ui *ui = pieces->ui;
    const Deck *deck = pieces->deck;
    const Deck *own = deck_card_origin(deck, view.card).deck;
    for (int i = 0; i < spots->symbol_count; i++) {
        const SymbolSpot *spot = &spots->symbols[i];
        const Rect badge = card_area_on_screen(rect, spot->area);
        const Symbol symbol = deck_match_symbol(deck, own, spot->symbol);
        const char *label = own->symbols[spot->symbol].label;
        ui_interact(ui, badge, (Control){.name = label, .passive = true});
        if (symbol == SYMBOL_NONE) {
            ui_tooltip(ui,
                       ui_format(ui, "%s does nothing with the dice of %s.", label, deck->title));
            continue;
        }
        if (spot->side == view.side && symbols_have(view.lit, symbol)) {
            draw_ring(ui, badge);
        }
        symbol_tooltip(pieces, symbol, spot->idle);
    }
    if (!ui_pointer_in(ui, rect)) {
        return;
    }
    for (int i = 0; i < spots->mode_count; i++) {
        const char *label = deck->dice[spots->modes[i].die].label;
        ui_tooltip_at(ui, card_area_on_screen(rect, spots->modes[i].area),
                      ui_format(ui, "As the mainline it attacks with the %s die.", label));
    }
    if (spots->cost.width > 0) {
        ui_tooltip_at(ui, card_area_on_screen(rect, spots->cost),
                      "Its cost, for building even hands. It has no effect in a fight.");
    }
    g_autofree char *abilities = narrate_abilities(deck, view.card);
    if (abilities != NULL) {
        ui_tooltip_at(ui, card_area_on_screen(rect, spots->abilities), abilities);
    }
}

static CardSpots strip_spots(const Pieces *pieces, Rect strip, CardId card) {
    const CardOrigin origin = deck_card_origin(pieces->deck, card);
    return place_strip(origin.deck, origin.card, SHAPE_POKER.width,
                       strip.h * SHAPE_POKER.width / strip.w);
}

static Symbol on_card(const Pieces *pieces, CardId card, Symbol symbol) {
    return deck_match_symbol(deck_card_origin(pieces->deck, card).deck, pieces->deck, symbol);
}

static Rect symbol_place(const CardSpots *spots, Rect rect, Symbol symbol, CardSide side) {
    for (int i = 0; i < spots->symbol_count; i++) {
        if (spots->symbols[i].symbol == symbol && spots->symbols[i].side == side) {
            return card_area_on_screen(rect, spots->symbols[i].area);
        }
    }
    return (Rect){0};
}

Rect card_symbol_place(const Pieces *pieces, Rect rect, CardId card, Symbol symbol) {
    return symbol_place(card_spots(pieces, card, CARD_FRONT), rect, on_card(pieces, card, symbol),
                        CARD_FRONT);
}

Rect strip_symbol_place(const Pieces *pieces, Rect rect, CardId card, Symbol symbol) {
    const CardSpots spots = strip_spots(pieces, rect, card);
    return symbol_place(&spots, rect, on_card(pieces, card, symbol), CARD_BACK);
}

// Either rectangle may be empty.
static void show_parts(const Pieces *pieces, Rect card, Rect strip, CardView view) {
    draw_strip(pieces, strip, view.card);
    if (!rect_is_empty(strip) && (view.lit != 0 || ui_pointer_in(pieces->ui, strip))) {
        const CardSpots spots = strip_spots(pieces, strip, view.card);
        annotate(pieces, strip, &spots, (CardView){view.card, CARD_BACK, .lit = view.lit});
    }
    draw_card(pieces, card, view.card, view.side, POSE_AT_REST);
    if (!rect_is_empty(card) && (view.lit != 0 || ui_pointer_in(pieces->ui, card))) {
        const CardSpots spots = *card_spots(pieces, view.card, view.side);
        annotate(pieces, card, &spots, view);
    }
}

typedef struct {
    Pieces pieces;
    CardId card;
} Preview;

static void paint_preview(Ui *ui G_GNUC_UNUSED, Rect strip, const void *data) {
    const Preview *preview = data;
    const Rect front = rect_cut_top(&strip, round(strip.w / CARD_ASPECT), 0);
    draw_strip(&preview->pieces, strip, preview->card);
    draw_card(&preview->pieces, front, preview->card, CARD_FRONT, POSE_AT_REST);
}

static bool enlarge_clicked(Ui *ui, Rect card) {
    enum { SIZE = 26 };
    const Rect button = {rect_right(card) - SIZE - 8, card.y + card.w * 0.48, SIZE, SIZE};
    const Interaction input =
        ui_interact(ui, button, (Control){.name = "Enlarge", .no_focus = true});
    ui_tooltip(ui, "Enlarge and flip (Z)");
    ui_box(ui, button, SIZE / 2.0, colour_faded(theme.background, input.hovered ? 1 : 0.7));
    ui_glyph(ui, rect_inset(button, 5, 5), GLYPH_SEARCH, theme.text);
    return input.clicked || input.right_clicked;
}

// The card takes `card_height` from the top, and its strip whatever is left.
static Interaction card_control(const Pieces *pieces, Rect rect, double card_height,
                                CardView view) {
    enum { PREVIEW_WIDTH = 180 };
    Ui *ui = pieces->ui;
    Interaction input = ui_interact(ui, rect,
                                    (Control){.name = pieces->deck->infos[view.card].name,
                                              .id = view.id,
                                              .index = view.index,
                                              .radius = card_radius(rect.w)});
    if (card_height > 0 && card_height < rect.h && rect.w < CARD_LEGIBLE_WIDTH &&
        !view.no_preview) {
        ui_tooltip_custom(ui, PREVIEW_WIDTH, round(PREVIEW_WIDTH / CARD_WITH_STRIP_ASPECT),
                          paint_preview, &(Preview){*pieces, view.card}, sizeof(Preview));
    }
    Rect strip = rect;
    const Rect card = rect_cut_top(&strip, card_height, 0);
    ui_scope_begin(ui, "card", view.index);
    ui_fade_begin(ui, view.disabled ? 0.3 : 1);
    show_parts(pieces, card, strip, view);
    ui_fade_end(ui);
    const bool pointed_at = ui_pointer_in(ui, rect);
    const bool has_button = pointed_at && rect.h > rect.w && rect.w >= 80 && !input.dragging;
    const bool has_focus = ui_keyboard_in_use(ui) && input.focus_shown;
    if ((has_button && enlarge_clicked(ui, rect)) || input.right_clicked ||
        ((has_focus || pointed_at) && ui_key(ui, 'z'))) {
        app_zoom_card(pieces->app, pieces->deck, view.card, view.side);
    }
    ui_scope_end(ui);
    if (view.disabled) {
        input.clicked = input.double_clicked = input.drag_started = false;
    } else if (input.hovered) {
        ui_outline(ui, rect, card_radius(rect.w), 1.5, colour_faded(theme.text, 0.7));
    }
    return input;
}

Interaction ui_card(const Pieces *pieces, Rect rect, CardView view) {
    return card_control(pieces, rect, rect.h, view);
}

Interaction ui_strip(const Pieces *pieces, Rect rect, CardView view) {
    view.side = CARD_BACK;
    return card_control(pieces, rect, 0, view);
}

Interaction ui_card_with_strip(const Pieces *pieces, Rect rect, CardView view) {
    return card_control(pieces, rect, round(rect.w / CARD_ASPECT), view);
}

CardGrid card_grid(Rect area, int count, double aspect, double max_width) {
    CardGrid grid = {.columns = 1, .gap = count > 14 ? 6 : 10};
    count = MAX(count, 1);
    for (int rows = 1; rows <= count; rows++) {
        const int columns = (count + rows - 1) / rows;
        const double across = (area.w + grid.gap) / columns - grid.gap;
        const double down = ((area.h + grid.gap) / rows - grid.gap) * aspect;
        const double width = floor(fmin(max_width, fmin(across, down)));
        if (width > grid.first.w) {
            const double height = round(width / aspect);
            grid.columns = columns;
            grid.first = rect_centred(area, columns * (width + grid.gap) - grid.gap,
                                      rows * (height + grid.gap) - grid.gap);
            grid.first = (Rect){round(grid.first.x), round(grid.first.y), width, height};
        }
    }
    return grid;
}

void card_grid_number(Ui *ui, const CardGrid *grid, int index, int count) {
    if (grid->columns >= count) {
        Rect below = rect_moved(card_grid_cell(grid, index), 0, grid->first.h + 1);
        ui_label(ui, &below, ui_format(ui, "%d", (index + 1) % 10),
                 centred(inked(TEXT_CAPTION, theme.faint)), 0);
    }
}

Rect card_grid_cell(const CardGrid *grid, int index) {
    const int row = index / grid->columns;
    return rect_moved(grid->first, (index % grid->columns) * (grid->first.w + grid->gap),
                      row * (grid->first.h + grid->gap));
}
