// A whole card or strip: its outline, colours and guides, and the parts that both sides share.
#include "paint/card_parts.h"
#include "paint/draw.h"

static CardJob begin_job(Painter *painter, cairo_t *cr, const Deck *deck, CardId card,
                         CardLayout layout) {
    const DeckStyle *style = &deck->style;
    CardJob job = {painter,
                   cr,
                   deck,
                   &deck->rules.cards[card],
                   &deck->infos[card],
                   layout,
                   style->paper,
                   style->ink,
                   style->border};
    if (style->frame == FRAME_INK_SAVER) {
        job.paper = job.border = RGB_WHITE;
        job.ink = RGB_SOOT;
    } else if (rgb_contrast(job.ink, job.paper) < 2) {
        // As when the paper is made dark and the ink is left as it was.
        job.ink = ink_for(job.paper);
    }
    cairo_save(cr);
    cairo_new_path(cr);
    return job;
}

TextBlock card_name_block(const Deck *deck, const CardInfo *info, const CardLayout *layout,
                          CardSide side) {
    const double size = (side == CARD_FRONT ? 19 : 15) * layout->scale;
    return (TextBlock){.words = info->name,
                       .family = deck->style.title_font,
                       .style = LETTERING_BOLD,
                       .area = layout->name,
                       .size = MIN(size, layout->name.height * 0.95),
                       .min_size = MAX(5, (side == CARD_FRONT ? 8 : 6.5) * layout->scale)};
}

TextBlock card_text_block(const Deck *deck, const CardInfo *info, const CardLayout *layout) {
    return (TextBlock){.words = info->text,
                       .family = deck->style.text_font,
                       .style = LETTERING_ITALIC,
                       .align = FLUSH_CENTRE,
                       .area = layout->text,
                       .size = 9 * layout->scale,
                       .min_size = MAX(5, 6 * layout->scale)};
}

void paint_caption(const CardJob *job, const char *words, Area area, Flush align, Rgb colour) {
    g_autofree char *capitals = g_utf8_strup(words, -1);
    // Spacing would break the joins of scripts such as Arabic, which have no capitals.
    const bool has_capitals = g_unichar_isupper(g_utf8_get_char(capitals));
    const TextBlock block = {.words = capitals,
                             .family = job->deck->style.label_font,
                             .style = LETTERING_BOLD,
                             .align = align,
                             .area = area,
                             .size = area.height * 0.88,
                             .tracking = has_capitals ? 0.1 : 0};
    paint_text(job->painter, job->cr, &block, colour);
}

static void strike_out(const CardJob *job, Area badge) {
    cairo_t *cr = job->cr;
    draw_circle(cr, badge);
    draw_set_tint(cr, job->paper, 0.55);
    cairo_fill(cr);
    const Area slash = area_inset(badge, badge.width * 0.16);
    cairo_move_to(cr, slash.x, area_bottom(slash));
    cairo_line_to(cr, area_right(slash), slash.y);
    draw_stroke(cr, job->ink, badge.width * 0.07);
}

void paint_card_badges(const CardJob *job) {
    const CardLayout *layout = &job->layout;
    for (int i = 0; i < layout->mode_count; i++) {
        paint_die_badge(job->painter, job->cr, job->deck, layout->modes[i].die,
                        layout->modes[i].area);
    }
    for (int i = 0; i < layout->symbol_count; i++) {
        const SymbolSpot *spot = &layout->symbols[i];
        paint_symbol(job->painter, job->cr, job->deck, spot->symbol, spot->area);
        if (spot->idle) {
            strike_out(job, spot->area);
        }
    }
}

// White under the dashes shows them on any colour.
static void paint_guide(cairo_t *cr, Area area, double radius, Rgb colour) {
    draw_rounded(cr, area, radius);
    cairo_set_dash(cr, NULL, 0, 0);
    draw_stroke(cr, RGB_WHITE, 0.7);
    draw_rounded(cr, area, radius);
    cairo_set_dash(cr, (const double[]){3, 2}, 2, 0);
    draw_stroke(cr, colour, 0.7);
}

void paint_guides(cairo_t *cr, CardShape shape) {
    const Area cut = shape_area(shape);
    cairo_save(cr);
    paint_guide(cr, area_inset(cut, 0.35), SHAPE_CORNER_RADIUS, (Rgb){0.9, 0.1, 0.2});
    paint_guide(cr, area_inset(cut, SHAPE_SAFE_MARGIN), 0, (Rgb){0, 0.45, 0.9});
    cairo_restore(cr);
}

void paint_card(Painter *painter, cairo_t *cr, const Deck *deck, CardId card, CardSide side,
                const CardOptions *options) {
    const CardJob job =
        begin_job(painter, cr, deck, card, layout_card(deck, card, side, options->shape));
    const Area cut = shape_area(options->shape);
    const Area whole = area_inset(cut, -options->bleed);
    const double radius = options->rounded && options->bleed <= 0 ? SHAPE_CORNER_RADIUS : 0;
    // Only this frame reaches the corners. Trimming it afterwards is quicker than a rounded clip.
    const bool trimmed = radius > 0 && side == CARD_FRONT && deck->style.frame == FRAME_FULL_ART;
    cairo_save(cr);
    draw_clip_area(cr, area_inset(whole, radius > 0 ? -1 : 0));
    if (trimmed) {
        cairo_push_group(cr);
    }
    draw_rounded(cr, area_inset(whole, radius > 0 ? 0 : -1), radius);
    draw_fill(cr, job.border);
    if (side == CARD_BACK) {
        paint_back_field(&job);
        paint_strip_panel(&job);
    } else {
        paint_front(&job, whole);
    }
    if (trimmed) {
        cairo_pop_group_to_source(cr);
        draw_rounded(cr, whole, radius);
        cairo_fill(cr);
    }
    cairo_restore(cr);
    if (options->guides) {
        paint_guides(cr, options->shape);
    }
    cairo_restore(cr);
}

void paint_strip(Painter *painter, cairo_t *cr, const Deck *deck, CardId card, double width,
                 double height) {
    const CardJob job = begin_job(painter, cr, deck, card, layout_strip(deck, card, width, height));
    draw_clip_area(cr, (Area){0, 0, width, height});
    draw_rounded(cr, (Area){0, -height, width, 2 * height}, MIN(SHAPE_CORNER_RADIUS, height / 3));
    draw_fill(cr, job.border);
    paint_strip_panel(&job);
    cairo_restore(cr);
}
