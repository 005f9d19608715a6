// The first thing that a player sees: one key starts a game, and the rest is optional.
#include "screens/battle/battle_screen.h"
#include "screens/duel/set_up_form.h"
#include "screens/pieces/card_view.h"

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

static void introduction(BattleScreen *screen, Ui *ui, Rect area) {
    static const char *const steps[][2] = {
        {"Stack", "Order your cards in secret. The top one fights."},
        {"Roll", "Symbols turn die faces on, or stop the enemy's."},
        {"Outlast", "A hit kills the top card. Empty their stack to win."},
    };
    const Rect row = rect_cut_bottom(&area, 96, GAP_LARGE);
    const Pieces pieces = pieces_of(screen->app, app_deck(screen->app));
    draw_fan(&pieces, area);
    for (int i = 0; i < (int)G_N_ELEMENTS(steps); i++) {
        Rect column = rect_column(row, i, G_N_ELEMENTS(steps), 20);
        ui_text(ui, rect_cut_top(&column, 32, 2), steps[i][0],
                (TextStyle){.font = FONT_DISPLAY, .size = 24, .align = ALIGN_CENTRE});
        ui_text(ui, column, steps[i][1],
                (TextStyle){.colour = theme.muted, .align = ALIGN_CENTRE, .wrap = true});
    }
}

static const char *game_summary(const BattleScreen *screen, Ui *ui) {
    const Duel *duel = duel_view_duel(screen->view);
    const char *stage = duel->phase == DUEL_DRAFTING     ? "Drafting"
                        : duel->phase == DUEL_COMMITTING ? "Building stacks"
                        : !game_is_unfinished(screen)
                            ? "Finished"
                            : ui_format(ui, "Round %d", MAX(duel->position.rounds_fought, 1));
    return ui_format(ui, "%s · %s", stage, game_score_text(screen));
}

static void game_in_hand(BattleScreen *screen, Ui *ui, Rect panel) {
    const bool unfinished = game_is_unfinished(screen);
    if (ui_game_in_hand(&screen->files, panel, game_summary(screen, ui),
                        unfinished ? "Continue the battle" : "Back to the battle", unfinished)) {
        screen->page = BATTLE_PAGE_DUEL;
    }
}

static void new_game_buttons(BattleScreen *screen, Ui *ui, Rect *area) {
    const bool main_action = !game_is_unfinished(screen);
    const Button deal = {.kind = main_action ? BUTTON_PRIMARY : BUTTON_NORMAL,
                         .key = main_action ? SDLK_SPACE : 'n'};
    if (ui_button(ui, rect_cut_top(area, 48, GAP), "Deal and play", deal) || ui_key(ui, 'n') ||
        (main_action && ui_key(ui, SDLK_RETURN))) {
        game_propose(screen, game_dealt(screen));
    }
    ui_tooltip(ui, "Two random hands, checked to give an even game");
    const Rect row = rect_cut_top(area, BUTTON_HEIGHT, GAP_LARGE);
    if (ui_button(ui, rect_column(row, 0, 2, GAP), "Draft", (Button){.key = 'd'})) {
        game_propose(screen, game_drafted(screen));
    }
    ui_tooltip(ui, "Take turns at picking from an open offer");
    if (ui_button(ui, rect_column(row, 1, 2, GAP), "Pick hands", (Button){.key = 'p'})) {
        screen->page = BATTLE_PAGE_PICK;
    }
    ui_tooltip(ui, "Choose both hands from the whole deck");
}

static void set_up(BattleScreen *screen, Ui *ui, Rect panel) {
    Rect area = ui_panel(ui, panel, NULL);
    Rect title = rect_cut_top(&area, CONTROL_HEIGHT, 12);
    ui_text(ui, title, "New battle", (TextStyle){.font = FONT_TITLE});
    new_game_buttons(screen, ui, &area);
    ui_text(ui, rect_cut_top(&area, 16, GAP_SMALL), "Players",
            (TextStyle){.font = FONT_CAPTION, .colour = theme.muted});
    ui_player_rows(screen->app, &area);
    ui_deck_choice(screen->app, ui_form_row(ui, &area, "Deck", (FormRow){0}),
                   &screen->files.deck_chooser);
    Rect left = rect_column(area, 0, 2, GAP);
    Rect right = rect_column(area, 1, 2, GAP);
    if (ui_stepper(ui, ui_form_row(ui, &left, "Stack limit", (FormRow){0}), "Stack limit",
                   &screen->stack_limit, 1, STACK_MAX)) {
        screen->hand_size = screen->stack_limit + 2;
    }
    ui_stepper(ui, ui_form_row(ui, &right, "Hand size", (FormRow){0}), "Hand size",
               &screen->hand_size, 1, HAND_SIZE_MAX);
    if (ui_button_right(ui, &title, "Open a game…", (Button){.kind = BUTTON_QUIET})) {
        game_files_choose_to_open(&screen->files);
    }
}

void start_page(BattleScreen *screen, Ui *ui, Rect area) {
    enum { SET_UP_HEIGHT = 408 };
    area = rect_inset(area, 2 * PAGE_MARGIN, PAGE_MARGIN);
    area = rect_centred(area, fmin(area.w, 1160), fmin(area.h, 560));
    Rect column = rect_cut_right(&area, 400, 40);
    introduction(screen, ui, area);
    if (screen->game != NULL) {
        column = rect_centred(column, column.w, SET_UP_HEIGHT + GAME_IN_HAND_HEIGHT + 12);
        game_in_hand(screen, ui, rect_cut_top(&column, GAME_IN_HAND_HEIGHT, 12));
    }
    set_up(screen, ui, rect_centred(column, column.w, SET_UP_HEIGHT));
}
