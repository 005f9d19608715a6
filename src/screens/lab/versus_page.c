// The score of the deck against its rival.
#include "screens/lab/lab.h"
#include "words/versus_words.h"

enum { SCORE_HEIGHT = 148 };

VersusOptions versus_options(const Lab *lab) {
    return (VersusOptions){.stack_limit = lab->comparison.now.limit,
                           .hand_size = lab->versus.hand_size};
}

static void ask_for_rival(Lab *lab, Ui *ui, Rect area) {
    area = rect_centred(area, 440, 170);
    ui_label(ui, &area, "Is this deck fair against another?", centred(TEXT_TITLE), GAP);
    ui_paragraph(ui, &area,
                 "Choose a rival to see who wins, which cards decide it, and a few edits that "
                 "would make it even. The shipped Crown and Wilds are an even pair.",
                 centred(TEXT_MUTED), GAP_LARGE);
    ui_rival_choice(lab->app,
                    rect_centred(rect_cut_top(&area, CONTROL_HEIGHT, 0), 240, CONTROL_HEIGHT),
                    "Choose a rival deck");
}

static void page_tools(VersusReport *report, Ui *ui, Rect row) {
    Rect progress, button;
    ROW(rect_cut_right(&row, 340, 0), GAP, {&progress, FILL}, {&button, 124});
    if (job_is_running(report->job)) {
        ui_progress(ui, rect_centred(progress, progress.w, GAP), job_progress(report->job));
        if (ui_button(ui, button, "Cancel", (Button){.key = SDLK_ESCAPE})) {
            versus_report_stop(report);
        }
    } else if (!report->is_final || (report->earlier != NULL && report->before == NULL)) {
        report->stopped &= !ui_button(ui, button, "Measure it", (Button){0});
    } else {
        const int deals = versus_report_more_deals(report);
        const Button more = {
            .disabled = deals == report->versus->deals,
            .help = ui_format(ui, "Measure again with %d deals, to halve the error", deals)};
        if (ui_button(ui, button, "More deals", more)) {
            versus_report_deal_more(report);
        }
    }
}

static void draw_score_bar(Ui *ui, Rect bar, const VersusReport *report) {
    const Estimate score = report->versus->score;
    const double share = CLAMP(score.mean, 0, 1);
    const double low = MAX(0, share - score.error), high = MIN(1, share + score.error);
    ui_box(ui, bar, 3, theme.sides[SIDE_B]);
    ui_box(ui, (Rect){bar.x, bar.y, bar.w * share, bar.h}, 3, theme.sides[SIDE_A]);
    ui_box(ui, (Rect){bar.x + bar.w * low, bar.y, bar.w * (high - low), bar.h}, 0,
           colour_faded(theme.panel, 0.45));
    ui_box(ui, rect_centred(bar, 2, bar.h + 10), 0, theme.text);
    if (report->before != NULL) {
        const double x = bar.x + bar.w * CLAMP(report->before->score.mean, 0, 1);
        ui_glyph(ui, (Rect){x - 7, rect_bottom(bar) - 2, 14, 14}, GLYPH_UP, theme.accent);
    }
    ui_tooltip_at(
        ui, bar,
        ui_format(ui, "The line is an even score, and the shaded band is the 95%% interval.%s",
                  report->before != NULL ? " The arrow is the score before." : ""));
}

static const char *how_measured(const VersusReport *report, Ui *ui) {
    const Versus *versus = report->versus;
    if (!report->is_final) {
        return ui_format(ui, "A first figure, from %d deals.", versus->deals);
    }
    return versus_is_rough(versus)
               ? ui_format(ui, "%d deals, of which %d were too large to solve fully.",
                           versus->deals, versus->rough_deals)
               : ui_format(ui, "Best play by both sides, in %d deals.", versus->deals);
}

static void score_panel(const VersusReport *report, Ui *ui, Rect area) {
    if (report->versus == NULL) {
        ui_placeholder(ui, area,
                       report->stopped ? "The decks have not been measured." : "Dealing hands…");
        return;
    }
    const Deck *deck = report->deck;
    const Estimate score = report->versus->score;
    Rect names, figures, bar, foot;
    COLUMN(area, 0, {&names, LINE_HEIGHT}, {&figures, 40}, {NULL, GAP_SMALL}, {&bar, 16},
           {NULL, FILL}, {&foot, LINE_HEIGHT});
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const double mean = side == SIDE_A ? score.mean : 1 - score.mean;
        TextStyle name = inked(TEXT_STRONG, theme.sides[side]), figure = sized(TEXT_TITLE, 30);
        name.align = figure.align = side == SIDE_A ? ALIGN_LEFT : ALIGN_RIGHT;
        ui_text(ui, rect_column(names, side, SIDE_COUNT, GAP_LARGE),
                ui_take(ui, deck_side_title(deck, side)), name);
        const Rect shown = ui_text(ui, figures, ui_take(ui, narrate_score(mean)), figure);
        if (side == SIDE_A) {
            ui_text(ui, (Rect){rect_right(shown) + GAP, figures.y + 4, 70, figures.h},
                    ui_format(ui, "± %s", ui_take(ui, narrate_score(score.error))), TEXT_MUTED);
        }
    }
    if (report->is_final) {
        ui_text(ui, rect_inset(figures, 150, 0), ui_take(ui, narrate_versus_verdict(deck, score)),
                centred(TEXT_HEADING));
    }
    draw_score_bar(ui, bar, report);
    if (report->before != NULL) {
        ui_text_left(
            ui, &foot,
            ui_format(ui, "%s.", ui_take(ui, narrate_score_change(report->before, report->versus))),
            inked(TEXT_BODY, theme.accent), GAP);
    }
    ui_text(ui, foot, how_measured(report, ui), flush_right(TEXT_NOTE));
}

void versus_page(Lab *lab, Ui *ui, Rect area, Rect tools) {
    VersusPage *page = &lab->versus;
    const Deck *deck = lab->comparison.deck;
    if (deck->rival == NULL) {
        versus_report_stop(&page->report);
        deck_tuner_forget(&page->tuner);
        ask_for_rival(lab, ui, area);
        return;
    }
    if (page->hand_limit != lab->comparison.now.limit) {
        page->hand_limit = lab->comparison.now.limit;
        page->hand_size = versus_hand_size((VersusOptions){.stack_limit = page->hand_limit});
    }
    Rect fields = rect_cut_top(&area, CONTROL_HEIGHT, LAB_GAP);
    rival_field(lab, ui, &fields);
    baseline_field(lab, ui, &fields);
    ui_text_left(ui, &fields, "Hand size", TEXT_MUTED, GAP);
    ui_stepper(ui, rect_cut_left(&fields, 104, 0), "Hand size", &page->hand_size, 1, HAND_MAX);
    const bool measures =
        versus_report_update(&page->report, deck, lab->baseline.earlier, versus_options(lab));
    if (!deck_tuner_update(&page->tuner, deck, versus_options(lab)) || !measures) {
        ui_toast(ui, TONE_ERROR, "There is not enough memory to measure these decks.");
    }
    page_tools(&page->report, ui, tools);

    Rect tuner, score, sides;
    ROW(area, LAB_GAP, {&area, FILL}, {&tuner, CLAMP(area.w * 0.29, 332, 440)});
    COLUMN(area, LAB_GAP, {&score, SCORE_HEIGHT}, {&sides, FILL});
    score_panel(&page->report, ui, ui_panel(ui, score, NULL));
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        deciders_panel(lab, ui, rect_column(sides, side, SIDE_COUNT, LAB_GAP), side);
    }
    tuner_panel(lab, ui, tuner);
}
