// PDF sheets, as poppler and qpdf see them. Pages are read at 72 DPI, so a pixel is a point.
#include "base/folders.h"
#include "formats/deck/deck_file.h"
#include "formats/layout/layout_file.h"
#include "paint/card_parts.h"
#include "paint/raster/raster.h"
#include "paint/svg/svg.h"
#include "print/read_back.h"
#include "support/decks.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <math.h>
#include <string.h>

// Where a card's art is on a page, and which way is up.
typedef struct {
    double x, y;
    int up_x, up_y;
} Pose;

static Pose pose_of(Area top, Area bottom) {
    const double dx = top.x + top.width / 2 - bottom.x - bottom.width / 2;
    const double dy = top.y + top.height / 2 - bottom.y - bottom.height / 2;
    const int up_x = fabs(dx) > fabs(dy) ? (dx > 0 ? 1 : -1) : 0;
    const int up_y = up_x != 0 ? 0 : (dy > 0 ? 1 : -1);
    // The middle of the line between the two halves.
    return (Pose){top.x + top.width * (1 - up_x) / 2, top.y + top.height * (1 - up_y) / 2, up_x,
                  up_y};
}

static Area nth_largest_patch(cairo_surface_t *page, uint32_t colour, guint count, int n) {
    g_autoptr(GArray) patches = find_patches(page, colour);
    assert_int_equal(patches->len, count);
    const Area a = g_array_index(patches, Area, 0);
    const Area b = g_array_index(patches, Area, count - 1);
    return (a.width * a.height > b.width * b.height) == (n == 0) ? a : b;
}

// The middle of the card itself. Where a page shows both sides, the front has the larger art.
static Pose find_card(cairo_surface_t *page, const Deck *deck, const PrintOptions *options,
                      int card, CardSide side) {
    const guint count = options->layout == SHEET_FOLD ? 2 : 1;
    Pose pose = pose_of(nth_largest_patch(page, tag_colour(card, 0), count, side),
                        nth_largest_patch(page, tag_colour(card, 1), count, side));
    g_autoptr(Painter) painter = painter_new();
    const Area art = place_card(painter, deck, (CardId)card, side, options->shape).spots.art;
    const double rise = art.y + art.height / 2 - options->shape.height / 2;
    pose.x += pose.up_x * rise;
    pose.y += pose.up_y * rise;
    return pose;
}

// Where a point of the back ends up, seen through the front, once the paper is flipped or folded.
static Pose seen_from_the_front(Pose back, const PrintOptions *options) {
    const CardShape paper = print_paper(options);
    const bool upright = paper.width < paper.height;
    if (options->layout == (upright ? SHEET_DUPLEX_LONG : SHEET_DUPLEX_SHORT)) {
        return (Pose){paper.width - back.x, back.y, -back.up_x, back.up_y};
    }
    if (options->layout != SHEET_FOLD) {
        return (Pose){back.x, paper.height - back.y, back.up_x, -back.up_y};
    }
    const double width = options->shape.width;
    return (Pose){back.x + back.up_y * width, back.y - back.up_x * width, back.up_x, back.up_y};
}

static void assert_backs_behind_fronts(const Deck *deck, const PrintOptions *options, int a_sheet) {
    g_auto(GStrv) paths = export_to(deck, options, "sheets.pdf");
    const int sides = options->layout == SHEET_FOLD ? 1 : 2;
    const int count = deck->rules.card_count;
    assert_int_not_equal(count % a_sheet, 0);
    assert_int_equal(read_pdf_page_count(paths[0]), (count / a_sheet + 1) * sides);
    for (int first = 0; first < count; first += a_sheet) {
        const int page = first / a_sheet * sides + 1;
        g_autoptr(cairo_surface_t) fronts = read_pdf_page(paths[0], page, 72);
        g_autoptr(cairo_surface_t) backs =
            sides == 1 ? cairo_surface_reference(fronts) : read_pdf_page(paths[0], page + 1, 72);
        for (int card = first; card < MIN(count, first + a_sheet); card++) {
            const Pose front = find_card(fronts, deck, options, card, CARD_FRONT);
            Pose back = find_card(backs, deck, options, card, CARD_BACK);
            back.x -= options->offset_x;
            back.y -= options->offset_y;
            back = seen_from_the_front(back, options);
            assert_near(back.x, front.x, 1.6);
            assert_near(back.y, front.y, 1.6);
            assert_true(back.up_x == front.up_x && back.up_y == front.up_y);
        }
    }
}

TEST(each_back_is_behind_its_front_in_every_layout_on_both_papers) {
    g_autoptr(DeckRef) deck = tagged_deck(11);
    PrintOptions options = print_options_default(deck, FORMAT_PDF);
    for (options.paper = 0; options.paper <= PAPER_LETTER; options.paper++) {
        for (options.layout = 0; options.layout <= SHEET_FOLD; options.layout++) {
            assert_backs_behind_fronts(deck, &options, options.layout == SHEET_FOLD ? 4 : 9);
        }
    }
}

TEST(so_too_for_cards_on_their_sides_with_a_bleed_or_an_offset) {
    g_autoptr(DeckRef) deck = tagged_deck(5);
    PrintOptions options = print_options_default(deck, FORMAT_PDF);
    options.bleed = 9;
    options.offset_x = 6;
    options.offset_y = -4;
    assert_true(imposition_fit(&options).turned);
    assert_backs_behind_fronts(deck, &options, 8);
    options.layout = SHEET_DUPLEX_SHORT;
    assert_backs_behind_fronts(deck, &options, 8);

    options = print_options_default(deck, FORMAT_PDF);
    options.layout = SHEET_FOLD;
    options.shape = (CardShape){126, 180};
    options.paper = PAPER_LETTER;
    options.bleed = 3;
    assert_false(imposition_fit(&options).turned);
    assert_backs_behind_fronts(deck, &options, 8);
}

TEST(cards_are_their_exact_size_and_all_ink_is_inside_the_margins) {
    g_autoptr(DeckRef) deck = tagged_deck(9);
    PrintOptions options = print_options_default(deck, FORMAT_PDF);
    options.stickers = options.cubes = options.calibration = true;
    for (options.paper = 0; options.paper <= PAPER_LETTER; options.paper++) {
        g_auto(GStrv) paths = export_to(deck, &options, "margins.pdf");
        g_autofree char *info = TOOL("pdfinfo", paths[0]);
        assert_contains(info, options.paper == PAPER_A4 ? "(A4)" : "612 x 792 pts");
        const CardShape paper = print_paper(&options);
        const int inked[] = {1, 2, 3, 5, 9, 10};
        for (size_t i = 0; i < G_N_ELEMENTS(inked); i++) {
            g_autoptr(cairo_surface_t) page = read_pdf_page(paths[0], inked[i], 72);
            const Area ink = find_ink(page);
            assert_true(ink.x >= 18 && ink.y >= 18 && ink.width > 100);
            assert_true(area_right(ink) <= paper.width - 17 &&
                        area_bottom(ink) <= paper.height - 17);
        }
    }
    options = print_options_default(deck, FORMAT_PDF);
    options.crop_marks = false;
    g_auto(GStrv) paths = export_to(deck, &options, "bare.pdf");
    g_autoptr(cairo_surface_t) page = read_pdf_page(paths[0], 1, 72);
    assert_near(find_ink(page).width, 3 * 180, 1);
    assert_near(find_ink(page).height, 3 * 252, 1);
}

TEST(crop_marks_line_up_with_the_cuts) {
    g_autoptr(DeckRef) deck = tagged_deck(9);
    const PrintOptions options = print_options_default(deck, FORMAT_PDF);
    g_auto(GStrv) paths = export_to(deck, &options, "marks.pdf");
    g_autoptr(cairo_surface_t) page = read_pdf_page(paths[0], 1, 72);
    const double left = (print_paper(&options).width - 540) / 2;
    for (int cut = 0; cut <= 3; cut++) {
        assert_int_not_equal(pixel_at(page, (int)left + cut * 180, 32), 0xffffff);
        assert_int_equal(pixel_at(page, (int)left + cut * 180 + 3, 32), 0xffffff);
    }
}

static int occurrences(const char *text, const char *part) {
    g_auto(GStrv) pieces = g_strsplit(text, part, -1);
    return (int)g_strv_length(pieces) - 1;
}

TEST(copies_follow_count_and_raised_cards_get_enough) {
    g_autoptr(DeckRef) deck =
        test_deck_from_text("name,count,attack,raises\nGuard,3,melee\n"
                            "Lich,2,magic,Bones\nBones,0,melee\nDraft,0,melee",
                            "[deck]\nstack = 2");
    const PrintOptions options = print_options_default(deck, FORMAT_PDF);
    g_auto(GStrv) paths = export_to(deck, &options, "copies.pdf");
    g_autofree char *text = read_pdf_text(paths[0], 1);
    assert_int_equal(occurrences(text, "Guard"), 3);
    assert_int_equal(occurrences(text, "Lich"), 2);
    assert_int_equal(occurrences(text, "Bones") - occurrences(text, "Raises"), 4);
    assert_int_equal(occurrences(text, "Draft"), 0);
}

TEST(the_fantasy_deck_is_small_sound_and_all_vectors_with_its_fonts) {
    g_autofree char *source = deck_default_path();
    g_autoptr(DeckRef) deck = deck_load(source, NULL);
    PrintOptions options = print_options_default(deck, FORMAT_PDF);
    options.stickers = options.cubes = options.reference = true;
    g_auto(GStrv) paths = export_to(deck, &options, "fantasy.pdf");
    g_auto(GStrv) again = export_to(deck, &options, "again.pdf");
    g_free(TOOL("qpdf", "--check", paths[0]));
    g_free(TOOL("cmp", paths[0], again[0]));
    g_autofree char *bytes = NULL;
    size_t size = 0;
    assert_true(g_file_get_contents(paths[0], &bytes, &size, NULL));
    const bool has_vector_art = svg_best_renderer() != &SVG_SDL_IMAGE;
    assert_in_range(size, 1, has_vector_art ? 3000000 : 6000000);

    g_autofree char *images = TOOL("pdfimages", "-list", paths[0]);
    assert_int_equal(occurrences(images, "\n") == 2, has_vector_art);
    g_autofree char *fonts = TOOL("pdffonts", paths[0]);
    assert_contains(fonts, "Vollkorn-Bold");
    assert_int_equal(occurrences(fonts, "yes yes yes"), occurrences(fonts, "\n") - 2);
    g_autofree char *info = TOOL("pdfinfo", paths[0]);
    assert_null(strstr(info, "Date"));
    g_autofree char *text = TOOL("pdftotext", "-raw", paths[0], "-");
    assert_true(strstr(text, "Warriors") < strstr(text, "Stops 2 Melee, 1 Red"));
    assert_true(strstr(text, "Stops 2 Melee, 1 Red") < strstr(text, "Dice stickers"));
    assert_int_equal(occurrences(text, "Dice to fold"), DICE_SETS);
}

TEST(stickers_are_sixteen_millimetres_and_twelve_to_a_die) {
    g_autoptr(DeckRef) deck =
        test_deck_from_text("name,count,attack\nA,0,melee", "[die red]\ncolour = #ff0000");
    PrintOptions options = print_options_default(deck, FORMAT_PDF);
    options.stickers = true;
    g_auto(GStrv) paths = export_to(deck, &options, "stickers.pdf");
    g_autoptr(cairo_surface_t) page = read_pdf_page(paths[0], 1, 152);
    g_autoptr(GArray) stickers = find_patches(page, 0xff0000);
    assert_int_equal(stickers->len, DICE_SETS * FACE_COUNT);
    // With a millimetre of spare colour on each side.
    assert_near(g_array_index(stickers, Area, 0).width / 152 * 25.4, 16 + 2, 0.4);
}

// The share of pixels that differ by much, once both are blurred into blocks of four by four.
static double share_differing(cairo_surface_t *page, Area at, cairo_surface_t *card) {
    int differing = 0;
    int blocks = 0;
    for (int y = 4; y + 8 < at.height; y += 4) {
        for (int x = 4; x + 8 < at.width; x += 4) {
            int difference = 0;
            for (int i = 0; i < 16; i++) {
                const uint32_t a = pixel_at(page, (int)at.x + x + i % 4, (int)at.y + y + i / 4);
                const uint32_t b = pixel_at(card, x + i % 4, y + i / 4);
                difference += (int)(a >> 8 & 0xff) - (int)(b >> 8 & 0xff);
            }
            // poppler moves each glyph by up to a pixel, a quarter of a block.
            differing += ABS(difference) > 16 * 72;
            blocks++;
        }
    }
    return (double)differing / blocks;
}

TEST(the_pdf_matches_the_png_in_every_frame) {
    g_autofree char *source = deck_default_path();
    g_autoptr(DeckRef) deck = deck_load(source, NULL);
    g_autofree int *copies = g_new0(int, deck->rules.card_count);
    copies[deck_find_card(deck, "Light Cavalry")] = 1;
    for (const char *const *frame = layout_shipped_names(); *frame != NULL; frame++) {
        PrintOptions options = {FORMAT_PDF, SHAPE_POKER, *frame, 144, .paper = PAPER_LETTER};
        g_autoptr(PlanRef) sheets = plan_new(deck, &options, copies, NULL);
        options.format = FORMAT_PNG;
        g_autoptr(PlanRef) images = plan_new(deck, &options, copies, NULL);
        g_auto(GStrv) pdf =
            export_plan(sheets, &(ExportTarget){.path = scratch_path("m.pdf")}, NULL);
        g_auto(GStrv) png = export_plan(images, &(ExportTarget){.path = scratch_path("m")}, NULL);
        for (CardSide side = 0; side < CARD_SIDE_COUNT; side++) {
            g_autoptr(cairo_surface_t) page = read_pdf_page(pdf[0], (int)side + 1, 144);
            g_autoptr(cairo_surface_t) card = read_png(png[side]);
            const Area at = {side == CARD_FRONT ? 72 : 792, 36, 360, 504};
            assert_near(share_differing(page, at, card), 0, 0.003);
        }
    }
}

// The bounds of each line of ink in the card's text area, as painted at this scale, in points.
static GArray *lines_on_screen(const Deck *deck, Area text, double scale) {
    g_autoptr(Painter) painter = painter_new();
    g_autoptr(cairo_surface_t) image = cairo_image_surface_create(
        CAIRO_FORMAT_RGB24, (int)(text.width * scale), (int)(text.height * scale));
    g_autoptr(cairo_t) cr = cairo_create(image);
    cairo_scale(cr, scale, scale);
    cairo_translate(cr, -text.x, -text.y);
    paint_card(painter, cr, deck, 0, CARD_FRONT, &(CardOptions){.shape = SHAPE_POKER});
    GArray *widths = g_array_new(FALSE, FALSE, sizeof(double));
    int widest = 0;
    for (int y = 0; y < cairo_image_surface_get_height(image); y++) {
        int left = 0;
        const int width = cairo_image_surface_get_width(image);
        while (left < width / 2 && (pixel_at(image, left, y) & 0xff) > 0xb0) {
            left++;
        }
        if (left == width / 2 && widest > 0) {
            g_array_append_val(widths, (double){widest / scale});
        }
        widest = left == width / 2 ? 0 : MAX(widest, width / 2 * 2 - 2 * left);
    }
    return widths;
}

TEST(text_wraps_alike_on_screen_and_in_print_and_is_never_markup) {
    // Short letters only, so that clear rows of pixels part the lines.
    g_autoptr(DeckRef) deck = test_deck_from_text(
        "name,attack,text\n<b>R&D</b>,melee,a war on common sense means seven enormous armours "
        "cross narrow seas or swoon as mere manoeuvres or nonsense",
        "[deck]\nframe = ink-saver");
    const PrintOptions options = print_options_default(deck, FORMAT_PDF);
    g_auto(GStrv) paths = export_to(deck, &options, "wrap.pdf");
    g_autofree char *text = read_pdf_text(paths[0], 1);
    assert_contains(text, "<b>R&D</b>");
    g_auto(GStrv) printed = g_strsplit(g_strchomp(strstr(text, "a war")), "\n", -1);
    assert_true(g_strv_length(printed) >= 3);

    g_autoptr(Painter) painter = painter_new();
    g_auto(CardJob) job =
        card_job_new(painter, deck, 0, CARD_FRONT, (CardOptions){.shape = SHAPE_POKER});
    card_job_place(&job);
    const int flavour = layout_find(deck->layout, CARD_FRONT, "flavour");
    TextBlock block = element_text_block(&job, &job.styles[flavour], job.placed[flavour].area);
    block.size = text_fit(painter, &block).size;
    const double scales[] = {1, 1.5, 2, 4.17};
    for (size_t i = 0; i < G_N_ELEMENTS(scales); i++) {
        g_autoptr(GArray) shown = lines_on_screen(deck, block.area, scales[i]);
        assert_int_equal(shown->len, g_strv_length(printed));
        for (guint line = 0; line < shown->len; line++) {
            block.words = printed[line];
            assert_near(g_array_index(shown, double, line), text_fit(painter, &block).width, 3);
        }
    }
}

// A bundled font under a family name that no computer has.
static void write_renamed_font(const char *name) {
    g_autofree char *source = folders_data_path("fonts/vollkorn/Vollkorn-Regular.ttf");
    g_autofree char *bytes = NULL;
    gsize size = 0;
    assert_true(g_file_get_contents(source, &bytes, &size, NULL));
    for (gsize i = 0; i + 8 < size; i++) {
        if (memcmp(bytes + i, "Vollk", 5) == 0 || memcmp(bytes + i, "V\0o\0l\0l\0", 8) == 0) {
            bytes[i] = 'Z';
        }
    }
    scratch_write_bytes(name, bytes, size);
}

TEST(a_font_beside_the_deck_is_embedded_and_rules_stay_text) {
    write_renamed_font("own/fonts/own.ttf");
    scratch_write("own/a.ini", "[deck]\nlayout = a.layout");
    const char *csv = scratch_write(
        "own/a.csv", "name,attack,rules\nA,melee,**Guard:** [shield] *twice* <b> [x]");
    const char *const ways[] = {"fonts/own.ttf", "Zollkorn"};
    for (size_t i = 0; i < G_N_ELEMENTS(ways); i++) {
        g_autofree char *layout = g_strconcat(
            "[layout]\n[front.a]\ntype = text\nbox = 5, 5, 50, 9\ntext = {rules}\nfont = ", ways[i],
            NULL);
        scratch_write("own/a.layout", layout);
        g_autoptr(DeckRef) deck = deck_load(csv, NULL);
        const PrintOptions options = print_options_default(deck, FORMAT_PDF);
        g_auto(GStrv) paths = export_to(deck, &options, "own.pdf");
        g_autofree char *fonts = TOOL("pdffonts", paths[0]);
        g_autofree char *text = read_pdf_text(paths[0], 1);
        assert_true(g_regex_match_simple("\\+Zollkorn.* yes +yes", fonts, 0, 0));
        assert_true(g_regex_match_simple("Guard:\\s+twice <b> \\[x]", text, 0, 0));
    }
}

TEST(a_photo_is_stored_once_as_a_jpeg_however_many_cards_show_it) {
    g_autoptr(cairo_surface_t) image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 600, 401);
    g_autoptr(GBytes) jpeg = raster_encode_jpeg(image);
    const char *photo =
        scratch_write_bytes("photo.jpg", g_bytes_get_data(jpeg, NULL), g_bytes_get_size(jpeg));
    g_autofree char *csv =
        g_strdup_printf("name,count,attack,art\nA,9,melee,%s\nB,9,magic,%s", photo, photo);
    g_autoptr(DeckRef) deck = test_deck_from_text(csv, NULL);
    const PrintOptions options = print_options_default(deck, FORMAT_PDF);
    g_auto(GStrv) paths = export_to(deck, &options, "photo.pdf");
    g_autofree char *objects = TOOL("qpdf", "--json", paths[0]);
    g_autofree char *listed = TOOL("pdfimages", "-list", paths[0]);
    assert_int_equal(occurrences(objects, "/DCTDecode"), 1);
    assert_int_equal(occurrences(listed, " jpeg "), 36);
    assert_contains(listed, " 600   401 ");
}

TEST(the_reference_card_covers_regroup_only_when_it_is_on) {
    g_autoptr(DeckRef) deck = tagged_deck(1);
    PrintOptions options = print_options_default(deck, FORMAT_PDF);
    options.reference = true;
    const int players = 2;
    for (int on = 0; on < 2; on++) {
        options.regroup = on;
        g_auto(GStrv) paths = export_to(deck, &options, on ? "with.pdf" : "without.pdf");
        g_autofree char *text = TOOL("pdftotext", "-raw", paths[0], "-");
        assert_int_equal(occurrences(text, "House rule"), on * players);
        assert_int_equal(occurrences(text, "Repeat from 1"), players);
    }
}

TEST(backs_follow_the_long_edge_of_paper_that_lies_on_its_side) {
    g_autoptr(DeckRef) deck = tagged_deck(3);
    PrintOptions options = print_options_default(deck, FORMAT_PDF);
    assert_true(print_paper_parse("220x200mm", &options));
    for (options.layout = 0; options.layout <= SHEET_DUPLEX_SHORT; options.layout++) {
        assert_backs_behind_fronts(deck, &options, 6);
    }
    g_autofree char *info = TOOL("pdfinfo", scratch_path("sheets.pdf"));
    assert_contains(info, "623.622 x 566.929 pts");
}

TEST(sheets_of_fronts_have_no_backs_or_blanks_but_the_whole_reference) {
    g_autoptr(DeckRef) deck = tagged_deck(1);
    PrintOptions options = print_options_default(deck, FORMAT_PDF);
    options.layout = SHEET_FRONTS;
    options.reference = options.stickers = true;
    g_auto(GStrv) paths = export_to(deck, &options, "fronts.pdf");
    assert_int_equal(read_pdf_page_count(paths[0]), 2);
    g_autofree char *text = read_pdf_text(paths[0], 1);
    assert_contains(text, "Symbols");
    assert_contains(text, "A battle");
    g_autoptr(cairo_surface_t) page = read_pdf_page(paths[0], 1, 72);
    g_autoptr(GArray) faces = find_patches(page, tag_colour(0, 0));
    assert_int_equal(faces->len, 1);
}

TEST(svg_art_is_stored_once_however_many_faces_show_it) {
    g_autoptr(GString) svg = g_string_new("<svg xmlns='http://www.w3.org/2000/svg' "
                                          "viewBox='0 0 999 999'><path d='M0 0");
    Rng rng = rng_seeded(1, RNG_SHOW);
    for (int i = 0; i < 6000; i++) {
        g_string_append_printf(svg, "L%d %d", i / 6, rng_below(&rng, 999));
    }
    scratch_write("busy.svg", g_string_append(svg, "'/></svg>")->str);
    const char *const texts[] = {"name,attack,art\nA,melee,busy.svg\nB,melee,\nC,melee,\n",
                                 "name,attack,art\nA,melee,busy.svg\nB,melee,busy.svg\n"
                                 "C,melee,busy.svg\n"};
    gsize sizes[2];
    for (int i = 0; i < 2; i++) {
        g_autoptr(DeckRef) deck = deck_load(scratch_write("busy.csv", texts[i]), NULL);
        const PrintOptions options = print_options_default(deck, FORMAT_PDF);
        g_auto(GStrv) paths = export_to(deck, &options, "busy.pdf");
        g_free(TOOL("qpdf", "--check", paths[0]));
        g_autofree char *bytes = NULL;
        assert_true(g_file_get_contents(paths[0], &bytes, &sizes[i], NULL));
    }
    assert_true(sizes[1] < sizes[0] + 5000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_reference_card_covers_regroup_only_when_it_is_on),
        cmocka_unit_test(each_back_is_behind_its_front_in_every_layout_on_both_papers),
        cmocka_unit_test(so_too_for_cards_on_their_sides_with_a_bleed_or_an_offset),
        cmocka_unit_test(cards_are_their_exact_size_and_all_ink_is_inside_the_margins),
        cmocka_unit_test(crop_marks_line_up_with_the_cuts),
        cmocka_unit_test(copies_follow_count_and_raised_cards_get_enough),
        cmocka_unit_test(the_fantasy_deck_is_small_sound_and_all_vectors_with_its_fonts),
        cmocka_unit_test(stickers_are_sixteen_millimetres_and_twelve_to_a_die),
        cmocka_unit_test(the_pdf_matches_the_png_in_every_frame),
        cmocka_unit_test(text_wraps_alike_on_screen_and_in_print_and_is_never_markup),
        cmocka_unit_test(a_font_beside_the_deck_is_embedded_and_rules_stay_text),
        cmocka_unit_test(a_photo_is_stored_once_as_a_jpeg_however_many_cards_show_it),
        cmocka_unit_test(backs_follow_the_long_edge_of_paper_that_lies_on_its_side),
        cmocka_unit_test(sheets_of_fronts_have_no_backs_or_blanks_but_the_whole_reference),
        cmocka_unit_test(svg_art_is_stored_once_however_many_faces_show_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
