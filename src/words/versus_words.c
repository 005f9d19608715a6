#include "words/versus_words.h"

#include "base/text.h"
#include "model/deck_join.h"
#include "words/narrate.h"

#include <math.h>
#include <string.h>

enum { REMOVED_NAMED = 8 };

char *narrate_score(double score) {
    return text_from_decimals(100 * score, 1);
}

char *narrate_gain(double change) {
    g_autofree char *size = narrate_score(fabs(change));
    return g_strconcat(strcmp(size, "0.0") == 0 ? "" : change > 0 ? "+" : "−", size, NULL);
}

char *narrate_estimate(Estimate estimate) {
    g_autofree char *mean = narrate_score(estimate.mean);
    g_autofree char *error = narrate_score(estimate.error);
    return g_strdup_printf("%s ± %s", mean, error);
}

static void add_sentence(GStrvBuilder *sentences, char *sentence) {
    g_strv_builder_add(sentences, sentence);
    g_free(sentence);
}

// To go in the middle of a sentence.
static char *face_clause(const Deck *deck, Die die, int index) {
    char *text = narrate_face(deck, &deck->rules.dice.faces[die][index]);
    text[0] = g_ascii_tolower(text[0]);
    text[strlen(text) - 1] = '\0';
    return text;
}

static char *bringers_clause(const Deck *deck, Die die) {
    const SymbolSet symbols = die == DIE_RED ? deck->rules.dice.red : deck->rules.dice.blue;
    return narrate_symbols(deck, symbols, "or");
}

static void add_die_differences(GStrvBuilder *sentences, const Deck *deck, Die die,
                                const char *rival) {
    for (int index = 0; index < FACE_COUNT; index++) {
        if (!deck_faces_match(deck, deck->rival, die, index)) {
            g_autofree char *used = face_clause(deck, die, index);
            g_autofree char *unused = face_clause(deck->rival, die, index);
            add_sentence(sentences,
                         g_strdup_printf("%s face %d %s; in %s it %s", deck->dice[die].label,
                                         index + 1, used, rival, unused));
        }
    }
    if (!deck_bringers_match(deck, deck->rival, die)) {
        g_autofree char *used = bringers_clause(deck, die);
        g_autofree char *unused = bringers_clause(deck->rival, die);
        add_sentence(sentences, g_strdup_printf("the %s die is rolled with %s; in %s, with %s",
                                                deck->dice[die].label, used, rival, unused));
    }
}

// In the rival's own symbols.
static SymbolSet idle_rival_symbols(const Deck *deck) {
    const Dice *dice = &deck->rules.dice;
    // The free round needs no face.
    SymbolSet used = SYMBOL_BIT(SYMBOL_AMBUSH) | SYMBOL_BIT(SYMBOL_DETECT);
    for (int i = 0; i < DIE_COUNT * FACE_COUNT; i++) {
        const Die die = (Die)(i / FACE_COUNT);
        const Face *face = &dice->faces[die][i % FACE_COUNT];
        const SymbolSet bringers = die == DIE_RED ? dice->red : die == DIE_BLUE ? dice->blue : 0;
        if (face->effect != EFFECT_BLANK) {
            used |= face->with | face->unless;
            used |= face->with == 0 || (face->with & ~bringers) != 0 ? bringers : 0;
        }
    }
    SymbolSet held = 0;
    const Rules *rules = &deck->rival->rules;
    for (const Card *card = rules->cards; card < rules->cards + rules->card_count; card++) {
        held |= card->front | card->back;
    }
    return held & ~deck_match_symbols(deck->rival, deck, used);
}

GStrv narrate_join(const Deck *deck, bool with_limit) {
    g_autoptr(GStrvBuilder) sentences = g_strv_builder_new();
    g_autofree char *rival = deck_side_title(deck, SIDE_B);
    if (!deck_dice_match(deck, deck->rival)) {
        add_sentence(sentences, g_strdup_printf("the dice differ, and both sides roll those of %s",
                                                deck->title));
        const SymbolSet idle = idle_rival_symbols(deck);
        if (idle != 0) {
            g_autofree char *labels = narrate_symbols(deck->rival, idle, "and");
            add_sentence(sentences,
                         g_strdup_printf("with these dice, %s %s nothing for %s", labels,
                                         symbols_count(idle) > 1 ? "do" : "does", rival));
        }
        for (Die die = 0; die < DIE_COUNT; die++) {
            add_die_differences(sentences, deck, die, rival);
        }
    }
    if (with_limit && deck->stack_limit != deck->rival->stack_limit) {
        add_sentence(sentences,
                     g_strdup_printf("the stack limit is that of %s, %d, and not that of %s, %d",
                                     deck->title, deck->stack_limit, rival,
                                     deck->rival->stack_limit));
    }
    return g_strv_builder_end(sentences);
}

char *narrate_versus(const Deck *deck, Estimate score) {
    g_autofree char *points = narrate_estimate(score);
    g_autofree char *rival = deck_side_title(deck, SIDE_B);
    return g_strdup_printf("%s scores %s against %s", deck->title, points, rival);
}

char *narrate_versus_verdict(const Deck *deck, Estimate score) {
    if (fabs(score.mean - 0.5) <= score.error + 1e-9) {
        return g_strdup(score.error < 0.05 ? "Even, within the error" : "Too few deals to tell");
    }
    g_autofree char *title = deck_side_title(deck, score.mean > 0.5 ? SIDE_A : SIDE_B);
    return g_strdup_printf("%s has %s", title,
                           fabs(score.mean - 0.5) < 0.05 ? "a slight edge" : "the upper hand");
}

char *narrate_score_change(const Versus *before, const Versus *after) {
    const Estimate change = versus_change(before, after);
    g_autofree char *was = narrate_score(before->score.mean);
    g_autofree char *size = narrate_gain(change.mean);
    g_autofree char *error = narrate_score(change.error);
    return g_strdup_printf("Before, it scored %s: a change of %s ± %s", was, size, error);
}

// Those of `symbols` that `others` lacks, each after the sign.
static void append_symbols_only_in(GString *text, const char *sign, const Deck *deck,
                                   SymbolSet symbols, const Deck *other, SymbolSet others) {
    for (symbols &= ~deck_match_symbols(deck, other, others); symbols != 0;
         symbols &= symbols - 1) {
        g_string_append_printf(text, " %s%s", sign, deck->symbols[symbols_first(symbols)].label);
    }
}

char *narrate_card_change(const Deck *before, const Deck *after, const CardChange *change) {
    const Card *old = &before->rules.cards[change->before];
    const Card *card = &after->rules.cards[change->after];
    const CardInfo *was = &before->infos[change->before], *info = &after->infos[change->after];
    GString *text = g_string_new(NULL);
    for (char **column = change->columns; *column != NULL; column++) {
        g_string_append_printf(text, "%s%s", text->len > 0 ? ", " : "", *column);
        const bool is_back = strcmp(*column, "back") == 0;
        if (is_back || strcmp(*column, "front") == 0) {
            const SymbolSet had = is_back ? old->back : old->front;
            const SymbolSet has = is_back ? card->back : card->front;
            append_symbols_only_in(text, "+", after, has, before, had);
            append_symbols_only_in(text, "−", before, had, after, has);
        } else if (strcmp(*column, "count") == 0 && was->count != info->count) {
            g_string_append_printf(text, " %d to %d", was->count, info->count);
        } else if (strcmp(*column, "cost") == 0 && was->has_cost && info->has_cost) {
            g_string_append_printf(text, " %d to %d", was->cost, info->cost);
        }
    }
    return g_string_free(text, FALSE);
}

char *narrate_diff(const Deck *before, const DeckDiff *diff) {
    const guint edited = diff->changed->len;
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%u card%s edited", edited, edited == 1 ? "" : "s");
    if (diff->added->len > 0) {
        g_string_append_printf(text, ", %u added", diff->added->len);
    }
    for (char **setting = diff->settings; *setting != NULL; setting++) {
        g_string_append(text, strcmp(*setting, "dice") == 0 ? "; the dice differ"
                                                            : "; the stack limit differs");
    }
    for (guint i = 0; i < MIN(diff->removed->len, REMOVED_NAMED); i++) {
        g_string_append_printf(text, "%s%s", i == 0 ? "; removed: " : ", ",
                               before->infos[g_array_index(diff->removed, CardId, i)].name);
    }
    if (diff->removed->len > REMOVED_NAMED) {
        g_string_append_printf(text, " and %u more", diff->removed->len - REMOVED_NAMED);
    }
    return g_string_free(g_string_append_c(text, '.'), FALSE);
}

char *narrate_edit(const Deck *deck, const SymbolEdit *edit) {
    return g_strdup_printf("%s %s %s the %s of %s", edit->adds ? "Add" : "Remove",
                           deck->symbols[edit->symbol].label, edit->adds ? "to" : "from",
                           edit->on_back ? "back" : "front", deck->infos[edit->card].name);
}

char *narrate_tuning_shortfall(const Tuning *tuning, int max_edits) {
    if (tuning->is_even) {
        return NULL;
    }
    g_autofree char *miss = narrate_score(fabs(tuning->after.mean - 0.5));
    if (tuning->edit_count == max_edits) {
        return g_strdup_printf("an even score is out of reach in %d edit%s, by %s points; allow "
                               "more edits, or change the counts",
                               max_edits, max_edits == 1 ? "" : "s", miss);
    }
    return g_strdup_printf("an even score is out of reach, by %s points: no further edit was found "
                           "to help; unlock cards, or change the counts",
                           miss);
}
