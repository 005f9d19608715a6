// Card strength, the findings and the report on one card.
#include "analysis/card_report.h"
#include "formats/deck/deck_file.h"
#include "model/deck.h"
#include "model/deck_balance.h"
#include "random_deck.h"
#include "support/decks.h"
#include "support/testing.h"
#include "words/balance_words.h"

#define FLAWED_DECK                                                                                \
    "name,attack,front,back,cost\n"                                                                \
    "Guards,melee,blade armor,armor,3\n"                                                           \
    "Militia,melee,blade,armor,3\n"                                                                \
    "Levy,melee,blade,,1\n"                                                                        \
    "Sentries,melee,blade armor,armor,3\n"                                                         \
    "Bowmen,ranged,aim fury,barrage ward,3\n"                                                      \
    "Riders,melee,maneuver helm armor barrage,fury,4\n"                                            \
    "Champion,melee ranged,blade fury aim pierce maneuver shield,flank heal pierce,1\n"

static char *findings_of(const Deck *deck, int samples) {
    g_autoptr(Balance) balance = deck_balance(deck, (BalanceOptions){3, samples, 0}, NULL);
    GString *all = g_string_new("");
    for (int i = 0; i < balance->finding_count; i++) {
        g_autofree char *text = finding_text(deck, balance, &balance->findings[i]);
        g_string_append_printf(all, "%s\n", text);
    }
    return g_string_free(all, false);
}

TEST(findings_name_each_flaw_and_nothing_sound) {
    g_autoptr(DeckRef) deck = test_deck_from_text(FLAWED_DECK, NULL);
    g_autofree char *findings = findings_of(deck, 64);
    assert_contains(findings, "Guards beats Militia in every respect, and costs no more.");
    assert_contains(findings, "Sentries plays exactly like Guards.");
    assert_contains(findings, "Champion beats Levy");
    assert_contains(findings, "Ward does nothing on any card that has it");
    assert_contains(findings, "Fury does nothing on the front of Bowmen: it helps an attack");
    assert_contains(findings,
                    "Barrage does nothing on the front of Riders: it works only from a back");
    assert_contains(findings, "Riders against Riders: neither can hurt the other");
    assert_contains(findings, "Champion costs 1, but is as strong as");
    assert_null(strstr(findings, "Guards beats Levy"));
    assert_null(strstr(findings, "Armor does nothing"));
    assert_null(strstr(findings, "Riders against Guards"));
}

TEST(a_symbol_works_once_a_face_reads_it) {
    const char *csv = "name,attack,front\nA,melee,ward\nB,melee,blade\n";
    g_autoptr(DeckRef) plain = test_deck_from_text(csv, NULL);
    g_autoptr(DeckRef) changed = test_deck_from_text(csv, "[die melee]\n1 = hit unless ward\n");
    g_autofree char *before = findings_of(plain, 2);
    g_autofree char *after = findings_of(changed, 2);
    assert_contains(before, "Ward does nothing");
    assert_null(strstr(after, "Ward does nothing"));
}

TEST(a_better_card_is_never_the_weaker_and_twins_are_equal) {
    g_autoptr(DeckRef) deck = test_deck_from_text(FLAWED_DECK, NULL);
    g_autoptr(Balance) balance = deck_balance(deck, (BalanceOptions){3, 48, 0}, NULL);
    const CardBalance *cards = balance->cards;
    assert_true(cards[0].strength.overall.mean > cards[1].strength.overall.mean);
    assert_true(cards[1].strength.overall.mean >= cards[2].strength.overall.mean);
    assert_near(cards[0].strength.overall.mean, cards[3].strength.overall.mean, 1e-9);
    double duels = 0;
    for (int card = 0; card < balance->card_count; card++) {
        const Strength *strength = &cards[card].strength;
        assert_true(strength->overall.mean >= MAX(strength->mainline.mean, strength->support.mean));
        assert_true(strength->mainline.mean >= 0 && strength->support.mean >= 0);
        duels += cards[card].duel_score / balance->card_count;
    }
    assert_near(duels, 0.5, 1e-12);
}

static void run_backwards(Work *work G_GNUC_UNUSED, WorkBatch *batch) {
    for (int index = batch->count - 1; index >= 0; index--) {
        batch->run(batch, index);
    }
}

TEST(random_decks_give_the_same_report_in_any_order_of_work) {
    static const int counts[RANDOM_CARDS] = {1, 1, 1, 2, 2, 2, 0, 1, 1, 1};
    Rng rng = rng_seeded(8, RNG_ANALYSIS);
    for (int trial = 0; trial < 4; trial++) {
        RandomDeck deck;
        random_deck(&deck, 4, &rng);
        const BalanceSetup setup = {{&deck.rules, counts, deck.limit}, NULL, 9, 1};
        g_autoptr(Balance) plain = NULL;
        g_autoptr(Balance) shuffled = NULL;
        assert_int_equal(balance_measure(&setup, NULL, &plain), WORK_DONE);
        assert_int_equal(balance_measure(&setup, &(Work){.run_batch = run_backwards}, &shuffled),
                         WORK_DONE);
        assert_memory_equal(plain->cards, shuffled->cards, RANDOM_CARDS * sizeof(CardBalance));
    }
}

static bool cancel_half_way(Work *work G_GNUC_UNUSED, double fraction) {
    return fraction < 0.5;
}

TEST(both_reports_can_be_cancelled) {
    g_autoptr(DeckRef) deck = test_deck_from_text(FLAWED_DECK, NULL);
    g_autofree int *counts = deck_counts(deck);
    Work work = {.progress = cancel_half_way};
    assert_null(deck_balance(deck, (BalanceOptions){2, 0, 0}, &work));
    assert_int_equal(card_report(&(Supply){&deck->rules, counts, 2}, 0, &work, &(CardReport){0}),
                     WORK_CANCELLED);
}

static CardReport report_on_first(const char *front) {
    g_autofree char *csv =
        g_strdup_printf("name,attack,front,back\nSubject,melee,%s,\n"
                        "Riders,melee,maneuver,flank\nBowmen,ranged,aim,barrage\n"
                        "Mages,magic,,heal\nPeasants,melee,,\n",
                        front);
    g_autoptr(DeckRef) deck = test_deck_from_text(csv, NULL);
    g_autofree int *counts = deck_counts(deck);
    CardReport report;
    assert_int_equal(card_report(&(Supply){&deck->rules, counts, 3}, 0, NULL, &report), WORK_DONE);
    return report;
}

TEST(a_card_report_counts_faces_and_ranks_match_ups) {
    const CardReport report = report_on_first("blade shield");
    assert_int_equal(report.attack[DIE_MELEE].bare_faces, 0x1f);
    assert_near(report.attack[DIE_MELEE].faces[0], 0.75, 1e-12);
    assert_near(report.attack[DIE_MELEE].hitting, 4.5, 1e-12);
    assert_int_equal(report.defence[DIE_RANGED].bare_faces, 0x0c);
    assert_near(report.defence[DIE_RANGED].hitting, 2.25, 1e-12);
    assert_int_equal(report.matchup_count, 2);
    assert_int_equal(report.best[0].enemy, 2);
    assert_int_equal(report.worst[0].enemy, 1);
    // They hit 3/6 against 4/6: wins 1/5, both destroyed 2/5.
    assert_near(report.worst[0].score, 0.4, 1e-12);
    assert_int_not_equal(report.best[1].enemy, report.worst[1].enemy);
}

TEST(only_an_edit_that_matters_moves_a_cards_strength) {
    const double plain = report_on_first("blade").strength.overall.mean;
    assert_near(report_on_first("blade detect").strength.overall.mean, plain, 0);
    assert_true(report_on_first("blade maneuver").strength.overall.mean > plain);
}

TEST(a_deck_of_one_card_meets_itself) {
    g_autoptr(DeckRef) deck = test_deck_from_text("name,attack\nOnly,melee\n", NULL);
    CardReport report;
    assert_int_equal(card_report(&(Supply){&deck->rules, (const int[]){1}, 12}, 0, NULL, &report),
                     WORK_DONE);
    assert_int_equal(report.matchup_count, 1);
    assert_near(report.duel_score, 0.5, 1e-12);
    assert_near(report.strength.overall.mean, 0, 1e-9);
}

TEST(no_shipped_card_is_outclassed_or_carries_an_idle_symbol) {
    g_autofree char *fantasy = deck_default_path();
    g_autofree char *folder = g_path_get_dirname(fantasy);
    g_autofree char *space = g_build_filename(folder, "space.csv", NULL);
    const char *const paths[] = {fantasy, space};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        g_autoptr(DeckRef) deck = deck_load(paths[i], NULL);
        g_autofree char *findings = findings_of(deck, 2);
        assert_null(strstr(findings, "does nothing"));
        assert_null(strstr(findings, "every respect"));
        assert_null(strstr(findings, "exactly like"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(findings_name_each_flaw_and_nothing_sound),
        cmocka_unit_test(a_symbol_works_once_a_face_reads_it),
        cmocka_unit_test(a_better_card_is_never_the_weaker_and_twins_are_equal),
        cmocka_unit_test(random_decks_give_the_same_report_in_any_order_of_work),
        cmocka_unit_test(both_reports_can_be_cancelled),
        cmocka_unit_test(a_card_report_counts_faces_and_ranks_match_ups),
        cmocka_unit_test(only_an_edit_that_matters_moves_a_cards_strength),
        cmocka_unit_test(a_deck_of_one_card_meets_itself),
        cmocka_unit_test(no_shipped_card_is_outclassed_or_carries_an_idle_symbol),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
