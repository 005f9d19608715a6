// Symbols and dice: badges, bare icons and the faces of a die.
#include "paint/draw.h"
#include "paint/grid.h"
#include "paint/painter_state.h"
#include "paint/text.h"

#include <math.h>

#define DIE_CORNER 0.19

void paint_icon(Painter *painter, cairo_t *cr, const Emblem *emblem, Rgb colour, Area area) {
    const char *path = emblem->icon_path;
    if (path != NULL && (emblem->keeps_colours ? paint_whole_picture(painter, cr, path, false, area)
                                               : paint_mask(painter, cr, path, colour, area))) {
        return;
    }
    g_autofree char *first = g_utf8_substring(emblem->label, 0, emblem->label[0] != '\0');
    g_autofree char *initial = g_utf8_strup(first, -1);
    const TextBlock block = {.words = initial,
                             .family = "Inter",
                             .style = LETTERING_BOLD,
                             .align = FLUSH_CENTRE,
                             .area = area,
                             .size = area.height * 0.95};
    paint_text(painter, cr, &block, colour);
}

static void paint_emblem(Painter *painter, cairo_t *cr, const Emblem *emblem, Area area,
                         double corner, double icon_share) {
    const double rim = area.width * 0.05;
    cairo_save(cr);
    draw_rounded(cr, area, area.width * corner);
    draw_fill(cr, RGB_SOOT);
    draw_rounded(cr, area_inset(area, rim), area.width * corner - rim);
    draw_fill(cr, emblem->colour);
    paint_icon(painter, cr, emblem, ink_for(emblem->colour),
               area_centre_square(area, area.width * icon_share));
    cairo_restore(cr);
}

void paint_symbol(Painter *painter, cairo_t *cr, const Deck *deck, Symbol symbol, Area area) {
    paint_emblem(painter, cr, &deck->symbols[symbol], area, SYMBOL_BADGE_CORNER, 0.68);
}

void paint_die_badge(Painter *painter, cairo_t *cr, const Deck *deck, Die die, Area area) {
    paint_emblem(painter, cr, &deck->dice[die], area, DIE_BADGE_CORNER, 0.74);
}

void paint_hit(cairo_t *cr, Rgb colour, Area area) {
    enum { CORNERS = 16 };
    cairo_save(cr);
    draw_enter(cr, area);
    for (int i = 0; i < CORNERS; i++) {
        const double angle = 2 * G_PI * i / CORNERS;
        const double reach = i % 2 == 0 ? 0.5 : 0.25;
        cairo_line_to(cr, 0.5 + reach * sin(angle), 0.5 - reach * cos(angle));
    }
    cairo_close_path(cr);
    draw_fill(cr, colour);
    cairo_restore(cr);
}

// A part of a die face, given in shares of its side.
static Area face_part(Area face, double x, double y, double width, double height) {
    return (Area){face.x + x * face.width, face.y + y * face.width, width * face.width,
                  height * face.width};
}

const Emblem *effect_emblem(const Deck *deck, FaceEffect effect) {
    return &deck->symbols[effect == EFFECT_HEAL ? SYMBOL_HEAL : SYMBOL_AMBUSH];
}

static void paint_effect(Painter *painter, cairo_t *cr, const Deck *deck, FaceEffect effect,
                         Rgb ink, Area area) {
    if (effect == EFFECT_HIT) {
        paint_hit(cr, ink, area_inset(area, -0.08 * area.width));
    } else {
        paint_icon(painter, cr, effect_emblem(deck, effect), ink, area);
    }
}

// A face that needs a symbol shows only that symbol, which is taken to mean a hit, or Heal's or
// Ambush's own effect. Any other pairing has to be spelt out.
static bool effect_is_implied(const Face *face) {
    const SymbolSet heal = SYMBOL_BIT(SYMBOL_HEAL);
    const SymbolSet ambush = SYMBOL_BIT(SYMBOL_AMBUSH);
    if (face->effect == EFFECT_HIT) {
        return (face->with & (heal | ambush)) == 0;
    }
    return face->with == (face->effect == EFFECT_HEAL ? heal : ambush);
}

static void paint_needs(Painter *painter, cairo_t *cr, const Deck *deck, SymbolSet needs, Rgb ink,
                        Area area) {
    const int count = symbols_count(needs);
    const Grid grid = grid_fit(area, count, area.width);
    for (int i = 0; i < count; i++, needs &= needs - 1) {
        const Area cell = grid_cell(&grid, i, 0.5);
        paint_icon(painter, cr, &deck->symbols[symbols_first(needs)], ink,
                   area_inset(cell, count > 1 ? cell.width * 0.04 : 0));
    }
}

static void paint_stoppers(Painter *painter, cairo_t *cr, const Deck *deck, SymbolSet stoppers,
                           Area area) {
    const int count = symbols_count(stoppers);
    const Grid grid = grid_fit(area, count, area.height);
    for (int i = 0; i < count; i++, stoppers &= stoppers - 1) {
        paint_symbol(painter, cr, deck, symbols_first(stoppers), grid_cell(&grid, i, 1));
    }
}

// Two cards, "greater than", one card.
static void paint_outnumbering(cairo_t *cr, Rgb ink, Area area) {
    cairo_save(cr);
    cairo_translate(cr, area.x, area.y);
    cairo_scale(cr, area.height, area.height);
    draw_rounded(cr, (Area){0, 0, 0.62, 1}, 0.12);
    draw_rounded(cr, (Area){0.78, 0, 0.62, 1}, 0.12);
    draw_rounded(cr, (Area){2.58, 0, 0.62, 1}, 0.12);
    draw_fill(cr, ink);
    cairo_move_to(cr, 1.72, 0.15);
    cairo_line_to(cr, 2.22, 0.5);
    cairo_line_to(cr, 1.72, 0.85);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    draw_stroke(cr, ink, 0.2);
    cairo_restore(cr);
}

// Where the effect or the needed symbols go, clear of the marks around them.
static Area main_part(const Face *face, bool shows_effect_too, Area area) {
    const int stoppers = symbols_count(face->unless);
    const bool several = symbols_count(face->with) > 1;
    if (stoppers == 1 && !several && !face->if_outnumbering && !shows_effect_too) {
        return face_part(area, 0.1, 0.1, 0.58, 0.58);
    }
    const double top = shows_effect_too ? 0.28 : stoppers > 0 ? 0.07 : 0.1;
    double bottom = face->if_outnumbering ? 0.71 : 0.9;
    if (stoppers > 0) {
        bottom = 0.59;
    }
    const Area room = face_part(area, 0.1, top, 0.8, bottom - top);
    return several ? room : area_centre_square(room, MIN(room.height, area.width * 0.68));
}

static void paint_face_marks(Painter *painter, cairo_t *cr, const Deck *deck, const Face *face,
                             Rgb colour, Area area) {
    const Rgb ink = ink_for(colour);
    const bool shows_effect_too = face->with != 0 && !effect_is_implied(face);
    const Area main = main_part(face, shows_effect_too, area);
    if (face->with == 0) {
        // A star works with no symbol, so a heal or an ambush that needs none is cut out of one.
        paint_effect(painter, cr, deck, EFFECT_HIT, ink, main);
        if (face->effect != EFFECT_HIT) {
            paint_effect(painter, cr, deck, face->effect, colour,
                         area_inset(main, main.width * 0.25));
        }
    } else {
        paint_needs(painter, cr, deck, face->with, ink, main);
    }
    if (shows_effect_too) {
        paint_effect(painter, cr, deck, face->effect, ink, face_part(area, 0.08, 0.07, 0.2, 0.2));
    }
    const int stoppers = symbols_count(face->unless);
    if (face->if_outnumbering) {
        paint_outnumbering(cr, ink,
                           stoppers > 0 ? face_part(area, 0.08, 0.73, 0.32, 0.1)
                                        : face_part(area, 0.276, 0.76, 0.448, 0.14));
    }
    const double left = face->if_outnumbering ? 0.43 : 0.05;
    const double top = stoppers == 1 ? 0.54 : 0.6;
    paint_stoppers(painter, cr, deck, face->unless,
                   face_part(area, left, top, 0.95 - left, 0.95 - top));
}

void paint_die_face(Painter *painter, cairo_t *cr, const Deck *deck, Die die, const Face *face,
                    Area area) {
    const Rgb colour = deck->dice[die].colour;
    const Rgb ink = ink_for(colour);
    cairo_save(cr);
    draw_rounded(cr, area, area.width * DIE_CORNER);
    draw_fill(cr, colour);
    if (face->effect == EFFECT_BLANK) {
        draw_rounded(cr, face_part(area, 0.37, 0.47, 0.26, 0.06), area.width);
        draw_fill(cr, rgb_mix(colour, ink, 0.35));
    } else {
        paint_face_marks(painter, cr, deck, face, colour, area);
    }
    cairo_restore(cr);
}
