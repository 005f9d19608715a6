// The first thing that a player sees: one key starts a game, and the rest is optional.
#include "model/budget.h"
#include "screens/battle/battle_screen.h"

#include <math.h>

static void draw_fan(const Pieces *pieces, Rect area) {
    enum { FAN_MAX = 5 };
    const int total = pieces->deck->rules.card_count;
    const int count = MIN(total, FAN_MAX);
    const double width = floor(fmin(area.w / 3.3, area.h * 0.84 * CARD_ASPECT));
    const Rect middle =
        rect_centred(rect_moved(area, 0, -width * 0.08), width, round(width / CARD_ASPECT));
    // From the outside in, so that the middle card lies on top.
    for (int i = 0; i < count; i++) {
        const int slot = i % 2 == 0 ? i / 2 : count - 1 - i / 2;
        const double offset = slot - (count - 1) / 2.0;
        const Rect place =
            rect_moved(middle, offset * width * 0.48, offset * offset * width * 0.04);
        const CardId card = (CardId)((count - 1 - i) * (total - 1) / MAX(count - 1, 1));
        draw_card(pieces, place, card, CARD_FRONT, (Pose){.tilt = offset * 0.13});
    }
}

static bool offers_guide(const BattleScreen *screen) {
    return app_settings(screen->app)->offer_guide && screen->match.game == NULL;
}

// Returns the room that it leaves below for the other things to do.
static Rect introduction(BattleScreen *screen, Ui *ui, Rect area) {
    static const char *const steps[][2] = {
        {"Stack", "Order your cards in secret. The top one fights."},
        {"Roll", "Symbols turn die faces on, or stop the enemy's."},
        {"Outlast", "A hit kills the top card. Empty their stack to win."},
    };
    const Rect foot = rect_cut_bottom(&area, CONTROL_HEIGHT, GAP);
    const Rect row = rect_cut_bottom(&area, 96, GAP_LARGE);
    const Pieces pieces = pieces_of(screen->app, app_decks(screen->app));
    draw_fan(&pieces, area);
    for (int i = 0; i < (int)G_N_ELEMENTS(steps); i++) {
        Rect column = rect_column(row, i, G_N_ELEMENTS(steps), 20);
        ui_label(ui, &column, steps[i][0], centred(sized(TEXT_DISPLAY, 24)), 2);
        ui_paragraph(ui, &column, steps[i][1], centred(TEXT_MUTED), 0);
    }
    return foot;
}

static void guide_button(BattleScreen *screen, Ui *ui, Rect rect) {
    const Button button = {.key = 'g', .help = "One card, then a support, then their order"};
    if (ui_button(ui, rect, "Guided battle", button)) {
        guide_start(screen);
    }
}

static void other_pages(BattleScreen *screen, Ui *ui, Rect row) {
    const int count = offers_guide(screen) ? 2 : 3;
    row = rect_centred(row, fmin(row.w, 156 * count), row.h);
    if (!offers_guide(screen)) {
        guide_button(screen, ui, rect_column(row, 0, count, GAP));
    }
    if (ui_button(ui, rect_column(row, count - 2, count, GAP), "Puzzles",
                  (Button){.key = 'u', .help = "A course, one for each day, and endless ones"})) {
        coach_open_puzzles(&screen->coach);
    }
    if (ui_button(ui, rect_column(row, count - 1, count, GAP), "Records",
                  (Button){.key = 'y', .help = "Each player’s results, accuracy and dice"})) {
        coach_open_records(&screen->coach);
    }
}

static void guide_offer(BattleScreen *screen, Ui *ui, Rect panel) {
    Rect area = ui_panel(ui, panel, NULL);
    ui_outline(ui, panel, PANEL_RADIUS, 1.5, theme.accent);
    ui_label(ui, &area, "New here? Learn by playing, in three minutes.", TEXT_STRONG, GAP);
    const Rect decline = rect_cut_right(&area, 104, GAP);
    guide_button(screen, ui, area);
    if (ui_button(ui, decline, "No thanks", (Button){.kind = BUTTON_QUIET})) {
        app_settings(screen->app)->offer_guide = false;
    }
}

static void game_in_hand(BattleScreen *screen, Ui *ui, Rect panel) {
    enum { SUMMARY_WIDTH = 264 }; // beside "Reset score"; long names give way to the score
    Match *match = &screen->match;
    const Duel *duel = &match->session->record.duel;
    const bool unfinished = match_is_unfinished(match);
    const char *stage = duel->phase == DUEL_DRAFTING     ? "Drafting"
                        : duel->phase == DUEL_COMMITTING ? "Building stacks"
                        : unfinished
                            ? ui_format(ui, "Round %d", MAX(duel->position.rounds_fought, 1))
                            : "Finished";
    const char *summary = ui_format(ui, "%s · %s", stage, ui_take(ui, match_score_text(match)));
    if (ui_text_width(ui, summary, TEXT_STRONG) > SUMMARY_WIDTH) {
        const Score score = match_score(match);
        summary =
            ui_format(ui, "%s · score %d – %d", stage, score.wins[SIDE_A], score.wins[SIDE_B]);
    }
    bool reset = false;
    if (ui_game_in_hand(&screen->files, panel, summary,
                        unfinished ? "Continue the battle" : "Back to the battle", unfinished,
                        match_has_score(match) ? &reset : NULL)) {
        screen->page = BATTLE_PAGE_DUEL;
    } else if (reset) {
        match_reset_score(match);
    }
}

static void new_game_buttons(BattleScreen *screen, Ui *ui, Rect *area) {
    const bool main_action = !match_is_unfinished(&screen->match);
    bool deal = false, draft = false, pick = false;
    FORM(ui, area, FORM_ABOVE,
         {"Deal and play", BUTTON(&deal), .height = 48,
          .button = {main_action ? BUTTON_PRIMARY : BUTTON_NORMAL,
                     .key = main_action ? SDLK_SPACE : 'n'},
          .help = "Two random hands, checked to give an even game"},
         {"Draft", BUTTON(&draft), .height = BUTTON_HEIGHT, .button.key = 'd',
          .help = "Take turns at picking from an open offer"},
         {"Pick hands", BUTTON(&pick), .height = BUTTON_HEIGHT, .button.key = 'p', .beside = true,
          .help = "Choose both hands from the whole deck"});
    rect_cut_top(area, 0, GAP);
    if (deal || ui_key(ui, 'n') || (main_action && ui_key(ui, SDLK_RETURN))) {
        match_deal(&screen->match, next_game(screen->app));
    } else if (draft && !match_draft(&screen->match, next_game(screen->app))) {
        ui_toast(
            ui, TONE_WARNING,
            ui_format(ui,
                      "A budget of %d cannot buy a card for each side from this offer. Raise it.",
                      screen->match.budget));
    } else if (pick) {
        screen->page = BATTLE_PAGE_PICK;
    }
}

static void set_up(BattleScreen *screen, Ui *ui, Rect panel) {
    Match *match = &screen->match;
    Rect area = ui_panel(ui, panel, NULL);
    Rect title = rect_cut_top(&area, CONTROL_HEIGHT, 12);
    ui_text(ui, title, "New battle", TEXT_TITLE);
    new_game_buttons(screen, ui, &area);
    ui_players_and_deck(&screen->files, &area, "Players");
    int limit = match->stack_limit;
    FORM(ui, &area, FORM_ABOVE, {"Stack limit", STEPPER(&limit, 1, STACK_MAX)},
         {"Hand size", STEPPER(&match->hand_size, 1, HAND_SIZE_MAX), .beside = true});
    bool *use_budget = &app_settings(screen->app)->use_budget;
    const bool priced = match->suggested_budget > 0;
    Rect cost;
    FORM(ui, &area, FORM_ABOVE, regroup_switch(screen->app),
         {"Budget", CHECKBOX(use_budget), .beside = true, .width = 76, .disabled = !priced,
          .help = priced ? "In a draft or picked hands, each side may spend only this much of the "
                           "cards’ cost"
                         : "No card of this deck has a cost"},
         {"", PLACE(&cost), .beside = true, .width = 96, .unlabelled = true});
    if (priced && *use_budget) {
        FORM(ui, &cost, FORM_ABOVE,
             {"Cost to spend", STEPPER(&match->budget, 1, BUDGET_MAX), .unlabelled = true});
    }
    if (limit != match->stack_limit) {
        match_set_stack_limit(match, limit);
    }
    if (ui_button_right(ui, &title, "Open a game…", (Button){.kind = BUTTON_QUIET})) {
        game_files_ask(&screen->files, ASK_GAME);
    }
}

void start_page(BattleScreen *screen, Ui *ui, Rect area) {
    enum { SET_UP_HEIGHT = 448 };
    area = rect_inset(area, 2 * PAGE_MARGIN, PAGE_MARGIN);
    area = rect_centred(area, fmin(area.w, 1160), fmin(area.h, 560));
    Rect column = rect_cut_right(&area, 400, 40);
    const Rect foot = introduction(screen, ui, area);
    if (screen->match.game != NULL || offers_guide(screen)) {
        column = rect_centred(column, column.w, SET_UP_HEIGHT + GAME_IN_HAND_HEIGHT + 12);
        const Rect panel = rect_cut_top(&column, GAME_IN_HAND_HEIGHT, 12);
        (screen->match.game != NULL ? game_in_hand : guide_offer)(screen, ui, panel);
    }
    set_up(screen, ui, rect_centred(column, column.w, SET_UP_HEIGHT));
    other_pages(screen, ui, foot);
}
