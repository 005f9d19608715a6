// A draft is too large to solve. Each pick is set against the General's instead, by exchanging the
// two cards in the hands as they ended and solving those.
#include "model/coach/review.h"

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

static bool hands_worth(const ReviewInput *input, const Duel *duel, double *worth) {
    const Search search = {input->rules, duel->stack_limit, EFFORT_QUICK, input->work};
    Equilibrium best;
    if (solve_equilibrium(&search, &duel->hands[SIDE_A], &duel->hands[SIDE_B], &best) !=
        WORK_DONE) {
        return false;
    }
    *worth = best.value;
    return true;
}

GArray *review_draft(const ReviewInput *input) {
    GArray *decisions = g_array_new(FALSE, FALSE, sizeof(Decision));
    Duel duel, other;
    double drafted = 0;
    if (!redraft(input, G_MAXUINT, CARD_NONE, &duel) || !hands_worth(input, &duel, &drafted)) {
        return decisions;
    }
    duel_open(input->rules, input->setup, &duel);
    int picks[SIDE_COUNT] = {0};
    for (guint i = 0; duel.phase == DUEL_DRAFTING && work_report(input->work, 0); i++) {
        const Side side = duel.turn;
        const CardId played = move_at(input, i)->card;
        Rng rng = rng_seeded(input->setup->seed + i, RNG_OPPONENT);
        const CardId advised = opponent_pick(input->rules, &duel, LEVEL_GENERAL, &rng);
        double changed = drafted;
        if (advised != played && redraft(input, i, advised, &other)) {
            hands_worth(input, &other, &changed);
        }
        Decision decision = {
            DECISION_PICK,
            side,
            ++picks[side],
            {{{played}, 1}, .worth = side == SIDE_A ? drafted : 1 - drafted},
            .better = {{{advised}, 1}, .worth = side == SIDE_A ? changed : 1 - changed}};
        const double gain = decision.better.worth - decision.played.worth;
        decision.given_away = gain >= LEAST_ESTIMATE ? gain : 0;
        g_array_append_val(decisions, decision);
        duel_step(input->rules, &duel, move_at(input, i), &duel, NULL);
    }
    return decisions;
}
