// The back of a card: a field that no one can take for a front, and the strip at its foot.
#include "paint/card_parts.h"
#include "paint/draw.h"
#include "words/narrate.h"

static void paint_medallion(const CardJob *job, Rgb ground, Rgb ink) {
    cairo_t *cr = job->cr;
    const Area art = job->layout.art;
    const double scale = job->layout.scale;
    paint_card_art(job, art);
    // Covering the corners is much quicker than a round clip.
    cairo_save(cr);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    draw_rounded(cr, area_inset(art, -2), 0);
    draw_circle(cr, art);
    draw_fill(cr, ground);
    cairo_restore(cr);
    draw_circle(cr, art);
    draw_stroke(cr, job->deck->dice[job->card->modes[0]].colour, 2.5 * scale);
    for (int ring = 1; ring <= 2; ring++) {
        draw_circle(cr, area_inset(art, -4 * ring * scale));
        draw_stroke(cr, rgb_mix(ground, ink, 0.4 / (ring * ring)), 0.8 * scale);
    }
}

static void paint_support_words(const CardJob *job, Area field, Rgb ground, Rgb ink) {
    const CardLayout *layout = &job->layout;
    const Area heading = {layout->text.x, (field.y + layout->art.y) / 2 - 4 * layout->scale,
                          layout->text.width, 10 * layout->scale};
    paint_caption(job, "Support", heading, FLUSH_CENTRE, rgb_mix(ink, ground, 0.25));

    g_autofree char *symbols = narrate_symbols(job->deck, job->card->back, "and");
    g_autofree char *gives = g_strconcat(job->card->back != 0 ? "Adds " : "", symbols, NULL);
    const TextBlock block = {.words = gives,
                             .family = job->deck->style.label_font,
                             .style = LETTERING_SEMIBOLD,
                             .align = FLUSH_CENTRE,
                             .area = layout->text,
                             .size = 10.5 * layout->scale};
    paint_text(job->painter, job->cr, &block, ink);
}

void paint_back_field(const CardJob *job) {
    cairo_t *cr = job->cr;
    const Area strip = job->layout.panel;
    const Area field = {strip.x, strip.x, strip.width, strip.y - strip.x - 1.2};
    if (job->deck->style.frame == FRAME_INK_SAVER) {
        const Emblem *mode = &job->deck->dice[job->card->modes[0]];
        const Area art = job->layout.art;
        draw_rounded(cr, (Area){field.x, field.y, field.width, area_bottom(strip) - field.y},
                     PANEL_CORNER);
        draw_stroke(cr, job->ink, 0.7);
        draw_circle(cr, art);
        draw_stroke(cr, mode->colour, 1);
        paint_icon(job->painter, cr, mode, rgb_mix(mode->colour, RGB_WHITE, 0.6),
                   area_centre_square(art, art.width * 0.5));
        paint_support_words(job, field, RGB_WHITE, job->ink);
        return;
    }
    const Rgb ground = job->deck->style.back;
    const Rgb ink = ink_for(ground);
    draw_rounded(cr, field, PANEL_CORNER);
    draw_rounded(cr, (Area){field.x, field.y + field.height / 2, field.width, field.height / 2}, 0);
    draw_fill(cr, ground);
    paint_medallion(job, ground, ink);
    draw_rounded(cr, area_inset(field, 4.5), 2);
    draw_stroke(cr, rgb_mix(ground, ink, 0.3), 0.7);
    paint_support_words(job, field, ground, ink);
}

void paint_strip_panel(const CardJob *job) {
    cairo_t *cr = job->cr;
    const Area panel = job->layout.panel;
    const double radius = MIN(PANEL_CORNER, panel.height / 4);
    const double right = area_right(panel);
    const double bottom = area_bottom(panel);
    cairo_move_to(cr, panel.x, panel.y);
    cairo_line_to(cr, right, panel.y);
    cairo_arc(cr, right - radius, bottom - radius, radius, 0, G_PI_2);
    cairo_arc(cr, panel.x + radius, bottom - radius, radius, G_PI_2, G_PI);
    cairo_close_path(cr);
    if (job->deck->style.frame == FRAME_INK_SAVER) {
        draw_stroke(cr, job->ink, 0.7);
    } else {
        draw_fill(cr, job->paper);
    }
    const TextBlock name = card_name_block(job->deck, job->info, &job->layout, CARD_BACK);
    paint_text(job->painter, cr, &name, job->ink);
    paint_card_badges(job);
    paint_abilities(job, FLUSH_LEFT);
}
