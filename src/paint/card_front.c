// The front of a card, in each of the three frames.
#include "paint/card_parts.h"
#include "paint/draw.h"

static Rgb mode_colour(const CardJob *job) {
    return job->deck->dice[job->card->modes[0]].colour;
}

// A line across the panel, shared among the card's modes by colour.
static void paint_mode_rule(const CardJob *job, double y, double thickness) {
    const Area panel = job->layout.panel;
    const int count = job->card->mode_count;
    for (int i = 0; i < count; i++) {
        const double x = panel.x + panel.width * i / count;
        draw_fill_area(job->cr, (Area){x, y, area_right(panel) - x, thickness},
                       job->deck->dice[job->card->modes[i]].colour);
    }
}

static void paint_classic_ground(const CardJob *job) {
    const CardLayout *layout = &job->layout;
    const Area art = layout->art;
    const double rule = 2.2 * layout->scale;
    draw_rounded(job->cr, layout->panel, PANEL_CORNER);
    draw_fill(job->cr, job->paper);
    paint_card_art(job, art);
    paint_mode_rule(job, art.y - rule / 2, rule);
    paint_mode_rule(job, area_bottom(art) - rule / 2, rule);
}

static void paint_ink_saver_ground(const CardJob *job) {
    const CardLayout *layout = &job->layout;
    const Area art = layout->art;
    if (job->info->art_path != NULL) {
        paint_card_art(job, art);
        draw_rounded(job->cr, area_inset(art, -0.5), 0);
        draw_set_tint(job->cr, RGB_WHITE, 0.62);
        cairo_fill(job->cr);
    } else {
        paint_icon(job->painter, job->cr, &job->deck->dice[job->card->modes[0]],
                   rgb_mix(mode_colour(job), RGB_WHITE, 0.6),
                   area_centre_square(art, MIN(art.width, art.height) * 0.55));
    }
    paint_mode_rule(job, art.y - 0.5, 1);
    paint_mode_rule(job, area_bottom(art) - 0.5, 1);
    draw_rounded(job->cr, layout->panel, PANEL_CORNER);
    draw_stroke(job->cr, job->ink, 0.7);
}

// Fades from `alpha` of the colour at `solid` to nothing at `clear`, over the whole area.
static void paint_fade(cairo_t *cr, Area area, Rgb colour, double solid, double clear,
                       double alpha) {
    enum { STOPS = 4 };
    cairo_pattern_t *fade = cairo_pattern_create_linear(0, clear, 0, solid);
    for (int i = 0; i <= STOPS; i++) {
        const double t = (double)i / STOPS;
        cairo_pattern_add_color_stop_rgba(fade, t, colour.red, colour.green, colour.blue,
                                          alpha * t * t * (3 - 2 * t));
    }
    cairo_set_source(cr, fade);
    cairo_pattern_destroy(fade);
    draw_rounded(cr, area, 0);
    cairo_fill(cr);
}

static void paint_full_art_ground(const CardJob *job, Area whole) {
    const CardLayout *layout = &job->layout;
    const double more_bleed = MAX(0, layout->art.x - whole.x);
    Area art = area_inset(layout->art, -more_bleed);
    art.height -= more_bleed;
    paint_card_art(job, art);

    const double name_foot = area_bottom(layout->name);
    const double clear = name_foot + 34 * layout->scale;
    paint_fade(job->cr, (Area){art.x, art.y, art.width, clear - art.y}, job->border, name_foot,
               clear, 0.8);
    const double foot = area_bottom(art) - 1;
    const double depth = 44 * layout->scale;
    paint_fade(job->cr, (Area){art.x, foot - depth, art.width, depth + 3}, job->border, foot,
               foot - depth, 1);
}

static void paint_heading(const CardJob *job) {
    const CardLayout *layout = &job->layout;
    const TextBlock name = card_name_block(job->deck, job->info, layout, CARD_FRONT);
    paint_text(job->painter, job->cr, &name, job->ink);

    g_autoptr(GString) modes = g_string_new(NULL);
    for (int i = 0; i < job->card->mode_count; i++) {
        g_string_append(modes, i > 0 ? " / " : "");
        g_string_append(modes, job->deck->dice[job->card->modes[i]].label);
    }
    const Area line = {layout->name.x + 0.5, area_bottom(layout->name) + 2.2 * layout->scale,
                       layout->name.width - 0.5, 7.6 * layout->scale};
    paint_caption(job, modes->str, line, FLUSH_LEFT, rgb_mix(job->ink, job->paper, 0.25));
}

// A diamond, so that it is taken for neither a round symbol nor a square die.
static void paint_cost(const CardJob *job) {
    cairo_t *cr = job->cr;
    const Area area = job->layout.cost;
    cairo_save(cr);
    draw_enter(cr, area);
    cairo_translate(cr, 0.5, 0.5);
    cairo_rotate(cr, G_PI_4);
    draw_rounded(cr, (Area){-0.41, -0.41, 0.82, 0.82}, 0.2);
    draw_fill(cr, job->ink);
    draw_rounded(cr, (Area){-0.36, -0.36, 0.72, 0.72}, 0.15);
    draw_fill(cr, job->paper);
    cairo_restore(cr);

    g_autofree char *cost = g_strdup_printf("%d", job->info->cost);
    const TextBlock block = {.words = cost,
                             .family = job->deck->style.label_font,
                             .style = LETTERING_BOLD,
                             .align = FLUSH_CENTRE,
                             .area = {area.x + area.width * 0.19, area.y + area.height * 0.4,
                                      area.width * 0.62, area.height * 0.23},
                             .size = area.height * 0.54,
                             .min_size = area.height * 0.12};
    paint_text(job->painter, cr, &block, job->ink);
}

// All at the size of the one that fits worst, unless that is far smaller than the rest.
static void paint_symbol_labels(const CardJob *job) {
    const CardLayout *layout = &job->layout;
    const double full_size = 8.6 * layout->scale;
    TextBlock blocks[SYMBOL_MAX];
    double size = full_size;
    for (int i = 0; i < layout->symbol_count; i++) {
        const Area badge = layout->symbols[i].area;
        blocks[i] = (TextBlock){.words = job->deck->symbols[layout->symbols[i].symbol].label,
                                .family = job->deck->style.label_font,
                                .style = LETTERING_SEMIBOLD,
                                .align = FLUSH_CENTRE,
                                .area = {badge.x + (badge.width - layout->label_width) / 2,
                                         area_bottom(badge) + layout->scale, layout->label_width,
                                         11 * layout->scale},
                                .size = full_size};
        size = MIN(size, MAX(text_fit(job->painter, &blocks[i]).size, full_size * 0.7));
    }
    for (int i = 0; i < layout->symbol_count; i++) {
        blocks[i].size = size;
        blocks[i].min_size = full_size / 2;
        paint_text(job->painter, job->cr, &blocks[i],
                   rgb_mix(job->ink, job->paper, layout->symbols[i].idle ? 0.45 : 0));
    }
}

static void paint_front_marks(const CardJob *job) {
    const CardLayout *layout = &job->layout;
    // A ring of paper parts each badge from the picture behind it.
    const double ring = 1.6 * layout->scale;
    for (int i = 0; i < layout->symbol_count && layout->label_width > 0; i++) {
        draw_circle(job->cr, area_inset(layout->symbols[i].area, -ring));
        draw_fill(job->cr, job->paper);
    }
    paint_heading(job);
    paint_card_badges(job);
    if (job->info->has_cost) {
        paint_cost(job);
    }
    if (layout->label_width > 0) {
        paint_symbol_labels(job);
    }
    paint_abilities(job, FLUSH_CENTRE);
    const TextBlock text = card_text_block(job->deck, job->info, layout);
    paint_text(job->painter, job->cr, &text, rgb_mix(job->ink, job->paper, 0.12));
}

void paint_front(const CardJob *job, Area whole) {
    CardJob marks = *job;
    if (job->deck->style.frame == FRAME_FULL_ART) {
        paint_full_art_ground(job, whole);
        marks.paper = job->border;
        marks.ink = ink_for(job->border);
    } else if (job->deck->style.frame == FRAME_INK_SAVER) {
        paint_ink_saver_ground(job);
    } else {
        paint_classic_ground(job);
    }
    paint_front_marks(&marks);
}
