// The guided battle's script against the shipped deck and the real rules.
#include "formats/deck/deck_file.h"
#include "state/battle/guide.h"
#include "support/decks.h"
#include "support/testing.h"
#include "words/narrate.h"

static ChangeFlag changes;
static const Player PLAYERS[SIDE_COUNT] = {{"West", PLAYER_HARD}, {"East", PLAYER_HUMAN}};

static Guide *at_lesson(int lesson) {
    g_autofree char *path = deck_default_path();
    g_autoptr(DeckRef) deck = deck_load(path, NULL);
    g_autoptr(Problems) problems = problems_new();
    Guide *guide = guide_new(deck, PLAYERS, &changes, problems);
    assert_non_null(guide);
    guide_begin_lesson(guide, lesson);
    return guide;
}

static Stack answer_of(const Guide *guide) {
    g_auto(GStrv) names = g_strsplit(LESSONS[guide->lesson].answer, ", ", -1);
    g_autofree char *joined = g_strjoinv("|", names);
    return test_stack(guide->deck, joined);
}

static void fight(Guide *guide) {
    assert_true(duel_session_play(guide->session,
                                  &(DuelMove){DUEL_MOVE_COMMIT, .stack = answer_of(guide)}));
    guide_update(guide, CARD_NONE);
    playback_skip_to_result(&guide->session->playback);
}

// If this fails after a change to the deck, the lessons need new seeds or new sentences.
TEST(the_dice_do_what_the_sentences_say) {
    static const char *const TOLD[LESSON_COUNT][LESSON_ROUNDS_MAX][3] = {
        {{"Needs Fury", "by Shield", "No hits"}, {"No Armor", "by Shield", "East loses Archers"}},
        {{"by Maneuver", "Barrage, from Archers", "East loses Knights"}},
        {{"Heal, from Shamans", "West loses nothing", "East loses Pikemen"},
         {"Goblins", "West loses Knights", "East loses Goblins"},
         {"Ranged", "West loses Archers", "East loses Berserkers"}},
    };
    for (int lesson = 0; lesson < LESSON_COUNT; lesson++) {
        g_autoptr(Guide) guide = at_lesson(lesson);
        fight(guide);
        const DuelRecord *record = &guide->session->record;
        const Narrator narrator = {guide->deck, .names = {"West", "East"}};
        assert_int_equal(record->duel.position.outcome, OUTCOME_A_WINS);
        assert_string_equal(guide_sentence(guide), LESSONS[lesson].ending);
        for (int round = 0; round < LESSON_ROUNDS_MAX; round++) {
            assert_int_equal(round < record_rounds(record), TOLD[lesson][round][0] != NULL);
        }
        for (int round = 0; round < record_rounds(record); round++) {
            const RoundReport report = record_report(record, round);
            g_autofree char *log = narrate_round(&narrator, &report);
            for (size_t i = 0; i < G_N_ELEMENTS(TOLD[0][0]); i++) {
                assert_contains(log, TOLD[lesson][round][i]);
            }
            playback_show(&guide->session->playback, round + 1);
            assert_string_equal(guide_sentence(guide), LESSONS[lesson].rounds[round].after);
        }
    }
}

// Every stack that can be laid out from what is left of the hand.
static void try_stacks(Guide *guide, Hand hand, double best) {
    Stack *stack = &guide->session->secret.stack;
    const Duel *duel = &guide->session->record.duel;
    const Stack answer = answer_of(guide);
    memset(guide->steps_over, 0, sizeof guide->steps_over);
    for (StepKind kind; (kind = guide_step(guide)->kind) != STEP_CHANGE && kind != STEP_COMMIT;) {
        guide_go_on(guide);
    }
    assert_int_equal(guide_step(guide)->kind == STEP_COMMIT, stack_equal(stack, &answer));
    assert_int_equal(guide_may_commit(guide), stack_equal(stack, &answer));
    // Only the last lesson leaves the choice of a mainline to the player.
    if (stack->count > 0 &&
        (stack->cards[0] == answer.cards[0] || guide->lesson == LESSON_COUNT - 1)) {
        Stack enemy = {.count = duel->hands[SIDE_B].count};
        memcpy(enemy.cards, duel->hands[SIDE_B].cards, sizeof enemy.cards);
        const Odds odds = odds_of_stacks(&guide->deck->rules, stack, &enemy, duel->stack_limit);
        assert_true(odds_score(&odds, SIDE_A) < best + 1e-9);
    }
    for (int i = 0; i < hand.count && stack->count < duel->stack_limit; i++) {
        Hand rest = hand;
        hand_take(&rest, hand.cards[i]);
        stack_insert(stack, stack->count, hand.cards[i]);
        try_stacks(guide, rest, best);
        stack->count--;
    }
}

TEST(every_stack_has_a_sentence_and_the_answer_is_the_best) {
    for (int lesson = 0; lesson < LESSON_COUNT; lesson++) {
        g_autoptr(Guide) fought = at_lesson(lesson);
        fight(fought);
        const Odds odds = record_odds(&fought->session->record, 0);
        g_autoptr(Guide) guide = at_lesson(lesson);
        guide->session->secret.stack.count = 0;
        try_stacks(guide, guide->session->record.duel.hands[SIDE_A], odds_score(&odds, SIDE_A));
    }
}

TEST(a_deck_without_the_lessons_cards_is_refused) {
    g_autoptr(DeckRef) deck = test_deck("deck.csv");
    g_autoptr(Problems) problems = problems_new();
    assert_null(guide_new(deck, PLAYERS, &changes, problems));
    g_autofree char *text = problems_to_text(problems);
    assert_contains(text, "the guided battle needs a card named \"Berserkers\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_dice_do_what_the_sentences_say),
        cmocka_unit_test(every_stack_has_a_sentence_and_the_answer_is_the_best),
        cmocka_unit_test(a_deck_without_the_lessons_cards_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
