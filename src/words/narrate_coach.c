#include "words/narrate_coach.h"

#include "base/text.h"
#include "words/narrate.h"

#include <math.h>

char *narrate_points(double score) {
    const double points = fabs(score) * 100;
    g_autofree char *number = text_from_decimals(points, 1);
    return g_strdup_printf("%s points", number);
}

const char *narrate_mark(const Decision *decision) {
    static const char *const names[] = {"Best", "Good", "Inaccuracy", "Mistake", "Blunder"};
    const DecisionMark mark = decision_mark(decision);
    return mark == MARK_BEST && decision_is_estimate(decision) ? "Sound" : names[mark];
}

const char *narrate_hint_step(HintStep step) {
    static const char *const names[] = {"no hint", "a nudge", "the mainline", "the whole stack"};
    return names[step];
}

static const char *plural(int count) {
    return count == 1 ? "" : "s";
}

// "42%"
static char *percent(double share) {
    g_autofree char *number = text_from_share(share, 0);
    return g_strconcat(number, "%", NULL);
}

static const char *name_of(const Deck *deck, CardId card) {
    return deck->infos[card].name;
}

// "Shield stops 2 Ranged faces and 1 Red face (Barrage)."
static char *symbol_sentence(const Deck *deck, Symbol symbol) {
    const char *label = deck->symbols[symbol].label;
    if (symbol == SYMBOL_AMBUSH || symbol == SYMBOL_DETECT) {
        return g_strdup_printf(symbol == SYMBOL_AMBUSH
                                   ? "%s gives a free round in front, or one surprise hit behind."
                                   : "%s stops both the free round and the surprise hit.",
                               label);
    }
    g_autofree char *effect = narrate_symbol(deck, symbol);
    char *second = strstr(effect, " Works from a support only.");
    if (second != NULL) {
        *second = '\0';
    }
    effect[0] = g_ascii_tolower(effect[0]);
    return g_strdup_printf("%s %s%s", label, g_str_has_prefix(effect, "one ") ? "gives " : "",
                           effect);
}

static char *strip_cause(const Deck *deck, const Reason *reason) {
    g_autofree char *instead = reason->other_place > 0
                                   ? g_strdup_printf(" instead of %d", reason->other_place)
                                   : g_strdup("");
    return g_strdup_printf("It keeps %s behind, to lend %s to %d card%s%s.",
                           name_of(deck, reason->card), deck->symbols[reason->symbol].label,
                           reason->place, plural(reason->place), instead);
}

// The support in `worse` that lends the reason's card a symbol which it already has, if any.
static CardId lender_of_copy(const Deck *deck, const Reason *reason, const Stack *worse) {
    for (int place = reason->other_place + 1; place > 0 && place < worse->count; place++) {
        if (deck->rules.cards[worse->cards[place]].back & SYMBOL_BIT(reason->symbol)) {
            return worse->cards[place];
        }
    }
    return CARD_NONE;
}

static char *front_cause(const Deck *deck, const Reason *reason, const Stack *worse) {
    const char *card = name_of(deck, reason->card);
    const char *label = deck->symbols[reason->symbol].label;
    const CardId lender = lender_of_copy(deck, reason, worse);
    if (lender != CARD_NONE && reason->place > reason->other_place) {
        return g_strdup_printf("It wastes less: behind %s, the %s that %s would lend is a copy.",
                               card, label, name_of(deck, lender));
    }
    if (reason->place == 0) {
        return g_strdup_printf("It leads with %s, for the %s on that card’s front.", card, label);
    }
    return g_strdup_printf(reason->other_place < 0
                               ? "It brings in %s, for the %s on that card’s front."
                               : "It gives %s a fight in which that card’s %s counts for more.",
                           card, label);
}

char *narrate_reason(const Deck *deck, const Reason *reason, const Stack *better,
                     const Stack *worse) {
    const int more = better->count - worse->count;
    g_autofree char *cause = NULL;
    switch (reason->kind) {
    case REASON_NONE:
        return g_strdup("No one symbol decides it: this order fits the enemy’s cards a little "
                        "better in several of the fights.");
    case REASON_MORE_CARDS:
        return reason->card != CARD_NONE
                   ? g_strdup_printf("%s makes room for %d more card%s, and each card is a life.",
                                     name_of(deck, reason->card), more, plural(more))
                   : g_strdup_printf("It has %d more card%s. Each card is one more life, and "
                                     "lends its strip.",
                                     more, plural(more));
    case REASON_RAISING:
        return g_strdup_printf("It %s %s, so that %s kills add %s to the stack.",
                               reason->other_place < 0 ? "brings in" : "takes more care of",
                               name_of(deck, reason->card),
                               reason->other_place < 0 ? "its" : "more of its",
                               name_of(deck, deck->rules.cards[reason->card].raises));
    case REASON_FREE_ROUND:
        return g_strdup_printf("It leads with %s, whose %s wins a free round or cancels the "
                               "enemy’s.",
                               name_of(deck, reason->card), deck->symbols[SYMBOL_AMBUSH].label);
    case REASON_FRONT:
        cause = front_cause(deck, reason, worse);
        break;
    case REASON_STRIP:
        cause = strip_cause(deck, reason);
        break;
    case REASON_ENEMY_SYMBOL:
        cause = g_strdup_printf("It suffers less from the enemy’s %s.",
                                deck->symbols[reason->symbol].label);
        break;
    }
    g_autofree char *effect = symbol_sentence(deck, reason->symbol);
    return g_strdup_printf("%s %s", cause, effect);
}

char *narrate_nudge(const Deck *deck, const Reason *reason) {
    if (reason->symbol == SYMBOL_NONE) {
        return g_strdup(
            reason->kind == REASON_RAISING      ? "Keep a raiser alive for as long as you can."
            : reason->kind == REASON_MORE_CARDS ? "Make room for as many cards as you can."
                                                : "Think about which card will meet which.");
    }
    const char *label = deck->symbols[reason->symbol].label;
    g_autofree char *effect = symbol_sentence(deck, reason->symbol);
    return g_strdup_printf(reason->kind == REASON_ENEMY_SYMBOL ? "Mind the enemy’s %s. %s"
                           : reason->kind == REASON_STRIP      ? "Look for %s on a strip. %s"
                                                               : "Look for %s on a front. %s",
                           label, effect);
}

char *narrate_hint(const Deck *deck, const Hint *hint, HintStep step) {
    const Stack *stack = &hint->mix.stacks[0];
    g_autofree char *advice =
        step == HINT_NUDGE ? narrate_nudge(deck, &hint->nudge)
                           : g_strdup_printf("Lead with %s.", name_of(deck, stack->cards[0]));
    return hint->holds_back ? g_strdup_printf("Commit only %d card%s, and hold the rest back. %s",
                                              stack->count, plural(stack->count), advice)
                            : g_steal_pointer(&advice);
}

char *narrate_decision_title(const Decision *decision) {
    switch (decision->kind) {
    case DECISION_PICK:
        return g_strdup_printf("Pick %d", decision->number);
    case DECISION_SIZE:
        return g_strdup("How many cards");
    case DECISION_MODE:
        return g_strdup_printf("Attack in round %d", decision->number);
    case DECISION_REGROUP:
        return g_strdup_printf("Regroup, round %d", decision->number);
    default:
        return g_strdup("The stack");
    }
}

static char *size_words(const Decision *decision) {
    const int played = decision->played.cards.count;
    const int better = decision->better.cards.count;
    if (decision->given_away == 0) {
        return g_strdup_printf("%d card%s is the right share for this battle, given what may "
                               "follow it this turn.",
                               played, plural(played));
    }
    return g_strdup_printf(better < played
                               ? "%d card%s would have done. The rest were worth more in hand, out "
                                 "of harm’s way and ready for the turn’s other battles."
                               : "This battle deserved %d card%s. Those held back were worth more "
                                 "here than in any battle that could follow this turn.",
                           better, plural(better));
}

static char *chances_in_front(const Deck *deck, const Choice *choice) {
    g_autofree char *kills = percent(choice->kills);
    g_autofree char *dies = percent(choice->dies);
    return g_strdup_printf("%s in front would kill %s of the time and fall %s",
                           name_of(deck, choice->cards.cards[0]), kills, dies);
}

static char *regroup_words(const Deck *deck, const Decision *decision) {
    const Choice *played = &decision->played;
    const Choice *better = &decision->better;
    if (decision->given_away == 0) {
        return played->regroups ? g_strdup_printf("Bringing %s to the front was the best use of "
                                                  "the token.",
                                                  name_of(deck, played->cards.cards[0]))
                                : g_strdup("No move was worth the token yet.");
    }
    const bool fights_better = better->kills * played->dies > played->kills * better->dies;
    const char *advice = !better->regroups ? "Keep the token."
                         : fights_better   ? "Spend the token on the card that suits this fight."
                                           : "Spend the token so that another card falls first.";
    g_autofree char *advised = chances_in_front(deck, better);
    g_autofree char *chosen = chances_in_front(deck, played);
    return g_strdup_printf("%s Each round, %s; %s.%s", advice, advised, chosen,
                           fights_better ? "" : " The later rounds more than make up for it.");
}

static char *pick_words(const Deck *deck, const Decision *decision) {
    const char *played = name_of(deck, decision->played.cards.cards[0]);
    const char *advised = name_of(deck, decision->better.cards.cards[0]);
    if (decision->given_away == 0) {
        return g_strdup(
            "No other card on offer would have done much more for the hand as it ended.");
    }
    g_autofree char *with = percent(decision->better.worth);
    g_autofree char *without = percent(decision->played.worth);
    return g_strdup_printf(
        "With %s in place of %s, and the other picks as they were, this hand is worth %s against "
        "the enemy’s instead of %s.",
        advised, played, with, without);
}

static char *mode_words(const Deck *deck, const Decision *decision) {
    g_autofree char *better = percent(decision->better.kills);
    g_autofree char *played = percent(decision->played.kills);
    return g_strdup_printf("%s had more faces that could hit. It would kill in %s of rounds, and "
                           "%s in %s.",
                           deck->dice[decision->better.mode].label, better,
                           deck->dice[decision->played.mode].label, played);
}

static char *stack_words(const Deck *deck, const Decision *decision) {
    g_autofree char *reason =
        narrate_reason(deck, &decision->reason, &decision->better.cards, &decision->played.cards);
    return g_str_has_prefix(reason, "It ") ? g_strconcat("The better stack", reason + 2, NULL)
                                           : g_steal_pointer(&reason);
}

char *narrate_decision(const Deck *deck, const Decision *decision) {
    switch (decision->kind) {
    case DECISION_PICK:
        return pick_words(deck, decision);
    case DECISION_SIZE:
        return size_words(decision);
    case DECISION_MODE:
        return mode_words(deck, decision);
    case DECISION_REGROUP:
        return regroup_words(deck, decision);
    default:
        return decision->given_away == 0
                   ? g_strdup("Nothing did better against an enemy who chooses as well as can be.")
                   : stack_words(deck, decision);
    }
}

char *narrate_accuracy(double accuracy) {
    return percent(accuracy);
}

const char *narrate_dice_luck(const DiceTally *dice) {
    const double surprise = dice_tally_surprise(dice);
    return fabs(surprise) < 1   ? "That is ordinary luck."
           : fabs(surprise) < 2 ? (surprise > 0 ? "A little lucky." : "A little unlucky.")
           : surprise > 0       ? "Lucky: under 1 player in 40 rolls so well."
                                : "Unlucky: under 1 player in 40 rolls so badly.";
}
