// The hint while a stack is built: its button, and what it has said so far.
#include "screens/duel/commit_page.h"
#include "words/narrate_coach.h"

static bool between_people(const DuelPage *page) {
    return !duel_session_is_computer(page->session, side_other(page->duel->turn));
}

void commit_hint_question(const DuelPage *page) {
    if (!page->view->allowing_hints) {
        return;
    }
    const Question question = {.title = "Do you both want hints?",
                               .message = "Either of you could then ask for a nudge and the odds, "
                                          "the mainline or the whole stack. The "
                                          "result says who did. Settings turns them off again.",
                               .accept = "Allow hints"};
    const Answer answer = ui_confirm(page->ui, question);
    page->view->allowing_hints = answer == ANSWER_PENDING;
    app_settings(page->pieces.app)->hints_between_people = answer == ANSWER_ACCEPT;
}

void commit_hint_button(const DuelPage *page, Rect *row) {
    static const char *const next_steps[] = {
        [HINT_NONE] =
            "A nudge and your odds, then the mainline, then the stack. It is marked in the result",
        [HINT_NUDGE] = "Puts the best mainline in front",
        [HINT_MAINLINE] = "Lays out the whole stack",
        [HINT_STACK] = "Lays out a stack that best play picks",
    };
    const Settings *settings = app_settings(page->pieces.app);
    Coach *coach = &page->session->coach;
    if (page->frame->hides_advice || !settings->show_hint) {
        return;
    }
    if (between_people(page) && !settings->hints_between_people) {
        const Button allow = {BUTTON_QUIET, .help = "Hints are off between two people"};
        page->view->allowing_hints |= ui_button_left(page->ui, row, "Allow hints…", allow);
        return;
    }
    const Button button = {.key = 'h',
                           .help = next_steps[coach->taken[page->duel->turn]],
                           .disabled = !coach->has_hints};
    if (ui_button_left(page->ui, row, "Hint", button)) {
        coach_give_hint(coach, page->record, &page->session->secret.stack);
    }
}

static const char *whole_stack_text(const DuelPage *page, const Hint *hint, double share) {
    const int count = hint->mix.stacks[0].count;
    if (hint->holds_back) {
        return ui_format(page->ui, "Commit only %s. The rest are worth more held back.",
                         count_text(page->ui, count, "card"));
    }
    return ui_format(page->ui, "%s picks this stack %s of the time.%s",
                     page->session->advice.best_play.proven ? "Best play" : "The best play found",
                     ui_percent(page->ui, share),
                     hint->mix.count > 1 ? " Ask again for another." : "");
}

const char *commit_hint_text(const DuelPage *page) {
    const Coach *coach = &page->session->coach;
    const Side side = page->duel->turn;
    const Hint *hint = &coach->hints[side];
    const HintStep step = coach->taken[side];
    if (step == HINT_NONE || !coach->has_hints) {
        return NULL;
    }
    const double share = coach_hint_share(coach, side, &page->session->secret.stack);
    return ui_format(page->ui, "Hint %d of %d: %s", step, HINT_STACK,
                     step == HINT_STACK && share > 0
                         ? whole_stack_text(page, hint, share)
                         : ui_take(page->ui, narrate_hint(page->pieces.deck, hint, step)));
}
