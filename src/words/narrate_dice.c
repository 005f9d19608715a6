#include "words/narrate_dice.h"

char *narrate_die_source(const Deck *deck, const Position *position, Side side, Die die) {
    const Rules *rules = &deck->rules;
    const Army *army = &position->armies[side];
    SymbolSet symbols = stack_pool(rules, &army->stack);
    symbols &= die == DIE_RED ? rules->dice.red : die == DIE_BLUE ? rules->dice.blue : 0;
    symbols &= ~(army->ambush_spent ? SYMBOL_BIT(SYMBOL_AMBUSH) & rules->dice.blue : 0);
    if (symbols == 0) {
        return NULL;
    }
    g_autofree char *labels = narrate_symbols(deck, symbols, "and");
    const int place = stack_symbol_source(rules, &army->stack, symbols_first(symbols));
    const CardId card = army->stack.cards[place];
    const bool one_card = (symbols & ~rules->cards[card].back) == 0;
    return g_strdup_printf("For %s, on %s", labels, one_card ? deck->infos[card].name : "supports");
}

char *narrate_idle_die(const Deck *deck, Die die, const Situation *situation) {
    SymbolSet stoppers = 0;
    bool too_few = false;
    for (int i = 0; i < FACE_COUNT; i++) {
        const Face *face = &deck->rules.dice.faces[die][i];
        const Verdict verdict = face_judge(face, situation);
        stoppers |= verdict == VERDICT_STOPPED ? face->unless & situation->enemy_pool : 0;
        too_few |= verdict == VERDICT_NOT_OUTNUMBERING;
    }
    if (stoppers == 0) {
        return g_strdup(too_few ? "Needs more cards than the enemy" : "No face can work");
    }
    g_autofree char *labels = narrate_symbols(deck, stoppers, "and");
    return g_strdup_printf("Stopped by %s", labels);
}

char *narrate_round_summary(const Narrator *narrator, const RoundReport *report) {
    g_autofree char *casualties = narrate_casualties(narrator, report);
    bool wasted = false;
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        wasted |= report->sides[side].hits - report->sides[side_other(side)].healed > 1;
    }
    if (!wasted) {
        return g_steal_pointer(&casualties);
    }
    return g_strconcat(g_strdelimit(casualties, "\n", ' '),
                       "\nExtra hits are wasted: a side loses only one card a round.", NULL);
}
