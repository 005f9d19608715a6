#include "screens/pieces/outlook_view.h"

#include "screens/pieces/face_view.h"
#include "widgets/tile.h"
#include "widgets/widgets.h"
#include "words/narrate.h"
#include "words/narrate_outlook.h"

#include <math.h>

enum { LABEL_WIDTH = 58, ROWS = 3, DIVIDER = 29 };

typedef struct {
    const Pieces *pieces;
    const Outlook *outlook, *before;
    bool own;
} DiceList;

static const DieOutlook *die_of(const Outlook *outlook, bool own, Die die) {
    return own ? &outlook->own[die] : &outlook->enemy[die];
}

static void draw_doubt(Ui *ui, Rect face) {
    const Rect badge = {rect_right(face) - 11, rect_bottom(face) - 11, 14, 14};
    ui_box(ui, badge, badge.w / 2, theme.text);
    ui_text(ui, badge, "?", centred(sized(inked(TEXT_CAPTION, theme.background), 11)));
}

static void face_cell(DiceList list, Rect rect, Die die, int face) {
    Ui *ui = list.pieces->ui;
    const Deck *deck = list.pieces->deck;
    const DieOutlook *shown = die_of(list.outlook, list.own, die);
    const bool counts = outlook_face_counts(shown, face);
    draw_judged_face(list.pieces, rect, die, face, counts ? VERDICT_WORKS : shown->verdicts[face]);
    if (list.before != NULL &&
        counts != outlook_face_counts(die_of(list.before, list.own, die), face)) {
        ui_outline(ui, rect_inset(rect, -2, -2), rect.w * 0.24, 2.5,
                   counts == list.own ? theme.good : theme.danger);
    }
    if (shown->uncertain[face]) {
        draw_doubt(ui, rect);
    }
    if (ui_pointer_in(ui, rect)) {
        const char *rule = ui_take(ui, narrate_face(deck, &deck->rules.dice.faces[die][face]));
        const char *why = ui_take(
            ui, (list.own ? narrate_own_face : narrate_enemy_face)(deck, list.outlook, die, face));
        ui_tooltip_at(ui, rect, list.own ? ui_format(ui, "%s\n%s", rule, why) : why);
    }
}

static void die_row(DiceList list, Rect row, Die die) {
    Ui *ui = list.pieces->ui;
    const DieOutlook *shown = die_of(list.outlook, list.own, die);
    const int working = outlook_working_faces(shown);
    const int uncertain = outlook_uncertain_faces(shown);
    const char *count = uncertain > 0 ? ui_format(ui, "%d–%d of 6", working, working + uncertain)
                                      : ui_format(ui, "%d of 6", working);
    const char *label = list.pieces->deck->dice[die].label;
    const TextStyle name = inked(TEXT_CAPTION, theme.text);
    // A low row has its name and its count side by side.
    const bool low = row.h < 26;
    Rect words = rect_cut_left(&row, low ? 2 * LABEL_WIDTH : LABEL_WIDTH, GAP_SMALL);
    words = rect_centred(words, words.w, fmin(words.h, 30));
    ui_text(ui, (low ? rect_column : rect_row)(words, 0, 2, 0), label, name);
    ui_text(ui, (low ? rect_column : rect_row)(words, 1, 2, 0), count, TEXT_NOTE);
    for (int face = 0; face < FACE_COUNT; face++) {
        face_cell(list, face_place(row, face), die, face);
    }
}

// The dice from `first` up to `end` that are rolled, a row each. Returns the rows' bottom edge.
static double dice_column(DiceList list, Rect area, Die first, Die end) {
    int count = 0;
    for (Die die = first; die < end; die++) {
        count += die_of(list.outlook, list.own, die)->rolled;
    }
    int row = 0;
    double bottom = area.y;
    for (Die die = first; die < end; die++) {
        if (die_of(list.outlook, list.own, die)->rolled) {
            const Rect rect = rect_row(area, row++, MAX(count, ROWS), GAP_SMALL);
            die_row(list, rect, die);
            bottom = rect_bottom(rect);
        }
    }
    return bottom;
}

static const char *own_caption(const Pieces *pieces, const Outlook *outlook) {
    const bool chooses = outlook->cards.count > 0 &&
                         pieces->deck->rules.cards[outlook->cards.cards[0]].mode_count > 1;
    return chooses ? "You roll (one attack die a round)" : "You roll";
}

OutlookPlaces ui_outlook_dice(const Pieces *pieces, Rect area, const Outlook *outlook,
                              const Outlook *before) {
    Ui *ui = pieces->ui;
    Rect own, divider, enemy;
    ROW(area, 0, {&own, SHARE(1)}, {&divider, DIVIDER}, {&enemy, SHARE(2.05)});
    OutlookPlaces places = {own, rect_column(enemy, 0, 2, GAP_LARGE)};
    ui_divider(ui, divider);
    ui_label(ui, &own, own_caption(pieces, outlook), inked(TEXT_CAPTION, theme.good), GAP_SMALL);
    ui_label(ui, &enemy, "Enemy faces that can hurt you", inked(TEXT_CAPTION, theme.danger),
             GAP_SMALL);
    if (outlook->cards.count == 0) {
        ui_placeholder(ui, own, "Nothing yet");
    }
    places.own.h =
        dice_column((DiceList){pieces, outlook, before, true}, own, 0, DIE_COUNT) - area.y;
    const DiceList threats = {pieces, outlook, before, false};
    places.enemy.h = dice_column(threats, rect_column(enemy, 0, 2, GAP_LARGE), 0, DIE_RED) - area.y;
    dice_column(threats, rect_column(enemy, 1, 2, GAP_LARGE), DIE_RED, DIE_COUNT);
    return places;
}

static void draw_mark(Ui *ui, Rect badge, bool repeated) {
    enum { WORD_WIDTH = 34, WORD_HEIGHT = 14, WORDED_BADGE = 26 };
    ui_box(ui, badge, badge.w / 2, colour_faded(theme.panel, 0.62));
    if (badge.w < WORDED_BADGE) {
        ui_glyph(ui, rect_inset(badge, 2, 2), repeated ? GLYPH_COPY : GLYPH_CLOSE, theme.text);
        return;
    }
    const Rect tag = {rect_centre(badge).x - WORD_WIDTH / 2.0, rect_bottom(badge) - WORD_HEIGHT + 2,
                      WORD_WIDTH, WORD_HEIGHT};
    ui_box(ui, tag, tag.h / 2, theme.background);
    ui_text(ui, tag, repeated ? "copy" : "idle",
            centred(sized(inked(TEXT_CAPTION, theme.text), 10)));
}

static void mark_card(const Pieces *pieces, Rect rect, const Outlook *outlook, int place) {
    Ui *ui = pieces->ui;
    const SymbolSet wasted = outlook->repeated[place] | outlook->idle[place];
    for (Symbol symbol = 0; symbol < pieces->deck->symbol_count; symbol++) {
        if (!symbols_have(wasted, symbol)) {
            continue;
        }
        const Rect badge = (place == 0 ? card_symbol_place : strip_symbol_place)(
            pieces, rect, outlook->cards.cards[place], symbol);
        if (!rect_is_empty(badge)) {
            draw_mark(ui, badge, symbols_have(outlook->repeated[place], symbol));
            ui_tooltip_at(ui, badge,
                          ui_take(ui, narrate_wasted_symbol(pieces->deck, outlook, place, symbol)));
        }
    }
}

// It is smaller than the mainline, whose name stays in sight above it.
static Rect draw_successor(const Pieces *pieces, const StackLayout *layout, CardId card,
                           int fallen) {
    Ui *ui = pieces->ui;
    Rect gone = layout->mainline;
    gone.h = stack_layout_place(layout, fallen).y - gone.y;
    ui_box(ui, gone, 0, colour_faded(theme.background, 0.72));
    const Rect turned = stack_layout_place(layout, fallen);
    ui_outline(ui, turned, card_radius(turned.w), 3, theme.accent);
    Rect front = layout->mainline;
    front = rect_fit(rect_cut_bottom(&front, round(front.h * 0.8), 0), CARD_ASPECT);
    front = ui_snap(ui, rect_moved(front, 0, -GAP));
    draw_card(pieces, front, card, CARD_FRONT, POSE_AT_REST);
    ui_outline(ui, front, card_radius(front.w), 3, theme.accent);
    return front;
}

void ui_outlook_on_stack(const Pieces *pieces, const StackLayout *layout, const Stack *stack,
                         const Outlook *outlook, int fallen) {
    for (int place = 0; place < outlook->cards.count && fallen + place < layout->room; place++) {
        const CardId card = outlook->cards.cards[place];
        Rect rect = stack_layout_place(layout, fallen + place);
        if (fallen + place >= stack->count) {
            ui_box(pieces->ui, rect, 0, theme.background);
            ui_fade_begin(pieces->ui, 0.6);
            if (place == 0) {
                draw_card(pieces, rect, card, CARD_FRONT, POSE_AT_REST);
            } else {
                draw_strip(pieces, rect, card);
            }
            ui_fade_end(pieces->ui);
        } else if (place == 0 && fallen > 0) {
            rect = draw_successor(pieces, layout, card, fallen);
        }
        mark_card(pieces, rect, outlook, place);
    }
}
