#include "words/balance_words.h"

#include "base/text.h"

static const struct {
    const char *key, *heading;
} kinds[FINDING_KIND_COUNT] = {
    [FINDING_OUTCLASSED] = {"outclassed", "Beaten in every respect"},
    [FINDING_TWIN] = {"twin", "The same card twice"},
    [FINDING_ALWAYS_TAKEN] = {"always_taken", "Always worth taking"},
    [FINDING_NEVER_TAKEN] = {"never_taken", "Hardly ever worth taking"},
    [FINDING_UNDERPRICED] = {"underpriced", "Too cheap"},
    [FINDING_OVERPRICED] = {"overpriced", "Too dear"},
    [FINDING_IDLE_SYMBOL] = {"idle_symbol", "Symbols that do nothing"},
    [FINDING_IDLE_ON_FRONT] = {"idle_on_front", "Symbols that do nothing on a front"},
    [FINDING_STALEMATE] = {"stalemate", "Pairs that stalemate"},
};

const char *finding_key(FindingKind kind) {
    return kinds[kind].key;
}

const char *finding_heading(FindingKind kind) {
    return kinds[kind].heading;
}

static char *idle_on_front_text(const Deck *deck, const Finding *finding) {
    const Dice *dice = &deck->rules.dice;
    return g_strdup_printf("%s does nothing on the front of %s: %s.",
                           deck->symbols[finding->symbol].label, deck->infos[finding->card].name,
                           symbols_have(dice->red | dice->blue, finding->symbol)
                               ? "it works only from a back"
                               : "it helps an attack that the card does not have");
}

static char *card_finding_text(const Deck *deck, const Balance *balance, const Finding *finding) {
    const CardInfo *info = &deck->infos[finding->card];
    const CardBalance *measured = &balance->cards[finding->card];
    const char *other = finding->other != CARD_NONE ? deck->infos[finding->other].name : "";
    switch (finding->kind) {
    case FINDING_OUTCLASSED:
        return g_strdup_printf(
            "%s beats %s in every respect%s.", other, info->name,
            info->has_cost && deck->infos[finding->other].has_cost ? ", and costs no more" : "");
    case FINDING_TWIN:
        return g_strdup_printf("%s plays exactly like %s.", info->name, other);
    case FINDING_ALWAYS_TAKEN:
    case FINDING_NEVER_TAKEN: {
        g_autofree char *taken = text_from_share(measured->strength.taken.mean, 0);
        return g_strdup_printf(
            "%s is worth a place in %s%% of hands%s.", info->name, taken,
            deck->rules.cards[finding->card].stack_bonus > 0
                ? ", as a hero brings its own: only its count and cost hold it back"
                : "");
    }
    case FINDING_UNDERPRICED:
    case FINDING_OVERPRICED:
        return g_strdup_printf("%s costs %d, but is as strong as a card that costs %d.", info->name,
                               info->cost, (int)(measured->fair_cost + 0.5));
    case FINDING_IDLE_ON_FRONT:
        return idle_on_front_text(deck, finding);
    default:
        return g_strdup_printf("%s against %s: neither can hurt the other without support.",
                               info->name, other);
    }
}

// True if what the symbol does depends on what the enemy brings.
static bool answers_enemy(const Dice *dice, Symbol symbol) {
    SymbolSet answers = SYMBOL_BIT(SYMBOL_DETECT);
    for (int i = 0; i < DIE_COUNT * FACE_COUNT; i++) {
        answers |= dice->faces[i / FACE_COUNT][i % FACE_COUNT].unless;
    }
    return symbols_have(answers, symbol);
}

char *finding_text(const Deck *deck, const Balance *balance, const Finding *finding) {
    if (finding->kind == FINDING_IDLE_SYMBOL && deck->rival != NULL) {
        return g_strdup_printf("%s does nothing on any card that has it: it changes no roll "
                               "against %s.",
                               deck->symbols[finding->symbol].label, deck->rival->title);
    }
    if (finding->kind == FINDING_IDLE_SYMBOL) {
        return g_strdup_printf("%s does nothing on any card that has it: it changes no roll that "
                               "this deck can make.%s",
                               deck->symbols[finding->symbol].label,
                               answers_enemy(&deck->rules.dice, finding->symbol)
                                   ? " It may against a rival deck."
                                   : "");
    }
    return card_finding_text(deck, balance, finding);
}
