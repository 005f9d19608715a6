// SVG by both renderers. A build without librsvg runs what needs only SDL2_image.
#include "base/folders.h"
#include "paint/canvas.h"
#include "paint/check.h"
#include "paint/painter_state.h"
#include "support/decks.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <gio/gio.h>
#include <string.h>

#define RED 0xffff0000
#define BLUE 0xff0000ff
#define assert_colour(actual, expected) assert_in_range(colour_distance(actual, expected), 0, 12)
#define SQUARE "<rect width='10' height='10'/>"

enum { SIDE = 40 };

static Painter *painter_with(const SvgRenderer *renderer) {
    Painter *painter = painter_new();
    painter->store.svg_renderer = renderer;
    return painter;
}

static void need_librsvg(void) {
    if (svg_best_renderer() == &SVG_SDL_IMAGE) {
        skip();
    }
}

static const char *save_sized(const char *size, const char *body) {
    g_autofree char *text = g_strdup_printf(
        "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' %s>"
        "%s</svg>",
        size, body);
    return scratch_write("art.svg", text);
}

static const char *save(const char *body) {
    return save_sized("viewBox='0 0 40 40'", body);
}

static cairo_t *show(const SvgRenderer *renderer, const char *path, int side, double zoom) {
    g_autoptr(Painter) painter = painter_with(renderer);
    cairo_t *canvas = canvas_new(side, side, 1);
    assert_true(
        paint_picture(painter, canvas, path, (ArtCrop){0.5, 0.5, zoom}, (Area){0, 0, side, side}));
    return canvas;
}

static char *flaws_of(const SvgRenderer *renderer, const char *path) {
    g_autoptr(Painter) painter = painter_with(renderer);
    g_autoptr(GArray) flaws = flaws_new();
    check_picture(painter, path, "art", CARD_NONE, flaws);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < flaws->len; i++) {
        g_string_append(text, g_array_index(flaws, Flaw, i).message);
    }
    return g_string_free(text, FALSE);
}

// The two smooth their edges differently, which is all that this allows for.
static void assert_drawn_alike(const char *path, int side) {
    g_autofree char *flaws = flaws_of(&SVG_SDL_IMAGE, path);
    assert_string_equal(flaws, "");
    g_autoptr(cairo_t) plain = show(&SVG_SDL_IMAGE, path, side, 1);
    g_autoptr(cairo_t) best = show(svg_best_renderer(), path, side, 1);
    int inked = 0;
    int unlike = 0;
    int far_off = 0;
    for (int i = 0; i < side * side; i++) {
        const uint32_t pixel = canvas_pixel(plain, i % side, i / side);
        const int distance = colour_distance(pixel, canvas_pixel(best, i % side, i / side));
        inked += pixel != 0;
        unlike += distance > 24;
        far_off += distance > 100;
    }
    if (inked == 0 || unlike > side * side / 40 || far_off > 3) {
        g_autofree char *text = scratch_read(path);
        fail_msg("%s: %d pixels differ, %d of them much: %.400s", path, unlike, far_off, text);
    }
}

static int compare_folder(const char *folder) {
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    int count = 0;
    for (const char *name; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (g_str_has_suffix(name, ".svg")) {
            assert_drawn_alike(path, 128);
            count++;
        }
        count += compare_folder(path);
    }
    return count;
}

TEST(the_shipped_art_is_the_same_without_librsvg) {
    g_autofree char *cards = folders_data_path("cards");
    g_autofree char *assets = folders_data_path("assets");
    assert_in_range(compare_folder(cards) + compare_folder(assets), 88, 1000);
}

TEST(what_sdl_image_would_misread_is_rewritten) {
    const char *const bodies[] = {
        "<defs><path id='a' d='M0 0H9V9H0'/><use id='b' href='#a' x='10'/></defs>"
        "<use xlink:href='#b' y='5' fill='red' transform='scale(2)'/>",
        "<g fill='teal'><rect width='40' height='20' fill='inherit'/></g>",
        "<g color='Tomato'><rect width='40' height='20' style='fill: currentColor'/></g>",
        "<rect width='100%' height='50%' fill='blue' style='fill:orange !important'/>",
        "<rect width='40' height='40' fill='url(\"#b\")'/><linearGradient id='b' href='#a' y2='.5' "
        "x2='0'/><linearGradient id='a'><stop stop-color='gold' stop-opacity='.5'/>"
        "<stop offset='1' stop-color='navy'/></linearGradient>",
        "<radialGradient id='a' r='.4' cx='.5' fx='.5'><stop stop-color='red'/><stop offset='1'/>"
        "</radialGradient><rect width='40' height='40' fill='url(#a)'/>",
        "<clipPath id='a'><rect width='40' height='40'/></clipPath>" SQUARE,
        "<g display='none'><text>A</text><circle r='40'/></g><circle r='30' "
        "visibility='hidden'/>" SQUARE,
        "<switch><foreignObject requiredExtensions='x'/>" SQUARE "<circle r='30'/></switch>",
        "<!-- <circle r='30'/> --><flowRoot/><g style='filter:none;marker:none'>" SQUARE "</g>",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(bodies); i++) {
        assert_drawn_alike(save(bodies[i]), SIDE);
    }
    const char *const sizes[] = {
        "",
        "width='.5in' height='36pt'",
        "width='100%' height='100%' viewBox='-8,-8,48,48'",
        "width='48' height='48' viewBox='0 0 48 96'",
        "width='48' height='48' viewBox='0 0 96 48' preserveAspectRatio='xMinYMax'",
        "width='48' height='48' viewBox='0 0 96 48' preserveAspectRatio='none'",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        assert_drawn_alike(save_sized(sizes[i], "<path d='M12 12H48V48H12Z'/>"), 48);
    }
}

TEST(pixels_are_made_for_their_place_however_it_is_zoomed_or_turned) {
    const char *path = save("<path d='M0 0H20V40H0' fill='red'/><path d='M20 0H40V40H20' "
                            "fill='blue'/>");
    g_autoptr(cairo_t) zoomed = show(&SVG_SDL_IMAGE, path, 400, 20);
    assert_colour(canvas_pixel(zoomed, 199, 9), RED);
    assert_colour(canvas_pixel(zoomed, 200, 9), BLUE);

    g_autoptr(Painter) painter = painter_with(&SVG_SDL_IMAGE);
    g_autoptr(cairo_t) turned = canvas_new(SIDE, SIDE, 20);
    cairo_translate(turned, SIDE, 0);
    cairo_rotate(turned, G_PI_2);
    assert_true(paint_mask(painter, turned, save("<path d='M0 0H20V40H0'/>"), (Rgb){0, 0, 1},
                           (Area){0, 0, SIDE, SIDE}));
    assert_colour(canvas_pixel(turned, 9, 399), BLUE);
    assert_colour(canvas_pixel(turned, 9, 400), 0);
}

TEST(each_renderer_names_what_it_leaves_out) {
    static const struct {
        const char *body, *name;
        bool by_librsvg_too;
    } CASES[] = {
        {"<text>A</text>", "has text,", false},
        {"<g clip-path='url(#a)' style='mask:url(#b)' filter='url(#c)'/>",
         "has clipping paths, masks and filters,", false},
        {"<radialGradient cx='.5' fx='.1'/>", "off-centre gradients", false},
        {"<pattern/>", "patterns", false},
        {"<image href='data:image/png;base64,'/>", "embedded pictures", false},
        {"<style>g{/* a: b */ mix-blend-mode: multiply}</style>", "style sheets and blend modes",
         false},
        {"<g style='/* mask: url(#a); */ filter: url(#b)'/>", "has filters,", false},
        {"<g opacity='.5'/>", "group opacity", false},
        {"<path marker-end='url(#a)' fill='hsl(0,0%,0%)'/>", "markers and HSL", false},
        {"<g style='transform: scale(2)'/>", "CSS transforms", false},
        {"<g display='none'><g id='a' mask='url(#b)'/></g><use href='#a'/>", "masks", false},
        {"<style>g{display:inline}</style><g display='none' mask='url(#b)'/>", "masks", false},
        {"<g style='clip-path: circle(9%)'/>", "CSS clip shapes", true},
        {"<text x='1 9'>AB</text>", "specially placed letters", true},
        {"<image href='data:image/webp;base64,'/>", "not PNG or JPEG", true},
        {"<flowRoot><flowPara>A</flowPara></flowRoot>", "flowed text", true},
        {"<text><textPath>A</textPath></text>", "text on a path", true},
        {"<foreignObject/>", "embedded HTML", true},
        {"<filter><feSparkle/></filter>", "unknown filters", true},
        {"<meshgradient/>", "mesh gradients", true},
        {"<style>@font-face{src:url(a)}</style>", "web fonts", true},
        {"<use href='other.svg#a'/>", "links to another", true},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        const char *path = save(CASES[i].body);
        g_autofree char *plain = flaws_of(&SVG_SDL_IMAGE, path);
        g_autofree char *best = flaws_of(svg_best_renderer(), path);
        assert_contains(plain, CASES[i].name);
        if (CASES[i].by_librsvg_too || svg_best_renderer() == &SVG_SDL_IMAGE) {
            assert_contains(best, CASES[i].name);
        } else {
            assert_string_equal(best, "");
        }
    }
}

TEST(a_font_that_is_not_to_be_had_is_named) {
    need_librsvg();
    g_autofree char *none =
        flaws_of(svg_best_renderer(),
                 save("<text font-family='No Such, Vollkorn'>A</text><text "
                      "font-family='Nor This, serif'>A</text><path font-family='Idle'/>"));
    assert_string_equal(none, "");
    g_autofree char *flaws = flaws_of(
        svg_best_renderer(), save("<g style='font-family:\"No Such\"'><text>A</text></g>"));
    assert_contains(flaws, "uses the font \"No Such\", which is not");
}

TEST(effects_that_are_zoomed_past_their_sharpness_are_reported) {
    need_librsvg();
    g_autofree char *csv =
        g_strdup_printf("name,attack,art,art_zoom\nA,melee,%s,4\nB,melee,%s,8",
                        save("<g filter='blur(1px)'/>"), scratch_path("art.svg"));
    g_autoptr(DeckRef) deck = test_deck_from_text(csv, NULL);
    g_autoptr(Painter) painter = painter_new();
    g_autofree char *none = flaws_of_card(painter, deck, 0);
    g_autofree char *flaws = flaws_of_card(painter, deck, 1);
    assert_string_equal(none, "");
    assert_contains(flaws, "has effects that limit it to 184 DPI");
}

TEST(a_drop_shadow_is_drawn_under_its_group) {
    need_librsvg();
    const char *path = save("<filter id='a' width='3' height='3'><feDropShadow dx='20' dy='5' "
                            "stdDeviation='.5' style='flood-color:#36c'/></filter>"
                            "<g style='filter:url(#a)' fill='red'>" SQUARE "</g>");
    g_autoptr(cairo_t) canvas = show(svg_best_renderer(), path, SIDE, 1);
    assert_colour(canvas_pixel(canvas, 5, 5), RED);
    assert_colour(canvas_pixel(canvas, 25, 10), 0xff3366cc);
    assert_colour(canvas_pixel(canvas, 15, 10), 0);

    path =
        save("<filter id='a'><feSparkle/></filter><g filter='url(#a)' fill='red'>" SQUARE "</g>");
    g_autoptr(cairo_t) unknown = show(svg_best_renderer(), path, SIDE, 1);
    assert_colour(canvas_pixel(unknown, 5, 5), RED);
}

static const char *save_packed(const char *text) {
    g_autoptr(GZlibCompressor) gzip = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP, 1);
    static char packed[1 << 16];
    size_t size = 0;
    assert_int_equal(g_converter_convert(G_CONVERTER(gzip), text, strlen(text), packed,
                                         sizeof packed, G_CONVERTER_INPUT_AT_END, &(size_t){0},
                                         &size, NULL),
                     G_CONVERTER_FINISHED);
    return scratch_write_bytes("art.svgz", packed, size);
}

TEST(a_compressed_file_is_read_up_to_the_same_limit) {
    g_autofree char *text = scratch_read(save(SQUARE));
    assert_drawn_alike(save_packed(text), SIDE);
    g_autofree char *vast = g_strnfill(9 << 20, ' ');
    g_autofree char *flaws = flaws_of(svg_best_renderer(), save_packed(vast));
    assert_contains(flaws, "too large");
}

TEST(classes_give_their_colours_and_a_bad_style_sheet_does_no_harm) {
    const char *path =
        save("<style>.a,.b{fill:red} /* {} */ .b{/* c: */fill:blue}}{{ , .c{class:c}</style>"
             "<rect class='c a' width='20' height='40'/>"
             "<rect class='b' x='20' width='20' height='20' fill='red'/>"
             "<rect class='b' x='20' y='20' width='20' height='20' style='fill:red'/>");
    g_autoptr(cairo_t) canvas = show(&SVG_SDL_IMAGE, path, SIDE, 1);
    assert_colour(canvas_pixel(canvas, 9, 9), RED);
    assert_colour(canvas_pixel(canvas, 30, 9), BLUE);
    assert_colour(canvas_pixel(canvas, 30, 30), RED);
}

TEST(countless_dashes_become_a_line) {
    const char *path = save(
        "<g stroke-dasharray='.0000001'><path d='M0 9H1e3' stroke='red' stroke-width='4'/></g>");
    g_autoptr(cairo_t) canvas = show(&SVG_SDL_IMAGE, path, SIDE, 1);
    assert_colour(canvas_pixel(canvas, 9, 9), RED);
}

static void assert_refused(const char *path) {
    g_autofree char *flaws = flaws_of(svg_best_renderer(), path);
    assert_contains(flaws, "too intricate, with its copies counted; keep it under 500000 elements");
}

TEST(copies_of_copies_come_to_an_end) {
    g_autoptr(cairo_t) circular =
        show(&SVG_SDL_IMAGE, save("<g id='a' fill='red'><use href='#a'/>" SQUARE "</g>"), SIDE, 1);
    assert_colour(canvas_pixel(circular, 5, 5), RED);
    g_autoptr(GString) body = g_string_new("<g id='a0'/>");
    for (int i = 0; i < 28; i++) {
        g_string_append_printf(body, "<g id='a%d'><use href='#a%d'/><use href='#a%d'/></g>", i + 1,
                               i, i);
    }
    assert_refused(save(body->str));
}

static const char *save_with_doctype(const char *doctype, const char *body) {
    g_autofree char *svg = scratch_read(save(body));
    g_autofree char *text = g_strdup_printf("<!DOCTYPE svg [%s]>%s", doctype, svg);
    return scratch_write("art.svg", text);
}

static char *repeated(const char *before, const char *part, int times, const char *after) {
    GString *text = g_string_new(before);
    for (int i = 0; i < times; i++) {
        g_string_append(text, part);
    }
    return g_string_free(g_string_append(text, after), FALSE);
}

TEST(entities_and_styles_are_read_unless_they_multiply) {
    assert_drawn_alike(save_with_doctype("<!ENTITY red '#f00'><!ENTITY st 'fill:&red;'>",
                                         "<g style='&st;'>" SQUARE "</g>"),
                       SIDE);
    g_autofree char *nested =
        repeated("<!ENTITY a '", "x", 100000, "'><!ENTITY b '&a;&a;&a;&a;&a;&a;&a;&a;&a;'>");
    g_autofree char *words = repeated("<text>", "&b;", 250, "</text>");
    assert_refused(save_with_doctype(nested, words));

    g_autofree char *defaults = repeated("<!ATTLIST g style CDATA '", "fill:red;", 9000, "'>");
    g_autofree char *groups = repeated("", "<g/>", 9000, "</g>");
    g_autofree char *plain = g_strconcat("<g>", groups, NULL);
    assert_refused(save_with_doctype(defaults, plain));

    g_autofree char *dashes = repeated("<g stroke-dasharray='", "1 ", 9000, "'>");
    g_autofree char *dashed = g_strconcat(dashes, groups, NULL);
    assert_refused(save(dashed));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shipped_art_is_the_same_without_librsvg),
        cmocka_unit_test(what_sdl_image_would_misread_is_rewritten),
        cmocka_unit_test(pixels_are_made_for_their_place_however_it_is_zoomed_or_turned),
        cmocka_unit_test(each_renderer_names_what_it_leaves_out),
        cmocka_unit_test(a_font_that_is_not_to_be_had_is_named),
        cmocka_unit_test(effects_that_are_zoomed_past_their_sharpness_are_reported),
        cmocka_unit_test(a_drop_shadow_is_drawn_under_its_group),
        cmocka_unit_test(a_compressed_file_is_read_up_to_the_same_limit),
        cmocka_unit_test(classes_give_their_colours_and_a_bad_style_sheet_does_no_harm),
        cmocka_unit_test(countless_dashes_become_a_line),
        cmocka_unit_test(copies_of_copies_come_to_an_end),
        cmocka_unit_test(entities_and_styles_are_read_unless_they_multiply),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
