// Cards, strips and dice: where things go, what fits, and what the check says.
#include "base/folders.h"
#include "formats/deck/deck_file.h"
#include "formats/layout/layout_file.h"
#include "paint/canvas.h"
#include "paint/check.h"
#include "paint/placement.h"
#include "support/areas.h"
#include "support/decks.h"
#include "support/scratch.h"
#include "support/testing.h"

static const CardShape SHAPES[] = {{180, 252}, {162, 252}, {198, 342}, {126, 180},
                                   {252, 180}, {86, 86},   {86, 566},  {566, 86}};

static void append_random_symbols(GString *csv, GRand *random) {
    const int most = g_rand_boolean(random) ? 5 : SYMBOL_STANDARD_COUNT + 1;
    const int count = g_rand_int_range(random, 0, most);
    for (Symbol symbol = 0; symbol < count; symbol++) {
        g_string_append_printf(csv, "%s ", symbol_standard_key(symbol));
    }
    g_string_append_c(csv, ',');
}

static const Deck *random_deck(int count) {
    static const char *const MODES[] = {"melee", "magic ranged", "ranged melee magic"};
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    g_autoptr(GString) csv =
        g_string_new("name,attack,front,back,raises,stack_bonus,rally,cost,text\nRaised,melee\n");
    for (int card = 1; card < count; card++) {
        g_autofree char *tail = g_strnfill(g_rand_int_range(random, 0, 40), 'W');
        g_string_append_printf(csv, "%d %s,%s,", card, tail, MODES[g_rand_int_range(random, 0, 3)]);
        append_random_symbols(csv, random);
        append_random_symbols(csv, random);
        g_string_append(csv, g_rand_boolean(random) ? "Raised," : ",");
        g_string_append(csv, g_rand_boolean(random) ? "2," : ",");
        g_string_append(csv, g_rand_boolean(random) ? "yes,12," : ",,");
        for (int word = g_rand_int_range(random, -20, 80); word > 0; word--) {
            g_string_append(csv, "words ");
        }
        g_string_append_c(csv, '\n');
    }
    return test_deck_from_text(csv->str, NULL);
}

static void assert_safe_and_apart(const Deck *deck, const Placement *placement, CardShape shape) {
    static const char *const NAMES[] = {"name", "rules", "flavour"};
    const CardSpots *layout = &placement->spots;
    Area parts[SYMBOL_MAX + MODE_COUNT + 5] = {layout->abilities, layout->cost};
    int count = 2;
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        const PlacedElement *text =
            &placement->elements[layout_find(deck->layout, CARD_FRONT, NAMES[i])];
        parts[count++] = text->shown ? text->area : (Area){0};
    }
    for (int i = 0; i < layout->symbol_count; i++) {
        assert_true(layout->symbols[i].area.width > 0);
        parts[count++] = layout->symbols[i].area;
    }
    for (int i = 0; i < layout->mode_count; i++) {
        parts[count++] = layout->modes[i].area;
    }
    const Area safe = area_inset(shape_area(shape), SHAPE_SAFE_MARGIN - 0.05);
    for (int i = 0; i < count; i++) {
        if (parts[i].width == 0) {
            continue;
        }
        const Area a = area_inset(parts[i], 0.05);
        assert_true(area_holds(safe, a.x, a.y) && area_holds(safe, area_right(a), area_bottom(a)));
        for (int j = 0; j < i; j++) {
            const Area b = parts[j];
            assert_true(a.x >= area_right(b) || b.x >= area_right(a) || a.y >= area_bottom(b) ||
                        b.y >= area_bottom(a));
        }
    }
}

TEST(every_part_stays_in_the_safe_area_and_clear_of_the_others) {
    g_autoptr(DeckRef) deck = random_deck(60);
    g_autoptr(Painter) painter = painter_new();
    for (CardId card = 0; card < deck->rules.card_count; card++) {
        for (size_t i = 0; i < G_N_ELEMENTS(SHAPES); i++) {
            const Placement front = place_card(painter, deck, card, CARD_FRONT, SHAPES[i]);
            const Placement back = place_card(painter, deck, card, CARD_BACK, SHAPES[i]);
            assert_int_equal(front.spots.symbol_count, deck->infos[card].front.count);
            assert_int_equal(back.spots.symbol_count, deck->infos[card].back.count);
            assert_safe_and_apart(deck, &front, SHAPES[i]);
            assert_safe_and_apart(deck, &back, SHAPES[i]);
            assert_true(back.spots.modes[0].area.y >= SHAPES[i].height - strip_height(SHAPES[i]));
        }
    }
}

TEST(any_card_fills_its_bleed_and_leaves_the_context_as_it_was) {
    g_autoptr(DeckRef) source = random_deck(25);
    const char *const *frames = layout_shipped_names();
    g_autoptr(Painter) painter = painter_new();
    Deck deck = *source;
    for (CardId card = 0; card < (CardId)deck.rules.card_count; card++) {
        const CardOptions options = {.shape = SHAPES[card % G_N_ELEMENTS(SHAPES)], .bleed = 20};
        const int width = (int)options.shape.width + 40;
        const int height = (int)options.shape.height + 40;
        deck.layout = layout_shipped(frames[card % g_strv_length((GStrv)frames)], NULL);
        for (CardSide side = 0; side < CARD_SIDE_COUNT; side++) {
            g_autoptr(cairo_t) canvas = canvas_new(width, height, 1);
            cairo_translate(canvas, 20, 20);
            paint_card(painter, canvas, &deck, card, side, &options);
            paint_strip(painter, canvas, &deck, card, 180, 1 + 2 * card);
            cairo_matrix_t after;
            cairo_get_matrix(canvas, &after);
            assert_int_equal(cairo_status(canvas), CAIRO_STATUS_SUCCESS);
            assert_true(after.x0 == 20 && after.xx == 1 && !cairo_has_current_point(canvas));
            assert_int_equal(canvas_pixel(canvas, 0, 0) >> 24, 0xff);
            assert_int_equal(canvas_pixel(canvas, width - 1, height - 1) >> 24, 0xff);
        }
    }
}

TEST(only_the_screen_rounds_the_corners) {
    g_autoptr(DeckRef) source = test_deck("deck.csv");
    g_autoptr(Painter) painter = painter_new();
    Deck deck = *source;
    for (const char *const *frame = layout_shipped_names(); *frame != NULL; frame++) {
        deck.layout = layout_shipped(*frame, NULL);
        g_autoptr(cairo_t) square = canvas_of_card(painter, &deck, 0, CARD_FRONT);
        g_autoptr(cairo_t) round = canvas_new(180, 252, 1);
        paint_card(painter, round, &deck, 0, CARD_FRONT,
                   &(CardOptions){.shape = SHAPE_POKER, .rounded = true});
        assert_int_equal(canvas_pixel(square, 0, 0) >> 24, 0xff);
        assert_int_equal(canvas_pixel(round, 0, 0), 0);
        assert_int_equal(canvas_pixel(round, 90, 0), canvas_pixel(square, 90, 0));
    }
}

TEST(a_strip_is_the_foot_of_the_back) {
    g_autoptr(DeckRef) deck = random_deck(6);
    g_autoptr(Painter) painter = painter_new();
    const int height = (int)strip_height(SHAPE_POKER);
    for (CardId card = 0; card < deck->rules.card_count; card++) {
        g_autoptr(cairo_t) back = canvas_of_card(painter, deck, card, CARD_BACK);
        g_autoptr(cairo_t) strip = canvas_new(180, height, 1);
        paint_strip(painter, strip, deck, card, 180, height);
        for (int y = 0; y < height; y++) {
            for (int x = 9; x < 171; x++) {
                assert_in_range(colour_distance(canvas_pixel(strip, x, y),
                                                canvas_pixel(back, x, 252 - height + y)),
                                0, 64);
            }
        }
    }
}

static int count_distinct(GPtrArray *pictures) {
    g_autoptr(GHashTable) set = g_hash_table_new(g_bytes_hash, g_bytes_equal);
    for (guint i = 0; i < pictures->len; i++) {
        g_hash_table_add(set, pictures->pdata[i]);
    }
    return (int)g_hash_table_size(set);
}

TEST(every_ability_shows_on_the_front_and_on_a_squeezed_strip) {
    g_autoptr(Painter) painter = painter_new();
    g_autoptr(GPtrArray) pictures = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    for (int has = 0; has < 8; has++) {
        g_autofree char *csv = g_strdup_printf(
            "name,attack,raises,stack_bonus,rally\nHero,melee,%s,%d,%s\nBones,melee",
            has & 1 ? "Bones" : "", has & 2, has & 4 ? "yes" : "no");
        g_autoptr(DeckRef) deck = test_deck_from_text(csv, NULL);
        g_autoptr(cairo_t) front = canvas_of_card(painter, deck, 0, CARD_FRONT);
        g_autoptr(cairo_t) strip = canvas_new(180, 15, 1);
        paint_strip(painter, strip, deck, 0, 180, 15);
        g_ptr_array_add(pictures, canvas_bytes(front));
        g_ptr_array_add(pictures, canvas_bytes(strip));
    }
    assert_int_equal(count_distinct(pictures), 16);
}

TEST(faces_that_differ_look_different) {
    const SymbolSet sets[] = {0, SYMBOL_BIT(SYMBOL_HEAL), SYMBOL_BIT(SYMBOL_AMBUSH),
                              SYMBOL_BIT(SYMBOL_AIM),
                              SYMBOL_BIT(SYMBOL_AIM) | SYMBOL_BIT(SYMBOL_HEAL)};
    g_autoptr(DeckRef) deck = test_deck("deck.csv");
    g_autoptr(Painter) painter = painter_new();
    g_autoptr(GPtrArray) pictures = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    for (int i = 0; i < 3 * 5 * 5 * 2; i++) {
        const Face face = {.effect = EFFECT_HIT + i % 3,
                           .with = sets[i / 3 % 5],
                           .unless = sets[i / 15 % 5],
                           .if_outnumbering = i >= 75};
        g_autoptr(cairo_t) canvas = canvas_new(48, 48, 1);
        paint_die_face(painter, canvas, deck, DIE_BLUE, &face, (Area){0, 0, 48, 48});
        g_ptr_array_add(pictures, canvas_bytes(canvas));
    }
    assert_int_equal(count_distinct(pictures), pictures->len);
}

TEST(symbols_that_do_nothing_on_a_face_are_idle) {
    g_autoptr(DeckRef) deck =
        test_deck_from_text("name,attack\nA,melee", "[symbol luck]\n[die melee]\n5 = blank");
    assert_true(symbol_is_idle(deck, SYMBOL_FLANK, CARD_FRONT));
    assert_true(symbol_is_idle(deck, SYMBOL_HEAL, CARD_FRONT));
    assert_true(symbol_is_idle(deck, SYMBOL_BLADE, CARD_FRONT));
    assert_true(symbol_is_idle(deck, deck_find_symbol(deck, "luck"), CARD_BACK));
    assert_false(symbol_is_idle(deck, SYMBOL_FLANK, CARD_BACK));
    assert_false(symbol_is_idle(deck, SYMBOL_AMBUSH, CARD_FRONT));
    assert_false(symbol_is_idle(deck, SYMBOL_WOUND, CARD_FRONT));
}

TEST(long_words_shrink_and_then_warn) {
    g_autofree char *endless = g_strnfill(400, 'x');
    g_autofree char *wall = g_strnfill(9000, 'y');
    g_autofree char *csv =
        g_strdup_printf("name,attack,text\nThe Imperial Guard of the North,melee\n"
                        "%s,melee\nTalker,melee,%s\nOdd \U0010fc00,melee\n"
                        "<b>R&D</b> Рыцари,melee",
                        endless, wall);
    g_autoptr(DeckRef) deck = test_deck_from_text(csv, NULL);
    g_autoptr(Painter) painter = painter_new();
    const char *const expected[] = {"", "name overflows", "text overflows", "U+10FC00", ""};
    for (CardId card = 0; card < deck->rules.card_count; card++) {
        g_autofree char *flaws = flaws_of_card(painter, deck, card);
        assert_contains(flaws, expected[card]);
        assert_int_equal(flaws[0] == '\0', expected[card][0] == '\0');
    }
}

TEST(a_missing_font_or_icon_is_named) {
    g_autoptr(DeckRef) deck =
        test_deck_from_text("name,attack\nA,melee",
                            "[deck]\ntitle_font = No Such Type\n[symbol shield]\nicon = bad.svg");
    g_autoptr(Painter) painter = painter_new();
    Deck broken = *deck;
    g_autofree char *path = g_strdup(scratch_write("bad.svg", "not a picture"));
    broken.symbols[SYMBOL_SHIELD].icon_path = path;
    g_autofree char *solid = g_strdup(scratch_write(
        "solid.svg", "<svg xmlns='http://www.w3.org/2000/svg'><path d='M0 0H9V9H0'/></svg>"));
    broken.symbols[SYMBOL_WARD].icon_path = solid;
    g_autoptr(GArray) flaws = flaws_new();
    check_deck_style(painter, &broken, flaws);
    assert_int_equal(flaws->len, 3);
    assert_contains(g_array_index(flaws, Flaw, 2).message, "of Ward shows as a solid block");
    assert_contains(g_array_index(flaws, Flaw, 0).message, "\"No Such Type\"");
    assert_contains(g_array_index(flaws, Flaw, 1).message, "\"bad.svg\" of Shield");
}

TEST(the_shipped_decks_have_no_flaws_at_any_named_size) {
    g_autofree char *folder = folders_data_path("cards");
    g_auto(GStrv) paths = folders_list(folder, ".csv");
    g_autoptr(Painter) painter = painter_new();
    assert_true(g_strv_length(paths) >= 2);
    for (GStrv path = paths; *path != NULL; path++) {
        g_autoptr(DeckRef) deck = deck_load(*path, NULL);
        g_autoptr(GArray) flaws = flaws_new();
        check_deck_style(painter, deck, flaws);
        for (int i = 0; i < deck->rules.card_count * NAMED_SHAPE_COUNT; i++) {
            check_card(painter, deck, (CardId)(i / NAMED_SHAPE_COUNT),
                       NAMED_SHAPES[i % NAMED_SHAPE_COUNT].shape, flaws);
        }
        assert_string_equal(flaws->len > 0 ? g_array_index(flaws, Flaw, 0).message : "", "");
    }
}

static bool sides_match(const char *ini, const char *other_ini, const char *other_row,
                        CardSide side) {
    g_autofree char *csv = g_strconcat("name,attack,front,back\nA,melee,", other_row, NULL);
    g_autoptr(DeckRef) one =
        test_deck_from_text("name,attack,front,back\nA,melee,shield,flank", ini);
    g_autoptr(DeckRef) other = test_deck_from_text(csv, other_ini);
    g_autoptr(Painter) painter = painter_new();
    g_autoptr(cairo_t) a = canvas_of_card(painter, one, 0, side);
    g_autoptr(cairo_t) b = canvas_of_card(painter, other, 0, side);
    g_autoptr(GBytes) a_bytes = canvas_bytes(a);
    g_autoptr(GBytes) b_bytes = canvas_bytes(b);
    return g_bytes_equal(a_bytes, b_bytes);
}

TEST(neither_side_shows_a_symbol_of_the_other) {
    assert_true(sides_match(NULL, NULL, "ward,flank", CARD_BACK));
    assert_true(sides_match(NULL, NULL, "shield,heal", CARD_FRONT));
    assert_false(sides_match(NULL, NULL, "ward,flank", CARD_FRONT));
}

TEST(ink_that_would_not_show_on_the_paper_is_replaced) {
    assert_true(sides_match("[deck]\npaper = #101010", "[deck]\npaper = #101010\nink = #ffffff",
                            "shield,flank", CARD_FRONT));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(neither_side_shows_a_symbol_of_the_other),
        cmocka_unit_test(ink_that_would_not_show_on_the_paper_is_replaced),
        cmocka_unit_test(every_part_stays_in_the_safe_area_and_clear_of_the_others),
        cmocka_unit_test(any_card_fills_its_bleed_and_leaves_the_context_as_it_was),
        cmocka_unit_test(only_the_screen_rounds_the_corners),
        cmocka_unit_test(a_strip_is_the_foot_of_the_back),
        cmocka_unit_test(every_ability_shows_on_the_front_and_on_a_squeezed_strip),
        cmocka_unit_test(faces_that_differ_look_different),
        cmocka_unit_test(symbols_that_do_nothing_on_a_face_are_idle),
        cmocka_unit_test(long_words_shrink_and_then_warn),
        cmocka_unit_test(a_missing_font_or_icon_is_named),
        cmocka_unit_test(the_shipped_decks_have_no_flaws_at_any_named_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
