// Moving, resizing, turning and aligning the selected elements.
#include "state/layout/layout_editor.h"

#include <math.h>

// How far an outline or the bleed may reach from an element's box.
#define OVERHANG (SHAPE_USUAL_BLEED + 3)

enum { TURN_STEP = 15, TURN_REACH = 3 }; // degrees

Area layout_editor_box(const LayoutEditor *editor, int element) {
    const Area box = editor->layout->elements[element].style.box;
    return box.width > 0 ? box : shape_area(editor->layout->shape);
}

bool layout_editor_can_move(const LayoutEditor *editor) {
    bool can = editor->selected_count > 0;
    for (int i = 0; i < editor->layout->element_count; i++) {
        can &= !editor->selected.has[i] ||
               element_template(&editor->layout->elements[i], "box") == NULL;
    }
    return can;
}

// The selected element that it moves with: its leader, or else itself; or -1.
static int mover_of(const LayoutEditor *editor, int index) {
    const Element *element = &editor->layout->elements[index];
    if (element->leader >= 0 && editor->selected.has[element->leader] &&
        element_template(element, "box") == NULL) {
        return element->leader;
    }
    return editor->selected.has[index] ? index : -1;
}

static Area bounds_of(const LayoutEditor *editor, int element) {
    const PlacedElement *placed = &editor->placement.elements[element];
    return area_turned_bounds(placed->area, placed->turn);
}

static Area selection_bounds(const LayoutEditor *editor) {
    Area bounds = bounds_of(editor, editor->chosen);
    for (int i = 0; i < editor->layout->element_count; i++) {
        bounds = editor->selected.has[i] ? area_union(bounds, bounds_of(editor, i)) : bounds;
    }
    return bounds;
}

// Each element is pinned where it lies on this card, so that none moves but those that are moved.
static void pin_elements(LayoutEditor *editor) {
    for (int i = 0; i < editor->layout->element_count; i++) {
        Element *element = &editor->drag.elements[i];
        *element = editor->layout->elements[i];
        const bool covers_leader =
            element->leader >= 0 && element->style.box.width <= 0 && !editor->selected.has[i];
        if (!covers_leader) {
            element->style.box = editor->placement.elements[i].area;
        }
        element->style.grow = 0;
        element->column = -1;
    }
}

static void shift_element(LayoutEditor *editor, int element, Point by) {
    Area *box = &editor->drag.elements[element].style.box;
    box->x = editor->placement.elements[element].area.x + by.x;
    box->y = editor->placement.elements[element].area.y + by.y;
}

static void shift_selection(LayoutEditor *editor, Point by) {
    for (int i = 0; i < editor->layout->element_count; i++) {
        if (mover_of(editor, i) >= 0) {
            shift_element(editor, i, by);
        }
    }
}

static bool is_affected(const LayoutEditor *editor, int index) {
    const bool has_box = editor->drag.elements[index].style.box.width > 0;
    return mover_of(editor, index) >= 0 &&
           (editor->drag.kind == DRAG_MOVE || editor->selected.has[index] || !has_box);
}

PlacedElement layout_editor_place(const LayoutEditor *editor, int element) {
    const LayoutDrag *drag = &editor->drag;
    PlacedElement placed = editor->placement.elements[element];
    if (drag->kind == DRAG_MOVE && is_affected(editor, element)) {
        placed.area.x += drag->shift.x;
        placed.area.y += drag->shift.y;
    } else if (drag->kind != DRAG_NONE && is_affected(editor, element)) {
        placed.area = drag->pulled.box;
        placed.turn = drag->turn;
    }
    return placed;
}

// Of the layers that the drag paints.
static Area bounds_of_layers(const LayoutEditor *editor) {
    Area bounds = area_turned_bounds(editor->drag.pulled.box, editor->drag.turn);
    for (int i = editor->drag.first; i < editor->drag.end; i++) {
        const PlacedElement placed = layout_editor_place(editor, i);
        bounds = placed.shown ? area_union(bounds, area_turned_bounds(placed.area, placed.turn))
                              : bounds;
    }
    return bounds;
}

static int count_shown(const LayoutEditor *editor, int first, int end) {
    int count = 0;
    for (int i = first; i < end; i++) {
        count += editor->placement.elements[i].shown;
    }
    return count;
}

void layout_editor_begin_drag(LayoutEditor *editor, DragKind kind, Grip grip, Point from) {
    const Layout *layout = editor->layout;
    LayoutDrag *drag = &editor->drag;
    *drag = (LayoutDrag){.kind = kind, .grip = grip, .from = from, .first = layout->element_count};
    pin_elements(editor);
    snap_lines_add(&drag->lines, shape_area(layout->shape));
    snap_lines_add(&drag->lines, area_inset(shape_area(layout->shape), SHAPE_SAFE_MARGIN));
    snap_lines_add(&drag->lines, area_inset(shape_area(layout->shape), -SHAPE_USUAL_BLEED));
    int affected = 0;
    for (int i = 0; i < layout->element_count; i++) {
        if (is_affected(editor, i)) {
            drag->first = MIN(drag->first, i);
            drag->end = i + 1;
            affected += editor->placement.elements[i].shown;
        }
        if (mover_of(editor, i) < 0 && editor->placement.elements[i].shown) {
            snap_lines_add(&drag->lines, bounds_of(editor, i));
        }
    }
    const Area bled = area_inset(shape_area(layout->shape), -SHAPE_USUAL_BLEED);
    drag->pulled.box = editor->placement.elements[editor->chosen].area;
    drag->turn = editor->placement.elements[editor->chosen].turn;
    const Area lay = bounds_of_layers(editor);
    // What lies past the bleed has not been painted, and could not be brought into view.
    drag->only_shifts =
        kind == DRAG_MOVE && affected == count_shown(editor, drag->first, drag->end) &&
        lay.x > bled.x - 1 && lay.y > bled.y - 1 && area_right(lay) < area_right(bled) + 1 &&
        area_bottom(lay) < area_bottom(bled) + 1;
    drag->repainted = area_inset(lay, -OVERHANG);
    layout_editor_drag(editor, from, false, 0);
}

static double bearing(Point from, Point to) {
    return atan2(to.y - from.y, to.x - from.x) * 180 / G_PI;
}

static void drag_turn(LayoutEditor *editor, Point to, bool constrained, bool snaps) {
    LayoutDrag *drag = &editor->drag;
    const PlacedElement *placed = &editor->placement.elements[editor->chosen];
    const Point middle = area_turned_point(placed->area, 0, (Grip){{0, 0}});
    const double turn =
        remainder(placed->turn + bearing(middle, to) - bearing(middle, drag->from), 360);
    const double step = round(turn / TURN_STEP) * TURN_STEP;
    drag->turn = constrained || (snaps && fabs(step - turn) < TURN_REACH) ? step : round(turn);
    drag->pulled = (Pulled){placed->area, {NAN, NAN}};
    drag->elements[editor->chosen].style.turn = drag->turn;
}

static void drag_box(LayoutEditor *editor, Point to, bool constrained, double reach) {
    LayoutDrag *drag = &editor->drag;
    const PlacedElement *placed = &editor->placement.elements[editor->chosen];
    const bool alone = editor->selected_count == 1;
    const Area was = alone ? placed->area : selection_bounds(editor);
    drag->turn = alone ? placed->turn : 0;
    drag->pulled = snap_pull((Pull){was,
                                    drag->turn,
                                    drag->grip,
                                    {to.x - drag->from.x, to.y - drag->from.y},
                                    constrained,
                                    reach},
                             &drag->lines);
    const Area is = drag->pulled.box;
    drag->shift = (Point){is.x - was.x, is.y - was.y};
    if (drag->kind == DRAG_MOVE) {
        shift_selection(editor, drag->shift);
        return;
    }
    drag->elements[editor->chosen].style.box = is;
}

void layout_editor_drag(LayoutEditor *editor, Point to, bool constrained, double reach) {
    LayoutDrag *drag = &editor->drag;
    if (drag->kind == DRAG_TURN) {
        drag_turn(editor, to, constrained, reach > 0);
    } else {
        drag_box(editor, to, constrained, reach);
    }
    if (!drag->only_shifts) {
        drag->repainted = area_inset(bounds_of_layers(editor), -OVERHANG);
    }
}

static bool is_near(double a, double b) {
    return fabs(a - b) < 0.01 * POINTS_PER_MM;
}

// A column may have placed it elsewhere than its box says, so the box changes by as much.
static Element edited(const LayoutEditor *editor, int index) {
    Element element = editor->layout->elements[index];
    const ElementStyle *wanted = &editor->drag.elements[index].style;
    const Area was = editor->placement.elements[index].area;
    const Area is = wanted->box;
    if (mover_of(editor, index) >= 0 && is.width > 0 && !areas_equal(was, is)) {
        const Area box = layout_editor_box(editor, index);
        element.style.box = (Area){box.x + is.x - was.x, box.y + is.y - was.y,
                                   fmax(0.1, box.width + is.width - was.width),
                                   fmax(0.1, box.height + is.height - was.height)};
    }
    element.style.turn = wanted->turn;
    return element;
}

static bool lands(const Element *element, Area landing, Area wanted) {
    const bool top = is_near(landing.y, wanted.y);
    const bool foot = is_near(area_bottom(landing), area_bottom(wanted));
    return is_near(landing.x, wanted.x) && (element->style.grow > 0 ? top || foot : top && foot);
}

// An element whose column or leader would not leave it where it was put is freed from that.
static void free_strays(LayoutEditor *editor, const Deck *deck, Element *elements) {
    Layout layout = *editor->layout;
    Deck trial = *deck;
    layout.elements = elements;
    trial.layout = &layout;
    const Placement landing =
        place_card(editor->painter, &trial, editor->card, editor->side, layout.shape);
    const Element *wanted = editor->drag.elements;
    for (int i = 0; i < layout.element_count; i++) {
        if (mover_of(editor, i) != i || (elements[i].column < 0 && elements[i].leader < 0) ||
            !landing.elements[i].shown ||
            lands(&elements[i], landing.elements[i].area, wanted[i].style.box)) {
            continue;
        }
        editor->has_freed = true;
        elements[i].column = elements[i].leader = -1;
        for (int j = 0; j < layout.element_count; j++) {
            if (j == i || (elements[j].leader == i && elements[j].style.box.width > 0)) {
                elements[j].style.box = wanted[j].style.box;
            }
        }
    }
}

static void commit(LayoutEditor *editor, DeckDocument *document, const char *verb, bool joins) {
    const Layout *layout = editor->layout;
    // Another edit in the same pass may have given the document other elements.
    if (document->deck->layout != layout || editor->card >= document->deck->rules.card_count) {
        return;
    }
    g_autofree Element *elements = g_new(Element, layout->element_count);
    for (int i = 0; i < layout->element_count; i++) {
        elements[i] = edited(editor, i);
    }
    free_strays(editor, document->deck, elements);
    g_autofree char *label =
        editor->selected_count > 1
            ? g_strdup_printf("%s %d elements", verb, editor->selected_count)
            : g_strdup_printf("%s %s", verb, layout->elements[editor->chosen].name);
    layout_edit_places(document, elements, label, joins);
}

void layout_editor_end_drag(LayoutEditor *editor, DeckDocument *document) {
    static const char *const verbs[] = {
        [DRAG_MOVE] = "move", [DRAG_RESIZE] = "resize", [DRAG_TURN] = "turn"};
    if (document != NULL && editor->drag.kind != DRAG_NONE) {
        commit(editor, document, verbs[editor->drag.kind], false);
    }
    editor->drag.kind = DRAG_NONE;
}

void layout_editor_nudge(LayoutEditor *editor, DeckDocument *document, Point by) {
    if (layout_editor_can_move(editor) && editor->drag.kind == DRAG_NONE) {
        pin_elements(editor);
        shift_selection(editor, by);
        commit(editor, document, "nudge", true);
    }
}

static double flush_line(Area area, Axis axis, Flush flush) {
    const double share = (int)flush / 2.0;
    return axis == AXIS_X ? area.x + share * area.width : area.y + share * area.height;
}

void layout_editor_align(LayoutEditor *editor, DeckDocument *document, Axis axis, Flush flush) {
    const Area safe = area_inset(shape_area(editor->layout->shape), SHAPE_SAFE_MARGIN);
    const double line =
        flush_line(editor->selected_count > 1 ? selection_bounds(editor) : safe, axis, flush);
    pin_elements(editor);
    for (int i = 0; i < editor->layout->element_count; i++) {
        const int mover = editor->selected.has[i] ? i : mover_of(editor, i);
        if (mover >= 0) {
            const double by = line - flush_line(bounds_of(editor, mover), axis, flush);
            shift_element(editor, i, axis == AXIS_X ? (Point){by, 0} : (Point){0, by});
        }
    }
    commit(editor, document, "align", false);
}
