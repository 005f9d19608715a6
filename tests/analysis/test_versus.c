// One deck against another: joining, dealing, the score, and the edits that are proposed.
#include "analysis/card_report.h"
#include "analysis/solve.h"
#include "formats/deck/deck_file.h"
#include "model/deck_balance.h"
#include "model/deck_supplies.h"
#include "model/deck_versus.h"
#include "support/decks.h"
#include "support/factions.h"
#include "support/testing.h"
#include "words/versus_words.h"

#include <math.h>

static const VersusOptions SMALL = {.stack_limit = 2, .hand_size = 2};

static const Deck *join_texts(const char *csv, const char *ini, const char *rival_csv,
                              const char *rival_ini) {
    g_autoptr(DeckRef) first = test_deck_from_text(csv, ini);
    g_autoptr(DeckRef) rival = test_deck_from_text(rival_csv, rival_ini);
    return deck_join(first, rival);
}

static const Deck *orcs_and_elves(void) {
    return join_texts(ORCS_CSV, ORCS_INI, ELVES_CSV, ELVES_INI);
}

TEST(symbols_match_by_key_and_idle_ones_are_named) {
    g_autoptr(DeckRef) deck = join_texts(
        "name,attack,front\nA,melee,net\n",
        "[symbol net]\n[symbol venom]\n[die melee]\n5 = hit with venom\n6 = hit with net\n",
        "name,attack,front,raises\nA,melee,venom frost blade,B\nB,melee,,\n",
        "[deck]\nstack = 3\n[symbol venom]\n[symbol frost]\n[die melee]\n6 = hit with frost\n");
    assert_true(deck->rules.cards[1].front ==
                (SYMBOL_BIT(deck_find_symbol(deck, "venom")) | SYMBOL_BIT(SYMBOL_BLADE)));
    assert_int_equal(deck->rules.cards[1].raises, 2);
    assert_ptr_equal(deck_card_origin(deck, 2).deck, deck->rival);
    assert_int_equal(deck_card_origin(deck, 2).card, 1);
    g_auto(GStrv) notes = narrate_join(deck, true);
    assert_int_equal(g_strv_length(notes), 5);
    assert_contains(notes[1], "Blade and Frost do nothing for deck (rival)");
    assert_contains(notes[3], "Melee face 6 hits with Net; in deck (rival) it hits with Frost");
    assert_contains(notes[4], "stack limit");

    g_autoptr(DeckRef) alike = orcs_and_elves();
    g_auto(GStrv) none = narrate_join(alike, true);
    assert_null(none[0]);
}

TEST(each_side_is_dealt_only_its_own_cards) {
    g_autoptr(DeckRef) deck = orcs_and_elves();
    g_autoptr(DeckSupplies) supplies = deck_supplies_new(deck, 2);
    Rng rng = rng_seeded(1, RNG_DEAL);
    for (int deal = 0; deal < 10; deal++) {
        Hand hands[SIDE_COUNT];
        deal_fair_pair_hands(&supplies->pair, 4, &rng, hands);
        for (int i = 0; i < SIDE_COUNT * 4; i++) {
            const CardId card = hands[i % SIDE_COUNT].cards[i / SIDE_COUNT];
            assert_int_equal(deck_card_side(deck, card), i % SIDE_COUNT);
            assert_true(deck->infos[card].count > 0);
        }
    }
}

// Of two cards from the ten copies that each of the decks has.
static double chance_of_hand(const Deck *deck, CardId first, CardId second) {
    return deck->infos[first].count / 10.0 * (deck->infos[second].count - (first == second)) / 9;
}

static double exact_score(const Deck *deck) {
    const Search search = {&deck->rules, 2, EFFORT_QUICK, NULL};
    double score = 0;
    for (int i = 0; i < 256; i++) {
        const Hand own = {{(CardId)(i % 4), (CardId)(i / 4 % 4)}, 2};
        const Hand enemy = {{(CardId)(4 + i / 16 % 4), (CardId)(4 + i / 64)}, 2};
        Equilibrium equilibrium;
        assert_int_equal(solve_equilibrium(&search, &own, &enemy, &equilibrium), WORK_DONE);
        score += equilibrium.value * chance_of_hand(deck, own.cards[0], own.cards[1]) *
                 chance_of_hand(deck, enemy.cards[0], enemy.cards[1]);
    }
    return score;
}

TEST(the_interval_holds_the_exact_score_about_19_times_in_20) {
    g_autoptr(DeckRef) deck = orcs_and_elves();
    const double exact = exact_score(deck);
    int held = 0;
    double total = 0;
    for (int seed = 0; seed < 100; seed++) {
        g_autoptr(Versus) versus = deck_versus(deck, (VersusOptions){2, 2, 64, seed}, NULL);
        held += fabs(versus->score.mean - exact) <= versus->score.error;
        total += versus->score.mean;
    }
    assert_in_range(held, 88, 99);
    assert_near(total / 100, exact, 0.003);
}

TEST(one_core_gives_the_answers_that_many_do) {
    g_autoptr(DeckRef) deck = orcs_and_elves();
    g_autoptr(DeckSupplies) supplies = deck_supplies_new(deck, 2);
    g_autoptr(Versus) spread = deck_versus(deck, SMALL, NULL);
    g_autoptr(Versus) alone = NULL;
    versus_measure(&(VersusSetup){supplies->pair, 2, 0, 0}, NULL, &alone);
    assert_near(spread->score.mean, alone->score.mean, 0);
    assert_true(spread->score.error <= 0.02);
    Tuning by_many, by_one;
    assert_true(deck_tune(deck, SMALL, 3, NULL, NULL, &by_many));
    tune_deck(&(TuneSetup){supplies->pair, 2, 3, NULL, 0}, NULL, &by_one);
    assert_near(by_many.after.mean, by_one.after.mean, 0);
}

TEST(the_cards_and_symbols_that_win_come_first) {
    g_autoptr(DeckRef) deck =
        join_texts("name,count,attack,front\nWeak,3,melee,ward\nStrong,3,melee,maneuver ward\n",
                   NULL, "name,count,attack,front\nWeak,3,melee,\nStrong,3,melee,blade\n", NULL);
    g_autoptr(Versus) versus = deck_versus(deck, (VersusOptions){1, 1, 200, 0}, NULL);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        g_autoptr(GArray) cards = versus_cards(deck, versus, side);
        assert_string_equal(deck->infos[g_array_index(cards, Decider, 0).item].name, "Strong");
        assert_true(g_array_index(cards, Decider, 1).effect < -0.01);
    }
    assert_true(versus->symbol_effects[SIDE_A][SYMBOL_MANEUVER] > 0.05);
    assert_true(versus->symbol_effects[SIDE_B][SYMBOL_BLADE] > 0.01);
    assert_near(versus->symbol_effects[SIDE_A][SYMBOL_WARD], 0, 1e-12);
}

static bool finds_idle(const Deck *deck, Symbol symbol) {
    g_autoptr(Balance) balance = deck_balance(deck, (BalanceOptions){2, 8, 0}, NULL);
    bool found = false;
    for (int i = 0; i < balance->finding_count; i++) {
        found |= balance->findings[i].kind == FINDING_IDLE_SYMBOL &&
                 balance->findings[i].symbol == symbol;
    }
    return found;
}

TEST(findings_and_reports_take_the_rival_into_account) {
    g_autoptr(DeckRef) deck = orcs_and_elves();
    assert_true(finds_idle(deck->first, SYMBOL_DETECT));
    assert_false(finds_idle(deck, SYMBOL_DETECT));
    g_autoptr(DeckSupplies) supplies = deck_supplies_new(deck, 2);
    CardReport report;
    assert_int_equal(card_report_in_pair(&supplies->pair, 0, NULL, &report), WORK_DONE);
    assert_int_equal(report.matchup_count, 2);
    assert_string_equal(deck->infos[report.best[0].enemy].name, "Saplings");
    assert_int_equal(deck_card_side(deck, report.worst[0].enemy), SIDE_B);
}

TEST(tuning_evens_the_decks_and_spares_locked_cards) {
    g_autoptr(DeckRef) deck = orcs_and_elves();
    Tuning tuning;
    assert_true(
        deck_tune(deck, SMALL, 6, (const bool[]){true, false, false, false}, NULL, &tuning));
    assert_near(tuning.before.mean, exact_score(deck), 0.01);
    assert_true(tuning.before.mean < 0.42 && tuning.is_even);

    Deck tuned = *deck;
    g_autofree Card *cards = g_memdup2(deck->rules.cards, deck->rules.card_count * sizeof(Card));
    tuned.rules.cards = cards;
    // The elves have no magic and no healing.
    const SymbolSet idle = SYMBOL_BIT(SYMBOL_WARD) | SYMBOL_BIT(SYMBOL_WOUND);
    for (const SymbolEdit *edit = tuning.edits; edit < tuning.edits + tuning.edit_count; edit++) {
        assert_in_range(edit->card, 1, 3);
        assert_false(symbols_have(idle, edit->symbol));
        *(edit->on_back ? &cards[edit->card].back : &cards[edit->card].front) ^=
            SYMBOL_BIT(edit->symbol);
    }
    assert_near(exact_score(&tuned), 0.5, 0.02);
}

TEST(tuning_makes_no_twin_and_no_needless_edit) {
    // Taking Blade from the first is the one edit that would help.
    g_autoptr(DeckRef) deck = join_texts("name,attack,front\nSharp,melee,blade\nBlunt,melee,\n",
                                         NULL, "name,attack\nBlunt,melee\n", NULL);
    Tuning tuning;
    assert_true(deck_tune(deck, (VersusOptions){1, 2, 0, 0}, 6, NULL, NULL, &tuning));
    assert_int_equal(tuning.edit_count, 0);
    assert_false(tuning.is_even);

    g_autoptr(DeckRef) mirror = deck_join(deck->first, deck->first);
    assert_true(deck_tune(mirror, SMALL, 6, NULL, NULL, &tuning));
    assert_int_equal(tuning.edit_count, 0);
    assert_true(tuning.is_even);
}

TEST(a_cards_suggestions_do_what_they_say) {
    g_autoptr(DeckRef) deck = orcs_and_elves();
    g_autoptr(Balance) before = deck_balance(deck, (BalanceOptions){.stack_limit = 2}, NULL);
    const double now = before->cards[0].strength.overall.mean;
    CardSuggestions found;
    assert_true(deck_tune_card(deck, 0, now + 0.03, NULL, &found));
    assert_near(found.strength, now, 1e-12);
    assert_true(found.count >= 2);
    assert_near(found.edits[0].effect, 0.03, 0.015);

    g_autoptr(DeckSupplies) edited = deck_supplies_new(deck, 2);
    Card *card = &edited->cards[0];
    *(found.edits[0].on_back ? &card->back : &card->front) ^= SYMBOL_BIT(found.edits[0].symbol);
    g_autoptr(Balance) after = NULL;
    balance_measure_in_pair(&(BalanceSetup){.supply = edited->pair.supply}, 4, NULL, &after);
    assert_near(after->cards[0].strength.overall.mean, now + found.edits[0].effect, 1e-9);

    assert_true(deck_tune_card(deck, 0, now, NULL, &found));
    assert_int_equal(found.count, 0);
}

static bool stop_half_way(Work *work G_GNUC_UNUSED, double fraction) {
    return fraction < 0.5;
}

TEST(all_of_it_can_be_cancelled) {
    g_autoptr(DeckRef) deck = orcs_and_elves();
    Work work = {.progress = stop_half_way};
    assert_null(deck_versus(deck, SMALL, &work));
    assert_false(deck_tune(deck, SMALL, 6, NULL, &work, &(Tuning){0}));
    assert_false(deck_tune_card(deck, 0, 0.1, &work, &(CardSuggestions){0}));
}

TEST(the_shipped_factions_are_even) {
    g_autofree char *crown_path = deck_shipped_path("crown");
    g_autofree char *wilds_path = deck_shipped_path("wilds");
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(DeckRef) crown = deck_load(crown_path, problems);
    g_autoptr(DeckRef) wilds = deck_load(wilds_path, problems);
    assert_int_equal(problems_count(problems), 0);
    g_autoptr(DeckRef) deck = deck_join(crown, wilds);
    g_autoptr(Versus) versus = deck_versus(deck, (VersusOptions){5, 7, 256, 0}, NULL);
    assert_near(versus->score.mean, 0.5, 0.02);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(symbols_match_by_key_and_idle_ones_are_named),
        cmocka_unit_test(each_side_is_dealt_only_its_own_cards),
        cmocka_unit_test(the_interval_holds_the_exact_score_about_19_times_in_20),
        cmocka_unit_test(one_core_gives_the_answers_that_many_do),
        cmocka_unit_test(the_cards_and_symbols_that_win_come_first),
        cmocka_unit_test(findings_and_reports_take_the_rival_into_account),
        cmocka_unit_test(tuning_evens_the_decks_and_spares_locked_cards),
        cmocka_unit_test(tuning_makes_no_twin_and_no_needless_edit),
        cmocka_unit_test(a_cards_suggestions_do_what_they_say),
        cmocka_unit_test(all_of_it_can_be_cancelled),
        cmocka_unit_test(the_shipped_factions_are_even),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
