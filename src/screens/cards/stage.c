// The chosen card, large: both faces as places to drop symbols and frame art, and its strip as it
// shows in a stack.
#include "paint/layout.h"
#include "paint/preview.h"
#include "screens/cards/workshop.h"
#include "screens/pieces/stack_view.h"
#include "screens/pieces/symbol_view.h"

#include <math.h>

enum { CAPTION_HEIGHT = 22, SPACING = 14, WARNINGS_HEIGHT = 26, FORM_MIN_HEIGHT = 222 };

#define STACK_SHARE 0.62
#define ZOOM_A_NOTCH 1.08

// Returns where the cut card lies, which guides shrink to make room for the bleed.
static Rect draw_face(Workshop *shop, Rect place, CardSide side) {
    if (!shop->form.guides) {
        draw_card(&shop->pieces, place, shop->card, side, POSE_AT_REST);
        return place;
    }
    const double zoom = place.w / (SHAPE_POKER.width + 2 * SHAPE_USUAL_BLEED);
    const Rect cut = rect_centred(place, SHAPE_POKER.width * zoom, SHAPE_POKER.height * zoom);
    const Sprite sprite = {.key = ui_format(shop->ui, "guided %" G_GUINT64_FORMAT " %d",
                                            shop->deck->infos[shop->card].look, side),
                           .paint = paint_guided_card,
                           .data =
                               &(GuidedCard){app_painter(shop->app), shop->deck, shop->card, side}};
    ui_sprite(shop->ui, rect_inset(cut, -SHAPE_USUAL_BLEED * zoom, -SHAPE_USUAL_BLEED * zoom),
              sprite);
    return cut;
}

static double panned(double start, double drag, double overhang) {
    return overhang > 0.01 ? start - drag / overhang : start;
}

static void ui_art_handle(Workshop *shop, Rect card, Area frame) {
    Ui *ui = shop->ui;
    const CardInfo *info = &shop->deck->infos[shop->card];
    const Rect rect = rect_intersection(card_area_on_screen(card, frame), card);
    const Interaction input = ui_interact(ui, rect, (Control){.name = "Picture", .no_focus = true});
    ui_tooltip(ui, info->art != NULL
                       ? "Drag to pan, and scroll to zoom. Drop a picture to replace it."
                       : "Drop a picture here, or click to choose one.");
    if (input.pressed) {
        shop->form.crop_at_press = info->crop;
        shop->form.side = CARD_FRONT;
    }
    if (input.double_clicked || (input.clicked && info->art == NULL)) {
        shop->form.tab = TAB_ART;
    }
    const double notches = info->art != NULL ? ui_wheel(ui, rect) : 0;
    const bool moved = input.dragging && (input.moved.x != 0 || input.moved.y != 0);
    if (info->art == NULL || (notches == 0 && !moved)) {
        return;
    }
    ArtCrop crop = info->crop;
    crop.zoom *= pow(ZOOM_A_NOTCH, notches);
    if (moved) {
        const Area whole = layout_picture(app_painter(shop->app), info->art_path, crop, frame);
        const double zoom = card.w / SHAPE_POKER.width;
        crop.x = panned(shop->form.crop_at_press.x, input.drag.x / zoom, whole.width - frame.width);
        crop.y =
            panned(shop->form.crop_at_press.y, input.drag.y / zoom, whole.height - frame.height);
    }
    deck_edit_crop(shop->document, shop->card, crop);
}

static void ui_placed_symbol(Workshop *shop, Rect card, CardSide side, const SymbolSpot *spot) {
    Ui *ui = shop->ui;
    const Rect badge = card_area_on_screen(card, spot->area);
    const char *name = ui_format(ui, "%s on the %s", shop->deck->symbols[spot->symbol].label,
                                 side == CARD_FRONT ? "front" : "back");
    const Interaction input = ui_interact(ui, badge, (Control){.name = name, .no_focus = true});
    symbol_tooltip(&shop->pieces, spot->symbol, spot->idle);
    if (input.hovered) {
        const Rect cross = {rect_right(badge) - 10, badge.y - 6, 16, 16};
        ui_disc(ui, rect_centre(cross), 8, theme.danger);
        ui_glyph(ui, rect_inset(cross, 3, 3), GLYPH_CLOSE, theme.background);
    }
    if (input.drag_started) {
        symbol_drag_begin(shop, badge, (SymbolDrag){&shop->pieces, spot->symbol, true, side});
    } else if (input.clicked) {
        deck_edit_toggle_symbol(shop->document, shop->card, column_of_side(side), spot->symbol);
    }
}

static void take_symbol(Workshop *shop, Rect place, CardSide side) {
    const SymbolDrag *drag = ui_dropped(shop->ui, place, SYMBOL_DRAG);
    if (drag == NULL || drag->symbol >= shop->deck->symbol_count) {
        return;
    }
    const bool present =
        symbols_have(symbols_on(&shop->deck->rules.cards[shop->card], side), drag->symbol);
    shop->form.side = side;
    if (drag->from_card && drag->side != side) {
        deck_edit_move_symbol(shop->document, shop->card, column_of_side(side), drag->symbol);
    } else if (!present) {
        deck_edit_toggle_symbol(shop->document, shop->card, column_of_side(side), drag->symbol);
    }
}

static void ui_face(Workshop *shop, Rect place, CardSide side) {
    static const char *const captions[] = {"Front, as mainline", "Back, as support"};
    Ui *ui = shop->ui;
    const bool editing = shop->page == PAGE_CARD;
    const Rect caption = rect_cut_top(&place, CAPTION_HEIGHT - GAP_SMALL, GAP_SMALL);
    const SymbolDrag *drag = ui_dragged(ui, SYMBOL_DRAG);
    const bool lit = drag != NULL
                         ? ui_pointer_in(ui, place)
                         : editing && shop->form.tab == TAB_SYMBOLS && shop->form.side == side;
    const bool futile = drag != NULL && symbol_is_idle(shop->deck, drag->symbol, side);
    const Colour light = futile ? theme.warning : theme.accent;
    ui_text(ui, rect_moved(caption, 0, -3), futile ? "No effect here" : captions[side],
            (TextStyle){.font = FONT_CAPTION,
                        .align = ALIGN_CENTRE,
                        .colour = lit || futile ? light : theme.muted});
    ui_outline(ui, rect_inset(place, -4, -4), card_radius(place.w) + 4, lit ? 2 : 1,
               lit ? light : theme.line);
    const Rect card = draw_face(shop, place, side);
    if (!editing) {
        return;
    }
    const Control control = {.name = side == CARD_FRONT ? "Front face" : "Back face",
                             .no_focus = true};
    if (ui_interact(ui, place, control).clicked) {
        shop->form.side = side;
        shop->form.tab = TAB_SYMBOLS;
    }
    const CardLayout layout = layout_card(shop->deck, shop->card, side, SHAPE_POKER);
    if (side == CARD_FRONT) {
        ui_art_handle(shop, card, layout.art);
    }
    for (int i = 0; i < layout.symbol_count; i++) {
        ui_placed_symbol(shop, card, side, &layout.symbols[i]);
    }
    take_symbol(shop, place, side);
}

// Beneath another card, with a third below it, as on a table.
static void draw_in_stack(Workshop *shop, Rect place) {
    Ui *ui = shop->ui;
    const int count = shop->deck->rules.card_count;
    const Stack stack = {
        {(CardId)((shop->card + 1) % count), shop->card, (CardId)((shop->card + 2) % count)}, 3};
    ui_text(ui, rect_moved(rect_cut_top(&place, CAPTION_HEIGHT - GAP_SMALL, GAP_SMALL), 0, -3),
            "In a stack",
            (TextStyle){.font = FONT_CAPTION, .align = ALIGN_CENTRE, .colour = theme.muted});
    const StackLayout layout = stack_layout(place, stack.count);
    draw_supports(&shop->pieces, &layout, &stack, 1);
    draw_card(&shop->pieces, layout.mainline, stack.cards[0], CARD_FRONT, POSE_AT_REST);
    const Colour shade = colour_faded(theme.panel, 0.35);
    ui_box(ui, layout.mainline, 0, shade);
    ui_box(ui, stack_layout_place(&layout, 2), 0, shade);
}

void ui_stage(Workshop *shop, Rect *area) {
    // The palette's tiles grow with the width.
    const double form_height = FORM_MIN_HEIGHT + CLAMP((area->w - 480) * 0.2, 0, 60);
    const double room = area->h - form_height - WARNINGS_HEIGHT;
    const double across = (area->w - 2 * SPACING - GAP) / (2 + STACK_SHARE);
    const double width = floor(fmax(80, fmin(across, (room - CAPTION_HEIGHT - GAP) * CARD_ASPECT)));
    const double stack_width = floor(width * STACK_SHARE);
    Rect row = rect_cut_top(area, round(width / CARD_ASPECT) + CAPTION_HEIGHT, GAP);
    rect_cut_left(&row, floor((row.w - 2 * (width + SPACING) - stack_width) / 2), 0);
    ui_face(shop, rect_cut_left(&row, width, SPACING), CARD_FRONT);
    ui_face(shop, rect_cut_left(&row, width, SPACING), CARD_BACK);

    Rect side = rect_cut_left(&row, stack_width, 0);
    Rect guides = rect_cut_bottom(&side, 24, GAP_SMALL);
    guides.w = fmax(guides.w, 84);
    draw_in_stack(shop, side);
    ui_checkbox(shop->ui, guides, "Guides", &shop->form.guides);
    ui_tooltip(shop->ui, "Show the bleed, the trim line and the safe area");
    ui_card_warnings(shop, rect_cut_top(area, WARNINGS_HEIGHT - GAP_SMALL, GAP_SMALL));
}
