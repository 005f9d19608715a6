// Editing a layout: what each edit writes, and where a drag puts an element.
#include "formats/layout/layout_file.h"
#include "model/layout_fields.h"
#include "paint/check.h"
#include "state/deck/deck_columns.h"
#include "state/deck/deck_edit.h"
#include "state/deck/deck_layout.h"
#include "state/layout/layout_editor.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <string.h>

#define MM POINTS_PER_MM
#define HEADER "# Mine.\n[layout]\nversion = 1\n\n"
#define BAND "# The band.\n[front.band]\ntype = shape\nBox: 10, 10, 20, 10   # by eye\n"
#define MARK                                                                                       \
    "[front.mark]\ntype = text\nbox = 40, 50, 8, 6\ntext = {rarity} \\{rarity}\nwhen = rarity = "  \
    "rare\n"

enum { BAND_INDEX, MARK_INDEX };

typedef struct {
    DeckDocument *document;
    Painter *painter;
    LayoutEditor editor;
} Fixture;

static void follow(Fixture *fixture) {
    layout_editor_follow(&fixture->editor, fixture->painter, fixture->document->deck, 0);
}

static int set_up(void **state) {
    Fixture *fixture = *state = g_new0(Fixture, 1);
    scratch_write("a.layout", HEADER BAND "\n" MARK);
    scratch_write("a.ini", "[deck]\nlayout = a.layout\n");
    fixture->document =
        deck_document_open(scratch_write("a.csv", "name,attack,rarity\nOrcs,melee,rare\n"), NULL);
    fixture->painter = painter_new();
    follow(fixture);
    layout_editor_select(&fixture->editor, BAND_INDEX);
    return 0;
}

static int tear_down(void **state) {
    Fixture *fixture = *state;
    layout_editor_clear(&fixture->editor);
    painter_free(fixture->painter);
    deck_document_free(fixture->document);
    g_free(fixture);
    return 0;
}

// Returns the layout's text.
static const char *drag(Fixture *fixture, DragKind kind, Grip grip, Point millimetres,
                        double reach) {
    const Point from = {20 * MM, 5 * MM};
    layout_editor_begin_drag(&fixture->editor, kind, grip, from);
    layout_editor_drag(&fixture->editor,
                       (Point){from.x + millimetres.x * MM, from.y + millimetres.y * MM}, false,
                       reach * MM);
    layout_editor_end_drag(&fixture->editor, fixture->document);
    follow(fixture);
    return fixture->document->layout.text;
}

static void a_drag_snaps_and_changes_one_line_with_its_comment_kept(void **state) {
    Fixture *fixture = *state;
    const Grip whole = {{0, 0}};
    assert_contains(drag(fixture, DRAG_MOVE, whole, (Point){-6.5, 30.4}, 1),
                    "Box: 3.175, 40, 20, 10   # by eye\n");
    assert_contains(drag(fixture, DRAG_MOVE, whole, (Point){0.33, 0}, 0),
                    "Box: 3.475, 40, 20, 10 ");
    assert_contains(drag(fixture, DRAG_RESIZE, (Grip){{1, 0}}, (Point){16.1, 9}, 1),
                    "Box: 3.475, 40, 36.525, 10 ");
    for (int i = 0; i < 3; i++) {
        deck_document_undo(fixture->document);
    }
    assert_string_equal(fixture->document->layout.text, HEADER BAND "\n" MARK);
    assert_false(deck_document_is_modified(fixture->document));
}

static void a_turn_settles_on_a_right_angle_and_a_box_never_turns_inside_out(void **state) {
    Fixture *fixture = *state;
    assert_contains(drag(fixture, DRAG_TURN, (Grip){{0, -1}}, (Point){20, 10.5}, 1), "turn = 90\n");
    drag(fixture, DRAG_RESIZE, (Grip){{1, 1}}, (Point){500, -500}, 1);
    assert_contains(fixture->document->layout.text, ", 0.2, 0.2 ");
}

static void elements_line_up_with_the_safe_area_or_with_each_other(void **state) {
    Fixture *fixture = *state;
    layout_editor_align(&fixture->editor, fixture->document, AXIS_X, FLUSH_CENTRE);
    follow(fixture);
    assert_contains(fixture->document->layout.text, "Box: 21.75, 10, 20, 10");
    layout_editor_toggle(&fixture->editor, MARK_INDEX);
    layout_editor_align(&fixture->editor, fixture->document, AXIS_Y, FLUSH_RIGHT);
    assert_contains(fixture->document->layout.text, "Box: 21.75, 46, 20, 10");
    assert_contains(fixture->document->layout.text, "box = 40, 50, 8, 6");
}

static void an_element_takes_its_comments_along_and_stays_selected(void **state) {
    Fixture *fixture = *state;
    layout_edit_reorder(fixture->document, BAND_INDEX, MARK_INDEX);
    follow(fixture);
    assert_string_equal(fixture->document->layout.text, HEADER MARK "\n" BAND);
    assert_int_equal(fixture->editor.chosen, 1);
    layout_edit_delete(fixture->document, &fixture->editor.selected);
    assert_string_equal(fixture->document->layout.text, HEADER MARK);
}

static void a_follower_survives_the_renaming_and_deleting_of_its_leader(void **state) {
    Fixture *fixture = *state;
    DeckDocument *document = fixture->document;
    assert_true(layout_edit_value(document, &(ElementSet){{false, true}}, "follow", "band", NULL));
    assert_false(layout_edit_rename(document, BAND_INDEX, "Mark", NULL));
    assert_true(layout_edit_rename(document, BAND_INDEX, "top band", NULL));
    assert_contains(document->layout.text, "# The band.\n[front.top band]\n");
    assert_int_equal(document->deck->layout->elements[MARK_INDEX].leader, BAND_INDEX);
    layout_edit_delete(document, &(ElementSet){{true}});
    assert_string_equal(document->layout.text, HEADER MARK);
}

static void a_bad_value_changes_nothing_and_words_stay_words(void **state) {
    Fixture *fixture = *state;
    DeckDocument *document = fixture->document;
    g_autoptr(Problems) problems = problems_new();
    assert_false(
        layout_edit_value(document, &fixture->editor.selected, "fill", "blurple", problems));
    assert_contains(problems_get(problems, 0)->message, "is not a colour");
    assert_false(deck_document_is_modified(document));
    const char *const words[] = {"No. # 1 ; two", "\"quoted\"", "a #", "x = y"};
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++) {
        assert_true(
            layout_edit_value(document, &(ElementSet){{false, true}}, "text", words[i], NULL));
        const Template *text =
            element_template(&document->deck->layout->elements[MARK_INDEX], "text");
        g_autofree char *shown = template_fill(text, document->deck, 0, false);
        assert_string_equal(shown, words[i]);
    }
}

static void the_layout_follows_a_renamed_column_in_the_same_step(void **state) {
    DeckDocument *document = ((Fixture *)*state)->document;
    deck_edit_rename_column(document, 2, "tier");
    assert_contains(document->layout.text, "text = {tier} \\{rarity}\nwhen = tier = rare\n");
    deck_document_undo(document);
    assert_string_equal(document->layout.text, HEADER BAND "\n" MARK);
}

static void elements_past_the_limit_are_refused(void **state) {
    DeckDocument *document = ((Fixture *)*state)->document;
    while (layout_edit_duplicate(document, BAND_INDEX, CARD_BACK, NULL) >= 0) {
        assert_false(deck_layout_has_errors(document));
    }
    assert_int_equal(document->deck->layout->element_count, LAYOUT_MAX_ELEMENTS);
}

static const Layout *with_frame(Fixture *fixture, const char *name, const char *path_data) {
    g_autofree char *svg = g_strdup_printf("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 "
                                           "63.5 88.9'><path fill-rule='evenodd' d='%s'/></svg>",
                                           path_data);
    layout_edit_start(fixture->document, layout_shipped("classic", NULL));
    follow(fixture);
    layout_editor_add_picture(&fixture->editor, fixture->document, scratch_write(name, svg),
                              (Point){0, 0}, NULL);
    follow(fixture);
    return fixture->editor.layout;
}

static void a_frame_takes_the_art_into_its_window_and_a_solid_one_goes_beneath_it(void **state) {
    Fixture *fixture = *state;
    const Layout *layout = with_frame(fixture, "open.svg", "M0 0H64V89H0z M10 20H50V60H10z");
    const int art = layout_find(layout, CARD_FRONT, "art");
    const Area placed = fixture->editor.placement.elements[art].area;
    assert_int_equal(fixture->editor.chosen, art + 1);
    assert_true(art > layout_find(layout, CARD_FRONT, "bottom line"));
    assert_true(area_contains(placed, (Area){10 * MM, 20 * MM, 40 * MM, 40 * MM}));
    assert_true(area_contains((Area){9 * MM, 19 * MM, 42 * MM, 42 * MM}, placed));
    layout = with_frame(fixture, "solid.svg", "M0 0H64V89H0z");
    assert_int_equal(fixture->editor.chosen, layout_find(layout, CARD_FRONT, "art") - 1);
}

static void a_click_takes_the_words_on_top_and_looks_through_a_frame(void **state) {
    Fixture *fixture = *state;
    const NewElement words = {
        .content = "A", .box = {8 * MM, 8 * MM, 20 * MM, 20 * MM}, .beneath = -1};
    const NewElement frame = {
        .type = ELEMENT_SHAPE, .box = {0, 0, 30 * MM, 30 * MM}, .beneath = -1};
    const int top = layout_edit_add(fixture->document, words, NULL);
    layout_edit_add(fixture->document, frame, NULL);
    follow(fixture);
    assert_int_equal(layout_editor_element_at(&fixture->editor, (Point){15 * MM, 15 * MM}), top);
    assert_int_equal(layout_editor_element_at(&fixture->editor, (Point){29 * MM, 15 * MM}),
                     BAND_INDEX);
}

static void a_follower_with_no_box_takes_its_leaders_when_they_part(void **state) {
    DeckDocument *document = ((Fixture *)*state)->document;
    const ElementSet mark = {{false, true}};
    layout_edit_value(document, &mark, "follow", "band", NULL);
    layout_edit_value(document, &mark, "box", "", NULL);
    layout_edit_duplicate(document, MARK_INDEX, CARD_BACK, NULL);
    layout_edit_delete(document, &(ElementSet){{true}});
    assert_int_equal(document->deck->layout->element_count, 2);
    for (int i = 0; i < 2; i++) {
        assert_true(areas_equal(document->deck->layout->elements[i].style.box,
                                (Area){10 * MM, 10 * MM, 20 * MM, 10 * MM}));
    }
}

static void a_default_is_renamed_and_deleted_with_its_column(void **state) {
    DeckDocument *document = ((Fixture *)*state)->document;
    deck_edit_setting(document, "defaults", "rarity", "common");
    deck_edit_cell(document, 0, 2, "");
    deck_edit_rename_column(document, 2, "tier");
    assert_string_equal(deck_cell(document->deck, 0, "tier"), "common");
    assert_null(deck_cell(document->deck, 0, "rarity"));
    deck_edit_rename_column(document, 2, "tier: new");
    assert_string_equal(deck_cell(document->deck, 0, "tier"), "common");
    deck_edit_delete_column(document, 2);
    assert_null(deck_cell(document->deck, 0, "tier"));
}

static void a_heading_is_refused_or_else_the_layout_can_name_it(void **state) {
    DeckDocument *document = ((Fixture *)*state)->document;
    const char *const headings[] = {"Rare!", "Set #", "a = b", "card.name", "x ; y", "Rare?"};
    layout_edit_value(document, &(ElementSet){{true}}, "fill", "{rarity}", NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(headings); i++) {
        deck_edit_rename_column(document, 2, headings[i]);
        assert_false(deck_layout_has_errors(document));
        assert_int_equal(document->deck->layout->fields->len, 1);
        assert_true(
            element_is_wanted(&document->deck->layout->elements[MARK_INDEX], document->deck, 0));
    }
    assert_string_equal(deck_column_heading(document, 2), "Rare?");
}

static void a_column_is_not_renamed_while_the_layout_cannot_follow(void **state) {
    DeckDocument *document = ((Fixture *)*state)->document;
    deck_edit_layout_line(document, 2, "version = x");
    deck_edit_rename_column(document, 2, "tier");
    assert_string_equal(deck_column_heading(document, 2), "rarity");
}

static void small_print_runs_into_nothing_in_any_shipped_layout(void **state) {
    Fixture *fixture = *state;
    g_autoptr(DeckDocument) document = deck_document_open(
        scratch_write("b.csv", "name,attack,front,back,text\nOrcs,melee,blade,flank,"
                               "They came down from the hills in the spring and have not gone back "
                               "up since then at all\n"),
        NULL);
    for (const char *const *name = layout_shipped_names(); *name != NULL; name++) {
        layout_edit_start(document, layout_shipped(*name, NULL));
        for (int i = 0; i < 4; i++) {
            const NewElement date = {.side = i / 2,
                                     .content = "{today}",
                                     .corner = SMALL_PRINT_LEFT + i % 2,
                                     .beneath = -1};
            assert_true(layout_edit_add(document, date, NULL) >= 0);
        }
        g_autoptr(GArray) flaws = flaws_new();
        check_card(fixture->painter, document->deck, 0, document->deck->layout->shape, flaws);
        assert_string_equal(flaws->len > 0 ? g_array_index(flaws, Flaw, 0).message : "", "");
        if (g_str_equal(*name, "full-art")) {
            assert_non_null(strstr(g_strrstr(document->deck->layout->text, "[front.text 2]"),
                                   "colour = on {deck.border}"));
        }
    }
}

#define WITH_FIXTURE(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_FIXTURE(a_drag_snaps_and_changes_one_line_with_its_comment_kept),
        WITH_FIXTURE(a_turn_settles_on_a_right_angle_and_a_box_never_turns_inside_out),
        WITH_FIXTURE(elements_line_up_with_the_safe_area_or_with_each_other),
        WITH_FIXTURE(an_element_takes_its_comments_along_and_stays_selected),
        WITH_FIXTURE(a_follower_survives_the_renaming_and_deleting_of_its_leader),
        WITH_FIXTURE(a_bad_value_changes_nothing_and_words_stay_words),
        WITH_FIXTURE(the_layout_follows_a_renamed_column_in_the_same_step),
        WITH_FIXTURE(a_frame_takes_the_art_into_its_window_and_a_solid_one_goes_beneath_it),
        WITH_FIXTURE(a_click_takes_the_words_on_top_and_looks_through_a_frame),
        WITH_FIXTURE(small_print_runs_into_nothing_in_any_shipped_layout),
        WITH_FIXTURE(elements_past_the_limit_are_refused),
        WITH_FIXTURE(a_follower_with_no_box_takes_its_leaders_when_they_part),
        WITH_FIXTURE(a_default_is_renamed_and_deleted_with_its_column),
        WITH_FIXTURE(a_heading_is_refused_or_else_the_layout_can_name_it),
        WITH_FIXTURE(a_column_is_not_renamed_while_the_layout_cannot_follow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
