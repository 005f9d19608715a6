#include "words/narrate_dice.h"

char *narrate_die_source(const Deck *deck, const Stack *stack, SymbolSet symbols) {
    if (symbols == 0) {
        return NULL;
    }
    g_autofree char *labels = narrate_symbols(deck, symbols, "and");
    const int place = stack_symbol_source(&deck->rules, stack, symbols_first(symbols));
    const CardId card = stack->cards[place];
    if ((symbols & ~deck->rules.cards[card].back) != 0) {
        return g_strdup_printf("Thanks to %s", labels);
    }
    return g_strdup_printf("Thanks to %s, on %s", labels, deck->infos[card].name);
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
