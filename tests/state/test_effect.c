// What the Cards screen says of a card agrees with the Lab.
#include "formats/deck/deck_file.h"
#include "model/deck_balance.h"
#include "state/cards/effect.h"
#include "support/testing.h"

static const EffectReport *settled_report(Effect *effect, const Deck *deck) {
    do {
        effect_follow(effect, deck, 0);
        g_usleep(1000);
    } while (!effect_is_current(effect) || !effect_latest(effect)->is_settled);
    return effect_latest(effect);
}

static double lab_strength(const Deck *deck) {
    g_autoptr(Balance) balance =
        deck_balance(deck, (BalanceOptions){.stack_limit = deck->stack_limit}, NULL);
    return balance->cards[0].strength.overall.mean;
}

#define OTHERS "Elves,ranged,aim\nMob,melee,\nMages,magic,ward\n"

TEST(strength_and_its_change_are_the_labs) {
    const char *ini = "[deck]\nstack = 2\n";
    g_autoptr(DeckRef) before =
        deck_from_text("name,attack,front\nOrcs,melee,helm\n" OTHERS, ini, NULL, NULL);
    g_autoptr(DeckRef) after =
        deck_from_text("name,attack,front\nOrcs,melee,helm blade\n" OTHERS, ini, NULL, NULL);
    ChangeFlag changes = {0};
    Effect *effect = effect_new(&changes);
    assert_near(settled_report(effect, before)->report.strength.overall.mean, lab_strength(before),
                0);
    const EffectReport *edited = settled_report(effect, after);
    assert_near(edited->report.strength.overall.mean, lab_strength(after), 0);
    assert_true(edited->has_change);
    assert_near(edited->change.strength, lab_strength(after) - lab_strength(before), 0);
    effect_free(effect);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(strength_and_its_change_are_the_labs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
