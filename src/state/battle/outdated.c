#include "state/battle/outdated.h"

#include "model/deck_diff.h"
#include "model/deck_join.h"

void outdated_clear(Outdated *outdated) {
    deck_unref(outdated->edited);
    g_free(outdated->text);
    *outdated = (Outdated){0};
}

// Save as changes a deck's path, and an edit may change its title.
static bool is_version_of(const Deck *a, const Deck *b) {
    return (a->path != NULL && g_strcmp0(a->path, b->path) == 0) || strcmp(a->title, b->title) == 0;
}

// The designer may have opened the battle's rival, to edit it.
static const Deck *latest_version(const Deck *played, Side side, const Deck *current) {
    const Deck *old = deck_of_side(played, side);
    const Deck *own = deck_of_side(current, side), *other = deck_of_side(current, side_other(side));
    const bool are_two_versions = played->rival != NULL && is_version_of(played, played->rival);
    if (are_two_versions && side == SIDE_B) {
        return g_strcmp0(old->path, own->path) == 0 && current->rival != NULL ? own : old;
    }
    return is_version_of(old, own) ? own : is_version_of(old, other) ? other : old;
}

static void mark_changed(const Deck *played, const Deck *edited, Side side, bool *changed) {
    g_autoptr(DeckDiff) diff = deck_diff(deck_of_side(played, side), deck_of_side(edited, side));
    changed += deck_side_start(played, side);
    for (guint i = 0; i < diff->removed->len; i++) {
        changed[g_array_index(diff->removed, CardId, i)] = true;
    }
    for (guint i = 0; i < diff->changed->len; i++) {
        const CardChange *change = &g_array_index(diff->changed, CardChange, i);
        // A battle that has been dealt no longer depends on the counts.
        changed[change->before] =
            g_strcmp0(change->columns[0], "count") != 0 || change->columns[1] != NULL;
    }
}

// Each once, with the cards that they raise.
static GPtrArray *names_of_changed(const Save *game, const Deck *edited) {
    const Deck *deck = game->deck;
    g_autofree bool *changed = g_new0(bool, deck->rules.card_count);
    mark_changed(deck, edited, SIDE_A, changed);
    if (deck->rival != NULL) {
        mark_changed(deck, edited, SIDE_B, changed);
    }
    GPtrArray *names = g_ptr_array_new();
    const Hand *const hands[] = {&game->duel.hands[SIDE_A], &game->duel.hands[SIDE_B],
                                 &game->duel.offer};
    for (size_t i = 0; i < G_N_ELEMENTS(hands); i++) {
        for (int place = 0; place < 2 * hands[i]->count; place++) {
            const CardId held = hands[i]->cards[place / 2];
            const CardId card = (CardId)(place % 2 == 0 ? held : deck->rules.cards[held].raises);
            if (card != CARD_NONE && changed[card]) {
                changed[card] = false;
                g_ptr_array_add(names, deck->infos[card].name);
            }
        }
    }
    return names;
}

// NULL if nothing has.
static char *what_has_changed(const Save *game, const Deck *edited) {
    g_autoptr(GPtrArray) names = names_of_changed(game, edited);
    if (!deck_dice_match(game->deck, edited)) {
        return g_strdup("the dice have");
    }
    switch (names->len) {
    case 0:
        return NULL;
    case 1:
        return g_strdup_printf("%s has", (char *)names->pdata[0]);
    case 2:
        return g_strdup_printf("%s and %s have", (char *)names->pdata[0], (char *)names->pdata[1]);
    default:
        return g_strdup_printf("%s and %u other cards have", (char *)names->pdata[0],
                               names->len - 1);
    }
}

void outdated_follow(Outdated *outdated, const Save *game, const Deck *current) {
    if (outdated->serial == current->serial) {
        return;
    }
    outdated_clear(outdated);
    outdated->serial = current->serial;
    if (game->deck == current) {
        return;
    }
    const Deck *rival =
        game->deck->rival != NULL ? latest_version(game->deck, SIDE_B, current) : NULL;
    g_autoptr(DeckRef) edited = deck_join(latest_version(game->deck, SIDE_A, current), rival);
    g_autofree char *what = what_has_changed(game, edited);
    if (what != NULL) {
        outdated->edited = g_steal_pointer(&edited);
        outdated->text =
            g_strdup_printf("This battle is out of date: %s been edited since it began.", what);
    }
}
