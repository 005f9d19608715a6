// The guided battle: the ordinary table under one sentence, with a ring on what that is about.
#include "formats/deck/deck_file.h"
#include "screens/battle/battle_screen.h"

enum { BAR_HEIGHT = 52, LESSON_WIDTH = 96 };
typedef enum { EXIT_NEXT, EXIT_COMPUTER, EXIT_FRIEND } Exit;

#define ARRIVAL_SECONDS 0.6

void guide_start(BattleScreen *screen) {
    App *app = screen->app;
    g_autoptr(Problems) problems = problems_new();
    g_autofree char *path = deck_default_path();
    g_autoptr(DeckRef) deck = deck_load(path, problems);
    if (deck != NULL) {
        screen->guide = guide_new(deck, next_game(app).players, app_changes(app), problems);
    }
    game_store_report(&screen->files.store, problems);
    app_settings(app)->offer_guide = false;
}

static Rect card_place(const BattleScreen *screen, CardId card) {
    const DuelView *view = &screen->view;
    for (int place = 0; place < view->editor.preview.count; place++) {
        if (view->editor.preview.cards[place] == card) {
            return stack_layout_place(&view->editor.layout, place);
        }
    }
    const Hand *hand = &screen->guide->session->record.duel.hands[SIDE_A];
    for (int place = 0; place < hand->count; place++) {
        if (hand->cards[place] == card) {
            return card_grid_cell(&view->shown.hand, place);
        }
    }
    return (Rect){0};
}

static Rect subject_of(const BattleScreen *screen, const LessonStep *step) {
    const BuildingShown *shown = &screen->view.shown;
    switch (step->kind) {
    case STEP_OWN_DICE:
        return rect_inset(shown->dice.own, -GAP_SMALL, -GAP_SMALL);
    case STEP_ENEMY_DICE:
        return rect_inset(shown->dice.enemy, -GAP_SMALL, -GAP_SMALL);
    case STEP_COMMIT:
        return shown->commit;
    default:
        return card_place(screen, guide_card(screen->guide));
    }
}

// From 1 down to 0 after each new sentence, to draw the eye to it.
static double freshness(BattleScreen *screen, Ui *ui, const char *sentence) {
    if (sentence != screen->sentence) {
        screen->sentence = sentence;
        screen->sentence_time = ui_time(ui);
    }
    const double progress = (ui_time(ui) - screen->sentence_time) / ARRIVAL_SECONDS;
    if (progress >= 1 || app_settings(screen->app)->reduced_motion) {
        return 0;
    }
    ui_animate(ui);
    return 1 - ease_out(progress);
}

static void draw_ring(Ui *ui, Rect subject, double fresh) {
    const double reach = 5 + 18 * fresh;
    const Rect ring = rect_inset(subject, -reach, -reach);
    ui_outline(ui, rect_inset(ring, -3, -3), PANEL_RADIUS + 3, 3, colour_faded(theme.accent, 0.3));
    ui_outline(ui, ring, PANEL_RADIUS, 3, theme.accent);
}

static void sentence_bar(BattleScreen *screen, Ui *ui, Rect bar) {
    Guide *guide = screen->guide;
    const LessonStep *step = guide_step(guide);
    const char *sentence = guide_sentence(guide);
    const double fresh = freshness(screen, ui, sentence);
    ui_box(ui, bar, 0, colour_mix(theme.panel, theme.accent, 0.16 + 0.24 * fresh));
    Rect row = rect_centred(bar, bar.w - 2 * PAGE_MARGIN, 36);
    const Rect lesson = rect_cut_left(&row, LESSON_WIDTH, GAP);
    ui_text(ui, rect_row(lesson, 0, 2, 0),
            ui_format(ui, "Lesson %d of %d", guide->lesson + 1, LESSON_COUNT), TEXT_NOTE);
    ui_text(ui, rect_row(lesson, 1, 2, 0), LESSONS[guide->lesson].title,
            inked(TEXT_STRONG, theme.accent));
    const TextStyle style = {.font = FONT_STRONG, .size = 16};
    ui_text_left(ui, &row, sentence, style, GAP_LARGE);
    if (step == NULL) {
        return;
    }
    const Rect subject = subject_of(screen, step);
    if (!rect_is_empty(subject) && ui_dragged(ui, CARD_DRAG_KIND) == NULL) {
        draw_ring(ui, subject, fresh);
    }
    if ((step->kind == STEP_OWN_DICE || step->kind == STEP_ENEMY_DICE) &&
        ui_button_left(ui, &row, "Next", (Button){BUTTON_PRIMARY, .key = SDLK_SPACE})) {
        guide_go_on(guide);
    }
}

void guide_page(BattleScreen *screen, Ui *ui, Rect area) {
    Guide *guide = screen->guide;
    const bool last = guide->lesson == LESSON_COUNT - 1;
    const bool finished = last && guide->session->playback.stage == FIGHT_RESULT;
    const DuelFrame frame = {
        .exits = {[EXIT_NEXT] = {last ? NULL : "Next lesson", {BUTTON_PRIMARY, .key = SDLK_SPACE}},
                  [EXIT_COMPUTER] = {last ? "Play the computer" : NULL,
                                     {BUTTON_PRIMARY, .key = 'c'}},
                  [EXIT_FRIEND] = {last ? "Play a friend" : NULL, {.key = 'f'}}},
        .leave = finished ? "Menu" : "Skip the guide",
        .hides_advice = true,
        .holds_commit = !guide_may_commit(guide),
    };
    const Rect bar = rect_cut_top(&area, BAR_HEIGHT, 0);
    const int exit = duel_view_frame(screen->app, &screen->view, guide->session, area, &frame);
    guide_update(guide, screen->view.shown.pointed);
    sentence_bar(screen, ui, bar);
    if (exit == DUEL_EXIT_LEAVE) {
        g_clear_pointer(&screen->guide, guide_free);
        ui_focus_clear(ui);
    } else if (exit == EXIT_NEXT) {
        guide_begin_lesson(guide, guide->lesson + 1);
    } else if (exit != DUEL_EXIT_NONE) {
        Player *players = app_settings(screen->app)->players;
        players[SIDE_A].kind = PLAYER_HUMAN;
        players[SIDE_B].kind = exit == EXIT_COMPUTER ? PLAYER_EASY : PLAYER_HUMAN;
        match_deal(&screen->match, next_game(screen->app));
    }
}
