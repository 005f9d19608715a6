// A card's symbols or attack modes, as badges in rows or columns.
#include "paint/card_parts.h"
#include "paint/draw.h"

#include <math.h>

// The least gap, as a share of a badge.
#define TIGHT_GAP 0.07
// Badges give up their labels, and ask for room, rather than shrink below this share of their size.
#define LEAST_SHARE 0.6
// In sizes of the type.
#define LABEL_HEIGHT 1.5

typedef struct {
    int count, columns, rows;
    double size, gap_x, gap_y;
    double label_height; // 0 for no labels
} Arrangement;

CardSide symbols_side(const CardJob *job, const ElementStyle *style) {
    if (style->of == SYMBOLS_OF_THIS_SIDE) {
        return job->side;
    }
    return style->of == SYMBOLS_OF_FRONT ? CARD_FRONT : CARD_BACK;
}

static const SymbolList *symbols_shown(const CardJob *job, const ElementStyle *style) {
    return symbols_side(job, style) == CARD_FRONT ? &job->info->front : &job->info->back;
}

int badge_count(const CardJob *job, ElementType type, const ElementStyle *style) {
    if (type == ELEMENT_SYMBOLS) {
        return symbols_shown(job, style)->count;
    }
    return style->modes == MODES_FIRST ? 1 : job->card->mode_count - (style->modes == MODES_OTHERS);
}

// `lines` are rows for badges that run across, and columns for those that run down.
static Arrangement arrange_in_lines(const CardJob *job, const ElementStyle *style, Area area,
                                    int count, int lines, double label_height) {
    const int length = (count + lines - 1) / lines;
    const bool across = style->direction == DIRECTION_ACROSS;
    const int columns = across ? length : lines;
    const int rows = across ? lines : length;
    const double gap = style->gap * job->scale;
    const double tight =
        fmin(TIGHT_GAP * (label_height > 0 ? 2 : 1), style->gap / style->icon_size);
    const double height = fmax(0, area.height - rows * label_height);
    const double size =
        fmin(style->icon_size * job->scale, fmin(area.width / (columns + (columns - 1) * tight),
                                                 height / (rows + (rows - 1) * tight)));
    // Labels are wider than their badges, so the outer ones need half a gap too.
    const int gaps = label_height > 0 ? columns : MAX(1, columns - 1);
    return (Arrangement){count,
                         columns,
                         rows,
                         size,
                         fmin(gap, (area.width - columns * size) / gaps),
                         fmin(gap, (height - rows * size) / MAX(1, rows - 1)),
                         label_height};
}

static bool is_large_enough(const CardJob *job, const ElementStyle *style, Area area, double size) {
    return size >= LEAST_SHARE * fmin(style->icon_size * job->scale, fmin(area.width, area.height));
}

static Arrangement arrange(const CardJob *job, const ElementStyle *style, Area area, int count) {
    if (style->labels) {
        const double label = LABEL_HEIGHT * style->size * job->scale;
        const Arrangement labelled = arrange_in_lines(job, style, area, count, 1, label);
        if (is_large_enough(job, style, area, labelled.size)) {
            return labelled;
        }
    }
    Arrangement best = arrange_in_lines(job, style, area, count, 1, 0);
    for (int lines = 2; lines <= count; lines++) {
        const Arrangement other = arrange_in_lines(job, style, area, count, lines, 0);
        best = other.size > best.size + 0.01 ? other : best;
    }
    return best;
}

bool badges_want_room(const CardJob *job, const ElementStyle *style, Area area) {
    const int count = badge_count(job, ELEMENT_SYMBOLS, style);
    return arrange(job, style, area, count).size < LEAST_SHARE * style->icon_size * job->scale;
}

bool symbols_have_labels(const CardJob *job, const ElementStyle *style, Area area) {
    return arrange(job, style, area, badge_count(job, ELEMENT_SYMBOLS, style)).label_height > 0;
}

// A short last line is aligned as the whole is.
static Area badge_area(const Arrangement *grid, const ElementStyle *style, Area area, int index) {
    const bool across = style->direction == DIRECTION_ACROSS;
    const int length = across ? grid->columns : grid->rows;
    const int line = index / length;
    const int in_line = MIN(length, grid->count - line * length);
    const double pitch_x = grid->size + grid->gap_x;
    const double pitch_y = grid->size + grid->label_height + grid->gap_y;
    const double width = (across ? in_line : grid->columns) * pitch_x - grid->gap_x;
    const double height = (across ? grid->rows : in_line) * pitch_y - grid->gap_y;
    const double margin = grid->label_height > 0 && grid->columns > 1 ? grid->gap_x / 2 : 0;
    const double left = area.x + margin + (area.width - 2 * margin - width) * (int)style->align / 2;
    const double top = area.y + (area.height - height) * (int)style->valign / 2;
    return (Area){left + (across ? index % length : line) * pitch_x,
                  top + (across ? line : index % length) * pitch_y, grid->size, grid->size};
}

void spots_add_symbol(CardSpots *spots, const Deck *deck, Symbol symbol, CardSide side, Area area) {
    if (spots->symbol_count < (int)G_N_ELEMENTS(spots->symbols)) {
        spots->symbols[spots->symbol_count++] =
            (SymbolSpot){area, symbol, side, symbol_is_idle(deck, symbol, side)};
    }
}

void spots_add_mode(CardSpots *spots, Die die, Area area) {
    if (spots->mode_count < (int)G_N_ELEMENTS(spots->modes)) {
        spots->modes[spots->mode_count++] = (ModeSpot){area, die};
    }
}

void badges_add_spots(const CardJob *job, ElementType type, const ElementStyle *style, Area area,
                      CardSpots *spots) {
    const Arrangement grid = arrange(job, style, area, badge_count(job, type, style));
    for (int i = 0; i < grid.count; i++) {
        const Area badge = badge_area(&grid, style, area, i);
        if (type == ELEMENT_SYMBOLS) {
            spots_add_symbol(spots, job->deck, symbols_shown(job, style)->items[i],
                             symbols_side(job, style), badge);
        } else {
            spots_add_mode(spots, job->card->modes[i + (style->modes == MODES_OTHERS)], badge);
        }
    }
}

static void mark_idle_symbols(const CardJob *job, const CardSpots *spots) {
    cairo_t *cr = job->cr;
    for (int i = 0; i < spots->symbol_count && job->options.marks; i++) {
        const Area badge = spots->symbols[i].area;
        const Area slash = area_inset(badge, badge.width * 0.16);
        if (spots->symbols[i].idle) {
            draw_circle(cr, badge);
            draw_set_tint(cr, RGB_WHITE, 0.55);
            cairo_fill(cr);
            cairo_move_to(cr, slash.x, area_bottom(slash));
            cairo_line_to(cr, area_right(slash), slash.y);
            draw_stroke(cr, RGB_SOOT, badge.width * 0.07);
        }
    }
}

void paint_spots(const CardJob *job, const CardSpots *spots) {
    for (int i = 0; i < spots->mode_count; i++) {
        paint_die_badge(job->painter, job->cr, job->deck, spots->modes[i].die,
                        spots->modes[i].area);
    }
    for (int i = 0; i < spots->symbol_count; i++) {
        paint_symbol(job->painter, job->cr, job->deck, spots->symbols[i].symbol,
                     spots->symbols[i].area);
    }
    mark_idle_symbols(job, spots);
}

// All at the size of the one that fits worst, unless that is far smaller than the rest.
static void paint_labels(const CardJob *job, const ElementStyle *style, const CardSpots *spots,
                         double width) {
    const double full_size = style->size * job->scale;
    TextBlock blocks[SYMBOL_MAX];
    double size = full_size;
    for (int i = 0; i < spots->symbol_count; i++) {
        const Area badge = spots->symbols[i].area;
        blocks[i] =
            (TextBlock){.words = job->deck->symbols[spots->symbols[i].symbol].label,
                        .family = style->font,
                        .deck = job->deck,
                        .style = LETTERING_SEMIBOLD,
                        .align = FLUSH_CENTRE,
                        .area = {badge.x + (badge.width - width) / 2,
                                 area_bottom(badge) + 0.12 * full_size, width, 1.28 * full_size},
                        .size = full_size};
        size = MIN(size, MAX(text_fit(job->painter, &blocks[i]).size, full_size * 0.7));
    }
    for (int i = 0; i < spots->symbol_count; i++) {
        blocks[i].size = size;
        blocks[i].min_size = full_size / 2;
        paint_text_in(job->painter, job->cr, &blocks[i], style->colour);
    }
}

static void paint_ring(const CardJob *job, const ElementStyle *style, Area badge, double corner) {
    const double width = style->outline_width * job->scale;
    if (style->outline.alpha > 0) {
        draw_rounded(job->cr, area_inset(badge, -width), badge.width * corner + width);
        draw_set_translucent(job->cr, style->outline);
        cairo_fill(job->cr);
    }
}

static void paint_bare_icon(const CardJob *job, const ElementStyle *style, const Emblem *emblem,
                            Area area) {
    paint_icon(job->painter, job->cr, emblem,
               style->tint.alpha > 0 ? rgb_of_colour(style->tint) : emblem->colour, area);
}

void paint_badges(const CardJob *job, ElementType type, const ElementStyle *style, Area area) {
    CardSpots spots = {0};
    badges_add_spots(job, type, style, area, &spots);
    for (int i = 0; i < spots.symbol_count; i++) {
        const SymbolSpot *spot = &spots.symbols[i];
        paint_ring(job, style, spot->area, SYMBOL_BADGE_CORNER);
        if (!style->badges) {
            paint_bare_icon(job, style, &job->deck->symbols[spot->symbol], spot->area);
        }
    }
    for (int i = 0; i < spots.mode_count; i++) {
        paint_ring(job, style, spots.modes[i].area, DIE_BADGE_CORNER);
        if (!style->badges) {
            paint_bare_icon(job, style, &job->deck->dice[spots.modes[i].die], spots.modes[i].area);
        }
    }
    (style->badges ? paint_spots : mark_idle_symbols)(job, &spots);
    const Arrangement grid = arrange(job, style, area, badge_count(job, type, style));
    if (grid.label_height > 0) {
        const double pitch = grid.size + grid.gap_x - 2.5 * job->scale;
        const bool alone = grid.columns == 1 && style->align == FLUSH_CENTRE;
        paint_labels(job, style, &spots, alone ? area.width : fmax(pitch, grid.size));
    }
}
