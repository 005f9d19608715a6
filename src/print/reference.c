// The reference card: the deck's symbols on its front, and the round on its back.
#include "model/layout_fields.h"
#include "paint/draw.h"
#include "paint/placement.h"
#include "print/extras.h"

#include <math.h>

// "Stops 2 Melee, 1 Red", for the faces that the symbol stops, or else works, with that effect.
static void append_faces(GString *text, const Deck *deck, Symbol symbol, const char *verb,
                         FaceEffect effect) {
    bool first = true;
    bool outnumbering = true;
    for (Die die = 0; die < DIE_COUNT; die++) {
        int count = 0;
        for (int i = 0; i < FACE_COUNT; i++) {
            const Face *face = &deck->rules.dice.faces[die][i];
            const bool counts = effect == EFFECT_BLANK
                                    ? symbols_have(face->unless, symbol)
                                    : face->effect == effect && symbols_have(face->with, symbol);
            count += counts;
            outnumbering &= !counts || face->if_outnumbering;
        }
        if (count > 0) {
            g_string_append(text, first ? (text->len > 0 ? ". " : "") : ",");
            g_string_append_printf(text, "%s %d %s", first ? verb : "", count,
                                   deck->dice[die].label);
            first = false;
        }
    }
    if (!first && outnumbering && effect != EFFECT_BLANK) {
        g_string_append(text, " if you have more cards");
    }
}

static void paint_symbol_entry(const PageCanvas *canvas, Symbol symbol, Area cell) {
    const Deck *deck = canvas->deck;
    g_autoptr(GString) text = g_string_new(NULL);
    append_faces(text, deck, symbol, "Hits on", EFFECT_HIT);
    append_faces(text, deck, symbol, "Heals on", EFFECT_HEAL);
    append_faces(text, deck, symbol, "Hits once, on", EFFECT_AMBUSH);
    append_faces(text, deck, symbol, "Stops", EFFECT_BLANK);

    const double size = MIN(cell.height * 0.86, cell.width * 0.22);
    paint_symbol(canvas->painter, canvas->cr, deck, symbol,
                 (Area){cell.x, cell.y + (cell.height - size) / 2, size, size});
    Area line = {cell.x + size * 1.14, cell.y + cell.height / 2 - size * 0.46,
                 cell.width - size * 1.32, size * 0.46};
    paint_page_text(canvas, deck->symbols[symbol].label, line, size * 0.43, LETTERING_BOLD,
                    FLUSH_LEFT);
    line.y += line.height;
    // A long entry takes a second line.
    line.height *= text->len > 28 ? 1.4 : 1;
    paint_page_text(canvas, text->str, line, size * 0.35, LETTERING_REGULAR, FLUSH_LEFT);
}

static void paint_symbols(const PageCanvas *canvas, Area room, double scale) {
    SymbolList used = {0};
    for (Symbol symbol = 0; symbol < canvas->deck->symbol_count; symbol++) {
        if (!symbol_is_idle(canvas->deck, symbol, CARD_BACK)) {
            used.items[used.count++] = symbol;
        }
    }
    const Area foot = {room.x, area_bottom(room) - 15 * scale, room.width, 15 * scale};
    paint_page_text(
        canvas,
        "Numbers count the faces of that die. A symbol that brings in a support die works "
        "only from a back.",
        foot, 5.8 * scale, LETTERING_REGULAR, FLUSH_CENTRE);
    room.height -= foot.height + scale;

    // Cells about four times as wide as they are high.
    const int columns = MAX(1, (int)lround(sqrt(used.count * room.width / room.height / 4)));
    const int rows = (used.count + columns - 1) / columns;
    for (int i = 0; i < used.count; i++) {
        const int column = i / rows;
        const Area cell = {room.x + column * room.width / columns,
                           room.y + i % rows * room.height / rows, room.width / columns,
                           room.height / rows};
        paint_symbol_entry(canvas, used.items[i], cell);
    }
}

static void paint_step(const PageCanvas *canvas, const char *mark, const char *words, Area row,
                       double scale) {
    const Area disc = area_centre_square((Area){row.x, row.y, 13 * scale, row.height}, 12 * scale);
    draw_circle(canvas->cr, disc);
    draw_stroke(canvas->cr, RGB_SOOT, 0.7 * scale);
    paint_page_text(canvas, mark, disc, 7.5 * scale, LETTERING_BOLD, FLUSH_CENTRE);
    paint_page_text(canvas, words,
                    (Area){row.x + 17 * scale, row.y, row.width - 17 * scale, row.height},
                    6.6 * scale, LETTERING_REGULAR, FLUSH_LEFT);
}

static void paint_round(const PageCanvas *canvas, Area room, double scale) {
    const Emblem *symbols = canvas->deck->symbols;
    const Emblem *dice = canvas->deck->dice;
    const bool regroup = canvas->plan->options.regroup;
    const char *repeat = "Repeat from 1 until a stack is empty, or neither side can kill.";
    char *steps[] = {
        g_strdup_printf("Stack up to %d cards: the mainline face up, supports face down. Your pool "
                        "is its front and their backs.",
                        canvas->deck->stack_limit),
        g_strdup_printf("%s on the first mainline's front wins a free round, unless the enemy has "
                        "%s or wins one too.",
                        symbols[SYMBOL_AMBUSH].label, symbols[SYMBOL_DETECT].label),
        g_strdup_printf("Both sides roll at once: one attack die of the mainline's, and the %s and "
                        "%s dice if a support brings them.",
                        dice[DIE_RED].label, dice[DIE_BLUE].label),
        g_strdup("A star hits. A bare symbol works only if it is in your pool. A corner badge in "
                 "the enemy's pool stops the face."),
        g_strdup_printf(
            "%s cancels one hit. Any hit left kills the mainline, one card at most; the "
            "next turns face up.",
            symbols[SYMBOL_HEAL].label),
        g_strdup("If you killed and still have a card that raises, its raised card joins the "
                 "bottom of your stack, or your hand if that is full."),
        regroup ? g_strdup("House rule, once a battle: if your mainline died, you may Regroup any "
                           "card to the front. The larger stack decides first.")
                : g_strdup(repeat),
        regroup ? g_strdup(repeat) : NULL,
    };
    static const char *const MARKS[] = {"A", "B", "1", "2", "3", "4", "5", "6"};
    const int count = (int)G_N_ELEMENTS(steps) - !regroup;
    const double pitch = room.height / count;
    for (int i = 0; i < count; i++) {
        const Area row = {room.x, room.y + (double)i * pitch, room.width, pitch};
        paint_step(canvas, MARKS[i], steps[i], area_inset(row, scale), scale);
        g_free(steps[i]);
    }
    cairo_move_to(canvas->cr, room.x, room.y + 2 * pitch);
    cairo_rel_line_to(canvas->cr, room.width, 0);
    draw_stroke(canvas->cr, RGB_SOOT, 0.4);
}

void paint_reference(const PageCanvas *canvas, CardSide side, double bleed) {
    const DeckStyle *style = &canvas->deck->style;
    const CardShape shape = canvas->plan->options.shape;
    const double scale = shape_scale(shape);
    const Area card = shape_area(shape);
    const Rgb edge = card_edge_colour(canvas->deck, 0);
    const bool sparing = rgb_contrast(edge, RGB_WHITE) < 1.1;
    draw_fill_area(canvas->cr, area_inset(card, -bleed), edge);
    draw_rounded(canvas->cr, area_inset(card, 5), 5);
    if (sparing) {
        draw_stroke(canvas->cr, RGB_SOOT, 0.7);
    } else {
        draw_fill(canvas->cr, RGB_WHITE);
    }
    Area room = area_inset(card, SHAPE_SAFE_MARGIN + 0.5);
    const TextBlock title = {side == CARD_FRONT ? "Symbols" : "A battle",
                             style->title_font,
                             LETTERING_BOLD,
                             FLUSH_CENTRE,
                             {room.x, room.y, room.width, 16 * scale},
                             .size = 13 * scale,
                             .deck = canvas->deck};
    paint_text(canvas->painter, canvas->cr, &title, RGB_SOOT);
    room.y += 17 * scale;
    room.height -= 17 * scale;
    if (side == CARD_FRONT) {
        paint_symbols(canvas, room, scale);
    } else {
        paint_round(canvas, room, scale);
    }
}
