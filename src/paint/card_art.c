// What fills a card's art frame: its picture, a blazon if it has none, or a note of what is wrong.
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

// This side's first symbol on a sunburst in the colour of the card's mode.
static void paint_blazon(const CardJob *job, Area frame) {
    cairo_t *cr = job->cr;
    const Emblem *mode = &job->deck->dice[job->card->modes[0]];
    const SymbolSpot *first = job->layout.symbols;
    const bool has_symbol = job->layout.symbol_count > 0 && !first->idle;
    const Emblem *charge = has_symbol ? &job->deck->symbols[first->symbol] : mode;
    // A frame that runs under the name is taken to start below it.
    const double covered = frame.y < 0 ? area_bottom(job->layout.name) - frame.y : 0;
    const Area seen = {frame.x, frame.y + covered, frame.width, frame.height - 1.5 * covered};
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

static void paint_placeholder(const CardJob *job, Area frame) {
    static const char *const HEADLINES[] = {[PICTURE_SOUND] = "No room for the picture",
                                            [PICTURE_MISSING] = "Picture not found",
                                            [PICTURE_DAMAGED] = "Picture unreadable",
                                            [PICTURE_UNREADABLE_FORMAT] =
                                                "Picture in another format",
                                            [PICTURE_TOO_LARGE] = "Picture too large"};
    const PictureState state = picture_get(&job->painter->store, job->info->art_path)->state;
    const double line = 11 * job->layout.scale;
    draw_fill_area(job->cr, frame, (Rgb){0.84, 0.83, 0.81});
    TextBlock block = {.words = HEADLINES[state],
                       .family = job->deck->style.label_font,
                       .style = LETTERING_BOLD,
                       .align = FLUSH_CENTRE,
                       .area = {frame.x + frame.width * 0.1,
                                frame.y + frame.height / 2 - line * 1.4, frame.width * 0.8,
                                line * 1.2},
                       .size = line};
    paint_text(job->painter, job->cr, &block, RGB_SOOT);
    block.words = job->info->art;
    block.style = LETTERING_REGULAR;
    block.area.y += line * 1.3;
    block.area.height = line * 1.6;
    block.size = line * 0.8;
    block.min_size = line * 0.6;
    paint_text(job->painter, job->cr, &block, RGB_SOOT);
}

void paint_card_art(const CardJob *job, Area frame) {
    if (job->info->art_path == NULL) {
        paint_blazon(job, frame);
        return;
    }
    // What shows through a picture's clear parts.
    const Rgb mode = job->deck->dice[job->card->modes[0]].colour;
    draw_fill_area(job->cr, area_inset(frame, 0.4), rgb_mix(job->paper, mode, 0.3));
    if (!paint_picture(job->painter, job->cr, job->info->art_path, job->info->crop, frame)) {
        paint_placeholder(job, frame);
    }
}
