// The panel beside the card: its strength, the faces that hit, and its match-ups.
#include "base/text.h"
#include "screens/cards/effect.h"
#include "screens/pieces/odds_bar.h"
#include "words/narrate.h"

#include <math.h>

enum {
    PADDING = 12,
    HEADING_HEIGHT = 16,
    MATCHUP_HEIGHT = 20,
    STRENGTH_HEIGHT = 122,
    TOTAL_WIDTH = 64
};

static const char *decimals(Ui *ui, double value, int places) {
    g_autofree char *digits = text_from_decimals(value, places);
    return ui_format(ui, "%s", digits);
}

static void draw_heading(Ui *ui, Rect *area, const char *left, const char *right) {
    const Rect row = rect_cut_top(area, HEADING_HEIGHT, 3);
    ui_text(ui, row, left, (TextStyle){.font = FONT_CAPTION, .colour = theme.muted});
    ui_text(
        ui, row, right,
        (TextStyle){.font = FONT_SMALL, .size = 11, .colour = theme.faint, .align = ALIGN_RIGHT});
}

static void draw_change(Ui *ui, Rect row, double change) {
    const char *points = effect_points(ui, change);
    const bool moved = !g_str_equal(points, "0.0");
    const Colour colour = !moved ? theme.muted : change > 0 ? theme.good : theme.danger;
    const char *text = moved ? ui_format(ui, "%s last edit", points) : "Last edit: no change";
    const TextStyle style = {
        .font = moved ? FONT_CAPTION : FONT_SMALL, .size = 11, .colour = colour};
    Rect pill = rect_cut_left(&row, ui_text_width(ui, text, style) + (moved ? 28 : 13), 0);
    ui_box(ui, pill, pill.h / 2, colour_faded(colour, 0.16));
    rect_cut_left(&pill, 6, 0);
    if (moved) {
        ui_glyph(ui, rect_cut_left(&pill, 11, 3), change > 0 ? GLYPH_UP : GLYPH_DOWN, colour);
    }
    ui_text(ui, pill, text, style);
}

typedef struct {
    const char *name;
    const char *value;
    const char *note;     // shown until an edit has moved it
    const double *change; // or NULL
    const char *explanation;
} Figure;

static void ui_figure(Ui *ui, Rect area, Figure figure) {
    ui_tooltip_at(ui, area, figure.explanation);
    draw_heading(ui, &area, figure.name, "");
    ui_text(ui, rect_cut_top(&area, 30, 2), figure.value,
            (TextStyle){.font = FONT_TITLE, .size = 27});
    const Rect foot = rect_cut_top(&area, 18, 0);
    if (figure.change != NULL) {
        draw_change(ui, foot, *figure.change);
    } else {
        ui_text(ui, foot, figure.note,
                (TextStyle){.font = FONT_SMALL, .size = 11, .colour = theme.muted});
    }
}

static const char *ordinal(Ui *ui, int number) {
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    const bool plain = number % 10 > 3 || number % 100 / 10 == 1;
    return ui_format(ui, "%d%s", number, endings[plain ? 0 : number % 10]);
}

// Every card as a tick on one scale of strength, with this one marked.
static void ui_peers(Workshop *shop, Rect area, const Appraisal *appraisal) {
    Ui *ui = shop->ui;
    const int count = shop->deck->rules.card_count;
    const double *peers = effect_peers(shop->effect);
    const double own = appraisal->report.strength.overall.mean;
    const Rect track = rect_inset(rect_cut_top(&area, 20, 0), 6, 0);
    const Rect words = rect_cut_top(&area, 16, 0);
    const TextStyle small = {.font = FONT_SMALL, .size = 11, .colour = theme.muted};

    if (peers == NULL) {
        ui_text(ui, words,
                effect_is_current(shop->effect)
                    ? ui_format(ui, "A best stack takes it from %s%% of hands.",
                                decimals(ui, appraisal->report.strength.taken.mean * 100, 0))
                    : "Updating…",
                small);
        return;
    }
    ui_box(ui, rect_centred(track, track.w + 12, 4), 2, theme.sunken);
    double total = own;
    double top = fmax(own, 0.01);
    int rank = 1;
    bool tied = false;
    for (int id = 0; id < count; id++) {
        const double other = id != appraisal->card ? peers[id] : 0;
        top = fmax(top, other);
        total += other;
        rank += other > own;
        tied |= id != appraisal->card && other == own;
    }
    for (int id = 0; id < count; id++) {
        const double other = peers[id];
        const Rect tick = {track.x + other / top * track.w - 1, track.y + 4, 2, 12};
        if (id != appraisal->card) {
            ui_box(ui, tick, 1, colour_faded(theme.muted, 0.7));
            ui_tooltip_at(
                ui, rect_inset(tick, -2, -4),
                ui_format(ui, "%s %s", shop->deck->infos[id].name, effect_points(ui, other)));
        }
    }
    const Point marker = {track.x + own / top * track.w, rect_centre(track).y};
    ui_disc(ui, marker, 8, theme.panel);
    ui_disc(ui, marker, 6, theme.accent);
    const char *place = rank == 1 ? (tied ? "Joint" : "The") : ordinal(ui, rank);
    ui_text(ui, words,
            effect_is_current(shop->effect) ? ui_format(ui, "%s strongest of %d", place, count)
                                            : "Updating…",
            (TextStyle){.font = FONT_CAPTION});
    TextStyle right = small;
    right.align = ALIGN_RIGHT;
    ui_text(ui, words, ui_format(ui, "deck average %s", effect_points(ui, total / count)), right);
}

static void ui_strength(Workshop *shop, Rect area, const Appraisal *appraisal) {
    Ui *ui = shop->ui;
    const Strength *strength = &appraisal->report.strength;
    EffectChange change;
    const bool changed = effect_last_change(shop->effect, &change);
    const Rect figures = rect_cut_top(&area, 70, GAP_SMALL);
    ui_figure(
        ui, rect_column(figures, 0, 2, GAP),
        (Figure){"Strength", effect_points(ui, strength->overall.mean),
                 ui_format(ui, "± %s, sampled", decimals(ui, strength->overall.error * 100, 1)),
                 changed ? &change.strength : NULL,
                 ui_format(ui,
                           "The points of score, out of 100, that this card adds to a typical hand "
                           "of the other cards: %s if it may only lead, %s if it may only support. "
                           "The hands are a fixed sample, good to ± %s, so any change is the "
                           "edit's doing. The Lab measures it more finely.",
                           effect_points(ui, strength->mainline.mean),
                           effect_points(ui, strength->support.mean),
                           decimals(ui, strength->overall.error * 100, 1))});
    ui_figure(
        ui, rect_column(figures, 1, 2, GAP),
        (Figure){"One against one", ui_percent(ui, appraisal->report.duel_score),
                 "exact, over the deck", changed ? &change.duels : NULL,
                 "Its exact score alone against each other card alone, on average. A win counts "
                 "100 and a draw 50."});
    ui_peers(shop, area, appraisal);
}

typedef struct {
    Die die;
    const DieReport *report;
    bool attacking;
} DieRow;

static void ui_row_face(Workshop *shop, Rect cell, DieRow row, int face) {
    Ui *ui = shop->ui;
    const double share = row.report->faces[face];
    const bool hits = share > 1e-9 || (row.attacking && (row.report->bare_faces >> face & 1) != 0);
    const Rect bar = rect_cut_bottom(&cell, 3, 2);
    ui_fade_begin(ui, hits ? 1 : 0.25);
    draw_die_face(&shop->pieces, cell, row.die, face, POSE_AT_REST);
    ui_fade_end(ui);
    if (hits) {
        ui_box(ui, bar, 1.5, theme.sunken);
        ui_box(ui, (Rect){bar.x, bar.y, bar.w * share, bar.h}, 1.5, theme.text);
    } else {
        const Rect slash = rect_inset(cell, cell.w * 0.14, cell.w * 0.14);
        ui_line(ui, (Point){slash.x, rect_bottom(slash)}, (Point){rect_right(slash), slash.y}, 1.5,
                theme.muted);
    }
    if (ui_pointer_in(ui, cell)) {
        g_autofree char *rule =
            narrate_face(shop->deck, &shop->deck->rules.dice.faces[row.die][face]);
        ui_tooltip_at(ui, cell,
                      ui_format(ui,
                                row.attacking
                                    ? "%s\nIt hits %s%% of the other cards."
                                    : "%s\n%s%% of the other cards would hit this one with it.",
                                rule, decimals(ui, share * 100, 0)));
    }
}

static void ui_die_row(Workshop *shop, Rect *area, DieRow row, double size) {
    Ui *ui = shop->ui;
    Rect line = rect_cut_top(area, size + 5, 3);
    Rect total = rect_cut_right(&line, TOTAL_WIDTH, 0);
    for (int face = 0; face < FACE_COUNT; face++) {
        ui_row_face(shop, rect_cut_left(&line, size, 3), row, face);
    }
    total = rect_centred(total, total.w, 28);
    total.y -= 2;
    ui_text(ui, rect_row(total, 0, 2, 0),
            ui_format(ui, "%s of 6", decimals(ui, row.report->hitting, 1)),
            (TextStyle){.font = FONT_CAPTION, .align = ALIGN_RIGHT});
    ui_text(
        ui, rect_row(total, 1, 2, 0), shop->deck->dice[row.die].label,
        (TextStyle){.font = FONT_SMALL, .size = 10.5, .colour = theme.muted, .align = ALIGN_RIGHT});
}

static void ui_faces(Workshop *shop, Rect *area, const Appraisal *appraisal) {
    const Card *card = &appraisal->deck->rules.cards[appraisal->card];
    const double widest = (area->w - TOTAL_WIDTH) / FACE_COUNT - 3;
    const double room = area->h - 4 * (HEADING_HEIGHT + 3) - 4 * MATCHUP_HEIGHT - 3 * GAP;
    const double size = floor(CLAMP(room / (card->mode_count + MODE_COUNT) - 8, 20, widest));
    draw_heading(shop->ui, area, "It hits with", "on average, over the deck");
    for (int i = 0; i < card->mode_count; i++) {
        ui_die_row(shop, area,
                   (DieRow){card->modes[i], &appraisal->report.attack[card->modes[i]], true}, size);
    }
    rect_cut_top(area, GAP_SMALL, 0);
    draw_heading(shop->ui, area, "It is hit by", "");
    for (Die mode = 0; mode < (Die)MODE_COUNT; mode++) {
        ui_die_row(shop, area, (DieRow){mode, &appraisal->report.defence[mode], false}, size);
    }
    rect_cut_top(area, GAP_SMALL, 0);
}

static void study(Workshop *shop, CardId enemy) {
    app_request(shop->app, (Request){.kind = REQUEST_STUDY_STACKS,
                                     .stacks = {{{shop->card}, 1}, {{enemy}, enemy != CARD_NONE}}});
}

static void ui_matchup(Workshop *shop, Rect row, const Matchup *matchup, int index) {
    Ui *ui = shop->ui;
    if (matchup->enemy >= shop->deck->rules.card_count) {
        return;
    }
    const char *name = shop->deck->infos[matchup->enemy].name;
    const Control control = {
        .name = ui_format(ui, "Against %s", name), .id = "matchup", .index = index};
    if (ui_list_row(ui, rect_inset(row, -4, 0), control, false).clicked &&
        !workshop_has_errors(shop)) {
        study(shop, matchup->enemy);
    }
    const double *odds = matchup->outcomes;
    ui_tooltip(
        ui,
        ui_format(ui,
                  "Alone against %s: wins %s, loses %s, both fall %s, stalemate %s. Click to "
                  "open it in the Lab.",
                  name, ui_percent(ui, odds[OUTCOME_A_WINS]), ui_percent(ui, odds[OUTCOME_B_WINS]),
                  ui_percent(ui, odds[OUTCOME_BOTH_DESTROYED]),
                  ui_percent(ui, odds[OUTCOME_STALEMATE])));
    ui_text(ui, rect_cut_right(&row, 46, GAP_SMALL), ui_percent(ui, matchup->score),
            (TextStyle){.font = FONT_CAPTION, .align = ALIGN_RIGHT});
    const Rect bar = rect_inset(rect_cut_right(&row, row.w * 0.42, GAP_SMALL), 0, (row.h - 8) / 2);
    ui_box(ui, bar, 2, theme.sunken);
    ui_box(ui, (Rect){bar.x, bar.y, bar.w * matchup->score, bar.h}, 2,
           matchup->score >= 0.5 ? theme.sides[0] : theme.sides[1]);
    ui_box(ui, rect_centred(bar, 1, bar.h + 4), 0, theme.muted);
    ui_text(ui, row, name, (TextStyle){.font = FONT_SMALL, .size = 13});
}

static void ui_matchups(Workshop *shop, Rect area, const CardReport *report) {
    const int fitting = (int)((area.h - 2 * (HEADING_HEIGHT + 3) - GAP_SMALL) / 2 / MATCHUP_HEIGHT);
    const int count = MIN(MAX(fitting, 1), report->matchup_count);
    draw_heading(shop->ui, &area, "Best against", "exact score, each alone");
    for (int i = 0; i < count; i++) {
        ui_matchup(shop, rect_cut_top(&area, MATCHUP_HEIGHT, 0), &report->best[i], i);
    }
    rect_cut_top(&area, GAP_SMALL, 0);
    draw_heading(shop->ui, &area, "Worst against", "");
    for (int i = 0; i < count; i++) {
        ui_matchup(shop, rect_cut_top(&area, MATCHUP_HEIGHT, 0), &report->worst[i],
                   MATCHUPS_SHOWN + i);
    }
}

static bool ui_trial(Workshop *shop, Rect rect, const char *label, ButtonKind kind, Key key,
                     const char *tip) {
    const bool broken = workshop_has_errors(shop);
    const bool clicked =
        ui_button(shop->ui, rect, label, (Button){.kind = kind, .disabled = broken});
    ui_tooltip(shop->ui, broken ? "Mend the deck's errors first"
                                : ui_format(shop->ui, "%s (%s)", tip, ui_key_name(shop->ui, key)));
    return clicked || (!broken && ui_key(shop->ui, key));
}

static void ui_trials(Workshop *shop, Rect row, const Appraisal *appraisal) {
    const Rect print = rect_cut_right(&row, 60, 6);
    const Rect lab = rect_cut_right(&row, 64, 6);
    if (ui_trial(shop, row, "Fight with it", BUTTON_PRIMARY, KEY_CTRL | 'b',
                 "Start a battle with this card")) {
        app_request(shop->app, (Request){.kind = REQUEST_FIGHT_CARD, .card = shop->card});
    }
    if (ui_trial(shop, lab, "Lab", BUTTON_NORMAL, KEY_CTRL | 'l',
                 "Open it in the Lab, against its worst enemy")) {
        const bool known = appraisal != NULL && effect_is_current(shop->effect);
        study(shop, known ? appraisal->report.worst[0].enemy : CARD_NONE);
    }
    if (ui_trial(shop, print, "Print", BUTTON_NORMAL, KEY_CTRL | 'p', "Print this card")) {
        app_request(shop->app, (Request){.kind = REQUEST_PRINT_CARD, .card = shop->card});
    }
}

void ui_effect(Workshop *shop, Rect panel) {
    Ui *ui = shop->ui;
    ui_box(ui, panel, PANEL_RADIUS, theme.panel);
    Rect area = rect_inset(panel, PADDING, PADDING);
    const Rect trials = rect_cut_bottom(&area, CONTROL_HEIGHT, GAP);
    const Appraisal *appraisal = effect_latest(shop->effect);
    if (appraisal == NULL) {
        ui_text(ui, area, "Working out its effect…",
                (TextStyle){.colour = theme.muted, .align = ALIGN_CENTRE});
    } else {
        ui_clip_begin(ui, rect_inset(area, -PADDING, -GAP_SMALL));
        ui_fade_begin(ui, effect_is_current(shop->effect) ? 1 : 0.8);
        ui_strength(shop, rect_cut_top(&area, STRENGTH_HEIGHT, 0), appraisal);
        ui_faces(shop, &area, appraisal);
        ui_matchups(shop, area, &appraisal->report);
        ui_fade_end(ui);
        ui_clip_end(ui);
    }
    ui_trials(shop, trials, appraisal);
}
