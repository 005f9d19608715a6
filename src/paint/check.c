#include "paint/check.h"

#include "paint/card_parts.h"
#include "paint/draw.h"
#include "paint/painter_state.h"
#include "paint/picture_formats.h"

#include <math.h>
#include <string.h>

// Below this a picture looks soft on paper.
enum { COARSE_DPI = 200, GOOD_DPI = 300, MAX_NAMED_CHARACTERS = 8 };
#define SMALLEST_SYMBOL (3.5 * POINTS_PER_MM)

static void clear_flaw(void *flaw) {
    g_free(((Flaw *)flaw)->message);
}

GArray *flaws_new(void) {
    GArray *flaws = g_array_new(FALSE, FALSE, sizeof(Flaw));
    g_array_set_clear_func(flaws, clear_flaw);
    return flaws;
}

void flaws_add(GArray *flaws, FlawKind kind, CardId card, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const Flaw flaw = {kind, card, g_strdup_vprintf(format, arguments)};
    va_end(arguments);
    g_array_append_val(flaws, flaw);
}

void flaw_warn(const Flaw *flaw, Where where, Problems *problems) {
    // A flaw is a sentence, and a problem has neither its capital nor its full stop.
    problems_warn(problems, where, "%c%.*s", g_ascii_tolower(flaw->message[0]),
                  (int)strlen(flaw->message) - 2, flaw->message + 1);
}

static void report_missing(GArray *flaws, CardId card, const char *missing) {
    if (*missing == '\0') {
        return;
    }
    g_autoptr(GString) list = g_string_new(NULL);
    for (int i = 0; *missing != '\0' && i < MAX_NAMED_CHARACTERS; i++) {
        const gunichar c = g_utf8_get_char(missing);
        g_string_append(list, i > 0 ? ", " : "");
        if (g_unichar_isgraph(c)) {
            g_string_append_c(g_string_append_unichar(list, c), ' ');
        }
        g_string_append_printf(list, "U+%04X", c);
        missing = g_utf8_next_char(missing);
    }
    if (*missing != '\0') {
        g_string_append_printf(list, " and %ld more", g_utf8_strlen(missing, -1));
    }
    flaws_add(flaws, FLAW_MISSING_GLYPHS, card,
              "No font on this computer has %s; install one that does.", list->str);
}

static void check_words(Painter *painter, const Deck *deck, CardId card, const CardLayout *front,
                        const CardLayout *back, GArray *flaws) {
    const CardInfo *info = &deck->infos[card];
    const TextBlock name = card_name_block(deck, info, front, CARD_FRONT);
    const TextBlock strip_name = card_name_block(deck, info, back, CARD_BACK);
    const TextBlock text = card_text_block(deck, info, front);
    const bool cut_on_front = text_fit(painter, &name).cut_short;
    if (cut_on_front || text_fit(painter, &strip_name).cut_short) {
        flaws_add(flaws, FLAW_NAME_OVERFLOWS, card,
                  "The name is cut short on the %s; shorten it or use a larger card.",
                  cut_on_front ? "front" : "back");
    }
    if (text_fit(painter, &text).cut_short) {
        flaws_add(flaws, FLAW_TEXT_OVERFLOWS, card,
                  "The text overflows and is cut short; shorten it or use a larger card.");
    }
    g_autoptr(GString) missing = g_string_new(NULL);
    text_find_missing(painter, &name, missing);
    text_find_missing(painter, &text, missing);
    report_missing(flaws, card, missing->str);
}

static void check_symbols(CardId card, const CardLayout *layout, const char *side, GArray *flaws) {
    if (layout->symbol_count > 0 && layout->symbols[0].area.width < SMALLEST_SYMBOL) {
        flaws_add(
            flaws, FLAW_SYMBOLS_CROWDED, card,
            "The symbols on the %s would print under 3.5 mm wide; use fewer or a larger card.",
            side);
    }
}

static void report_too_large(const Picture *picture, const char *name, CardId card, GArray *flaws) {
    if (picture->width > 0) {
        flaws_add(
            flaws, FLAW_ART_TOO_LARGE, card,
            "The picture \"%s\" is too large, at %.0f × %.0f pixels; scale it down to under %d "
            "megapixels and %d pixels a side.",
            name, picture->width, picture->height, raster_max_megapixels(picture->header.format),
            RASTER_MAX_SIDE);
    } else {
        flaws_add(flaws, FLAW_ART_TOO_LARGE, card,
                  "The picture \"%s\" is too large; use a file under %d MB, or an SVG under "
                  "%d MB.",
                  name, PICTURE_MAX_RASTER_MEGABYTES, PICTURE_MAX_SVG_MEGABYTES);
    }
}

static void report_coarse(const CardInfo *info, CardId card, double dpi, Area frame,
                          GArray *flaws) {
    flaws_add(flaws, FLAW_ART_COARSE, card,
              "The picture \"%s\" is coarse, at %.0f DPI; %s one of at least %.0f × %.0f pixels.",
              info->art, floor(dpi), info->crop.zoom > 1 ? "zoom out or use" : "use",
              ceil(frame.width * info->crop.zoom * GOOD_DPI / POINTS_PER_INCH),
              ceil(frame.height * info->crop.zoom * GOOD_DPI / POINTS_PER_INCH));
}

bool check_picture(Painter *painter, const char *path, const char *name, CardId card,
                   GArray *flaws) {
    Picture *picture = picture_get(&painter->store, path);
    picture_verify(&painter->store, picture);
    if (picture->state == PICTURE_MISSING) {
        flaws_add(flaws, FLAW_ART_MISSING, card,
                  "The picture \"%s\" cannot be found; put it beside the deck or choose another.",
                  name);
    } else if (picture->state == PICTURE_DAMAGED) {
        flaws_add(flaws, FLAW_ART_DAMAGED, card,
                  "The picture \"%s\" is damaged or of another kind; save it again "
                  "as " PICTURE_FORMAT_NAMES ".",
                  name);
    } else if (picture->state == PICTURE_UNREADABLE_FORMAT) {
        flaws_add(flaws, FLAW_ART_DAMAGED, card,
                  "The picture \"%s\" is in %s format, which cannot be read; save it "
                  "as " PICTURE_FORMAT_NAMES ".",
                  name, picture->unreadable_format);
    } else if (picture->state == PICTURE_TOO_LARGE) {
        report_too_large(picture, name, card, flaws);
    } else if (picture->has_links) {
        flaws_add(flaws, FLAW_ART_MISSING, card,
                  "The picture \"%s\" links to another, which is left out; embed that one in it.",
                  name);
    }
    return picture->state == PICTURE_SOUND && !picture->has_links;
}

static void check_art(Painter *painter, const CardInfo *info, CardId card, Area frame,
                      GArray *flaws) {
    if (!check_picture(painter, info->art_path, info->art, card, flaws)) {
        return;
    }
    const Area whole = layout_picture(painter, info->art_path, info->crop, frame);
    const Picture *picture = picture_get(&painter->store, info->art_path);
    const double dpi = picture->width / whole.width * POINTS_PER_INCH;
    if (picture->is_raster && dpi < COARSE_DPI) {
        report_coarse(info, card, dpi, frame, flaws);
    }
}

void check_card(Painter *painter, const Deck *deck, CardId card, CardShape shape, GArray *flaws) {
    const CardLayout front = layout_card(deck, card, CARD_FRONT, shape);
    const CardLayout back = layout_card(deck, card, CARD_BACK, shape);
    check_words(painter, deck, card, &front, &back, flaws);
    check_symbols(card, &front, "front", flaws);
    check_symbols(card, &back, "back", flaws);
    if (deck->infos[card].art_path != NULL) {
        check_art(painter, &deck->infos[card], card, front.art, flaws);
    }
}

static bool is_solid(Painter *painter, const char *path) {
    enum { SIDE = 16 };
    g_autoptr(cairo_surface_t) image = cairo_image_surface_create(CAIRO_FORMAT_A8, SIDE, SIDE);
    g_autoptr(cairo_t) cr = cairo_create(image);
    paint_picture(painter, cr, path, (ArtCrop){0.5, 0.5, 1}, (Area){0, 0, SIDE, SIDE});
    cairo_surface_flush(image);
    const unsigned char *alpha = cairo_image_surface_get_data(image);
    for (int i = 0; i < SIDE * SIDE; i++) {
        if (alpha[i] < 250) {
            return false;
        }
    }
    return true;
}

static void check_emblem(Painter *painter, const Deck *deck, const Emblem *emblem, GString *missing,
                         GArray *flaws) {
    const TextBlock label = {.words = emblem->label, .family = deck->style.label_font};
    text_find_missing(painter, &label, missing);
    if (emblem->icon_path == NULL) {
        return;
    }
    Picture *icon = picture_get(&painter->store, emblem->icon_path);
    picture_verify(&painter->store, icon);
    g_autofree char *name = g_filename_display_basename(emblem->icon_path);
    if (icon->state != PICTURE_SOUND) {
        flaws_add(flaws, FLAW_ICON_UNREADABLE, CARD_NONE,
                  "The icon \"%s\" of %s cannot be read, so its initial is shown; choose another.",
                  name, emblem->label);
    } else if (is_solid(painter, emblem->icon_path)) {
        flaws_add(flaws, FLAW_ICON_UNREADABLE, CARD_NONE,
                  "The icon \"%s\" of %s shows as a solid block; give it a transparent background.",
                  name, emblem->label);
    }
}

void check_deck_style(Painter *painter, const Deck *deck, GArray *flaws) {
    const char *const fonts[] = {deck->style.title_font, deck->style.label_font,
                                 deck->style.text_font};
    for (size_t i = 0; i < G_N_ELEMENTS(fonts); i++) {
        const bool seen =
            i > 0 && (g_str_equal(fonts[i], fonts[0]) || g_str_equal(fonts[i], fonts[i - 1]));
        if (!seen && !text_has_family(painter, fonts[i])) {
            flaws_add(flaws, FLAW_MISSING_FONT, CARD_NONE,
                      "The font \"%s\" is not on this computer; install it or choose another.",
                      fonts[i]);
        }
    }
    g_autoptr(GString) missing = g_string_new(NULL);
    for (int i = 0; i < deck->symbol_count; i++) {
        check_emblem(painter, deck, &deck->symbols[i], missing, flaws);
    }
    for (Die die = 0; die < DIE_COUNT; die++) {
        check_emblem(painter, deck, &deck->dice[die], missing, flaws);
    }
    report_missing(flaws, CARD_NONE, missing->str);
}
