// The card being laid out, with the handles that select, move, resize and turn its elements.
#include "base/text.h"
#include "paint/preview.h"
#include "screens/cards/layout_page.h"

#include <math.h>

enum { MARGIN = 6, HANDLE_SIZE = 8, HANDLE_REACH = 14, TURN_ARM = 20, SNAP_REACH = 6 };

#define NUDGE (0.2 * POINTS_PER_MM)
#define LONG_NUDGE (2 * POINTS_PER_MM)

static const Colour cut_colour = {0.9, 0.2, 0.2, 0.8};
static const Colour safe_colour = {0.15, 0.5, 0.95, 0.6};
static const Colour snap_colour = {1, 0.1, 0.7, 1};
static const Colour selection_colour = {0.1, 0.55, 1, 1};
static const Colour flaw_colour = {1, 0.45, 0.05, 1};

typedef struct {
    CardsScreen *screen;
    Ui *ui;
    LayoutEditor *editor;
    Rect sheet;   // the card with its bleed
    Point origin; // of the cut
    double zoom;
} View;

static View view_of(CardsScreen *screen, Rect area) {
    LayoutEditor *editor = &screen->layout->editor;
    const Area bled = area_inset(shape_area(editor->layout->shape), -SHAPE_USUAL_BLEED);
    const Rect fitted = rect_fit(rect_inset(area, MARGIN, MARGIN), bled.width / bled.height);
    const Rect sheet = ui_snap(screen->ui, fitted);
    const double zoom = fmax(0.01, sheet.w / bled.width);
    return (View){
        screen, screen->ui, editor, sheet, {sheet.x - bled.x * zoom, sheet.y - bled.y * zoom},
        zoom};
}

static Point point_on_screen(const View *view, Point point) {
    return (Point){view->origin.x + point.x * view->zoom, view->origin.y + point.y * view->zoom};
}

static Point point_on_card(const View *view, Point point) {
    return (Point){(point.x - view->origin.x) / view->zoom,
                   (point.y - view->origin.y) / view->zoom};
}

static Rect area_on_screen(const View *view, Area area) {
    const Point corner = point_on_screen(view, (Point){area.x, area.y});
    return (Rect){corner.x, corner.y, area.width * view->zoom, area.height * view->zoom};
}

// Paints the part of those layers that lies in `window`, and shows it moved by `shift`. `variant`
// names the places of the dragged elements, or is NULL to have them where they were.
static void draw_layers(const View *view, int first, int end, Rect window, Point shift,
                        const char *variant) {
    const CardsScreen *screen = view->screen;
    window = ui_snap(view->ui, window);
    if (first >= end || rect_is_empty(window)) {
        return;
    }
    const Point corner = point_on_card(view, (Point){window.x, window.y});
    const CardLayers layers = {
        {app_painter(screen->app), screen->deck, screen->card, view->editor->side},
        variant != NULL ? view->editor->drag.elements : NULL,
        first,
        end,
        {corner.x, corner.y, window.w / view->zoom, window.h / view->zoom}};
    const char *key = ui_format(view->ui, "layers %" G_GUINT64_FORMAT " %d %d %d %g %g %s",
                                screen->deck->infos[screen->card].look, view->editor->side, first,
                                end, corner.x, corner.y, variant != NULL ? variant : "");
    ui_sprite(view->ui, rect_moved(window, shift.x * view->zoom, shift.y * view->zoom),
              (Sprite){.key = key, .paint = paint_layers_window, .data = &layers});
}

// Only what a drag changes is painted again, and what merely moves is not painted again at all.
static void draw_elements(const View *view) {
    const LayoutDrag *drag = &view->editor->drag;
    const int count = view->editor->layout->element_count;
    const Point still = {0, 0};
    if (drag->kind == DRAG_NONE) {
        draw_layers(view, LAYER_BACKGROUND, count, view->sheet, still, NULL);
        return;
    }
    const Area box = drag->pulled.box;
    const char *variant = ui_format(view->ui, "%g %g %g %g %g %g %g %d", box.x, box.y, box.width,
                                    box.height, drag->turn, drag->from.x, drag->from.y, drag->kind);
    const Rect window = rect_intersection(area_on_screen(view, drag->repainted), view->sheet);
    ui_clip_begin(view->ui, view->sheet);
    draw_layers(view, LAYER_BACKGROUND, drag->first, view->sheet, still, NULL);
    draw_layers(view, drag->first, drag->end, window, drag->only_shifts ? drag->shift : still,
                drag->only_shifts ? NULL : variant);
    draw_layers(view, drag->end, count, view->sheet, still, NULL);
    ui_clip_end(view->ui);
}

static void draw_guides(const View *view) {
    const Area card = shape_area(view->editor->layout->shape);
    const Rect cut = ui_snap(view->ui, area_on_screen(view, card));
    const bool hidden = view->screen->layout->hides_guides;
    ui_outline(view->ui, rect_inset(view->sheet, -1, -1), 0, cut.x - view->sheet.x + 1,
               colour_faded(theme.panel, hidden ? 1 : 0.5));
    if (!hidden) {
        ui_outline(view->ui, rect_inset(cut, -1, -1), 0, 1, cut_colour);
        ui_outline(view->ui, area_on_screen(view, area_inset(card, SHAPE_SAFE_MARGIN)), 0, 1,
                   safe_colour);
    }
}

static Point grip_on_screen(const View *view, PlacedElement placed, Grip grip) {
    return point_on_screen(view, area_turned_point(placed.area, placed.turn, grip));
}

static void draw_frame(const View *view, PlacedElement placed, double thickness, Colour colour) {
    static const Grip corners[] = {{{-1, -1}}, {{1, -1}}, {{1, 1}}, {{-1, 1}}};
    if (placed.turn == 0) {
        ui_outline(view->ui, rect_inset(area_on_screen(view, placed.area), -1, -1), 0, thickness,
                   colour);
    }
    for (int i = 0; i < 4 && placed.turn != 0; i++) {
        ui_line(view->ui, grip_on_screen(view, placed, corners[i]),
                grip_on_screen(view, placed, corners[(i + 1) % 4]), thickness, colour);
    }
}

static void draw_tag(const View *view, PlacedElement placed, const char *text) {
    const Rect bounds = area_on_screen(view, area_turned_bounds(placed.area, placed.turn));
    const TextStyle style = centred(inked(TEXT_CAPTION, theme.text));
    const double width = fmin(view->sheet.w, ui_text_width(view->ui, text, style) + 14);
    const double below = rect_bottom(bounds) + GAP;
    const Rect tag = {fmax(view->sheet.x, fmin(rect_centre(bounds).x - width / 2,
                                               rect_right(view->sheet) - width)),
                      fmax(view->sheet.y, fmin(below, rect_bottom(view->sheet) - 20)), width, 20};
    ui_box(view->ui, tag, RADIUS, colour_faded(theme.background, 0.9));
    ui_text(view->ui, tag, text, style);
}

static void draw_drag(const View *view) {
    const LayoutDrag *drag = &view->editor->drag;
    const Area box = drag->pulled.box;
    const Point at =
        point_on_screen(view, (Point){drag->pulled.lines[AXIS_X], drag->pulled.lines[AXIS_Y]});
    if (!isnan(at.x)) {
        ui_box(view->ui, (Rect){at.x - 0.5, view->sheet.y, 1, view->sheet.h}, 0, snap_colour);
    }
    if (!isnan(at.y)) {
        ui_box(view->ui, (Rect){view->sheet.x, at.y - 0.5, view->sheet.w, 1}, 0, snap_colour);
    }
    const bool moves = drag->kind == DRAG_MOVE;
    g_autofree char *across = text_from_decimals((moves ? box.x : box.width) / POINTS_PER_MM, 1);
    g_autofree char *down = text_from_decimals((moves ? box.y : box.height) / POINTS_PER_MM, 1);
    draw_tag(view, layout_editor_place(view->editor, view->editor->chosen),
             drag->kind == DRAG_TURN
                 ? ui_format(view->ui, "%d°", (int)drag->turn)
                 : ui_format(view->ui, "%s%s %s mm", across, moves ? "," : " ×", down));
}

// Returns whether the control is still held.
static bool follow_drag(const View *view, Interaction input, DragKind kind, Grip grip) {
    LayoutEditor *editor = view->editor;
    const Point pointer = ui_pointer(view->ui);
    if (input.drag_started && layout_editor_can_move(editor)) {
        const Point press = {pointer.x - input.drag.x, pointer.y - input.drag.y};
        layout_editor_begin_drag(editor, kind, grip, point_on_card(view, press));
    }
    if (editor->drag.kind != DRAG_NONE && (input.moved.x != 0 || input.moved.y != 0)) {
        const Key held = ui_modifiers(view->ui);
        layout_editor_drag(editor, point_on_card(view, pointer), held & KEY_SHIFT,
                           held & (KEY_CTRL | KEY_ALT) ? 0 : SNAP_REACH / view->zoom);
    }
    if (input.drag_ended) {
        layout_editor_end_drag(editor, view->screen->document);
    }
    return input.held;
}

static bool ui_handle_at(const View *view, Point at, const char *name, DragKind kind, Grip grip) {
    const Rect reach = rect_centred((Rect){at.x, at.y, 0, 0}, HANDLE_REACH, HANDLE_REACH);
    const Interaction input = ui_interact(view->ui, reach, (Control){name, .no_focus = true});
    const double size = HANDLE_SIZE + (input.hovered || input.held ? 2 : 0);
    const Rect handle = rect_centred(reach, size, size);
    const double radius = kind == DRAG_TURN ? size / 2 : 1;
    ui_box(view->ui, handle, radius, colour_of_rgb(RGB_WHITE));
    ui_outline(view->ui, handle, radius, 1.5, selection_colour);
    view->screen->layout->focus_canvas |= input.pressed;
    return follow_drag(view, input, kind, grip);
}

static bool ui_handles(const View *view) {
    static const char *const names[3][3] = {
        {"Top left corner", "Top edge", "Top right corner"},
        {"Left edge", NULL, "Right edge"},
        {"Bottom left corner", "Bottom edge", "Bottom right corner"}};
    const PlacedElement placed = layout_editor_place(view->editor, view->editor->chosen);
    const Area at_rest = view->editor->placement.elements[view->editor->chosen].area;
    const double sizes[AXIS_COUNT] = {at_rest.width * view->zoom, at_rest.height * view->zoom};
    PlacedElement arm = placed;
    arm.area = area_inset(arm.area, -TURN_ARM / view->zoom);
    const Grip top = {{0, -1}};
    const Point knob = grip_on_screen(view, arm, top);
    ui_line(view->ui, grip_on_screen(view, placed, top), knob, 1, selection_colour);
    bool held = ui_handle_at(view, knob, "Turning handle", DRAG_TURN, top);
    for (int i = 0; i < 9; i++) {
        const Grip grip = {{i % 3 - 1, i / 3 - 1}};
        // A small box keeps its middle free to be dragged by.
        const bool crowded = i % 2 == 1 &&
                             sizes[grip.side[AXIS_X] == 0 ? AXIS_X : AXIS_Y] < 2 * HANDLE_REACH &&
                             fmax(sizes[AXIS_X], sizes[AXIS_Y]) < 3 * HANDLE_REACH;
        // A handle lies just outside a thin box, for the same reason.
        PlacedElement spread = placed;
        const double least = (HANDLE_REACH + HANDLE_SIZE) / view->zoom;
        const Point extra = {fmax(0, least - placed.area.width),
                             fmax(0, least - placed.area.height)};
        spread.area = (Area){placed.area.x - extra.x / 2, placed.area.y - extra.y / 2,
                             placed.area.width + extra.x, placed.area.height + extra.y};
        if (names[i / 3][i % 3] != NULL && !crowded) {
            held |= ui_handle_at(view, grip_on_screen(view, spread, grip), names[i / 3][i % 3],
                                 DRAG_RESIZE, grip);
        }
    }
    return held;
}

static void read_pointer(const View *view, Interaction input) {
    LayoutEditor *editor = view->editor;
    const Point at = point_on_card(view, ui_pointer(view->ui));
    const bool adds = (ui_modifiers(view->ui) & (KEY_SHIFT | KEY_CTRL)) != 0;
    const bool clicked = input.clicked && !input.by_keyboard;
    const int element = layout_editor_element_at(editor, at);
    if (clicked && adds && element >= 0) {
        layout_editor_toggle(editor, element);
    } else if (!adds && (clicked || (input.pressed && !layout_editor_holds(editor, at)))) {
        layout_editor_select(editor, element);
    }
    view->screen->layout->focus_content |= input.double_clicked && !adds && element >= 0;
}

static void read_keys(const View *view, Interaction input) {
    Ui *ui = view->ui;
    LayoutEditor *editor = view->editor;
    if (editor->drag.kind != DRAG_NONE && ui_key(ui, SDLK_ESCAPE)) {
        layout_editor_end_drag(editor, NULL);
    } else if (editor->chosen >= 0 && ui_key(ui, SDLK_ESCAPE)) {
        layout_editor_select(editor, -1);
    }
    if (!input.focused) {
        return;
    }
    const int across = ui_key(ui, KEY_SHIFT | SDLK_RIGHT) - ui_key(ui, KEY_SHIFT | SDLK_LEFT);
    const int down = ui_key(ui, KEY_SHIFT | SDLK_DOWN) - ui_key(ui, KEY_SHIFT | SDLK_UP);
    const Point by = {input.step_x * NUDGE + across * LONG_NUDGE,
                      input.step_y * NUDGE + down * LONG_NUDGE};
    if (by.x != 0 || by.y != 0) {
        layout_editor_nudge(editor, view->screen->document, by);
    }
    if (ui_key(ui, KEY_CTRL | 'a')) {
        layout_editor_select_all(editor);
    }
}

static void draw_marks(const View *view, int pointed_at) {
    const LayoutEditor *editor = view->editor;
    for (int i = 0; i < editor->layout->element_count; i++) {
        const PlacedElement placed = layout_editor_place(editor, i);
        if (editor->layout->elements[i].side != editor->side) {
            continue;
        }
        if (editor->selected.has[i]) {
            draw_frame(view, placed, 2, selection_colour);
        } else if (layout_page_flaw(view->screen, i) != NULL) {
            draw_frame(view, placed, 2, flaw_colour);
        } else if (i == pointed_at) {
            draw_frame(view, placed, 1, selection_colour);
        }
        ui_interact(view->ui, area_on_screen(view, area_turned_bounds(placed.area, placed.turn)),
                    (Control){ui_format(view->ui, "Element %s", editor->layout->elements[i].name),
                              .passive = true});
    }
}

void ui_layout_canvas(CardsScreen *screen, Rect area) {
    LayoutPage *page = screen->layout;
    const View view = view_of(screen, area);
    LayoutEditor *editor = view.editor;
    Ui *ui = screen->ui;
    if (screen->dialog == NULL && screen->chooser == NULL) {
        ui_focus_next_if(ui, &page->focus_canvas);
    }
    const Interaction input =
        ui_interact(ui, area, (Control){"Canvas", .arrows_x = true, .arrows_y = true});
    read_pointer(&view, input);
    read_keys(&view, input);
    bool held = follow_drag(&view, input, DRAG_MOVE, (Grip){{0, 0}});
    draw_elements(&view);
    draw_guides(&view);
    ui_clip_begin(ui, rect_inset(area, -GAP, -GAP_SMALL));
    const int under = input.hovered && !input.held
                          ? layout_editor_element_at(editor, point_on_card(&view, ui_pointer(ui)))
                          : page->pointed_layer;
    draw_marks(&view, under);
    if (editor->selected_count == 1 && layout_editor_can_move(editor)) {
        held |= ui_handles(&view);
    }
    if (!held) {
        layout_editor_end_drag(editor, NULL);
    }
    if (editor->drag.kind != DRAG_NONE) {
        draw_drag(&view);
    }
    ui_clip_end(ui);
    if (screen->dropped_picture != NULL) {
        page->new_picture_at = point_on_card(&view, rect_contains(view.sheet, screen->drop_point)
                                                        ? screen->drop_point
                                                        : rect_centre(view.sheet));
        cards_take_drop(screen, area, layout_page_add_picture);
    }
}
