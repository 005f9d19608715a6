#include "paint/check.h"

#include "model/deck_files.h"
#include "paint/draw.h"
#include "paint/painter_state.h"
#include "paint/picture_formats.h"
#include "paint/svg/expansion.h"
#include "paint/text.h"

#include <string.h>

enum { MAX_NAMED_CHARACTERS = 8, MAX_FAMILIES = 16 };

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
    const Flaw flaw = {kind, card, g_strdup_vprintf(format, arguments), -1};
    va_end(arguments);
    g_array_append_val(flaws, flaw);
}

void flaw_warn(const Flaw *flaw, Where where, Problems *problems) {
    // A flaw is a sentence, and a problem has neither its capital nor its full stop.
    problems_warn(problems, where, "%c%.*s", g_ascii_tolower(flaw->message[0]),
                  (int)strlen(flaw->message) - 2, flaw->message + 1);
}

void flaws_add_missing_glyphs(GArray *flaws, CardId card, const char *missing) {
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
                  name, PICTURE_MAX_RASTER_MEGABYTES, SVG_MAX_MEGABYTES);
    }
}

// Of a list with commas, as CSS has them.
static bool has_any_family(Painter *painter, const char *list) {
    static const char *const GENERIC[] = {"serif",     "sans-serif", "sans",
                                          "monospace", "cursive",    "fantasy",
                                          "system-ui", "inherit",    NULL};
    g_autofree char *unquoted = g_strdelimit(g_ascii_strdown(list, -1), "\"'", ' ');
    g_auto(GStrv) families = g_strsplit(unquoted, ",", MAX_FAMILIES);
    for (char **family = families; *family != NULL; family++) {
        if (g_strv_contains(GENERIC, g_strstrip(*family)) || text_has_family(painter, *family)) {
            return true;
        }
    }
    return *families == NULL;
}

// `what` is "picture" or "icon".
static void check_svg(Painter *painter, const Svg *svg, const char *what, const char *name,
                      CardId card, GArray *flaws) {
    if (svg->lost & SVG_LINKS) {
        flaws_add(flaws, FLAW_ART_INCOMPLETE, card,
                  "The %s \"%s\" links to another, which is left out; embed that one in it.", what,
                  name);
    }
    if (svg->lost & ~SVG_LINKS) {
        g_autofree char *lost = svg_features_text(svg->lost & ~SVG_LINKS);
        flaws_add(flaws, FLAW_ART_INCOMPLETE, card,
                  "The %s \"%s\" has %s, which may be lost; save it as PNG instead.", what, name,
                  lost);
    }
    for (char **list = svg->fonts; list != NULL && *list != NULL; list++) {
        if (!has_any_family(painter, *list)) {
            g_autofree char *font = g_strdelimit(g_strdup(*list), "\"'\n\t", ' ');
            flaws_add(flaws, FLAW_MISSING_FONT, card,
                      "The %s \"%s\" uses the font \"%s\", which is not on this computer; install "
                      "it, or turn the text into paths.",
                      what, name, g_strstrip(g_strdelimit(font, ",", '\0')));
        }
    }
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
    } else if (picture->state == PICTURE_TOO_INTRICATE) {
        flaws_add(flaws, FLAW_ART_TOO_LARGE, card,
                  "The picture \"%s\" is too intricate, with its copies counted; keep it under %d "
                  "elements and %d MB, or save it as PNG.",
                  name, SVG_MAX_ELEMENTS, SVG_MAX_EXPANDED_MEGABYTES);
    } else if (!picture->is_raster) {
        check_svg(painter, picture->svg, "picture", name, card, flaws);
        return (picture->svg->lost & SVG_LINKS) == 0;
    }
    return picture->state == PICTURE_SOUND;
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
    const TextBlock label = {
        .words = emblem->label, .family = deck->style.label_font, .deck = deck};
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
        return;
    }
    if (!icon->is_raster) {
        check_svg(painter, icon->svg, "icon", name, CARD_NONE, flaws);
    }
    if (!emblem->keeps_colours && is_solid(painter, emblem->icon_path)) {
        flaws_add(flaws, FLAW_ICON_UNREADABLE, CARD_NONE,
                  "The icon \"%s\" of %s shows as a solid block; give it a transparent background.",
                  name, emblem->label);
    }
}

void check_font(Painter *painter, const Deck *deck, const char *font, CardId card, GArray *flaws) {
    const DeckFont *found = deck_font(deck, font);
    if (found->files->len > 0) {
        return;
    }
    if (found->path != NULL) {
        flaws_add(flaws, FLAW_MISSING_FONT, card,
                  g_file_test(found->path, G_FILE_TEST_EXISTS)
                      ? "The font \"%s\" cannot be read; use a TrueType or OpenType file."
                      : "The font \"%s\" cannot be found; put it beside the deck.",
                  font);
    } else if (!text_has_family(painter, font)) {
        flaws_add(flaws, FLAW_MISSING_FONT, card,
                  "The font \"%s\" is not on this computer; install it, put its file beside the "
                  "deck or choose another.",
                  font);
    }
}

static void check_font_once(Painter *painter, const Deck *deck, const char *font, int element,
                            GHashTable *seen, GArray *flaws) {
    const guint before = flaws->len;
    if (*font != '\0' && g_hash_table_add(seen, (char *)font)) {
        check_font(painter, deck, font, CARD_NONE, flaws);
    }
    if (flaws->len > before) {
        g_array_index(flaws, Flaw, before).element = element;
    }
}

void check_deck_style(Painter *painter, const Deck *deck, GArray *flaws) {
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    check_font_once(painter, deck, deck->style.title_font, -1, seen, flaws);
    check_font_once(painter, deck, deck->style.label_font, -1, seen, flaws);
    check_font_once(painter, deck, deck->style.text_font, -1, seen, flaws);
    for (int i = 0; i < deck->layout->element_count; i++) {
        const ElementStyle *style = &deck->layout->elements[i].style;
        check_font_once(painter, deck, style->font, i, seen, flaws);
        check_font_once(painter, deck, style->label_font, i, seen, flaws);
    }
    g_autoptr(GString) missing = g_string_new(NULL);
    for (int i = 0; i < deck->symbol_count; i++) {
        check_emblem(painter, deck, &deck->symbols[i], missing, flaws);
    }
    for (Die die = 0; die < DIE_COUNT; die++) {
        check_emblem(painter, deck, &deck->dice[die], missing, flaws);
    }
    flaws_add_missing_glyphs(flaws, CARD_NONE, missing->str);
}
