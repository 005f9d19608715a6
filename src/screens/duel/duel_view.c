#include "screens/duel/pages.h"
#include "screens/pieces/problem_toast.h"

int duel_view_frame(App *app, DuelView *view, DuelSession *session, Rect area,
                    const DuelFrame *frame) {
    Ui *ui = app_ui(app);
    const Deck *deck = session->record.deck;
    const Duel *duel = &session->record.duel;
    const double wait =
        duel_session_update(session, ui_time(ui), app_settings(app), view->log_open);
    if (wait > 0) {
        ui_wake_after(ui, wait);
    }
    g_autoptr(Problems) problems = problems_new();
    duel_session_keep_records(session, problems);
    ui_toast_problems(ui, problems);
    if (session->turn_is_new) {
        session->turn_is_new = false;
        *view = (DuelView){0};
        if (duel->phase != DUEL_DRAFTING) {
            ui_focus_clear(ui);
        }
    }
    DuelPage page = {
        .ui = ui,
        .view = view,
        .frame = frame,
        .session = session,
        .duel = duel,
        .record = &session->record,
        .playback = &session->playback,
        .pieces = pieces_of(app, deck),
        .narrator = {deck,
                     {session->players[SIDE_A].name, session->players[SIDE_B].name},
                     session->options.has_supply},
        .left = session->options.swap_sides ? SIDE_B : SIDE_A,
        .colours = {theme.sides[session->options.swap_sides],
                    theme.sides[!session->options.swap_sides]},
        .exit = DUEL_EXIT_NONE,
    };
    area = rect_inset(area, PAGE_MARGIN, PAGE_MARGIN);
    if (session->reopened) {
        ui_notice(ui, &area, TONE_WARNING, ui_take(ui, narrate_reopening(&page.narrator)));
    }
    if (duel->phase == DUEL_DRAFTING) {
        draft_page(&page, area);
    } else if (duel->phase == DUEL_COMMITTING) {
        const bool building =
            session->secret.handed_over && !duel_session_is_computer(session, duel->turn);
        (building ? commit_page : handover_page)(&page, area);
    } else if (view->review_open && session->coach.has_review) {
        review_page(&page, area);
    } else {
        (session->playback.stage == FIGHT_RESULT ? result_page : fight_page)(&page, area);
    }
    // The fight has a button for this key, but building a stack makes sounds too.
    if (ui_key(ui, 'm')) {
        Settings *settings = app_settings(app);
        settings->muted ^= true;
        ui_toast(ui, TONE_INFO, settings->muted ? "The sound is off." : "The sound is on.");
    }
    if (view->log_open) {
        log_dialog(&page);
    }
    return page.exit;
}
