// What would print badly on one card, element by element.
#include "base/text.h"
#include "model/deck_files.h"
#include "model/layout_fields.h"
#include "paint/card_parts.h"
#include "paint/check.h"
#include "paint/painter_state.h"
#include "paint/picture_svg.h"

#include <math.h>

// Below this a picture looks soft on paper.
enum { COARSE_DPI = 200, GOOD_DPI = 300 };
#define SMALLEST_SYMBOL (3.5 * POINTS_PER_MM)
// Boxes are written in rounded millimetres.
#define SAFE_TOLERANCE 0.6
// A figure no larger than this share of the card's shorter side is a mark, not part of the frame.
#define LARGEST_MARK 0.25
// In points, between the bodies of the letters.
#define OVERLAP_TOLERANCE 0.25

typedef struct {
    const CardJob *job;
    int index; // of the element
    const Element *element;
    const ElementStyle *style;
    GString *missing; // characters
    Area *letters;    // what each text element of this side covers, once it has been checked
    GArray *flaws;
} Check;

static const char *side_name(const Check *check) {
    return check->job->side == CARD_FRONT ? "front" : "back";
}

static void check_safe_area(const Check *check, Area covered) {
    const PlacedElement *placed = &check->job->placed[check->index];
    const Area safe =
        area_inset(shape_area(check->job->options.shape), SHAPE_SAFE_MARGIN - SAFE_TOLERANCE);
    if (covered.width > 0 &&
        !area_contains(safe, area_turned_about(covered, placed->area, placed->turn))) {
        flaws_add(check->flaws, FLAW_OUTSIDE_SAFE_AREA, check->job->id,
                  "The element \"%s\" leaves the safe area of the %s, and the cut may clip it; "
                  "keep it 3.2 mm from the edge.",
                  check->element->name, side_name(check));
    }
}

// Returns what the letters cover.
static Area check_words(const Check *check, const TextBlock *block, const char *what) {
    const TextFit fit = text_find_missing(check->job->painter, block, check->missing);
    // One line is always painted, however low its box.
    if (fit.cut_short || fit.lines == 0 || fit.size * 0.7 > block->area.height) {
        flaws_add(
            check->flaws, FLAW_TEXT_OVERFLOWS, check->job->id,
            "The %s overflows \"%s\" and is cut short; shorten it, or use a larger box or card.",
            what, check->element->section);
    }
    Area extent = text_extent(block, fit);
    const double slack = fmax(0, block->leading - 0.8) / 2 * fit.size;
    extent.y += slack;
    extent.height -= 2 * slack;
    return extent;
}

// One that reaches the cut is meant to bleed.
static void check_mark(const Check *check, Area area) {
    const Area card = shape_area(check->job->options.shape);
    if (fmax(area.width, area.height) <= LARGEST_MARK * fmin(card.width, card.height) &&
        area_contains(area_inset(card, SAFE_TOLERANCE), area)) {
        // Few figures fill their box to its edges.
        check_safe_area(check, area_inset(area, fmin(area.width, area.height) / 8));
    }
}

// Words that are turned or faint, or that repeat others as their shadow, may lie there on purpose.
static void check_overlap(const Check *check, Area letters) {
    const CardJob *job = check->job;
    if (job->placed[check->index].turn != 0 || check->style->opacity < 1) {
        return;
    }
    check->letters[check->index] = letters;
    for (int i = 0; i < check->index; i++) {
        const Area shared = area_intersection(letters, check->letters[i]);
        if (fmin(shared.width, shared.height) > OVERLAP_TOLERANCE &&
            !g_str_equal(job->styles[i].text, check->style->text)) {
            flaws_add(check->flaws, FLAW_TEXT_OVERLAPS, job->id,
                      "The words of \"%s\" run into those of \"%s\" on the %s; move one of them.",
                      check->element->name, job->deck->layout->elements[i].name, side_name(check));
            return;
        }
    }
}

static void check_badges(const Check *check) {
    CardSpots spots = {0};
    element_add_spots(check->job, check->index, &spots);
    if (spots.symbol_count > 0 && spots.symbols[0].area.width < SMALLEST_SYMBOL) {
        flaws_add(
            check->flaws, FLAW_SYMBOLS_CROWDED, check->job->id,
            "The symbols on the %s would print under 3.5 mm wide; use fewer or a larger card.",
            side_name(check));
    }
    const guint before = check->flaws->len;
    for (int i = 0; i < spots.symbol_count + spots.mode_count && check->flaws->len == before; i++) {
        check_safe_area(check, i < spots.symbol_count ? spots.symbols[i].area
                                                      : spots.modes[i - spots.symbol_count].area);
    }
}

static void check_sharpness(const Check *check, const char *path, const char *name, ArtCrop crop) {
    const Picture *picture = picture_get(&check->job->painter->store, path);
    const Area frame = check->job->placed[check->index].area;
    const double across = frame.width / picture->width;
    const double down = frame.height / picture->height;
    const bool inside = check->style->fit == FIT_CONTAIN;
    const double dpi =
        POINTS_PER_INCH / ((inside ? fmin(across, down) : fmax(across, down)) * crop.zoom);
    if (picture->is_raster && dpi < COARSE_DPI) {
        flaws_add(
            check->flaws, FLAW_ART_COARSE, check->job->id,
            "The picture \"%s\" is coarse, at %.0f DPI; %s one of at least %.0f × %.0f pixels.",
            name, floor(dpi), crop.zoom > 1 ? "zoom out or use" : "use",
            ceil(frame.width * crop.zoom * GOOD_DPI / POINTS_PER_INCH),
            ceil(frame.height * crop.zoom * GOOD_DPI / POINTS_PER_INCH));
    }
    const Area whole = {0, 0, picture->width * POINTS_PER_INCH / dpi,
                        picture->height * POINTS_PER_INCH / dpi};
    const double best_dpi =
        picture->is_raster ? INFINITY : POINTS_PER_INCH * picture_svg_max_density(picture, whole);
    if (best_dpi < PICTURE_SVG_DPI) {
        flaws_add(check->flaws, FLAW_ART_COARSE, check->job->id,
                  "The picture \"%s\" has effects that limit it to %.0f DPI at this size; zoom "
                  "out, or crop the file.",
                  name, floor(best_dpi));
    }
}

static void check_file(const Check *check, const char *path, const char *name, ArtCrop crop) {
    if (check_picture(check->job->painter, path, name, check->job->id, check->flaws)) {
        check_sharpness(check, path, name, crop);
    }
}

static bool shows_name(const Element *element) {
    const Template *text = element_template(element, "text");
    const LayoutField *field = text != NULL ? template_card_field(text) : NULL;
    return field != NULL &&
           (g_str_equal(field->key, "card.name") || g_str_equal(field->key, "name"));
}

static void check_element(const Check *check) {
    const CardJob *job = check->job;
    const ElementStyle *style = check->style;
    const Area area = job->placed[check->index].area;
    const ElementType type = check->element->type;
    const Template *font = element_template(check->element, "font");
    if (font != NULL && template_card_field(font) != NULL) {
        check_font(job->painter, job->deck, style->font, job->id, check->flaws);
    }
    if (type == ELEMENT_TEXT) {
        const TextBlock block = element_text_block(job, style, area);
        const Area letters =
            check_words(check, &block, shows_name(check->element) ? "name" : "text");
        check_safe_area(check, letters);
        check_overlap(check, letters);
    } else if (type == ELEMENT_SHAPE) {
        check_mark(check, area);
    } else if (type == ELEMENT_PICTURE) {
        check_file(check, deck_layout_file(job->deck, style->file), style->file, ART_CROP_CENTRED);
        check_mark(check, area);
    } else if (type == ELEMENT_ABILITIES) {
        check_safe_area(check, area);
    } else if (type == ELEMENT_STRIP) {
        const TextBlock name = strip_parts(job, style, area, CARD_BACK).name;
        check_words(check, &name, "name");
        check_badges(check);
    } else if (type == ELEMENT_SYMBOLS || type == ELEMENT_ATTACK) {
        check_badges(check);
    }
}

// One on the wrong side is reported when the deck is read.
static void check_idle_symbols(const Deck *deck, CardId card, GArray *flaws) {
    const SymbolSet held = deck->rules.cards[card].front | deck->rules.cards[card].back;
    for (Symbol symbol = 0; symbol < deck->symbol_count; symbol++) {
        if (symbols_have(held, symbol) && symbol_is_idle(deck, symbol, CARD_FRONT) &&
            symbol_is_idle(deck, symbol, CARD_BACK)) {
            flaws_add(
                flaws, FLAW_SYMBOL_IDLE, card,
                "No die uses %s, so it prints but does nothing in a battle; put it on a face.",
                deck->symbols[symbol].label);
        }
    }
}

void check_card_sides(Painter *painter, const Deck *deck, CardId card,
                      const CardShape shapes[CARD_SIDE_COUNT], GArray *flaws) {
    const CardInfo *info = &deck->infos[card];
    g_autoptr(GString) missing = g_string_new(NULL);
    bool art_is_checked = info->art_path == NULL;
    for (CardSide side = 0; side < CARD_SIDE_COUNT; side++) {
        g_auto(CardJob) job =
            card_job_new(painter, deck, card, side, (CardOptions){.shape = shapes[side]});
        card_job_place(&job);
        Area letters[LAYOUT_MAX_ELEMENTS] = {0};
        for (int i = 0; i < deck->layout->element_count; i++) {
            const Check check = {&job,    i,    &deck->layout->elements[i], &job.styles[i], missing,
                                 letters, flaws};
            const guint first = flaws->len;
            if (job.placed[i].shown && check.element->type == ELEMENT_ART && !art_is_checked) {
                check_file(&check, info->art_path, info->art, info->crop);
                art_is_checked = true;
            } else if (job.placed[i].shown) {
                check_element(&check);
            }
            for (guint flaw = first; flaw < flaws->len; flaw++) {
                g_array_index(flaws, Flaw, flaw).element = i;
            }
        }
    }
    flaws_add_missing_glyphs(flaws, card, missing->str);
    check_idle_symbols(deck, card, flaws);
}

void check_card(Painter *painter, const Deck *deck, CardId card, CardShape shape, GArray *flaws) {
    check_card_sides(painter, deck, card, (const CardShape[]){shape, shape}, flaws);
}
