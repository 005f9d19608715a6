#include "state/layout/layout_edit.h"

#include "base/text.h"
#include "formats/layout/layout_file.h"
#include "formats/layout/layout_text.h"
#include "state/deck/deck_history.h"
#include "state/deck/deck_layout.h"
#include "state/layout/snap.h"

#include <math.h>
#include <string.h>

#define COPY_OFFSET (2 * POINTS_PER_MM)

static const char BLANK_LAYOUT[] = "[layout]\nversion = 1\ncard = poker\n";

static const Layout *layout_of(const DeckDocument *document) {
    return document->deck->layout;
}

static Ini *parse(const DeckDocument *document) {
    return ini_parse(layout_of(document)->text);
}

// The problem's line is left out: it is of a text that nobody will see.
static bool commit_text(DeckDocument *document, const char *text, const char *label, StepKind kind,
                        Problems *problems) {
    g_autoptr(Problems) found = problems_new();
    layout_unref(layout_from_text(text, NULL, found));
    const Problem *error = problems_first_error(found);
    if (error != NULL) {
        return problems_error(problems, NOWHERE, "%s", error->message);
    }
    if (!g_str_equal(text, layout_of(document)->text)) {
        step_begin(document, label, CARD_NONE);
        step_change_layout(document, text);
        step_end(document, kind);
    }
    return true;
}

static bool commit(DeckDocument *document, const Ini *ini, const char *label, StepKind kind,
                   Problems *problems) {
    g_autofree char *text = ini_to_text(ini);
    return commit_text(document, text, label, kind, problems);
}

void layout_edit_start(DeckDocument *document, const Layout *model) {
    step_begin(document, "start a layout", CARD_NONE);
    step_change_layout(document, model != NULL ? model->text : BLANK_LAYOUT);
    step_end(document, STEP_SINGLE);
}

bool layout_edit_setting(DeckDocument *document, const char *key, const char *value,
                         Problems *problems) {
    g_autoptr(Ini) ini = parse(document);
    g_autofree char *label = g_strdup_printf("change %s of the layout", key);
    ini_set(ini, "layout", key, text_is_blank(value) ? NULL : value);
    return commit(document, ini, label, STEP_CONTINUOUS, problems);
}

bool layout_edit_value(DeckDocument *document, const ElementSet *elements, const char *key,
                       const char *value, Problems *problems) {
    const Layout *layout = layout_of(document);
    g_autoptr(Ini) ini = parse(document);
    g_autoptr(GString) label = g_string_new(NULL);
    g_string_printf(label, "change %s of", key);
    g_strdelimit(label->str, "_", ' ');
    for (int i = 0, count = 0; i < layout->element_count; i++) {
        const Element *element = &layout->elements[i];
        const LayoutKey *own = elements->has[i] ? layout_key_find(element->type, key) : NULL;
        if (own != NULL) {
            layout_text_set(ini, element, own, g_str_equal(value, own->usual) ? "" : value);
            g_string_append_printf(label, "%s %s", count++ > 0 ? "," : "", element->name);
        }
    }
    return commit(document, ini, label->str, STEP_CONTINUOUS, problems);
}

static void set_key(Ini *ini, const Element *element, const char *key, const char *value) {
    layout_text_set(ini, element, layout_key_find(element->type, key), value);
}

// With no box, a follower lay where its leader did, and would now cover the card.
static void stop_following(Ini *ini, const Layout *layout, const Element *element,
                           const char *section) {
    if (element->leader >= 0 && element->style.box.width <= 0 &&
        element_template(element, "box") == NULL) {
        const Area box = layout->elements[element->leader].style.box;
        g_autofree char *text = box.width > 0 ? layout_text_of_box(box) : NULL;
        ini_set(ini, section, "box", text);
    }
    ini_set(ini, section, "follow", NULL);
}

void layout_edit_shape(DeckDocument *document, const NamedShape *shape) {
    const Layout *layout = layout_of(document);
    const double across = shape->shape.width / layout->shape.width;
    const double down = shape->shape.height / layout->shape.height;
    g_autoptr(Ini) ini = parse(document);
    ini_set(ini, "layout", "card", shape->key);
    for (int i = 0; i < layout->element_count; i++) {
        const Area old = layout->elements[i].style.box;
        if (old.width > 0) {
            g_autofree char *box = layout_text_of_box(
                (Area){old.x * across, old.y * down, old.width * across, old.height * down});
            set_key(ini, &layout->elements[i], "box", box);
        }
    }
    commit(document, ini, "change the card's size", STEP_SINGLE, NULL);
}

void layout_edit_places(DeckDocument *document, const Element *changed, const char *label,
                        bool joins) {
    const Layout *layout = layout_of(document);
    g_autoptr(Ini) ini = parse(document);
    for (int i = 0; i < layout->element_count; i++) {
        const Element *element = &layout->elements[i];
        const ElementStyle *style = &changed[i].style;
        if (!areas_equal(style->box, element->style.box)) {
            g_autofree char *box = layout_text_of_box(style->box);
            set_key(ini, element, "box", box);
        }
        if (changed[i].column != element->column) {
            set_key(ini, element, "in_column", "");
            set_key(ini, element, "stretch", "");
        }
        if (changed[i].leader != element->leader) {
            set_key(ini, element, "follow", "");
        }
        if (style->turn != element->style.turn) {
            g_autofree char *turn = layout_text_of_number(style->turn);
            set_key(ini, element, "turn", style->turn != 0 ? turn : "");
        }
    }
    commit(document, ini, label, joins ? STEP_CONTINUOUS : STEP_SINGLE, NULL);
}

// A copy of "band 2" is "band 3".
static char *spare_name(const Layout *layout, CardSide side, const char *wanted) {
    g_autofree char *line = g_strdelimit(text_one_line(wanted), "[]{}", ' ');
    g_autofree char *stem = text_is_blank(line) ? g_strdup("element") : text_trim(line);
    char *name = g_strdup(stem);
    char *space = strrchr(stem, ' ');
    int number = 1;
    if (space != NULL && text_parse_int(space, 1, LAYOUT_MAX_ELEMENTS, &number)) {
        *space = '\0';
    }
    while (layout_find(layout, side, name) >= 0) {
        g_free(name);
        name = g_strdup_printf("%s %d", stem, ++number);
    }
    return name;
}

static char *section_of(CardSide side, const char *name) {
    return g_strconcat(side == CARD_FRONT ? "front." : "back.", name, NULL);
}

static const Element *element_at(const Layout *layout, int index) {
    return index >= 0 && index < layout->element_count ? &layout->elements[index] : NULL;
}

// What comes after the side's last element in the file, so that the fronts stay before the backs.
static int after_side(const Layout *layout, CardSide side) {
    int after = side == CARD_FRONT ? 0 : layout->element_count;
    for (int i = 0; i < layout->element_count; i++) {
        after = layout->elements[i].side == side ? i + 1 : after;
    }
    return after;
}

static int insert(DeckDocument *document, const Ini *ini, const char *lines, int place,
                  const char *label, Problems *problems) {
    g_autofree char *text =
        layout_text_splice(ini, NULL, lines, element_at(layout_of(document), place));
    return commit_text(document, text, label, STEP_SINGLE, problems) ? place : -1;
}

static int insert_frame(DeckDocument *document, const NewElement *frame, const char *lines,
                        int place, const char *label, Problems *problems) {
    static const char *const dropped[] = {"in_column", "stretch", "min_height", "follow",
                                          "anchor",    "shape",   "corner",     "turn"};
    g_autoptr(Ini) ini = parse(document);
    g_autofree char *box = layout_text_of_box(frame->window);
    set_key(ini, frame->framed, "box", box);
    for (size_t i = 0; i < G_N_ELEMENTS(dropped); i++) {
        set_key(ini, frame->framed, dropped[i], "");
    }
    g_autofree char *moved = layout_text_of_element(ini, frame->framed, frame->framed->section);
    g_autofree char *both = g_strconcat(moved, "\n", lines, NULL);
    g_autofree char *text =
        layout_text_splice(ini, frame->framed, both, element_at(layout_of(document), place));
    return commit_text(document, text, label, STEP_SINGLE, problems) ? place : -1;
}

// What a new element needs in order to be seen, and its size in millimetres.
static const struct {
    double width, height;
    const char *lines;
} STARTS[ELEMENT_TYPE_COUNT] = {
    [ELEMENT_TEXT] = {24, 6, "colour = {deck.ink}\nalign = centre\nvalign = middle\n"},
    [ELEMENT_PICTURE] = {20, 20, ""},
    [ELEMENT_SHAPE] = {16, 16, "fill = {card.attack_colour}\n"},
    [ELEMENT_ART] = {50, 38, ""},
    [ELEMENT_ATTACK] = {24, 10, ""},
    [ELEMENT_SYMBOLS] = {50, 12, ""},
    [ELEMENT_ABILITIES] = {44, 6, ""},
    [ELEMENT_STRIP] = {56, 14, ""},
};

int layout_edit_add(DeckDocument *document, NewElement element, Problems *problems) {
    const Layout *layout = layout_of(document);
    const char *type = ELEMENT_TYPE_KEYS[element.type];
    if (element.box.width <= 0) {
        const double width = STARTS[element.type].width * POINTS_PER_MM;
        const double height = STARTS[element.type].height * POINTS_PER_MM;
        element.box = (Area){(layout->shape.width - width) / 2, (layout->shape.height - height) / 2,
                             width, height};
    }
    g_autofree char *name =
        spare_name(layout, element.side, element.name != NULL ? element.name : type);
    g_autofree char *section = section_of(element.side, name);
    g_autofree char *box = layout_text_of_box(element.box);
    g_autofree char *start = g_strdup_printf("[%s]\ntype = %s\nbox = %s\n%s", section, type, box,
                                             STARTS[element.type].lines);
    g_autoptr(Ini) ini = ini_parse(start);
    ini_set(ini, section, element.type == ELEMENT_TEXT ? "text" : "file", element.content);
    ini_set(ini, section, "markup", element.plain ? "no" : NULL);
    g_autoptr(Ini) whole = parse(document);
    if (element.corner != SMALL_PRINT_NONE) {
        small_print_place(layout, whole, element.side, element.corner, ini, section);
    }
    g_autofree char *lines = ini_to_text(ini);
    g_autofree char *label = g_strconcat("add ", name, NULL);
    const int place = element.beneath >= 0 ? element.beneath : after_side(layout, element.side);
    return element.framed != NULL ? insert_frame(document, &element, lines, place, label, problems)
                                  : insert(document, whole, lines, place, label, problems);
}

int layout_edit_duplicate(DeckDocument *document, int element, CardSide side, Problems *problems) {
    const Layout *layout = layout_of(document);
    const Element *model = &layout->elements[element];
    g_autoptr(Ini) whole = parse(document);
    g_autofree char *name = spare_name(layout, side, model->name);
    g_autofree char *section = section_of(side, name);
    g_autofree char *copied = layout_text_of_element(whole, model, section);
    g_autoptr(Ini) ini = ini_parse(copied);
    Area box = model->style.box;
    if (side != model->side) {
        stop_following(ini, layout, model, section);
    } else if (box.width > 0) {
        box.x += COPY_OFFSET;
        box.y += COPY_OFFSET;
        g_autofree char *moved = layout_text_of_box(box);
        ini_set(ini, section, "box", moved);
    }
    // In the column, the copy would push the others about.
    ini_set(ini, section, "in_column", NULL);
    g_autofree char *lines = ini_to_text(ini);
    g_autofree char *label = g_strconcat("duplicate ", model->name, NULL);
    return insert(document, whole, lines,
                  side == model->side ? element + 1 : after_side(layout, side), label, problems);
}

void layout_edit_delete(DeckDocument *document, const ElementSet *elements) {
    const Layout *layout = layout_of(document);
    g_autoptr(Ini) ini = parse(document);
    g_autofree char *label = NULL;
    for (int i = 0; i < layout->element_count; i++) {
        const Element *element = &layout->elements[i];
        if (elements->has[i]) {
            g_autofree char *text = layout_text_splice(ini, element, NULL, NULL);
            g_autofree char *other = label;
            label = g_strconcat("delete ", other != NULL ? "the elements" : element->name, NULL);
            ini_free(ini);
            ini = ini_parse(text);
        } else if (element->leader >= 0 && elements->has[element->leader]) {
            stop_following(ini, layout, element, element->section);
        }
    }
    commit(document, ini, label, STEP_SINGLE, NULL);
}

bool layout_edit_rename(DeckDocument *document, int element, const char *name, Problems *problems) {
    const Layout *layout = layout_of(document);
    const Element *renamed = &layout->elements[element];
    const int holder = layout_find(layout, renamed->side, name);
    if (text_is_blank(name) || strpbrk(name, "[]{}") != NULL ||
        (holder >= 0 && holder != element)) {
        return problems_error(problems, NOWHERE,
                              "an element needs a name of its own, with no brackets or braces");
    }
    g_autofree char *trimmed = text_trim(name);
    g_autofree char *section = section_of(renamed->side, trimmed);
    g_autoptr(Ini) ini = parse(document);
    for (int i = 0; i < layout->element_count; i++) {
        if (layout->elements[i].leader == element) {
            set_key(ini, &layout->elements[i], "follow", trimmed);
        }
    }
    g_autofree char *lines = layout_text_of_element(ini, renamed, section);
    g_autofree char *text = layout_text_splice(ini, renamed, lines, renamed);
    return commit_text(document, text, "rename the element", STEP_CONTINUOUS, problems);
}

void layout_edit_reorder(DeckDocument *document, int element, int other) {
    const Layout *layout = layout_of(document);
    const Element *moved = &layout->elements[element];
    g_autoptr(Ini) ini = parse(document);
    g_autofree char *lines = layout_text_of_element(ini, moved, moved->section);
    g_autofree char *text =
        layout_text_splice(ini, moved, lines, element_at(layout, other + (other > element)));
    g_autofree char *label = g_strconcat(other > element ? "raise " : "lower ", moved->name, NULL);
    commit_text(document, text, label, STEP_SINGLE, NULL);
}
