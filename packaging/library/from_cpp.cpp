// Uses each of the three libraries, and every macro of their headers, from C++.
#include <symbiloc/symbiloc.h>

#include <cassert>
#include <cmath>
#include <cstdlib>
#include <cstring>

static void fight_a_battle() {
    const Card card = {SYMBOL_BIT(SYMBOL_BLADE), 0, {DIE_MELEE}, 1, 0, CARD_NONE, false};
    const Rules rules = {*dice_standard(), &card, 1};
    const Stack stack = {{0}, 1};
    Position position = battle_open(&rules, &stack, &stack, STACK_DEFAULT_LIMIT);
    const Odds odds = odds_of_position(&rules, &position);
    assert(std::fabs(odds_score(&odds, SIDE_A) - 0.5) < 1e-9);

    Rng dice = rng_seeded(1, RNG_DICE);
    while (position.outcome == OUTCOME_UNDECIDED) {
        position = battle_step(&rules, &position, ORDERS_BEST, &dice, nullptr);
    }
    assert(position.rounds_fought > 0);

    const Face blank = {0, 0, EFFECT_BLANK, false};
    const Situation situation = {};
    assert(face_judge(&blank, &situation) == VERDICT_BLANK);
    assert(territories_count(TERRITORY_BIT(3)) == 1);
}

// C and C++ must agree on where a table's cells begin.
static void fill_a_table() {
    CrtTable *table = crt_table_new(1, CrtDice{1, 6, 1});
    assert(table != nullptr);
    const CrtCell cell = {"c", {1, 0, false}, false, false};
    crt_table_set(table, CrtPlace{CRT_QUALITY_A, 1, CRT_ATTACKER, 0}, &cell);
    assert(std::strcmp(table->cells[0].code, "c") == 0);
    assert(side_other(CRT_ATTACKER) == CRT_DEFENDER);
    std::free(table);
}

int main() {
    fight_a_battle();
    fill_a_table();
}
