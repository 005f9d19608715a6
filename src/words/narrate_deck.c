// What a deck's faces, symbols, dice and abilities do, in words.
#include "words/narrate.h"

static char *join_list(const GPtrArray *items, const char *last) {
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < items->len; i++) {
        if (i > 0 && i + 1 == items->len) {
            g_string_append_printf(text, " %s ", last);
        } else if (i > 0) {
            g_string_append(text, ", ");
        }
        g_string_append(text, g_ptr_array_index(items, i));
    }
    return g_string_free(text, FALSE);
}

char *narrate_symbols(const Deck *deck, SymbolSet symbols, const char *last) {
    g_autoptr(GPtrArray) labels = g_ptr_array_new();
    for (Symbol symbol = 0; symbol < deck->symbol_count; symbol++) {
        if (symbols_have(symbols, symbol)) {
            g_ptr_array_add(labels, deck->symbols[symbol].label);
        }
    }
    return join_list(labels, last);
}

char *narrate_stack(const Deck *deck, const Stack *stack) {
    GString *text = g_string_new(NULL);
    for (int place = 0; place < stack->count; place++) {
        g_string_append_printf(text, "%s%s", place > 0 ? ", " : "",
                               deck->infos[stack->cards[place]].name);
    }
    return g_string_free(text, FALSE);
}

char *narrate_face(const Deck *deck, const Face *face) {
    static const char *const effects[] = {
        [EFFECT_BLANK] = "Does nothing",
        [EFFECT_HIT] = "Hits",
        [EFFECT_HEAL] = "Cancels one hit",
        [EFFECT_AMBUSH] = "Hits once a battle",
    };
    GString *text = g_string_new(effects[face->effect]);
    if (face->with != 0) {
        g_autofree char *labels = narrate_symbols(deck, face->with, "or");
        g_string_append_printf(text, " with %s", labels);
    }
    if (face->if_outnumbering) {
        g_string_append(text, " if you have more cards");
    }
    if (face->unless != 0) {
        g_autofree char *labels = narrate_symbols(deck, face->unless, "or");
        g_string_append_printf(text, " unless the enemy has %s", labels);
    }
    g_string_append_c(text, '.');
    return g_string_free(text, FALSE);
}

// The ways in which a face can mention a symbol.
typedef enum { ROLE_HITS, ROLE_HITS_OUTNUMBERING, ROLE_HEALS, ROLE_SURPRISES, ROLE_STOPS } Role;

static bool face_gives_role(const Face *face, Symbol symbol, Role role) {
    if (face->effect == EFFECT_BLANK) {
        return false;
    }
    if (role == ROLE_STOPS) {
        return symbols_have(face->unless, symbol);
    }
    const Role own = face->effect == EFFECT_HEAL     ? ROLE_HEALS
                     : face->effect == EFFECT_AMBUSH ? ROLE_SURPRISES
                     : face->if_outnumbering         ? ROLE_HITS_OUTNUMBERING
                                                     : ROLE_HITS;
    return own == role && symbols_have(face->with, symbol);
}

// "2 Melee faces and 1 Red face (Flank)"; empty if there is none.
static char *count_faces(const Deck *deck, Symbol symbol, Role role) {
    g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);
    for (Die die = 0; die < DIE_COUNT; die++) {
        int count = 0;
        SymbolSet stopped = 0;
        for (int i = 0; i < FACE_COUNT; i++) {
            const Face *face = &deck->rules.dice.faces[die][i];
            if (face_gives_role(face, symbol, role)) {
                count++;
                stopped |= role == ROLE_STOPS ? face->with : 0;
            }
        }
        if (count > 0) {
            g_autofree char *labels = narrate_symbols(deck, stopped, "and");
            g_ptr_array_add(
                parts, g_strdup_printf(stopped != 0 ? "%d %s face%s (%s)" : "%d %s face%s%s", count,
                                       deck->dice[die].label, count > 1 ? "s" : "", labels));
        }
    }
    return join_list(parts, "and");
}

char *narrate_symbol(const Deck *deck, Symbol symbol) {
    static const struct {
        const char *before, *after;
    } sentences[] = {
        [ROLE_HITS] = {"Turns", " from a miss into a hit"},
        [ROLE_HITS_OUTNUMBERING] = {"Hits on", " while you have more cards"},
        [ROLE_HEALS] = {"Cancels a hit on your mainline, on", ""},
        [ROLE_SURPRISES] = {"One surprise hit a battle, on", ""},
        [ROLE_STOPS] = {"Stops", ""},
    };
    GString *text = g_string_new(NULL);
    for (Role role = ROLE_HITS; role <= ROLE_STOPS; role++) {
        g_autofree char *faces = count_faces(deck, symbol, role);
        if (faces[0] != '\0') {
            g_string_append_printf(text, " %s %s%s.", sentences[role].before, faces,
                                   sentences[role].after);
        }
    }
    const Dice *dice = &deck->rules.dice;
    if (symbol == SYMBOL_AMBUSH) {
        g_string_append_printf(text,
                               " On your first mainline's front it gives a free round instead, "
                               "unless the enemy has %s.",
                               deck->symbols[SYMBOL_DETECT].label);
    } else if (symbol == SYMBOL_DETECT) {
        g_string_append(text, " Denies the enemy a free round.");
    } else if (symbols_have(dice->red | dice->blue, symbol)) {
        g_string_append(text, " Works from a support only.");
    }
    if (text->len == 0) {
        g_string_append(text, "No face of this deck's dice uses it.");
    }
    return g_strchug(g_string_free(text, FALSE));
}

char *narrate_die(const Deck *deck, Die die) {
    if ((int)die < MODE_COUNT) {
        return g_strdup("Rolled by a mainline with this attack.");
    }
    const Dice *dice = &deck->rules.dice;
    g_autofree char *labels = narrate_symbols(deck, die == DIE_RED ? dice->red : dice->blue, "or");
    return g_strdup_printf("Rolled once a round if a support has %s.", labels);
}

char *narrate_abilities(const Deck *deck, CardId card) {
    const Card *rules = &deck->rules.cards[card];
    GString *text = g_string_new(NULL);
    if (rules->raises != CARD_NONE) {
        g_string_append_printf(text,
                               "\nWhile it is in your stack, each kill adds %s to the bottom.",
                               deck->infos[rules->raises].name);
    }
    if (rules->stack_bonus > 0) {
        g_string_append_printf(text, "\nCommitting it raises your stack limit by %d.",
                               rules->stack_bonus);
    }
    if (rules->rally) {
        g_string_append(text, "\nRally: in a campaign, its stack's dead go back to the supply.");
    }
    if (text->len == 0) {
        return g_string_free(text, TRUE);
    }
    return g_strchug(g_string_free(text, FALSE));
}
