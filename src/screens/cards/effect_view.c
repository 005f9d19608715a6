// The panel beside the card: its strength, the faces that hit, and its match-ups.
#include "base/text.h"
#include "screens/cards/cards_screen.h"
#include "screens/pieces/face_view.h"
#include "screens/pieces/odds_bar.h"
#include "screens/rival_choice.h"
#include "words/narrate.h"

#include <math.h>

enum { HEADING_HEIGHT = 19, MATCHUP_HEIGHT = 20, TOTAL_WIDTH = 64 };

static const char *decimals(Ui *ui, double value, int places) {
    return ui_take(ui, text_from_decimals(value, places));
}

static void draw_heading(Ui *ui, Rect *area, const char *left, const char *right) {
    Rect row = rect_cut_top(area, HEADING_HEIGHT - 3, 3);
    ui_text_left(ui, &row, left, TEXT_CAPTION, GAP_SMALL);
    ui_text(ui, row, right, flush_right(inked(TEXT_TINY, theme.faint)));
}

static void draw_change(Ui *ui, Rect row, double change) {
    const char *points = points_text(ui, change);
    const bool moved = !g_str_equal(points, "0.0");
    const Colour colour = points_colour(change);
    const char *text = moved ? ui_format(ui, "%s last edit", points) : "Last edit: no change";
    const TextStyle style = moved ? sized(inked(TEXT_CAPTION, colour), 11) : TEXT_TINY;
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
    Rect name, value, foot;
    COLUMN(area, 2, {&name, 16}, {&value, 32}, {&foot, FILL});
    ui_text(ui, name, figure.name, TEXT_CAPTION);
    ui_text(ui, value, figure.value, sized(TEXT_TITLE, 27));
    if (figure.change != NULL) {
        draw_change(ui, foot, *figure.change);
    } else {
        ui_text(ui, foot, figure.note, TEXT_TINY);
    }
}

static const char *ordinal(Ui *ui, int number) {
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    const bool plain = number % 10 > 3 || number % 100 / 10 == 1;
    return ui_format(ui, "%d%s", number, endings[plain ? 0 : number % 10]);
}

// Every card as a tick on one scale of strength, with this one marked.
static void ui_ranking(CardsScreen *screen, Rect *area, const EffectReport *latest) {
    Ui *ui = screen->ui;
    const int count = screen->deck->rules.card_count;
    const EffectRanking ranking = effect_ranking(screen->session->effect);
    const bool current = effect_is_current(screen->session->effect);
    const Strength *strength = &latest->report.strength;
    const Rect track = rect_inset(rect_cut_top(area, 20, 0), 6, 0);
    if (ranking.strengths == NULL) {
        const char *taken = ui_format(ui, "A best stack takes it from %s%% of hands.",
                                      ui_whole_share(ui, strength->taken.mean));
        ui_label(ui, area, current ? taken : "Updating…", TEXT_TINY, PADDING);
        return;
    }
    ui_box(ui, rect_centred(track, track.w + 12, 4), 2, theme.sunken);
    const double scale = track.w / ranking.highest;
    for (int id = 0; id < count; id++) {
        const double other = ranking.strengths[id];
        const Rect tick = {track.x + other * scale - 1, track.y + 4, 2, 12};
        if (id != latest->card) {
            ui_box(ui, tick, 1, colour_faded(theme.muted, 0.7));
            ui_tooltip_at(
                ui, rect_inset(tick, -2, -4),
                ui_format(ui, "%s %s", screen->deck->infos[id].name, points_text(ui, other)));
        }
    }
    const Point marker = {track.x + strength->overall.mean * scale, rect_centre(track).y};
    ui_disc(ui, marker, 8, theme.panel);
    ui_disc(ui, marker, 6, theme.accent);
    const char *place = ranking.rank > 1 ? ordinal(ui, ranking.rank)
                        : ranking.tied   ? "Joint"
                                         : "The";
    const Rect words = rect_cut_top(area, 16, PADDING);
    ui_text(ui, words, current ? ui_format(ui, "%s strongest of %d", place, count) : "Updating…",
            inked(TEXT_CAPTION, theme.text));
    ui_text(ui, words, ui_format(ui, "deck average %s", points_text(ui, ranking.average)),
            flush_right(TEXT_TINY));
}

static void ui_figures(Ui *ui, Rect row, const EffectReport *latest) {
    const CardReport *report = &latest->report;
    const Strength *strength = &report->strength;
    const EffectChange *change = latest->has_change ? &latest->change : NULL;
    const char *error = decimals(ui, strength->overall.error * 100, 1);
    const char *explanation = ui_format(
        ui,
        "The points of score, out of 100, that one more of this card adds to a typical hand: %s if "
        "it may only lead, %s if it may only support. %s, in "
        "a fixed sample of hands, so any change is the edit's doing. %s",
        points_text(ui, strength->mainline.mean), points_text(ui, strength->support.mean),
        latest->deck->rival != NULL ? "Its enemies are dealt from the rival"
                                    : "Both sides are dealt from the whole deck",
        latest->is_settled ? "The Lab shows the same figure." : "The Lab deals more hands.");
    ui_figure(
        ui, rect_column(row, 0, 2, GAP),
        (Figure){"Strength", points_text(ui, strength->overall.mean),
                 ui_format(ui, "± %s, %s", error, latest->is_settled ? "sampled" : "estimate"),
                 change ? &change->strength : NULL, explanation});
    ui_figure(
        ui, rect_column(row, 1, 2, GAP),
        (Figure){"One against one", ui_percent(ui, report->duel_score),
                 latest->deck->rival != NULL ? "exact, over the rival" : "exact, over the deck",
                 change ? &change->duels : NULL,
                 "Its exact score alone against each other card alone, on average. A win counts "
                 "100 and a draw 50."});
}

typedef struct {
    Die die;
    const DieReport *report;
    bool attacking;
} DieRow;

static void ui_row_face(CardsScreen *screen, Rect cell, DieRow row, int face) {
    Ui *ui = screen->ui;
    const double share = row.report->faces[face];
    const bool hits = share > 1e-9 || (row.attacking && (row.report->bare_faces >> face & 1) != 0);
    const Rect bar = rect_cut_bottom(&cell, 3, 2);
    draw_judged_face(&screen->pieces, cell, row.die, face, hits ? VERDICT_WORKS : VERDICT_STOPPED);
    if (hits) {
        ui_box(ui, bar, 1.5, theme.sunken);
        ui_box(ui, (Rect){bar.x, bar.y, bar.w * share, bar.h}, 1.5, theme.text);
    }
    if (ui_pointer_in(ui, cell)) {
        g_autofree char *rule =
            narrate_face(screen->deck, &screen->deck->rules.dice.faces[row.die][face]);
        ui_tooltip_at(ui, cell,
                      ui_format(ui,
                                row.attacking
                                    ? "%s\nIt hits %s%% of the other cards."
                                    : "%s\n%s%% of the other cards would hit this one with it.",
                                rule, ui_whole_share(ui, share > 1 - 1e-9 ? 1 : share)));
    }
}

static void ui_die_row(CardsScreen *screen, Rect *area, DieRow row, double size) {
    Ui *ui = screen->ui;
    Rect line = rect_cut_top(area, size + 5, 3);
    Rect total = rect_cut_right(&line, TOTAL_WIDTH, 0);
    for (int face = 0; face < FACE_COUNT; face++) {
        ui_row_face(screen, rect_cut_left(&line, size, 3), row, face);
    }
    total = rect_moved(rect_centred(total, total.w, 28), 0, -2);
    ui_text(ui, rect_row(total, 0, 2, 0),
            ui_format(ui, "%s of 6", decimals(ui, row.report->hitting, 1)),
            flush_right(inked(TEXT_CAPTION, theme.text)));
    ui_text(ui, rect_row(total, 1, 2, 0), screen->deck->dice[row.die].label,
            flush_right(sized(TEXT_NOTE, 10.5)));
}

static void ui_faces(CardsScreen *screen, Rect *area, const EffectReport *latest) {
    const Card *card = &latest->deck->rules.cards[latest->card];
    const double widest = (area->w - TOTAL_WIDTH) / FACE_COUNT - 3;
    const double room = area->h - 4 * HEADING_HEIGHT - 4 * MATCHUP_HEIGHT - 3 * GAP;
    const double size = floor(CLAMP(room / (card->mode_count + MODE_COUNT) - 8, 20, widest));
    draw_heading(screen->ui, area, "It hits with",
                 latest->deck->rival != NULL ? "on average, over the rival"
                                             : "on average, over the deck");
    for (int i = 0; i < card->mode_count; i++) {
        ui_die_row(screen, area,
                   (DieRow){card->modes[i], &latest->report.attack[card->modes[i]], true}, size);
    }
    rect_cut_top(area, GAP_SMALL, 0);
    draw_heading(screen->ui, area, "It is hit by", "");
    for (Die mode = 0; mode < (Die)MODE_COUNT; mode++) {
        ui_die_row(screen, area, (DieRow){mode, &latest->report.defence[mode], false}, size);
    }
    rect_cut_top(area, GAP_SMALL, 0);
}

static void study(CardsScreen *screen, CardId enemy) {
    app_request(screen->app,
                (Request){.kind = REQUEST_STUDY_STACKS,
                          .stacks = {{{screen->card}, 1}, {{enemy}, enemy != CARD_NONE}}});
}

static void ui_matchup(CardsScreen *screen, Rect row, const Matchup *matchup, int index) {
    Ui *ui = screen->ui;
    if (matchup->enemy >= screen->decks->rules.card_count) {
        return;
    }
    const char *name = screen->decks->infos[matchup->enemy].name;
    const double *odds = matchup->outcomes;
    const char *help = ui_format(
        ui,
        "Alone against %s: wins %s, loses %s, both fall %s, stalemate %s. Click to open it in the "
        "Lab.",
        name, ui_percent(ui, odds[OUTCOME_A_WINS]), ui_percent(ui, odds[OUTCOME_B_WINS]),
        ui_percent(ui, odds[OUTCOME_BOTH_DESTROYED]), ui_percent(ui, odds[OUTCOME_STALEMATE]));
    const Control control = {ui_format(ui, "Against %s", name), .id = "matchup", .index = index,
                             .help = help};
    if (ui_list_row(ui, rect_inset(row, -4, 0), control, false).clicked &&
        !session_has_errors(screen->session)) {
        study(screen, matchup->enemy);
    }
    Rect label, bar, score;
    ROW(row, GAP_SMALL, {&label, SHARE(4)}, {&bar, SHARE(3)}, {&score, 46});
    bar = rect_centred(bar, bar.w, 8);
    ui_text(ui, label, name, sized(TEXT_SMALL, 13));
    ui_box(ui, bar, 2, theme.sunken);
    ui_box(ui, (Rect){bar.x, bar.y, bar.w * matchup->score, bar.h}, 2,
           theme.sides[matchup->score < 0.5]);
    ui_box(ui, rect_centred(bar, 1, bar.h + 4), 0, theme.muted);
    ui_text(ui, score, ui_percent(ui, matchup->score),
            flush_right(inked(TEXT_CAPTION, theme.text)));
}

static void ui_matchups(CardsScreen *screen, Rect area, const CardReport *report) {
    const int fitting = (int)((area.h - 2 * HEADING_HEIGHT - GAP_SMALL) / 2 / MATCHUP_HEIGHT);
    const int count = MIN(MAX(fitting, 1), report->matchup_count);
    draw_heading(screen->ui, &area, "Best against", "exact score, each alone");
    for (int i = 0; i < count; i++) {
        ui_matchup(screen, rect_cut_top(&area, MATCHUP_HEIGHT, 0), &report->best[i], i);
    }
    rect_cut_top(&area, GAP_SMALL, 0);
    draw_heading(screen->ui, &area, "Worst against", "");
    for (int i = 0; i < count; i++) {
        ui_matchup(screen, rect_cut_top(&area, MATCHUP_HEIGHT, 0), &report->worst[i],
                   MATCHUPS_SHOWN + i);
    }
}

typedef enum { TRY_FIGHT, TRY_LAB, TRY_PRINT, TRY_SUGGEST, TRY_COUNT } Trial;

static const struct {
    const char *label;
    Key key;
    const char *tip;
} TRIALS[TRY_COUNT] = {
    {"Fight with it", KEY_CTRL | 'b',
     "Start a battle with this card, or after an edit, repeat its last one"},
    {"Lab", KEY_CTRL | 'l', "Open it in the Lab, against its worst enemy"},
    {"Print", KEY_CTRL | 'p', "Add the selected cards to those to print"},
    {"Suggest…", KEY_CTRL | 'g', "Single edits that bring this card to a strength, or to its cost"},
};

static void try_card(CardsScreen *screen, Trial trial) {
    if (trial == TRY_SUGGEST) {
        cards_suggest(screen);
    } else if (trial == TRY_LAB) {
        const EffectReport *latest = effect_latest(screen->session->effect);
        const bool known = latest != NULL && effect_is_current(screen->session->effect);
        study(screen, known ? latest->report.worst[0].enemy : CARD_NONE);
    } else {
        app_request(screen->app,
                    (Request){.kind = trial == TRY_FIGHT ? REQUEST_FIGHT_CARD : REQUEST_PRINT_CARD,
                              .card = screen->card,
                              .selection = &screen->selection});
    }
}

void cards_read_try_keys(CardsScreen *screen) {
    for (Trial trial = 0; trial < TRY_COUNT && !session_has_errors(screen->session); trial++) {
        if (ui_key(screen->ui, TRIALS[trial].key)) {
            try_card(screen, trial);
        }
    }
}

static void ui_try_button(CardsScreen *screen, Rect rect, Trial trial) {
    Ui *ui = screen->ui;
    const bool broken = session_has_errors(screen->session);
    const char *help =
        broken ? "Mend the deck's errors first"
               : ui_format(ui, "%s (%s)", TRIALS[trial].tip, ui_key_name(ui, TRIALS[trial].key));
    const ButtonKind kind = trial == TRY_FIGHT ? BUTTON_PRIMARY : BUTTON_NORMAL;
    if (ui_button(ui, rect, TRIALS[trial].label,
                  (Button){kind, .help = help, .disabled = broken})) {
        try_card(screen, trial);
    }
}

static void ui_try_buttons(CardsScreen *screen, Rect row) {
    Rect fight, lab, print;
    ROW(row, 6, {&fight, FILL}, {&lab, 64}, {&print, 60});
    ui_try_button(screen, fight, TRY_FIGHT);
    ui_try_button(screen, lab, TRY_LAB);
    ui_try_button(screen, print, TRY_PRINT);
}

static void ui_measure_row(CardsScreen *screen, Rect row) {
    Rect rival, suggest;
    ui_text_left(screen->ui, &row, "Against", TEXT_NOTE, 6);
    ROW(row, 6, {&rival, FILL}, {&suggest, 84});
    ui_rival_choice(screen->app, rival, "Its deck");
    ui_try_button(screen, suggest, TRY_SUGGEST);
}

void ui_effect(CardsScreen *screen, Rect panel) {
    Ui *ui = screen->ui;
    ui_box(ui, panel, PANEL_RADIUS, theme.panel);
    Rect area = rect_inset(panel, PADDING, PADDING);
    const Rect buttons = rect_cut_bottom(&area, CONTROL_HEIGHT, GAP);
    ui_measure_row(screen, rect_cut_top(&area, TABS_HEIGHT, GAP));
    const EffectReport *latest = effect_latest(screen->session->effect);
    if (latest == NULL) {
        ui_placeholder(ui, area, "Working out its effect…");
    } else {
        ui_clip_begin(ui, rect_inset(area, -PADDING, -GAP_SMALL));
        ui_fade_begin(ui, effect_is_current(screen->session->effect) ? 1 : 0.8);
        ui_figures(ui, rect_cut_top(&area, 70, GAP_SMALL), latest);
        ui_ranking(screen, &area, latest);
        ui_faces(screen, &area, latest);
        ui_matchups(screen, area, &latest->report);
        ui_fade_end(ui);
        ui_clip_end(ui);
    }
    ui_try_buttons(screen, buttons);
    cards_read_try_keys(screen);
}
