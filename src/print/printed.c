#include "print/printed.h"

#include "base/text.h"
#include "paint/fingerprint.h"
#include "print/border.h"
#include "print/reference_words.h"

Printed *printed_new(void) {
    Printed *printed = g_new0(Printed, 1);
    printed->cards = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    return printed;
}

void printed_free(Printed *printed) {
    if (printed != NULL) {
        g_hash_table_unref(printed->cards);
        g_free(printed);
    }
}

bool printed_is_empty(const Printed *printed) {
    return g_hash_table_size(printed->cards) == 0 && printed->dice == 0 && printed->reference == 0;
}

void printed_set(Printed *printed, const char *name, PrintedCard card) {
    g_hash_table_insert(printed->cards, text_fold(name), g_memdup2(&card, sizeof card));
}

static const PrintedCard *printed_find(const Printed *printed, const char *name) {
    g_autofree char *key = text_fold(name);
    return g_hash_table_lookup(printed->cards, key);
}

Printed *printed_of_deck(const Deck *deck, const PrintOptions *options, const int *copies,
                         KeepGoing keep_going, void *context) {
    g_autoptr(Fingerprinter) fingerprinter = fingerprinter_new();
    const Deck shown = plan_deck(deck, options, NULL);
    Printed *printed = printed_new();
    if (print_has_dice(options)) {
        printed->dice = dice_fingerprint(fingerprinter, deck);
    }
    if (options->reference) {
        // The house rule is a choice of the day, and no change to the deck.
        g_autofree char *words =
            reference_text(deck, &(PrintOptions){.stack_limit = options->stack_limit});
        printed->reference = reference_fingerprint(fingerprinter, deck, words, options->shape);
    }
    const int count = shown.layout != NULL ? deck->rules.card_count : 0;
    for (int card = 0; card < count; card++) {
        if (keep_going != NULL && !keep_going((double)card / count, context)) {
            break;
        }
        if (copies[card] > 0) {
            guint64 sides[CARD_SIDE_COUNT] = {0};
            for (CardSide side = 0; side < (print_is_backless(options) ? 1 : CARD_SIDE_COUNT);
                 side++) {
                sides[side] = card_fingerprint(fingerprinter, &shown, (CardId)card, side,
                                               border_inner_shape(shown.layout, side, options));
            }
            printed_set(printed, deck->infos[card].name,
                        (PrintedCard){sides[CARD_FRONT], sides[CARD_BACK], copies[card]});
        }
    }
    return printed;
}

static bool serves_for(const PrintedCard *old, const PrintedCard *new) {
    return old != NULL && old->front == new->front && (new->back == 0 || old->back == new->back);
}

void printed_add(Printed *printed, const Printed *later, const Deck *deck) {
    printed->dice = later->dice != 0 ? later->dice : printed->dice;
    printed->reference = later->reference != 0 ? later->reference : printed->reference;
    g_autofree int *usual = print_default_copies(deck);
    for (int card = 0; card < deck->rules.card_count; card++) {
        const char *name = deck->infos[card].name;
        const PrintedCard *old = printed_find(printed, name);
        const PrintedCard *new = printed_find(later, name);
        if (new == NULL) {
            continue;
        }
        // Copies add up only as far as the deck needs: a second export often replaces the first.
        const int had = serves_for(old, new) ? old->copies : 0;
        const int copies = MAX(MAX(had, new->copies), MIN(had + new->copies, usual[card]));
        printed_set(
            printed, name,
            (PrintedCard){new->front, had > 0 && copies == had ? old->back : new->back, copies});
    }
}

static Reprint compare(const PrintedCard *before, const PrintedCard *wanted) {
    if (wanted == NULL) {
        return (Reprint){0};
    }
    if (!serves_for(before, wanted)) {
        return (Reprint){before == NULL ? REPRINT_NEW : REPRINT_CHANGED, wanted->copies};
    }
    const int more = wanted->copies - before->copies;
    return more > 0 ? (Reprint){REPRINT_MORE, more} : (Reprint){0};
}

Reprint *reprints_find(const Printed *before, const Printed *wanted, const Deck *deck) {
    Reprint *reprints = g_new(Reprint, deck->rules.card_count);
    for (int card = 0; card < deck->rules.card_count; card++) {
        const char *name = deck->infos[card].name;
        reprints[card] = compare(printed_find(before, name), printed_find(wanted, name));
    }
    return reprints;
}

Reprint reprint_for(Reprint reprint, const PrintOptions *options) {
    return reprint.reason != REPRINT_MORE || print_counts_copies(options) ? reprint : (Reprint){0};
}

char *reprints_summary(const Reprint *reprints, int count, const PrintOptions *options) {
    static const char *const WORDS[REPRINT_REASON_COUNT] = {
        [REPRINT_NEW] = "new", [REPRINT_CHANGED] = "changed", [REPRINT_MORE] = "short of copies"};
    int counts[REPRINT_REASON_COUNT] = {0};
    for (int card = 0; card < count; card++) {
        counts[reprint_for(reprints[card], options).reason]++;
    }
    int left = count - counts[REPRINT_NONE];
    GString *text = g_string_new(NULL);
    for (ReprintReason reason = REPRINT_NEW; reason < REPRINT_REASON_COUNT; reason++) {
        const int cards = counts[reason];
        left -= cards;
        if (cards > 0) {
            const char *noun = text->len > 0 ? "" : cards == 1 ? " card is" : " cards are";
            g_string_append(text, text->len == 0 ? "" : left > 0 ? ", " : " and ");
            g_string_append_printf(text, "%d%s %s", cards, noun, WORDS[reason]);
        }
    }
    return g_string_free(text, FALSE);
}
