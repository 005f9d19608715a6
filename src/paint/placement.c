// From a layout's boxes to places on one card: scaling, anchors, columns and followers.
#include "base/text.h"
#include "model/layout_fields.h"
#include "paint/card_parts.h"

#include <math.h>

// A stretching element with no min_height keeps this share of its box.
#define LEAST_STRETCH 0.3

bool symbol_is_idle(const Deck *deck, Symbol symbol, CardSide side) {
    const Dice *dice = &deck->rules.dice;
    if (side == CARD_FRONT && symbol == SYMBOL_AMBUSH) {
        return false;
    }
    if (symbols_have(dice->red | dice->blue, symbol)) {
        return side == CARD_FRONT;
    }
    // Detect stops the free round, whatever the faces say.
    SymbolSet used = SYMBOL_BIT(SYMBOL_DETECT);
    for (Die die = 0; die < DIE_COUNT; die++) {
        for (int face = 0; face < FACE_COUNT; face++) {
            used |= dice->faces[die][face].with | dice->faces[die][face].unless;
        }
    }
    return !symbols_have(used, symbol);
}

CardJob card_job_new(Painter *painter, const Deck *deck, CardId card, CardSide side,
                     CardOptions options) {
    const Layout *layout = deck->layout;
    return (CardJob){.painter = painter,
                     .deck = deck,
                     .id = card,
                     .card = &deck->rules.cards[card],
                     .info = &deck->infos[card],
                     .side = side,
                     .options = options,
                     .is_cut = true,
                     .scale = fmin(options.shape.width / layout->shape.width,
                                   options.shape.height / layout->shape.height),
                     .styles = g_new0(ElementStyle, layout->element_count + 1),
                     .placed = g_new0(PlacedElement, layout->element_count + 1),
                     .strings = g_string_chunk_new(512)};
}

void card_job_clear(CardJob *job) {
    g_free(job->styles);
    g_free(job->placed);
    g_string_chunk_free(job->strings);
}

// One direction of a card: its length in the layout, and as it is painted.
typedef struct {
    double written, actual, scale;
} Span;

// The safe margin is the same on a card of any size.
static double from_edge(const Span *span, double distance) {
    return distance <= SHAPE_SAFE_MARGIN
               ? distance
               : SHAPE_SAFE_MARGIN + (distance - SHAPE_SAFE_MARGIN) * span->scale;
}

// `anchors` are those of this direction, shifted to where left, centre and right are.
static double move_edge(const Span *span, double at, unsigned anchors, bool is_far_edge) {
    const bool near = (anchors & ANCHOR_LEFT) != 0;
    const bool far = (anchors & ANCHOR_RIGHT) != 0;
    if (near && !(far && is_far_edge)) {
        return from_edge(span, at);
    }
    if (far) {
        return span->actual - from_edge(span, span->written - at);
    }
    return (anchors & ANCHOR_CENTRE) != 0
               ? span->actual / 2 + (at - span->written / 2) * span->scale
               : at * span->actual / span->written;
}

static Area quarter_turned(Area area) {
    const double shift = (area.width - area.height) / 2;
    return (Area){area.x + shift, area.y - shift, area.height, area.width};
}

static Area scaled_area(const CardJob *job, Area box, unsigned anchor) {
    const CardShape written = job->deck->layout->shape;
    const Span across = {written.width, job->options.shape.width, job->scale};
    const Span down = {written.height, job->options.shape.height, job->scale};
    const unsigned vertical = anchor / ANCHOR_TOP;
    const double x = move_edge(&across, box.x, anchor, false);
    const double y = move_edge(&down, box.y, vertical, false);
    return (Area){x, y, fmax(0, move_edge(&across, area_right(box), anchor, true) - x),
                  fmax(0, move_edge(&down, area_bottom(box), vertical, true) - y)};
}

// A box that stands on its end scales as it is seen.
static Area scaled_box(const CardJob *job, const ElementStyle *style) {
    const Area box = style->box.width > 0 ? style->box : shape_area(job->deck->layout->shape);
    return fabs(remainder(style->turn, 180)) == 90
               ? quarter_turned(scaled_area(job, quarter_turned(box), style->anchor))
               : scaled_area(job, box, style->anchor);
}

static bool has_content(const CardJob *job, ElementType type, const ElementStyle *style) {
    switch (type) {
    case ELEMENT_TEXT:
        return !text_is_blank(style->text);
    case ELEMENT_PICTURE:
        return !text_is_nothing(style->file);
    case ELEMENT_ART:
        return style->emblem || job->info->art_path != NULL;
    case ELEMENT_ATTACK:
    case ELEMENT_SYMBOLS:
        return badge_count(job, type, style) > 0;
    case ELEMENT_ABILITIES:
        return ability_count(job->card) > 0;
    default:
        return true;
    }
}

static double wanted_height(const CardJob *job, int index) {
    const ElementStyle *style = &job->styles[index];
    Area area = job->placed[index].area;
    const double least = area.height;
    const double most = style->grow * job->scale;
    if (most <= least || !job->placed[index].shown) {
        return least;
    }
    if (job->deck->layout->elements[index].type == ELEMENT_SYMBOLS) {
        return badges_want_room(job, style, area) ? most : least;
    }
    area.height = most;
    TextBlock block = element_text_block(job, style, area);
    // Centred lines would be evened out, which is slow and leaves their number as it is.
    block.align = FLUSH_LEFT;
    const TextFit fit = text_fit(job->painter, &block);
    return fit.size < block.size ? most : CLAMP(fit.height, least, most);
}

typedef struct {
    int element;
    double gap; // below the one before it, as written
    double height, growth;
} Row;

// In the order of their boxes. Returns how many there are.
static int list_rows(const CardJob *job, int column, Row *rows) {
    const Layout *layout = job->deck->layout;
    int count = 0;
    for (int i = column; i < layout->element_count; i++) {
        if (layout->elements[i].column != column) {
            continue;
        }
        int place = count++;
        for (; place > 0 && job->styles[rows[place - 1].element].box.y > job->styles[i].box.y;
             place--) {
            rows[place] = rows[place - 1];
        }
        const double height = job->placed[i].area.height;
        rows[place] = (Row){i, 0, height, wanted_height(job, i) - height};
    }
    for (int i = 1; i < count; i++) {
        rows[i].gap = job->placed[rows[i].element].area.y -
                      area_bottom(job->placed[rows[i - 1].element].area);
    }
    return count;
}

// Fits the shown rows into `room`: what stretches gives way first, then what grew, and then all.
// Returns the room that is left over.
static double share_room(const CardJob *job, Row *rows, int count, double room) {
    double taken = 0;
    double growth = 0;
    int stretching = 0;
    for (int i = 0; i < count; i++) {
        const ElementStyle *style = &job->styles[rows[i].element];
        if (style->stretch) {
            rows[i].height = style->min_height > 0
                                 ? fmin(rows[i].height, style->min_height * job->scale)
                                 : rows[i].height * LEAST_STRETCH;
            stretching++;
        }
        taken += rows[i].gap + rows[i].height;
        growth += rows[i].growth;
    }
    const double squeeze = taken > room && taken > 0 ? fmax(0, room) / taken : 1;
    const double granted = growth > 0 ? CLAMP((room - taken) / growth, 0, 1) : 0;
    const double spare = fmax(0, room - taken - growth);
    for (int i = 0; i < count; i++) {
        rows[i].gap *= squeeze;
        rows[i].height = rows[i].height * squeeze + rows[i].growth * granted +
                         (job->styles[rows[i].element].stretch ? spare / stretching : 0);
    }
    return stretching > 0 ? 0 : spare;
}

static void place_column(const CardJob *job, int column) {
    Row rows[LAYOUT_MAX_ELEMENTS];
    const int listed = list_rows(job, column, rows);
    double y = INFINITY;
    double foot = -INFINITY;
    int count = 0;
    for (int i = 0; i < listed; i++) {
        const PlacedElement *placed = &job->placed[rows[i].element];
        y = fmin(y, placed->area.y);
        foot = fmax(foot, area_bottom(placed->area));
        if (placed->shown) {
            rows[count] = rows[i];
            rows[count].gap *= count > 0;
            count++;
        }
    }
    const double spare = share_room(job, rows, count, foot - y);
    const unsigned anchor = job->styles[column].anchor;
    y += (anchor & (ANCHOR_TOP | ANCHOR_BOTTOM)) == ANCHOR_BOTTOM ? spare : 0;
    for (int i = 0; i < count; i++) {
        Area *area = &job->placed[rows[i].element].area;
        area->y = y + rows[i].gap;
        area->height = rows[i].height;
        y = area_bottom(*area);
    }
}

// Outside a column, it grows away from the edge that it is anchored to.
static void grow_alone(const CardJob *job, int index) {
    Area *area = &job->placed[index].area;
    const double height = wanted_height(job, index);
    const unsigned anchor = job->styles[index].anchor & (ANCHOR_TOP | ANCHOR_BOTTOM);
    area->y -= anchor == ANCHOR_BOTTOM ? height - area->height : 0;
    area->height = height;
}

// An edge keeps its distance from whichever of the leader's is nearer to it in the layout.
static double follow_edge(const CardJob *job, int leader, double written) {
    const Area box = job->styles[leader].box.width > 0 ? job->styles[leader].box
                                                       : shape_area(job->deck->layout->shape);
    const Area placed = job->placed[leader].area;
    return written < box.y + box.height / 2
               ? placed.y + (written - box.y) * job->scale
               : area_bottom(placed) + (written - area_bottom(box)) * job->scale;
}

static void follow(const CardJob *job, int index, int leader) {
    PlacedElement *placed = &job->placed[index];
    const Area box = job->styles[index].box;
    placed->shown &= job->placed[leader].shown;
    if (box.width > 0) {
        placed->area.y = follow_edge(job, leader, box.y);
        placed->area.height = fmax(0, follow_edge(job, leader, area_bottom(box)) - placed->area.y);
    } else {
        placed->area = job->placed[leader].area;
    }
}

void card_job_place(CardJob *job) {
    const Layout *layout = job->deck->layout;
    for (int i = 0; i < layout->element_count; i++) {
        const Element *element = &layout->elements[i];
        if (element->side == job->side) {
            const ElementStyle *style = &job->styles[i];
            job->styles[i] = element_style_for(element, job->deck, job->id, job->strings);
            job->placed[i] = (PlacedElement){scaled_box(job, style), style->turn,
                                             element_is_wanted(element, job->deck, job->id) &&
                                                 has_content(job, element->type, style)};
        }
    }
    for (int i = 0; i < layout->element_count; i++) {
        const Element *element = &layout->elements[i];
        if (element->side == job->side && element->column == i) {
            place_column(job, i);
        } else if (element->side == job->side && element->column < 0 && element->leader < 0) {
            grow_alone(job, i);
        }
    }
    for (int i = 0; i < layout->element_count; i++) {
        if (layout->elements[i].side == job->side && layout->elements[i].leader >= 0) {
            follow(job, i, layout->elements[i].leader);
            grow_alone(job, i);
        }
    }
}

static bool shows_cost(const Element *element) {
    const Template *text = element_template(element, "text");
    const LayoutField *field = text != NULL ? template_card_field(text) : NULL;
    return field != NULL && (field->source == FIELD_CARD ? field->index == CARD_FIELD_COST
                                                         : g_str_equal(field->key, "cost"));
}

void element_add_spots(const CardJob *job, int element, CardSpots *spots) {
    const ElementType type = job->deck->layout->elements[element].type;
    const ElementStyle *style = &job->styles[element];
    const Area area = job->placed[element].area;
    if (type == ELEMENT_SYMBOLS || type == ELEMENT_ATTACK) {
        badges_add_spots(job, type, style, area, spots);
    } else if (type == ELEMENT_STRIP) {
        *spots = strip_parts(job, style, area, CARD_BACK).spots;
    } else if (type == ELEMENT_ART) {
        spots->art = area;
    } else if (type == ELEMENT_ABILITIES) {
        spots->abilities = area;
    } else if (shows_cost(&job->deck->layout->elements[element])) {
        spots->cost = area;
    }
}

// A badge keeps its size, and its middle goes round with the element.
static Area turned_badge(Area badge, const PlacedElement *placed) {
    return area_centre_square(area_turned_about(badge, placed->area, placed->turn), badge.width);
}

static void take_area(Area *area, Area found, const PlacedElement *placed) {
    if (area->width <= 0 && found.width > 0) {
        *area = area_turned_about(found, placed->area, placed->turn);
    }
}

Placement place_card(Painter *painter, const Deck *deck, CardId card, CardSide side,
                     CardShape shape) {
    g_auto(CardJob) job = card_job_new(painter, deck, card, side, (CardOptions){.shape = shape});
    card_job_place(&job);
    Placement placement = {0};
    CardSpots *spots = &placement.spots;
    for (int i = 0; i < deck->layout->element_count; i++) {
        const PlacedElement *placed = &job.placed[i];
        placement.elements[i] = *placed;
        if (!placed->shown || job.styles[i].opacity <= 0) {
            continue;
        }
        CardSpots own = {0};
        element_add_spots(&job, i, &own);
        for (int j = 0; j < own.symbol_count; j++) {
            const SymbolSpot *spot = &own.symbols[j];
            spots_add_symbol(spots, deck, spot->symbol, spot->side,
                             turned_badge(spot->area, placed));
        }
        for (int j = 0; j < own.mode_count; j++) {
            spots_add_mode(spots, own.modes[j].die, turned_badge(own.modes[j].area, placed));
        }
        take_area(&spots->art, own.art, placed);
        take_area(&spots->cost, own.cost, placed);
        take_area(&spots->abilities, own.abilities, placed);
    }
    return placement;
}
