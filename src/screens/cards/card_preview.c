// The chosen card, large: both faces as places to drop symbols and frame art, and its strip as it
// shows in a stack.
#include "paint/preview.h"
#include "screens/cards/cards_screen.h"
#include "screens/pieces/stack_view.h"
#include "screens/pieces/symbol_view.h"

#include <math.h>

enum { CAPTION_HEIGHT = 22, SPACING = 14, WARNINGS_HEIGHT = 26, FORM_MIN_HEIGHT = 222 };

#define STACK_SHARE 0.62
#define ZOOM_A_NOTCH 1.08

// Returns the card's place, which guides shrink to make room for the bleed.
static Rect draw_face(CardsScreen *screen, Rect place, CardSide side) {
    if (!screen->form.guides) {
        draw_card(&screen->pieces, place, screen->card, side, POSE_AT_REST);
        return place;
    }
    const double zoom = place.w / (SHAPE_POKER.width + 2 * SHAPE_USUAL_BLEED);
    const Rect cut = rect_centred(place, SHAPE_POKER.width * zoom, SHAPE_POKER.height * zoom);
    const Sprite sprite = {
        .key = ui_format(screen->ui, "guided %" G_GUINT64_FORMAT " %d",
                         screen->deck->infos[screen->card].look, side),
        .paint = paint_guided_card,
        .data = &(GuidedCard){app_painter(screen->app), screen->deck, screen->card, side}};
    const CardShape shape = screen->deck->layout->shape;
    const Rect card = card_area_on_screen(cut, shown_card_area(shape));
    const double bleed = SHAPE_USUAL_BLEED * card.w / shape.width;
    ui_sprite(screen->ui, rect_inset(card, -bleed, -bleed), sprite);
    return cut;
}

static double panned(double start, double drag, double overhang) {
    return overhang > 0.01 ? start - drag / overhang : start;
}

static void ui_art_handle(CardsScreen *screen, Rect card, Area frame) {
    Ui *ui = screen->ui;
    const CardInfo *info = &screen->deck->infos[screen->card];
    const Rect rect = rect_intersection(card_area_on_screen(card, frame), card);
    const Interaction input = ui_interact(ui, rect, (Control){"Picture", .no_focus = true});
    ui_tooltip(ui, info->art != NULL
                       ? "Drag to pan, and scroll to zoom. Drop a picture to replace it."
                       : "Drop a picture here, or click to choose one.");
    if (input.pressed) {
        screen->form.crop_at_press = info->crop;
        screen->form.tab = screen->form.tab == TAB_BACK ? TAB_FRONT : screen->form.tab;
    }
    if (input.double_clicked || (input.clicked && info->art == NULL)) {
        screen->form.tab = TAB_ART;
    }
    const double notches = info->art != NULL ? ui_wheel(ui, rect) : 0;
    const bool moved = input.dragging && (input.moved.x != 0 || input.moved.y != 0);
    if (info->art == NULL || (notches == 0 && !moved)) {
        return;
    }
    ArtCrop crop = info->crop;
    crop.zoom *= pow(ZOOM_A_NOTCH, notches);
    if (moved) {
        const Area whole = place_picture(app_painter(screen->app), info->art_path, crop, frame);
        const double zoom = card.w / SHAPE_POKER.width;
        crop.x =
            panned(screen->form.crop_at_press.x, input.drag.x / zoom, whole.width - frame.width);
        crop.y =
            panned(screen->form.crop_at_press.y, input.drag.y / zoom, whole.height - frame.height);
    }
    deck_edit_crop(screen->document, screen->card, crop);
}

static void ui_placed_symbol(CardsScreen *screen, Rect card, CardSide side,
                             const SymbolSpot *spot) {
    Ui *ui = screen->ui;
    const Rect badge = card_area_on_screen(card, spot->area);
    const char *name = ui_format(ui, "%s on the %s", screen->deck->symbols[spot->symbol].label,
                                 side == CARD_FRONT ? "front" : "back");
    const Interaction input = ui_interact(ui, badge, (Control){name, .no_focus = true});
    symbol_tooltip(&screen->pieces, spot->symbol, spot->idle);
    if (input.hovered) {
        const Rect cross = {rect_right(badge) - 10, badge.y - 6, 16, 16};
        ui_disc(ui, rect_centre(cross), 8, theme.danger);
        ui_glyph(ui, rect_inset(cross, 3, 3), GLYPH_CLOSE, theme.background);
    }
    handle_symbol_input(screen, input, badge,
                        (SymbolDrag){&screen->pieces, spot->symbol, true, side});
}

static void take_symbol(CardsScreen *screen, Rect place, CardSide side) {
    const SymbolDrag *drag = ui_dropped(screen->ui, place, SYMBOL_DRAG);
    if (drag == NULL || drag->symbol >= screen->deck->symbol_count) {
        return;
    }
    screen->form.tab = screen->form.tab <= TAB_BACK ? (CardTab)side : screen->form.tab;
    if (drag->from_card && drag->side != side) {
        deck_edit_move_symbol(screen->document, screen->card,
                              side == CARD_FRONT ? COLUMN_FRONT : COLUMN_BACK, drag->symbol);
    } else if (!chosen_card_has(screen, side, drag->symbol)) {
        chosen_card_toggle(screen, side, drag->symbol);
    }
}

static Rect cut_caption(Rect *place) {
    return rect_moved(rect_cut_top(place, CAPTION_HEIGHT, 0), 0, -5);
}

static void ui_face(CardsScreen *screen, Rect place, CardSide side) {
    static const char *const captions[] = {"Front, as mainline", "Back, as support"};
    Ui *ui = screen->ui;
    const bool editing = screen->page == PAGE_CARD;
    const Rect caption = cut_caption(&place);
    const SymbolDrag *drag = ui_dragged(ui, SYMBOL_DRAG);
    const bool lit =
        drag != NULL ? ui_pointer_in(ui, place) : editing && screen->form.tab == (CardTab)side;
    const bool useless = drag != NULL && symbol_is_idle(screen->deck, drag->symbol, side);
    const Colour light = useless ? theme.warning : theme.accent;
    ui_text(ui, caption, useless ? "No effect here" : captions[side],
            centred(inked(TEXT_CAPTION, lit || useless ? light : theme.muted)));
    ui_outline(ui, rect_inset(place, -4, -4), card_radius(place.w) + 4, lit ? 2 : 1,
               lit ? light : theme.line);
    const Rect card = draw_face(screen, place, side);
    if (!editing) {
        return;
    }
    const Control control = {side == CARD_FRONT ? "Front face" : "Back face", .no_focus = true};
    if (ui_interact(ui, place, control).clicked) {
        screen->form.tab = (CardTab)side;
    }
    const CardSpots spots = *card_spots(&screen->pieces, screen->card, side);
    if (side == CARD_FRONT && spots.art.width > 0) {
        ui_art_handle(screen, card, spots.art);
    }
    for (int i = 0; i < spots.symbol_count; i++) {
        ui_placed_symbol(screen, card, spots.symbols[i].side, &spots.symbols[i]);
    }
    take_symbol(screen, place, side);
}

// Beneath another card, with a third below it, as on a table.
static void draw_in_stack(CardsScreen *screen, Rect place) {
    Ui *ui = screen->ui;
    const int count = screen->deck->rules.card_count;
    const Stack stack = {
        {(CardId)((screen->card + 1) % count), screen->card, (CardId)((screen->card + 2) % count)},
        3};
    ui_text(ui, cut_caption(&place), "In a stack", centred(TEXT_CAPTION));
    const StackLayout layout = stack_layout(place, stack.count);
    draw_supports(&screen->pieces, &layout, &stack, 1);
    draw_card(&screen->pieces, layout.mainline, stack.cards[0], CARD_FRONT, POSE_AT_REST);
    const Colour shade = colour_faded(theme.panel, 0.35);
    ui_box(ui, layout.mainline, 0, shade);
    ui_box(ui, stack_layout_place(&layout, 2), 0, shade);
}

void ui_card_preview(CardsScreen *screen, Rect *area) {
    // The palette's tiles grow with the width.
    const double form_height = FORM_MIN_HEIGHT + CLAMP((area->w - 480) * 0.2, 0, 60);
    const double room = area->h - form_height - WARNINGS_HEIGHT;
    const double across = (area->w - 2 * SPACING - GAP) / (2 + STACK_SHARE);
    const double width = floor(fmax(80, fmin(across, (room - CAPTION_HEIGHT - GAP) * CARD_ASPECT)));
    const double stack_width = floor(width * STACK_SHARE);
    Rect front, back, stack, guides;
    const Rect row = rect_cut_top(area, round(width / CARD_ASPECT) + CAPTION_HEIGHT, GAP);
    const double margin = floor((row.w - 2 * (width + SPACING) - stack_width) / 2);
    ROW(rect_inset(row, margin, 0), SPACING, {&front, width}, {&back, width},
        {&stack, stack_width});
    COLUMN(stack, GAP_SMALL, {&stack, FILL}, {&guides, 24});
    guides.w = fmax(guides.w, 84);
    ui_face(screen, front, CARD_FRONT);
    ui_face(screen, back, CARD_BACK);
    draw_in_stack(screen, stack);
    ui_checkbox(screen->ui, guides, "Guides", &screen->form.guides);
    ui_tooltip(screen->ui, "Show the bleed, the trim line and the safe area");
    ui_card_warnings(screen, rect_cut_top(area, WARNINGS_HEIGHT - GAP_SMALL, GAP_SMALL));
}
