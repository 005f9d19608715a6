#include "paint/layout.h"

#include "paint/grid.h"

#include <math.h>

// Sizes on a poker card. Other shapes scale them, but keep the safe margin.
#define BORDER 5.0
#define MARGIN (SHAPE_SAFE_MARGIN + 0.5)
#define MODE_SIZE 28.0
#define SYMBOL_SIZE 35.0
#define LABEL_HEIGHT 11.0
#define ABILITY_HEIGHT 15.0
#define TEXT_LINE 10.0
#define STRIP_CONTENT 34.0

double strip_height(CardShape shape) {
    return SHAPE_SAFE_MARGIN + STRIP_CONTENT * shape_scale(shape);
}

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

static int ability_count(const Card *card) {
    return (card->raises != CARD_NONE) + (card->stack_bonus > 0) + card->rally;
}

static void add_symbol(CardLayout *layout, const Deck *deck, Symbol symbol, CardSide side,
                       Area area) {
    layout->symbols[layout->symbol_count++] =
        (SymbolSpot){area, symbol, symbol_is_idle(deck, symbol, side)};
}

static void add_symbol_grid(CardLayout *layout, const Deck *deck, const SymbolList *symbols,
                            CardSide side, const Grid *grid) {
    for (int i = 0; i < symbols->count; i++) {
        const Area cell = grid_cell(grid, i, side == CARD_FRONT ? 0.5 : 1);
        add_symbol(layout, deck, symbols->items[i], side, area_inset(cell, cell.width * 0.035));
    }
}

// A guess from the count of letters, so that layout needs no font; the text is fitted to it.
static int guess_lines(const char *text, double letters_a_line) {
    int lines = 0;
    double letters = 0;
    for (const char *at = text; *at != '\0' && lines < 10; at = g_utf8_next_char(at)) {
        const gunichar c = g_utf8_get_char(at);
        letters += g_unichar_iswide(c) ? 2.4 : 1;
        if (c == '\n' || letters >= letters_a_line) {
            lines++;
            letters = 0;
        }
    }
    return lines + (letters > 0);
}

// Takes a row off the foot of `room`.
static Area take_bottom(Area *room, double height) {
    room->height -= height;
    return (Area){room->x, area_bottom(*room), room->width, height};
}

// Returns the header's foot.
static double place_header(CardLayout *layout, const Card *card, Area room) {
    const double size = MODE_SIZE * layout->scale;
    const double indent = size + 5 * layout->scale;
    layout->modes[layout->mode_count++] = (ModeSpot){{room.x, room.y, size, size}, card->modes[0]};
    layout->name = (Area){room.x + indent, room.y, room.width - indent, 19 * layout->scale};
    return room.y + size + 4 * layout->scale;
}

// Further modes hang below the first, or side by side where the art is short. The cost is opposite.
static void place_over_art(CardLayout *layout, const Card *card, const CardInfo *info, Area room) {
    const double size = MIN(MODE_SIZE * layout->scale, room.height);
    const double pitch = size + 3 * layout->scale;
    const bool column = room.height >= pitch + size;
    for (int i = 1; i < card->mode_count; i++) {
        const double along = (i - 1) * pitch;
        const Area area = {room.x + (column ? 0 : along), room.y + (column ? along : 0), size,
                           size};
        layout->modes[layout->mode_count++] = (ModeSpot){area, card->modes[i]};
    }
    if (info->has_cost) {
        const double coin = size * 0.75;
        layout->cost = (Area){area_right(room) - coin, room.y, coin, coin};
    }
}

// Returns where the art ends: it runs a little way behind the first row of badges.
static double place_front_symbols(CardLayout *layout, const Deck *deck, const SymbolList *symbols,
                                  Area room) {
    enum { MAX_LABELLED = 6 };
    const double scale = layout->scale;
    if (symbols->count == 0) {
        layout->symbol_row = take_bottom(&room, 3 * scale);
        return layout->symbol_row.y;
    }
    if (symbols->count > MAX_LABELLED) {
        const Area row = take_bottom(&room, (symbols->count > 21 ? 72 : 54) * scale);
        const Grid grid = grid_fit(row, symbols->count, SYMBOL_SIZE * scale);
        layout->symbol_row = row;
        add_symbol_grid(layout, deck, symbols, CARD_FRONT, &grid);
        return row.y - 2 * scale;
    }
    const double pitch = MIN(room.width / symbols->count, 48 * scale);
    const double size = MIN(SYMBOL_SIZE * scale, pitch * 0.88);
    const Area row = take_bottom(&room, size + (LABEL_HEIGHT + 2) * scale);
    const double left = row.x + (row.width - symbols->count * pitch + pitch - size) / 2;
    for (int i = 0; i < symbols->count; i++) {
        add_symbol(layout, deck, symbols->items[i], CARD_FRONT,
                   (Area){left + i * pitch, row.y, size, size});
    }
    layout->symbol_row = row;
    layout->label_width = pitch - 2.5 * scale;
    return row.y + size * 0.4;
}

static CardLayout layout_front(const Deck *deck, CardId id, CardShape shape) {
    const Card *card = &deck->rules.cards[id];
    const CardInfo *info = &deck->infos[id];
    const double scale = shape_scale(shape);
    CardLayout layout = {.scale = scale, .panel = area_inset(shape_area(shape), BORDER)};
    Area room = area_inset(shape_area(shape), MARGIN);
    const double art_top = place_header(&layout, card, room);

    const int lines = guess_lines(info->text, room.width / (3.9 * scale));
    if (lines > 0) {
        const double height = MIN(CLAMP(lines, 2, 6) * TEXT_LINE * scale, room.height * 0.24);
        layout.text = area_inset(take_bottom(&room, height + 4 * scale), scale);
    }
    if (ability_count(card) > 0) {
        layout.abilities = take_bottom(&room, (ABILITY_HEIGHT + 2) * scale);
        layout.abilities.height = ABILITY_HEIGHT * scale;
    }
    const double art_foot = place_front_symbols(&layout, deck, &info->front, room);
    const double top = art_top + 4 * scale;
    place_over_art(&layout, card, info,
                   (Area){room.x, top, room.width, layout.symbol_row.y - 3 * scale - top});
    layout.art = (Area){layout.panel.x, art_top, layout.panel.width, art_foot - art_top};
    if (deck->style.frame == FRAME_FULL_ART) {
        // It reaches as far as the usual bleed, so that adding one does not move the picture.
        layout.art = area_inset(shape_area(shape), -SHAPE_USUAL_BLEED);
        layout.art.height = art_foot + 20 * scale - layout.art.y;
    }
    return layout;
}

// Returns the width taken. Modes stand in a column, or in a row on a squeezed strip.
static double place_strip_modes(CardLayout *layout, const Card *card, Area room) {
    const double pitch = 17 * layout->scale;
    const bool column = room.height >= pitch * 1.3;
    const Area area = {room.x, room.y, pitch * (column ? 1 : card->mode_count), room.height};
    const Grid grid = grid_fit(area, card->mode_count, pitch);
    for (int i = 0; i < card->mode_count; i++) {
        layout->modes[layout->mode_count++] =
            (ModeSpot){area_inset(grid_cell(&grid, i, 0), grid.pitch * 0.04), card->modes[i]};
    }
    return grid.columns * grid.pitch + 3 * layout->scale;
}

// Abilities are spelt out under the name, or shrink to their signs beside it.
static void place_strip_name(CardLayout *layout, const Card *card, Area room) {
    layout->name = room;
    const int abilities = ability_count(card);
    if (abilities == 0) {
        return;
    }
    if (room.height >= 21 * layout->scale) {
        layout->abilities = take_bottom(&layout->name, room.height * 0.42);
        return;
    }
    const double height = MIN(room.height, 13 * layout->scale);
    const double width = MIN(abilities * height * 1.3, room.width / 2);
    layout->name.width -= width + layout->scale;
    layout->abilities =
        (Area){area_right(room) - width, room.y + (room.height - height) / 2, width, height};
}

static CardLayout layout_strip_in(const Deck *deck, CardId id, Area strip, double scale) {
    const Card *card = &deck->rules.cards[id];
    const SymbolList *symbols = &deck->infos[id].back;
    // The edges give way faster than the contents when a strip is squeezed.
    const double edge =
        pow(MIN(1, strip.height / (SHAPE_SAFE_MARGIN + STRIP_CONTENT * scale)), 1.5);
    const double top = 1.2 * edge;
    CardLayout layout = {.scale = scale,
                         .panel = {strip.x + BORDER, strip.y + top, strip.width - 2 * BORDER,
                                   strip.height - top - BORDER * edge}};
    const double padding = (SHAPE_SAFE_MARGIN - BORDER) * edge;
    Area room = {strip.x + MARGIN, layout.panel.y + padding * 0.75, strip.width - 2 * MARGIN,
                 layout.panel.height - padding * 1.75};

    const double most = room.width * (symbols->count > 3 ? 0.52 : 0.45);
    layout.symbol_row = (Area){area_right(room) - most, room.y, most, room.height};
    const Grid grid = grid_fit(layout.symbol_row, symbols->count, SYMBOL_SIZE * scale);
    add_symbol_grid(&layout, deck, symbols, CARD_BACK, &grid);

    const double indent = place_strip_modes(&layout, card, room);
    room.x += indent;
    room.width -= indent + grid.columns * grid.pitch + 2 * scale;
    place_strip_name(&layout, card, room);
    return layout;
}

CardLayout layout_strip(const Deck *deck, CardId card, double width, double height) {
    const double scale = MIN(width / SHAPE_POKER.width, 1.1);
    return layout_strip_in(deck, card, (Area){0, 0, width, height}, scale);
}

static CardLayout layout_back(const Deck *deck, CardId card, CardShape shape) {
    const double scale = shape_scale(shape);
    Area field = shape_area(shape);
    CardLayout layout =
        layout_strip_in(deck, card, take_bottom(&field, strip_height(shape)), scale);
    Area room = area_inset(field, MARGIN + 4 * scale);
    layout.text = take_bottom(&room, 26 * scale);
    room.y += 22 * scale;
    room.height -= 22 * scale;
    layout.art = area_centre_square(room, MIN(room.width * 0.78, room.height * 0.88));
    return layout;
}

CardLayout layout_card(const Deck *deck, CardId card, CardSide side, CardShape shape) {
    return side == CARD_FRONT ? layout_front(deck, card, shape) : layout_back(deck, card, shape);
}
