// Pictures on a card: its art, a blazon if it has none, the layout's own, or a note of what is
// wrong.
#include "model/deck_files.h"
#include "paint/card_parts.h"
#include "paint/draw.h"
#include "paint/painter_state.h"

#include <math.h>

static void paint_rays(cairo_t *cr, Area frame, Rgb colour) {
    enum { RAYS = 14 };
    const double x = frame.x + frame.width / 2;
    const double y = frame.y + frame.height / 2;
    const double reach = frame.width + frame.height;
    for (int i = 0; i < RAYS; i++) {
        cairo_move_to(cr, x, y);
        for (int edge = -1; edge <= 1; edge += 2) {
            const double angle = 2 * G_PI * (i + edge * 0.25) / RAYS;
            cairo_line_to(cr, x + reach * sin(angle), y - reach * cos(angle));
        }
        cairo_close_path(cr);
    }
    draw_fill(cr, colour);
}

const Emblem *blazon_charge(const CardJob *job) {
    const SymbolList *symbols = job->side == CARD_FRONT ? &job->info->front : &job->info->back;
    const bool has_symbol =
        symbols->count > 0 && !symbol_is_idle(job->deck, symbols->items[0], job->side);
    return has_symbol ? &job->deck->symbols[symbols->items[0]]
                      : &job->deck->dice[job->card->modes[0]];
}

// This side's first symbol on a sunburst in the colour of the card's mode.
static void paint_blazon(const CardJob *job, Area area, Area frame) {
    cairo_t *cr = job->cr;
    const Emblem *mode = &job->deck->dice[job->card->modes[0]];
    const Emblem *charge = blazon_charge(job);
    // Art that runs off the top of the card is likely to have words over its ends.
    const double covered = area.y < 0 ? area.height / 5 : 0;
    const Area seen = {area.x, area.y + covered, area.width, area.height - 1.5 * covered};
    const Area disc = area_centre_square(seen, MIN(seen.width, seen.height) * 0.68);
    const Rgb dark = rgb_mix(mode->colour, RGB_SOOT, 0.72);
    const Rgb light = rgb_mix(mode->colour, RGB_WHITE, 0.8);

    cairo_save(cr);
    draw_clip_area(cr, frame);
    draw_fill_area(cr, frame, rgb_mix(mode->colour, RGB_SOOT, 0.42));
    paint_rays(cr, seen, rgb_mix(mode->colour, RGB_SOOT, 0.3));
    draw_circle(cr, disc);
    draw_fill(cr, dark);
    draw_circle(cr, area_inset(disc, disc.width * 0.05));
    draw_stroke(cr, mode->colour, disc.width * 0.02);
    paint_icon(job->painter, cr, charge, light, area_centre_square(disc, disc.width * 0.6));
    cairo_restore(cr);
}

static void paint_placeholder(const CardJob *job, const char *path, const char *name, Area frame) {
    static const char *const HEADLINES[] = {[PICTURE_SOUND] = "No room for the picture",
                                            [PICTURE_MISSING] = "Picture not found",
                                            [PICTURE_DAMAGED] = "Picture unreadable",
                                            [PICTURE_UNREADABLE_FORMAT] =
                                                "Picture in another format",
                                            [PICTURE_TOO_LARGE] = "Picture too large",
                                            [PICTURE_TOO_INTRICATE] = "Picture too intricate"};
    const PictureState state = picture_get(&job->painter->store, path)->state;
    const double line = fmin(11 * job->scale, frame.height / 3);
    draw_fill_area(job->cr, frame, (Rgb){0.84, 0.83, 0.81});
    TextBlock block = {.words = HEADLINES[state],
                       .family = job->deck->style.label_font,
                       .deck = job->deck,
                       .style = LETTERING_BOLD,
                       .align = FLUSH_CENTRE,
                       .area = {frame.x + frame.width * 0.1,
                                frame.y + frame.height / 2 - line * 1.4, frame.width * 0.8,
                                line * 1.2},
                       .size = line};
    paint_text(job->painter, job->cr, &block, RGB_SOOT);
    block.words = name;
    block.style = LETTERING_REGULAR;
    block.area.y += line * 1.3;
    block.area.height = line * 1.6;
    block.size = line * 0.8;
    block.min_size = line * 0.6;
    paint_text(job->painter, job->cr, &block, RGB_SOOT);
}

typedef bool (*PaintFile)(const CardJob *job, const ElementStyle *style, Area area);

// Where it meets the bleed, the picture goes on as its own mirror image. So the cut card looks the
// same with any bleed, and a cut that strays shows no edge.
static bool paint_into_bleed(const CardJob *job, const ElementStyle *style, Area area,
                             PaintFile paint) {
    // The mirror images reach this far under the picture, so that no hairline shows.
    const double overlap = 0.25;
    const Area whole = figure_with_bleed(job, style, area);
    const Area seen = area_inset(shape_area(job->options.shape), 0.01 - job->options.bleed);
    const double xs[] = {fmax(whole.x, seen.x), area.x, area_right(area),
                         fmin(area_right(whole), area_right(seen))};
    const double ys[] = {fmax(whole.y, seen.y), area.y, area_bottom(area),
                         fmin(area_bottom(whole), area_bottom(seen))};
    for (int i = 0; i < 9; i++) {
        const int column = i % 3;
        const int row = i / 3;
        const Area part = {xs[column], ys[row], xs[column + 1] - xs[column], ys[row + 1] - ys[row]};
        if (i == 4 || part.width < 0.01 || part.height < 0.01) {
            continue;
        }
        cairo_save(job->cr);
        draw_clip_area(job->cr, area_inset(part, -overlap));
        cairo_translate(job->cr, column == 1 ? 0 : 2 * xs[1 + column / 2] + (1 - column) * overlap,
                        row == 1 ? 0 : 2 * ys[1 + row / 2] + (1 - row) * overlap);
        cairo_scale(job->cr, column == 1 ? 1 : -1, row == 1 ? 1 : -1);
        paint(job, style, area);
        cairo_restore(job->cr);
    }
    return paint(job, style, area);
}

static bool paint_art_file(const CardJob *job, const ElementStyle *style G_GNUC_UNUSED, Area area) {
    return paint_picture(job->painter, job->cr, job->info->art_path, job->info->crop, area);
}

void paint_card_art(const CardJob *job, const ElementStyle *style, Area area) {
    if (job->info->art_path == NULL) {
        paint_blazon(job, area, figure_with_bleed(job, style, area));
    } else if (!paint_into_bleed(job, style, area, paint_art_file)) {
        paint_placeholder(job, job->info->art_path, job->info->art,
                          figure_with_bleed(job, style, area));
    }
}

static bool paint_fitted_file(const CardJob *job, const ElementStyle *style, Area area) {
    const char *path = deck_layout_file(job->deck, style->file);
    return style->fit == FIT_COVER
               ? paint_picture(job->painter, job->cr, path, ART_CROP_CENTRED, area)
               : paint_whole_picture(job->painter, job->cr, path, style->fit == FIT_STRETCH, area);
}

void paint_layout_picture(const CardJob *job, const ElementStyle *style, Area area) {
    cairo_t *cr = job->cr;
    const bool tinted = style->tint.alpha > 0;
    cairo_save(cr);
    if (tinted) {
        draw_clip_area(cr, area_inset(figure_with_bleed(job, style, area), -1));
        cairo_push_group(cr);
    }
    const bool painted = style->fit == FIT_CONTAIN
                             ? paint_fitted_file(job, style, area)
                             : paint_into_bleed(job, style, area, paint_fitted_file);
    if (tinted) {
        cairo_pattern_t *mask = cairo_pop_group(cr);
        draw_set_translucent(cr, style->tint);
        cairo_mask(cr, mask);
        cairo_pattern_destroy(mask);
    }
    cairo_restore(cr);
    if (!painted && job->options.marks) {
        paint_placeholder(job, deck_layout_file(job->deck, style->file), style->file, area);
    }
}
