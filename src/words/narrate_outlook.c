#include "words/narrate_outlook.h"

#include "words/narrate.h"

static char *about_symbols(const Deck *deck, const char *before, SymbolSet symbols,
                           const char *last, const char *after) {
    g_autofree char *labels = narrate_symbols(deck, symbols, last);
    return g_strconcat(before, labels, after, NULL);
}

static char *nothing_added(const Deck *deck, const Outlook *after) {
    const int place = after->cards.count - 1;
    if (after->idle[place] != 0) {
        return about_symbols(deck, "Changes no face for now: ", after->idle[place], "and",
                             " would be idle.");
    }
    if (after->repeated[place] != 0) {
        return about_symbols(deck, "Changes no face for now: you already have ",
                             after->repeated[place], "and", ".");
    }
    return g_strdup("Adds one more life, but no symbol.");
}

static int sure_faces(const Outlook *outlook) {
    int count = 0;
    for (Die die = 0; die < DIE_COUNT; die++) {
        count += outlook_working_faces(&outlook->own[die]);
    }
    return count;
}

static char *faces_added(const Deck *deck, const Outlook *before, const Outlook *after) {
    const int place = after->cards.count - 1;
    const SymbolSet added = after->pool & ~before->pool & ~after->idle[place];
    const int gained = outlook_total(after->own) - outlook_total(before->own);
    const int stopped = outlook_total(before->enemy) - outlook_total(after->enemy);
    if (added == 0 && gained <= 0 && stopped <= 0) {
        return nothing_added(deck, after);
    }
    g_autofree char *labels = narrate_symbols(deck, added, "and");
    GString *text = g_string_new(NULL);
    g_string_printf(text, "Adds %s", added != 0 ? labels : "one more card");
    if (gained > 0) {
        const bool sure = sure_faces(after) - sure_faces(before) >= gained;
        g_string_append_printf(text, ": %d more %s %s", gained, gained == 1 ? "face" : "faces",
                               !sure         ? "can work"
                               : gained == 1 ? "works"
                                             : "work");
    }
    if (stopped > 0 && gained > 0) {
        g_string_append_printf(text, ", and %d fewer can hurt you", stopped);
    } else if (stopped > 0) {
        g_string_append_printf(text, ": %d fewer %s can hurt you", stopped,
                               stopped == 1 ? "face" : "faces");
    }
    g_string_append_c(text, '.');
    return g_string_free(text, FALSE);
}

char *narrate_addition(const Deck *deck, const Outlook *before, const Outlook *after,
                       int new_places) {
    const Card *card = &deck->rules.cards[after->cards.cards[after->cards.count - 1]];
    g_autofree char *faces = faces_added(deck, before, after);
    GString *text = g_string_new(faces);
    if (card->raises != CARD_NONE) {
        g_string_append_printf(text, " Each kill raises %s.", deck->infos[card->raises].name);
    }
    if (new_places > 0) {
        g_string_append_printf(text, " The limit grows by %d.", new_places);
    }
    return g_string_free(text, FALSE);
}

char *narrate_free_round(const Deck *deck, const Outlook *outlook) {
    const SymbolSet held = (outlook->enemy_symbols & SYMBOL_BIT(SYMBOL_DETECT)) |
                           (outlook->enemy_may_ambush ? SYMBOL_BIT(SYMBOL_AMBUSH) : 0);
    return held != 0 ? about_symbols(deck, "It opens with a free round, unless the enemy brings ",
                                     held, "or", ".")
                     : g_strdup("It opens with a free round, which the enemy cannot prevent.");
}

char *narrate_later_turn(const Outlook *later, int fallen) {
    const int supports = later->cards.count - 1;
    g_autofree char *left =
        supports == 0 ? g_strdup("no support")
                      : g_strdup_printf("%d support%s", supports, supports == 1 ? "" : "s");
    return g_strdup_printf("After %d loss%s, with %s left.", fallen, fallen == 1 ? "" : "es", left);
}

static bool stops_any_face(const Dice *dice, Symbol symbol) {
    for (int i = 0; i < DIE_COUNT * FACE_COUNT; i++) {
        if (symbols_have(dice->faces[i / FACE_COUNT][i % FACE_COUNT].unless, symbol)) {
            return true;
        }
    }
    return false;
}

char *narrate_wasted_symbol(const Deck *deck, const Outlook *outlook, int place, Symbol symbol) {
    const Dice *dice = &deck->rules.dice;
    const char *label = deck->symbols[symbol].label;
    if (symbols_have(outlook->repeated[place], symbol)) {
        return g_strdup_printf("A card above already gives %s. A second copy adds nothing until "
                               "that one is gone.",
                               label);
    }
    if (place == 0 && symbol == SYMBOL_AMBUSH) {
        return g_strdup_printf("%s is idle: it gives a free round only to the first mainline, and "
                               "only if the enemy has no %s.",
                               label, deck->symbols[SYMBOL_DETECT].label);
    }
    if (place == 0 && symbols_have(dice->red | dice->blue, symbol)) {
        return g_strdup_printf("%s is idle: it works from a support only.", label);
    }
    if (stops_any_face(dice, symbol)) {
        return g_strdup_printf("%s is idle: the enemy has nothing that it stops.", label);
    }
    return g_strdup_printf("%s is idle: it makes no face work with %s in front.", label,
                           deck->infos[outlook->cards.cards[0]].name);
}

char *narrate_own_face(const Deck *deck, const Outlook *outlook, Die die, int index) {
    const Face *face = &deck->rules.dice.faces[die][index];
    const SymbolSet stoppers = face->unless & outlook->enemy_symbols;
    switch (outlook->own[die].verdicts[index]) {
    case VERDICT_WORKS:
        return stoppers != 0 ? about_symbols(deck, "It works, but the enemy could bring ", stoppers,
                                             "or", ".")
                             : g_strdup("It works, and the enemy has nothing to stop it.");
    case VERDICT_LACKS_SYMBOL:
        return about_symbols(deck, "Your pool has no ", face->with, "or", ".");
    case VERDICT_NOT_OUTNUMBERING:
        return g_strdup(outlook->own[die].uncertain[index]
                            ? "That depends on how many cards the enemy has left."
                            : "You would not have more cards.");
    case VERDICT_STOPPED:
        return about_symbols(deck, "The enemy stops it with ", stoppers, "or", ".");
    default:
        return g_strdup("It never works.");
    }
}

char *narrate_enemy_face(const Deck *deck, const Outlook *outlook, Die die, int index) {
    const Face *face = &deck->rules.dice.faces[die][index];
    switch (outlook->enemy[die].verdicts[index]) {
    case VERDICT_WORKS:
        return face->unless != 0 ? about_symbols(deck, "It can hurt you: your pool has no ",
                                                 face->unless, "or", ".")
                                 : g_strdup("It can hurt you, and no symbol stops it.");
    case VERDICT_LACKS_SYMBOL:
        return about_symbols(deck, "The enemy cannot roll it with ", face->with, "or", ".");
    case VERDICT_NOT_OUTNUMBERING:
        return g_strdup("The enemy cannot have more cards than this.");
    case VERDICT_STOPPED:
        return about_symbols(deck, "You stop it with ", face->unless & outlook->pool, "and", ".");
    default:
        return g_strdup("It cannot hurt you.");
    }
}
