// The pace and order of a fight on the screen, on a clock of our own.
#include "state/battle/playback.h"
#include "state/battle/used_cards.h"
#include "support/decks.h"
#include "support/testing.h"

#define FRAME (1.0 / 60)

static DuelRecord committed(const char *a, const char *b, uint64_t seed) {
    g_autoptr(DeckRef) deck = test_deck("deck.csv");
    const DuelSetup setup = {
        .hands = {test_hand(deck, a), test_hand(deck, b)}, .stack_limit = 5, .seed = seed};
    DuelRecord record = record_new(deck, &setup);
    assert_true(record_play(&record, &(DuelMove){DUEL_MOVE_COMMIT, .stack = test_stack(deck, a)}));
    assert_true(record_play(&record, &(DuelMove){DUEL_MOVE_COMMIT, .stack = test_stack(deck, b)}));
    return record;
}

static Playback playback_of(DuelRecord *record) {
    return (Playback){
        .record = record, .human = {true, true}, .orders = ORDERS_BEST, .run_speed = 1};
}

static double settle(Playback *playback) {
    int frames = 0;
    while (playback_advance(playback, FRAME)) {
        frames++;
    }
    return frames * FRAME;
}

static void watch_until_shown(Playback *playback, int rounds) {
    for (settle(playback);
         playback_rounds_shown(playback) < rounds || playback->stage != FIGHT_SUMMARY;
         settle(playback)) {
        playback_next(playback);
    }
}

TEST(five_against_five_is_fought_out_in_under_a_minute) {
    for (uint64_t seed = 0; seed < 40; seed++) {
        // Healers and a raiser make for long battles.
        DuelRecord record = committed("Knights|Rangers|Warlord|Necromancer|Clerics",
                                      "Clerics|Knights|Warriors|Necromancer|Shamans", seed);
        Playback playback = playback_of(&record);
        playback_run(&playback);
        assert_true(settle(&playback) < 50);
        assert_int_equal(playback.stage, FIGHT_RESULT);
        record_clear(&record);
    }
}

TEST(stepping_back_and_on_again_rolls_nothing) {
    DuelRecord record = committed("Warriors|Archers|Shamans", "Pikemen|Knights|Clerics", 3);
    Playback playback = playback_of(&record);
    watch_until_shown(&playback, 2);
    const Rng dice = record.duel.dice;
    playback_show(&playback, 1);
    watch_until_shown(&playback, 2);
    assert_int_equal(record_rounds(&record), 2);
    assert_int_equal(record.duel.dice.state, dice.state);
    record_clear(&record);
}

TEST(skipping_and_reduced_motion_give_the_same_battle) {
    Position ends[3];
    for (int way = 0; way < 3; way++) {
        DuelRecord record =
            committed("Assassins|Necromancer|Rangers", "Goblins|Clerics|Archers", 9);
        Playback playback = playback_of(&record);
        playback.reduced_motion = way == 1;
        while (playback.stage != FIGHT_RESULT) {
            (way == 2 ? playback_skip_to_result : playback_next)(&playback);
        }
        ends[way] = record.duel.position;
        assert_int_equal(ends[way].rounds_fought, ends[0].rounds_fought);
        assert_true(stack_equal(&ends[way].armies[SIDE_A].stack, &ends[0].armies[SIDE_A].stack));
        record_clear(&record);
    }
}

TEST(a_human_s_choice_of_mode_is_waited_for_and_rolled) {
    DuelRecord record = committed("Rangers", "Light Cavalry", 1);
    Playback playback = playback_of(&record);
    settle(&playback);
    assert_true(playback_may_choose(&playback, SIDE_A));
    assert_false(playback_may_choose(&playback, SIDE_B));
    assert_int_equal(playback_mode(&playback, SIDE_A), DIE_RANGED);
    playback.orders.modes[SIDE_A] = DIE_MELEE;
    playback_next(&playback);
    assert_int_equal(record_report(&record, 0).sides[SIDE_A].rolls[0].die, DIE_MELEE);
    record_clear(&record);
}

TEST(a_stalemate_at_the_start_goes_straight_to_the_result) {
    DuelRecord record = committed("Knights", "Knights", 1);
    Playback playback = playback_of(&record);
    settle(&playback);
    assert_int_equal(playback.stage, FIGHT_RESULT);
    playback_show(&playback, 0);
    assert_int_equal(playback.stage, FIGHT_RESULT);
    record_clear(&record);
}

TEST(of_two_equal_cards_the_one_touched_is_marked) {
    const Hand hand = {{4, 4, 7, 4}, 4};
    UsedCards used = {.touched = 1};
    used_cards_update(&used, &hand, &(Hand){{4, 7, 4}, 3});
    assert_memory_equal(used.places, ((bool[]){false, true, false, false}), 4 * sizeof(bool));
    used.touched = 3;
    used_cards_update(&used, &hand, &(Hand){{4, 7}, 2});
    assert_memory_equal(used.places, ((bool[]){false, true, false, true}), 4 * sizeof(bool));
}

static DuelRecord with_every_die(uint64_t seed) {
    return committed("Warriors|Shamans|Archers|Necromancer", "Pikemen|Clerics|Knights|Warlocks",
                     seed);
}

TEST(watching_draws_nothing_from_the_dice) {
    DuelRecord records[] = {with_every_die(5), with_every_die(5)};
    Playback watched = playback_of(&records[0]);
    Playback skipped = playback_of(&records[1]);
    playback_run(&watched);
    settle(&watched);
    playback_skip_to_result(&skipped);
    assert_int_equal(watched.throws, record_rounds(&records[1]));
    assert_int_equal(records[0].duel.dice.state, records[1].duel.dice.state);
    record_clear(&records[0]);
    record_clear(&records[1]);
}

static void check_script(const Playback *playback, Side side, int fates_seen[]) {
    const RoundScript script = playback_script(playback);
    const RoundReport report = playback_report(playback);
    const SideReport *own = &report.sides[side];
    const SideReport *enemy = &report.sides[side_other(side)];
    int fates[FATE_WASTED + 1] = {0};
    for (int i = 0; i < own->roll_count; i++) {
        const DieScript *die = &script.dice[side][i];
        fates[die->fate]++;
        fates_seen[die->fate]++;
        assert_true(die->arrives < script.seconds);
    }
    assert_int_equal(fates[FATE_HEALED] + fates[FATE_KILLS] + fates[FATE_WASTED], own->hits);
    assert_int_equal(fates[FATE_KILLS], enemy->fallen != CARD_NONE);
    assert_int_equal(fates[FATE_HEALED], enemy->healed);
    assert_int_equal(fates[FATE_HEALS], own->healed);
    assert_int_equal(script.thrown[side], own->roll_count - fates[FATE_IDLE]);
    assert_true(round_script_arrival(&script, side_other(side), FATE_HEALED) <=
                round_script_arrival(&script, side, FATE_HEALS));
}

TEST(a_script_agrees_with_the_rules) {
    int fates_seen[FATE_WASTED + 1] = {0};
    for (uint64_t seed = 0; seed < 100; seed++) {
        DuelRecord record =
            committed("Warriors|Shamans|Archers", "Pikemen|Warlocks|Knights|Clerics", seed);
        Playback playback = playback_of(&record);
        playback_skip_to_result(&playback);
        for (playback.round = 0; playback.round < record_rounds(&record); playback.round++) {
            check_script(&playback, SIDE_A, fates_seen);
            check_script(&playback, SIDE_B, fates_seen);
        }
        record_clear(&record);
    }
    for (DieFate fate = FATE_IDLE; fate <= FATE_WASTED; fate++) {
        assert_true(fates_seen[fate] > 0);
    }
}

TEST(each_new_match_up_waits_and_the_winner_gets_a_moment) {
    DuelRecord record = with_every_die(2);
    Playback playback = playback_of(&record);
    for (int round = 1; record.duel.position.outcome == OUTCOME_UNDECIDED; round++) {
        watch_until_shown(&playback, round);
        const RoundReport report = playback_report(&playback);
        playback_next(&playback);
        playback_skip(&playback);
        const bool over = playback_position(&playback).outcome != OUTCOME_UNDECIDED;
        assert_int_equal(playback.stage, over                        ? FIGHT_VICTORY
                                         : round_has_deaths(&report) ? FIGHT_READY
                                                                     : FIGHT_SUMMARY);
        round = playback_rounds_shown(&playback);
    }
    record_clear(&record);
}

TEST(a_run_hurries_over_a_round_with_no_hit) {
    DuelRecord record = committed("Warriors|Knights", "Pikemen|Pikemen", 1);
    Playback playback = playback_of(&record);
    int frames[2] = {0};
    int rounds[2] = {0};
    playback_run(&playback);
    for (int last = -1; playback_advance(&playback, FRAME);) {
        if (playback.stage == FIGHT_THROW) {
            const RoundReport report = playback_report(&playback);
            const bool hit = report.sides[SIDE_A].hits + report.sides[SIDE_B].hits > 0;
            frames[hit]++;
            rounds[hit] += playback.round != last;
            last = playback.round;
        }
    }
    assert_true(rounds[false] > 0 && rounds[true] > 0);
    assert_true(frames[true] * rounds[false] > 2 * frames[false] * rounds[true]);
    record_clear(&record);
}

TEST(what_is_watched_sounds_and_what_is_skipped_does_not) {
    bool heard[SOUND_COUNT] = {0};
    SoundCue cue;
    for (uint64_t seed = 0; seed < 12; seed++) {
        DuelRecord record = with_every_die(seed);
        Playback playback = playback_of(&record);
        playback_skip_to_result(&playback);
        assert_false(playback_take_sound(&playback, &cue));
        playback = playback_of(&record);
        playback_run(&playback);
        while (playback_advance(&playback, 0.1)) {
            while (playback_take_sound(&playback, &cue)) {
                heard[cue.sound] = true;
            }
        }
        record_clear(&record);
    }
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        assert_true(heard[sound] || sound == SOUND_DRAW);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(five_against_five_is_fought_out_in_under_a_minute),
        cmocka_unit_test(stepping_back_and_on_again_rolls_nothing),
        cmocka_unit_test(skipping_and_reduced_motion_give_the_same_battle),
        cmocka_unit_test(a_human_s_choice_of_mode_is_waited_for_and_rolled),
        cmocka_unit_test(a_stalemate_at_the_start_goes_straight_to_the_result),
        cmocka_unit_test(of_two_equal_cards_the_one_touched_is_marked),
        cmocka_unit_test(watching_draws_nothing_from_the_dice),
        cmocka_unit_test(a_script_agrees_with_the_rules),
        cmocka_unit_test(each_new_match_up_waits_and_the_winner_gets_a_moment),
        cmocka_unit_test(a_run_hurries_over_a_round_with_no_hit),
        cmocka_unit_test(what_is_watched_sounds_and_what_is_skipped_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
