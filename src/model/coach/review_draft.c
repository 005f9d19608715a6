// A draft is too large to solve. Each pick is set against the other cards that were on offer
// instead, by exchanging the two in the hands as they ended and solving those.
#include "model/coach/review.h"
#include "model/coach/worth.h"

// A smaller gain is more than the estimate can vouch for.
#define LEAST_ESTIMATE 0.01

static const DuelMove *move_at(const ReviewInput *input, guint index) {
    return &g_array_index(input->moves, DuelMove, index);
}

// The hands if the pick at `index` had been `card`, and whoever took that later had got the one
// that was really picked. False if the draft could not have gone so.
static bool redraft(const ReviewInput *input, guint index, CardId card, Duel *duel) {
    duel_open(input->rules, input->setup, duel);
    for (guint i = 0; duel->phase == DUEL_DRAFTING; i++) {
        DuelMove move = *move_at(input, i);
        Hand offer = duel->offer;
        if (i == index) {
            move.card = card;
        } else if (i > index && !hand_take(&offer, move.card)) {
            move.card = move_at(input, index)->card;
        }
        if (move.kind != DUEL_MOVE_DRAFT ||
            duel_step(input->rules, duel, &move, duel, NULL) != DUEL_OK) {
            return false;
        }
    }
    return true;
}

// For `side`; 0 if the work is cancelled.
static double hands_worth(const ReviewInput *input, const Duel *duel, Side side) {
    const Search search = {input->rules, duel->stack_limit, EFFORT_QUICK, input->work};
    Equilibrium best;
    if (solve_equilibrium(&search, &duel->hands[SIDE_A], &duel->hands[SIDE_B], &best) !=
        WORK_DONE) {
        return 0;
    }
    return side == SIDE_A ? best.value : 1 - best.value;
}

static bool same_cards(const Hand *hand, Hand other) {
    for (int place = 0; place < hand->count; place++) {
        if (!hand_take(&other, hand->cards[place])) {
            return false;
        }
    }
    return other.count == 0;
}

// The best of the offer in `now`, which is the duel before move `index`, if any betters `best`.
static Choice best_pick(const ReviewInput *input, guint index, const Duel *now, const Duel *end,
                        Choice best) {
    const Side side = now->turn;
    for (int place = 0; place < now->offer.count && work_report(input->work, 0); place++) {
        const CardId card = now->offer.cards[place];
        Duel other;
        if (hand_is_first_copy(&now->offer, place) && redraft(input, index, card, &other) &&
            !same_cards(&end->hands[side], other.hands[side])) {
            const double worth = hands_worth(input, &other, side);
            best = worth > best.worth ? (Choice){{{card}, 1}, .worth = worth} : best;
        }
    }
    return best;
}

GArray *review_draft(const ReviewInput *input) {
    GArray *decisions = g_array_new(FALSE, FALSE, sizeof(Decision));
    Duel duel, end;
    redraft(input, G_MAXUINT, CARD_NONE, &end);
    const double drafted = hands_worth(input, &end, SIDE_A);
    duel_open(input->rules, input->setup, &duel);
    int picks[SIDE_COUNT] = {0};
    for (guint i = 0; duel.phase == DUEL_DRAFTING; i++) {
        const Side side = duel.turn;
        const Choice played = {{{move_at(input, i)->card}, 1},
                               .worth = side == SIDE_A ? drafted : 1 - drafted};
        Decision decision = {DECISION_PICK, side, ++picks[side], played,
                             .better = best_pick(input, i, &duel, &end, played)};
        const double gain = decision.better.worth - played.worth;
        decision.given_away = gain >= LEAST_ESTIMATE ? gain : 0;
        g_array_append_val(decisions, decision);
        duel_step(input->rules, &duel, move_at(input, i), &duel, NULL);
    }
    return decisions;
}
