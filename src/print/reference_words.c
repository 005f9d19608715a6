#include "print/reference_words.h"

#include "paint/placement.h"

static void clear_entry(void *entry) {
    g_free(((ReferenceEntry *)entry)->words);
}

static GArray *entries_new(void) {
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(ReferenceEntry));
    g_array_set_clear_func(entries, clear_entry);
    return entries;
}

static void add_entry(GArray *entries, ReferenceEntry entry) {
    entry.label = entry.label != NULL ? entry.label : "";
    g_array_append_val(entries, entry);
}

// "Stops 2 Melee, 1 Red", for the faces that the symbol stops, or else works, with that effect.
static void append_faces(GString *text, const Deck *deck, Symbol symbol, const char *verb,
                         FaceEffect effect) {
    bool first = true;
    bool outnumbering = true;
    for (Die die = 0; die < DIE_COUNT; die++) {
        int count = 0;
        for (int i = 0; i < FACE_COUNT; i++) {
            const Face *face = &deck->rules.dice.faces[die][i];
            const bool counts = effect == EFFECT_BLANK
                                    ? symbols_have(face->unless, symbol)
                                    : face->effect == effect && symbols_have(face->with, symbol);
            count += counts;
            outnumbering &= !counts || face->if_outnumbering;
        }
        if (count > 0) {
            g_string_append(text, first ? (text->len > 0 ? ". " : "") : ",");
            g_string_append_printf(text, "%s %d\u00a0%s", first ? verb : "", count,
                                   deck->dice[die].label);
            first = false;
        }
    }
    if (!first && outnumbering && effect != EFFECT_BLANK) {
        g_string_append(text, " if you have more cards");
    }
}

ReferencePart reference_symbols(const Deck *deck) {
    GArray *entries = entries_new();
    for (Symbol symbol = 0; symbol < deck->symbol_count; symbol++) {
        if (symbol_is_idle(deck, symbol, CARD_BACK)) {
            continue;
        }
        GString *text = g_string_new(NULL);
        append_faces(text, deck, symbol, "Hits on", EFFECT_HIT);
        append_faces(text, deck, symbol, "Heals on", EFFECT_HEAL);
        append_faces(text, deck, symbol, "Hits once, on", EFFECT_AMBUSH);
        append_faces(text, deck, symbol, "Stops", EFFECT_BLANK);
        add_entry(entries,
                  (ReferenceEntry){SIGN_OF_SYMBOL, symbol, .label = deck->symbols[symbol].label,
                                   .words = g_string_free(text, FALSE)});
    }
    return (ReferencePart){"Symbols",
                           "Numbers count that die's faces. A symbol that brings in a support die "
                           "works only from a back.",
                           entries, true};
}

static void add_step(GArray *entries, char step, char *words) {
    add_entry(entries, (ReferenceEntry){SIGN_OF_STEP, .step = {step}, .words = words,
                                        .starts_group = step == '1'});
}

static void add_ability(GArray *entries, const char *icon, char *words) {
    const ReferenceEntry *last = &g_array_index(entries, ReferenceEntry, entries->len - 1);
    add_entry(entries, (ReferenceEntry){SIGN_OF_ABILITY, .icon = icon, .words = words,
                                        .starts_group = last->sign != SIGN_OF_ABILITY});
}

typedef struct {
    bool raises, rally;
    int least_bonus, most_bonus;
} Abilities;

static Abilities abilities_in(const Deck *deck) {
    Abilities found = {.least_bonus = G_MAXINT};
    for (const Card *card = deck->rules.cards; card < deck->rules.cards + deck->rules.card_count;
         card++) {
        found.raises |= card->raises != CARD_NONE;
        found.rally |= card->rally;
        if (card->stack_bonus > 0) {
            found.least_bonus = MIN(found.least_bonus, card->stack_bonus);
            found.most_bonus = MAX(found.most_bonus, card->stack_bonus);
        }
    }
    return found;
}

static void add_abilities(GArray *entries, Abilities abilities) {
    if (abilities.most_bonus > 0) {
        g_autofree char *bonus = abilities.least_bonus == abilities.most_bonus
                                     ? g_strdup_printf("%d", abilities.most_bonus)
                                     : g_strdup("N");
        add_ability(entries, "assets/symbols/stack_bonus.svg",
                    g_strdup_printf("**Stack +%s:** each in your stack adds %s to its limit, even "
                                    "after it dies.",
                                    bonus, bonus));
    }
    if (abilities.rally) {
        add_ability(entries, "assets/symbols/rally.svg",
                    g_strdup("**Rally:** in a campaign, it and its stack's earlier dead go back to "
                             "the supply."));
    }
}

ReferencePart reference_battle(const Deck *deck, const PrintOptions *options) {
    const Emblem *symbols = deck->symbols;
    const Abilities abilities = abilities_in(deck);
    GArray *entries = entries_new();
    add_step(entries, 'A',
             g_strdup_printf("Stack up to %d cards: the mainline face up, supports face down. Your "
                             "pool is its front and their backs.",
                             options->stack_limit > 0 ? options->stack_limit : deck->stack_limit));
    add_step(entries, 'B',
             g_strdup_printf("%s on the first mainline's front wins a free round, unless the enemy "
                             "has %s or wins one too.",
                             symbols[SYMBOL_AMBUSH].label, symbols[SYMBOL_DETECT].label));
    char step = '1';
    add_step(entries, step++,
             g_strdup_printf("Both roll at once: one of the mainline's attack dice, and %s and %s "
                             "if a support brings them.",
                             deck->dice[DIE_RED].label, deck->dice[DIE_BLUE].label));
    add_step(entries, step++,
             g_strdup("A star hits. A bare symbol works only if it is in your pool. A corner badge "
                      "in the enemy's pool stops the face."));
    add_step(entries, step++,
             g_strdup_printf("%s cancels one hit. Any hit left kills the mainline alone; the next "
                             "turns face up.",
                             symbols[SYMBOL_HEAL].label));
    if (abilities.raises) {
        add_step(entries, step++,
                 g_strdup("If you killed and still have a card that raises, its card joins the "
                          "bottom of your stack, or your hand if that is full."));
    }
    if (options->regroup) {
        add_step(entries, step++,
                 g_strdup("House rule, once a battle: if your mainline died, you may Regroup any "
                          "card to the front. The larger stack decides first."));
    }
    add_step(entries, step,
             g_strdup("Repeat from 1 until a stack is empty, or neither side can kill."));
    add_abilities(entries, abilities);
    return (ReferencePart){"A battle", "", entries, false};
}

char *reference_text(const Deck *deck, const PrintOptions *options) {
    const ReferencePart parts[] = {reference_symbols(deck), reference_battle(deck, options)};
    GString *text = g_string_new(NULL);
    for (size_t part = 0; part < G_N_ELEMENTS(parts); part++) {
        g_autoptr(GArray) entries = parts[part].entries;
        for (guint i = 0; i < entries->len; i++) {
            const ReferenceEntry *entry = &g_array_index(entries, ReferenceEntry, i);
            g_string_append_printf(text, "%s: %s\n", entry->label, entry->words);
        }
    }
    return g_string_free(text, FALSE);
}
