#include "state/battle/guide.h"

#include "words/narrate.h"

// Leaves out a card that the deck lacks, and reports it.
static Stack stack_named(const Deck *deck, const char *names, Problems *problems) {
    g_auto(GStrv) list = g_strsplit(names, ", ", -1);
    Stack stack = {0};
    for (char **name = list; *name != NULL; name++) {
        const CardId card = deck_find_card(deck, *name);
        if (card != CARD_NONE) {
            stack_insert(&stack, stack.count, card);
        } else {
            problems_error(problems, (Where){.file = deck->path},
                           "the guided battle needs a card named \"%s\"", *name);
        }
    }
    return stack;
}

Guide *guide_new(const Deck *deck, const Player players[SIDE_COUNT], ChangeFlag *changes,
                 Problems *problems) {
    for (int i = 0; i < LESSON_COUNT; i++) {
        stack_named(deck, LESSONS[i].hand, problems);
        stack_named(deck, LESSONS[i].enemy, problems);
        if (problems_error_count(problems) > 0) {
            return NULL;
        }
    }
    Guide *guide = g_new(Guide, 1);
    *guide = (Guide){deck_ref(deck),
                     {player_named(players[SIDE_A].name, PLAYER_HUMAN),
                      player_named(players[SIDE_B].name, PLAYER_EASY)},
                     .changes = changes};
    guide_begin_lesson(guide, 0);
    return guide;
}

void guide_free(Guide *guide) {
    if (guide != NULL) {
        duel_session_free(guide->session);
        deck_unref(guide->deck);
        g_free(guide);
    }
}

void guide_begin_lesson(Guide *guide, int lesson) {
    const Lesson *script = &LESSONS[lesson];
    const Stack hand = stack_named(guide->deck, script->hand, NULL);
    const Stack enemy = stack_named(guide->deck, script->enemy, NULL);
    const DuelSetup setup = {{hand_of_stack(&hand), hand_of_stack(&enemy)},
                             .stack_limit = stack_named(guide->deck, script->answer, NULL).count,
                             .seed = script->seed};
    g_autoptr(Save) battle = save_new_battle(guide->deck, guide->players, &setup);
    battle->building = stack_named(guide->deck, script->laid_out, NULL);
    duel_session_free(guide->session);
    guide->session =
        duel_session_new(battle, (DuelOptions){.owner_plays_computer = true}, guide->changes);
    guide->lesson = lesson;
    memset(guide->steps_over, 0, sizeof guide->steps_over);
    change_flag_raise(guide->changes);
}

static bool stack_matches(const Guide *guide, const char *pattern) {
    g_autofree char *names = narrate_stack(guide->deck, &guide->session->secret.stack);
    return g_pattern_match_simple(pattern, names);
}

const LessonStep *guide_step(const Guide *guide) {
    const Duel *duel = &guide->session->record.duel;
    if (duel->phase != DUEL_COMMITTING || duel->turn != SIDE_A) {
        return NULL;
    }
    const LessonStep *steps = LESSONS[guide->lesson].steps;
    int i = 0;
    while (guide->steps_over[i] || !stack_matches(guide, steps[i].stack)) {
        i++;
    }
    return &steps[i];
}

const char *guide_sentence(const Guide *guide) {
    const LessonStep *step = guide_step(guide);
    if (step != NULL) {
        return step->sentence;
    }
    const Lesson *lesson = &LESSONS[guide->lesson];
    const Playback *playback = &guide->session->playback;
    if (playback->stage >= FIGHT_VICTORY || playback->round >= LESSON_ROUNDS_MAX ||
        lesson->rounds[playback->round].before == NULL) {
        return lesson->ending;
    }
    const LessonRound *round = &lesson->rounds[playback->round];
    return playback->stage < FIGHT_SUMMARY ? round->before : round->after;
}

CardId guide_card(const Guide *guide) {
    const LessonStep *step = guide_step(guide);
    return step != NULL && step->card != NULL ? deck_find_card(guide->deck, step->card)
                                              : (CardId)CARD_NONE;
}

bool guide_may_commit(const Guide *guide) {
    return stack_matches(guide, LESSONS[guide->lesson].answer);
}

void guide_go_on(Guide *guide) {
    guide->steps_over[guide_step(guide) - LESSONS[guide->lesson].steps] = true;
    change_flag_raise(guide->changes);
}

void guide_update(Guide *guide, CardId pointed) {
    const LessonStep *step = guide_step(guide);
    if (step != NULL && step->kind == STEP_POINT && pointed == guide_card(guide)) {
        guide_go_on(guide);
    } else if (step == NULL && guide->session->record.duel.phase == DUEL_COMMITTING) {
        const Stack enemy = stack_named(guide->deck, LESSONS[guide->lesson].enemy, NULL);
        duel_session_play(guide->session, &(DuelMove){DUEL_MOVE_COMMIT, .stack = enemy});
    }
}
