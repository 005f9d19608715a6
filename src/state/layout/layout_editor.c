// The selection, and adding pictures. layout_drag.c has what moves elements.
#include "state/layout/layout_editor.h"

#include "paint/picture_gaps.h"

#include <math.h>
#include <string.h>

#define NEW_PICTURE_SIZE (16 * POINTS_PER_MM)
#define CARD_SHAPE_TOLERANCE 0.04
// Words and badges are picked before what lies under them, up to this many times its size.
#define CONTENT_PREFERENCE 3
// A hairline can still be picked.
#define PICKING_MARGIN 1.0

void layout_editor_clear(LayoutEditor *editor) {
    g_clear_pointer(&editor->layout, layout_unref);
    g_clear_pointer(&editor->ini, ini_free);
}

void layout_editor_toggle(LayoutEditor *editor, int element) {
    bool *has = editor->selected.has;
    has[element] = !has[element];
    editor->selected_count += has[element] ? 1 : -1;
    editor->chosen = has[element] ? element : -1;
    for (int i = 0; i < editor->layout->element_count && editor->chosen < 0; i++) {
        editor->chosen = has[i] ? i : -1;
    }
}

void layout_editor_select(LayoutEditor *editor, int element) {
    editor->selected = (ElementSet){0};
    editor->selected_count = 0;
    editor->chosen = -1;
    editor->drag.kind = DRAG_NONE;
    if (element >= 0) {
        editor->placed_look =
            editor->layout->elements[element].side == editor->side ? editor->placed_look : 0;
        editor->side = editor->layout->elements[element].side;
        layout_editor_toggle(editor, element);
    }
}

void layout_editor_select_all(LayoutEditor *editor) {
    for (int i = 0; i < editor->layout->element_count; i++) {
        if (editor->layout->elements[i].side == editor->side && !editor->selected.has[i]) {
            layout_editor_toggle(editor, i);
        }
    }
}

void layout_editor_select_next(LayoutEditor *editor, int element) {
    editor->arriving = element + 1;
}

void layout_editor_turn_to(LayoutEditor *editor, CardSide side) {
    layout_editor_select(editor, -1);
    editor->side = side;
    editor->placed_look = 0;
}

static void take_layout(LayoutEditor *editor, const Layout *layout) {
    g_autoptr(LayoutRef) old = editor->layout;
    const ElementSet selected = editor->selected;
    const int chosen = editor->chosen;
    editor->layout = layout_ref(layout);
    ini_free(editor->ini);
    editor->ini = ini_parse(layout->text);
    editor->placed_look = 0;
    layout_editor_select(editor, -1);
    int same_chosen = -1;
    for (int i = 0; old != NULL && i < old->element_count; i++) {
        const int same =
            selected.has[i] ? layout_find(layout, editor->side, old->elements[i].name) : -1;
        if (same >= 0) {
            layout_editor_toggle(editor, same);
            same_chosen = i == chosen || same_chosen < 0 ? same : same_chosen;
        }
    }
    editor->chosen = same_chosen;
}

void layout_editor_follow(LayoutEditor *editor, Painter *painter, const Deck *deck, CardId card) {
    if (deck->layout != editor->layout) {
        take_layout(editor, deck->layout);
    }
    if (editor->arriving > 0 && editor->arriving <= editor->layout->element_count) {
        layout_editor_select(editor, editor->arriving - 1);
    }
    editor->arriving = 0;
    editor->painter = painter;
    editor->card = card;
    if (editor->placed_look != deck->infos[card].look) {
        editor->placed_look = deck->infos[card].look;
        editor->placement = place_card(painter, deck, card, editor->side, editor->layout->shape);
    }
}

int layout_editor_neighbour(const LayoutEditor *editor, int element, int direction) {
    for (int i = element + direction; i >= 0 && i < editor->layout->element_count; i += direction) {
        if (editor->layout->elements[i].side == editor->side) {
            return i;
        }
    }
    return -1;
}

static bool lies_at(const LayoutEditor *editor, int element, Point point) {
    const PlacedElement *placed = &editor->placement.elements[element];
    return editor->layout->elements[element].side == editor->side &&
           area_turned_contains(area_inset(placed->area, -PICKING_MARGIN), placed->turn, point);
}

static bool is_decoration(const LayoutEditor *editor, int element) {
    const ElementType type = editor->layout->elements[element].type;
    return type == ELEMENT_SHAPE || type == ELEMENT_PICTURE;
}

int layout_editor_element_at(const LayoutEditor *editor, Point point) {
    int found = -1;
    double least = INFINITY;
    for (int i = 0; i < editor->layout->element_count; i++) {
        const PlacedElement *placed = &editor->placement.elements[i];
        const double size = placed->area.width * placed->area.height;
        if (placed->shown && lies_at(editor, i, point) &&
            size <= least * (is_decoration(editor, i) ? 1 : CONTENT_PREFERENCE)) {
            least = size;
            found = i;
        }
    }
    return found;
}

bool layout_editor_holds(const LayoutEditor *editor, Point point) {
    const int pointed_at = layout_editor_element_at(editor, point);
    for (int i = 0; i < editor->layout->element_count; i++) {
        if (editor->selected.has[i] && lies_at(editor, i, point) &&
            (i >= pointed_at || !editor->placement.elements[i].shown)) {
            return true;
        }
    }
    return false;
}

// The topmost of this side, or -1.
static int art_of(const LayoutEditor *editor) {
    int art = editor->layout->element_count;
    do {
        art = layout_editor_neighbour(editor, art, -1);
    } while (art >= 0 && editor->layout->elements[art].type != ELEMENT_ART);
    return art;
}

// The lowest element above `art` that a frame must not cover, or -1.
static int lowest_content(const LayoutEditor *editor, int art) {
    int found = art;
    do {
        found = layout_editor_neighbour(editor, found, 1);
    } while (found >= 0 && is_decoration(editor, found));
    return found;
}

void layout_editor_add_picture(LayoutEditor *editor, DeckDocument *document, const char *written,
                               Point at, Problems *problems) {
    g_autofree char *path = deck_resolve_path(document->deck, written);
    const PictureGaps gaps = picture_gaps(editor->painter, path);
    const Area cut = shape_area(editor->layout->shape);
    const Area bled = area_inset(cut, -SHAPE_USUAL_BLEED);
    const double off_cut = fabs(log(gaps.aspect * cut.height / cut.width));
    const double off_bled = fabs(log(gaps.aspect * bled.height / bled.width));
    const Point size = {NEW_PICTURE_SIZE * fmin(1, gaps.aspect),
                        NEW_PICTURE_SIZE / fmax(1, gaps.aspect)};
    g_autofree char *name = g_path_get_basename(written);
    name[strcspn(name, ".")] = '\0';
    NewElement element = {.side = editor->side,
                          .type = ELEMENT_PICTURE,
                          .name = name,
                          .content = written,
                          .box = {at.x - size.x / 2, at.y - size.y / 2, size.x, size.y},
                          .beneath = -1};
    if (fmin(off_cut, off_bled) < CARD_SHAPE_TOLERANCE) {
        const int art = art_of(editor);
        const Area box = element.box = off_bled < off_cut ? bled : cut;
        const bool hides_art = art >= 0 && gaps.is_solid && editor->side == CARD_FRONT;
        element.beneath = hides_art ? art : lowest_content(editor, art);
        element.framed = art >= 0 && gaps.window.width > 0 ? &editor->layout->elements[art] : NULL;
        element.window =
            (Area){box.x + gaps.window.x * box.width, box.y + gaps.window.y * box.height,
                   gaps.window.width * box.width, gaps.window.height * box.height};
    }
    layout_editor_select_next(editor, layout_edit_add(document, element, problems));
}
