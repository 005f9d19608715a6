// The narration of a battle. narrate_deck.c explains the pieces.
#include "words/narrate.h"

static const char *card_name(const Narrator *narrator, CardId card) {
    return narrator->deck->infos[card].name;
}

const char *narrate_roll_headline(const RoundReport *report, Side side, const Roll *roll) {
    if (roll->verdict == VERDICT_STOPPED) {
        return "Stopped";
    }
    if (roll->verdict != VERDICT_WORKS) {
        return (int)roll->die < MODE_COUNT ? "Miss" : "Nothing";
    }
    if (roll->effect == EFFECT_HEAL) {
        return report->sides[side].healed ? "Heals one hit" : "Nothing to heal";
    }
    return roll->effect == EFFECT_AMBUSH ? "Surprise hit" : "Hit";
}

static char *narrate_lack(const Deck *deck, SymbolSet needed) {
    g_autofree char *labels = narrate_symbols(deck, needed, "or");
    // The mainline may show the very symbol, where it does nothing.
    const bool backs_only = (needed & ~(deck->rules.dice.red | deck->rules.dice.blue)) == 0;
    return g_strdup_printf("Needs %s%s", labels, backs_only ? " on a support" : "");
}

static char *narrate_success(const Narrator *narrator, const Roll *roll, const Face *face) {
    if (roll->cause != SYMBOL_NONE) {
        return g_strdup_printf("%s, from %s", narrator->deck->symbols[roll->cause].label,
                               card_name(narrator, roll->cause_card));
    }
    if (face->unless != 0) {
        g_autofree char *labels = narrate_symbols(narrator->deck, face->unless, "or");
        return g_strdup_printf("No %s to stop it", labels);
    }
    return g_strdup(face->if_outnumbering ? "More cards than the enemy"
                                          : "Nothing stops this face");
}

char *narrate_roll_reason(const Narrator *narrator, const Roll *roll) {
    const Face *face = &narrator->deck->rules.dice.faces[roll->die][roll->face];
    switch (roll->verdict) {
    case VERDICT_WORKS:
        return narrate_success(narrator, roll, face);
    case VERDICT_LACKS_SYMBOL:
        return narrate_lack(narrator->deck, face->with);
    case VERDICT_AMBUSH_SPENT:
        return g_strdup("The surprise is already spent");
    case VERDICT_NOT_OUTNUMBERING:
        return g_strdup("Needs more cards than the enemy");
    case VERDICT_STOPPED:
        return g_strdup_printf("by %s, on %s", narrator->deck->symbols[roll->cause].label,
                               card_name(narrator, roll->cause_card));
    case VERDICT_BLANK:
        break;
    }
    return g_strdup("A blank face");
}

static char *narrate_harm(const Narrator *narrator, const RoundReport *report, Side side) {
    static const char *const hit_counts[ROLLS_MAX + 1] = {NULL, "One hit", "Two hits",
                                                          "Three hits"};
    const SideReport *own = &report->sides[side];
    const int hits = report->sides[side_other(side)].hits;
    if (hits == 0) {
        return NULL;
    }
    if (own->fallen == CARD_NONE) {
        return g_strdup_printf("One hit, healed: %s loses nothing.", narrator->names[side]);
    }
    return g_strdup_printf("%s%s: %s loses %s.", hit_counts[hits],
                           own->healed ? ", one healed" : "", narrator->names[side],
                           card_name(narrator, own->fallen));
}

char *narrate_raise(const Narrator *narrator, const RoundReport *report, Side side) {
    const SideReport *own = &report->sides[side];
    if (own->raised == CARD_NONE) {
        return NULL;
    }
    return g_strdup_printf("%s gains %s, raised by %s%s.", narrator->names[side],
                           card_name(narrator, own->raised), card_name(narrator, own->raised_by),
                           own->raised_to_hand ? ", in hand: the stack is full" : "");
}

char *narrate_ambush(const Narrator *narrator, Side ambusher) {
    const Emblem *symbols = narrator->deck->symbols;
    return g_strdup_printf("%s leads with %s and %s has no %s: one free round.",
                           narrator->names[ambusher], symbols[SYMBOL_AMBUSH].label,
                           narrator->names[side_other(ambusher)], symbols[SYMBOL_DETECT].label);
}

char *narrate_foiled_ambush(const Narrator *narrator, const Position *start) {
    if (start->rounds_fought > 0 || start->ambusher != SIDE_NONE) {
        return NULL;
    }
    const Rules *rules = &narrator->deck->rules;
    const Emblem *symbols = narrator->deck->symbols;
    bool tried = false;
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const CardId leader = start->armies[side].stack.cards[0];
        if (!symbols_have(rules->cards[leader].front, SYMBOL_AMBUSH)) {
            continue;
        }
        tried = true;
        const Stack *enemy = &start->armies[side_other(side)].stack;
        const int lookout = stack_symbol_source(rules, enemy, SYMBOL_DETECT);
        if (lookout >= 0) {
            return g_strdup_printf("No free round for %s: %s, on %s.", card_name(narrator, leader),
                                   symbols[SYMBOL_DETECT].label,
                                   card_name(narrator, enemy->cards[lookout]));
        }
    }
    return tried
               ? g_strdup_printf("No free round: both lead with %s.", symbols[SYMBOL_AMBUSH].label)
               : NULL;
}

// Takes ownership of `line`, which may be NULL.
static void append_line(GString *text, const char *indent, char *line) {
    if (line != NULL) {
        g_string_append_printf(text, "%s%s%s", text->len > 0 ? "\n" : "", indent, line);
    }
    g_free(line);
}

static void append_casualties(GString *text, const char *indent, const Narrator *narrator,
                              const RoundReport *report) {
    if (report->sides[SIDE_A].hits + report->sides[SIDE_B].hits == 0) {
        append_line(text, indent, g_strdup("No hits."));
    }
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        append_line(text, indent, narrate_harm(narrator, report, side));
    }
}

char *narrate_casualties(const Narrator *narrator, const RoundReport *report) {
    GString *text = g_string_new(NULL);
    append_casualties(text, "", narrator, report);
    return g_string_free(text, FALSE);
}

static char *narrate_roll(const Narrator *narrator, const RoundReport *report, Side side,
                          const Roll *roll) {
    g_autofree char *reason = narrate_roll_reason(narrator, roll);
    return g_strdup_printf("%s, %s %d: %s%s %s%s.", narrator->names[side],
                           narrator->deck->dice[roll->die].label, roll->face + 1,
                           narrate_roll_headline(report, side, roll),
                           roll->verdict == VERDICT_STOPPED ? "" : ".", reason,
                           roll->spends_ambush ? ". The surprise is now spent" : "");
}

char *narrate_round(const Narrator *narrator, const RoundReport *report) {
    static const char indent[] = "  ";
    GString *text = g_string_new(NULL);
    g_string_append_printf(text, "Round %d", report->number);
    if (report->ambusher != SIDE_NONE) {
        append_line(text, indent, narrate_ambush(narrator, report->ambusher));
    }
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const SideReport *own = &report->sides[side];
        for (int i = 0; i < own->roll_count; i++) {
            append_line(text, indent, narrate_roll(narrator, report, side, &own->rolls[i]));
        }
    }
    append_casualties(text, indent, narrator, report);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const SideReport *own = &report->sides[side];
        if (narrator->has_supply && own->rallied_by != CARD_NONE) {
            append_line(text, indent,
                        g_strdup_printf("%s's loss is rallied by %s, back to the supply.",
                                        narrator->names[side],
                                        card_name(narrator, own->rallied_by)));
        }
        append_line(text, indent, narrate_raise(narrator, report, side));
    }
    return g_string_free(text, FALSE);
}

char *narrate_regroup(const Narrator *narrator, Side side, CardId card) {
    return card == CARD_NONE ? g_strdup_printf("%s keeps the Regroup token.", narrator->names[side])
                             : g_strdup_printf("%s regroups: %s to the front.",
                                               narrator->names[side], card_name(narrator, card));
}

char *narrate_reopening(const Narrator *narrator) {
    return g_strdup_printf("This game was reopened between the two commits, so %s’s stack may "
                           "not have been secret.",
                           narrator->names[SIDE_A]);
}

char *narrate_outcome(const Narrator *narrator, Outcome outcome) {
    const Side winner = outcome_winner(outcome);
    if (winner != SIDE_NONE) {
        return g_strdup_printf("%s wins", narrator->names[winner]);
    }
    return g_strdup(outcome == OUTCOME_STALEMATE ? "Stalemate" : "Both destroyed");
}
