#include "fuzz/fuzz.h"

#include "formats/deck/deck_file.h"
#include "formats/tables/crt_file.h"
#include "rules/battle.h"

static void check_text(const char *text) {
    g_assert(g_utf8_validate(text, -1, NULL));
}

void check_problems(const void *result, const Problems *problems) {
    g_assert((result == NULL) == (problems_error_count(problems) > 0));
    g_autofree char *text = problems_to_text(problems);
    check_text(text);
}

static void check_battle_ends(const Deck *deck) {
    const CardId last = (CardId)(deck->rules.card_count - 1);
    const int count = MIN(2, deck->stack_limit);
    const Stack a = {.cards = {0, last}, .count = count};
    const Stack b = {.cards = {last, 0}, .count = count};
    Rng dice = rng_seeded(1, RNG_DICE);
    const Position opening = battle_open(&deck->rules, &a, &b, deck->stack_limit);
    g_assert(battle_finish(&deck->rules, &opening, &dice).outcome != OUTCOME_UNDECIDED);
}

static void check_same_cards(const Deck *deck, const Deck *copy) {
    g_assert_cmpint(copy->rules.card_count, ==, deck->rules.card_count);
    for (int i = 0; i < deck->rules.card_count; i++) {
        g_assert_cmpstr(copy->infos[i].name, ==, deck->infos[i].name);
        g_assert_cmpstr(copy->infos[i].text, ==, deck->infos[i].text);
        g_assert_cmpint(copy->infos[i].count, ==, deck->infos[i].count);
        g_assert_cmphex(copy->rules.cards[i].front, ==, deck->rules.cards[i].front);
        g_assert_cmphex(copy->rules.cards[i].back, ==, deck->rules.cards[i].back);
        g_assert_cmpint(copy->rules.cards[i].raises, ==, deck->rules.cards[i].raises);
    }
}

static void check_same_dice(const Deck *deck, const Deck *copy) {
    for (Die die = DIE_MELEE; die < DIE_COUNT; die++) {
        for (int i = 0; i < FACE_COUNT; i++) {
            const Face *face = &deck->rules.dice.faces[die][i];
            const Face *same = &copy->rules.dice.faces[die][i];
            g_assert(same->effect == face->effect && same->with == face->with &&
                     same->unless == face->unless &&
                     same->if_outnumbering == face->if_outnumbering);
        }
    }
}

static void check_reads_back(const Deck *deck) {
    g_autofree char *csv = deck_to_csv(deck);
    g_autofree char *ini = deck_to_ini(deck);
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(DeckRef) copy = deck_from_text(csv, ini, deck->path, problems);
    if (copy == NULL) {
        g_error("the written deck is refused: %s", problems_to_text(problems));
    }
    g_assert_cmpstr(copy->title, ==, deck->title);
    g_assert_cmpint(copy->stack_limit, ==, deck->stack_limit);
    check_same_cards(deck, copy);
    check_same_dice(deck, copy);
}

void check_deck(const Deck *deck) {
    check_text(deck->title);
    for (int i = 0; i < deck->rules.card_count; i++) {
        check_text(deck->infos[i].name);
        check_text(deck->infos[i].text);
        g_assert_cmpint(deck_find_card(deck, deck->infos[i].name), ==, i);
    }
    for (Symbol symbol = SYMBOL_MANEUVER; symbol < deck->symbol_count; symbol++) {
        check_text(deck->symbols[symbol].label);
        g_assert_cmpint(deck_find_symbol(deck, deck->symbols[symbol].key), ==, symbol);
    }
    check_battle_ends(deck);
    check_reads_back(deck);
}

void check_combat(const ResultsTable *table, const CrtCombat *combat) {
    static const ResultsTable *shipped;
    if (table == NULL) {
        table = shipped = shipped ? shipped : crt_file_read(NULL, NULL);
    }
    g_auto(CrtLookup) lookup = crt_lookup_new(table, &(CrtTableUse){.modifier = 1}, combat);
    if (lookup.assessed) {
        g_assert(lookup.assessment.column >= 0 &&
                 lookup.assessment.column < table->cells->column_count);
    }
}
