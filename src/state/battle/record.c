#include "state/battle/record.h"

#include <math.h>

typedef struct {
    Position position;
    Odds odds;
    bool has_odds;
} Table;

typedef struct {
    Table tables[SIDE_COUNT + 1]; // before any regrouping, and after each
    int places[SIDE_COUNT];
    int regroupings;
    RoundReport report; // of the round that was fought from the last
} RoundEntry;

static RoundEntry *entry(const DuelRecord *record, int round) {
    g_assert(round >= 0 && round < (int)record->rounds->len);
    return &g_array_index(record->rounds, RoundEntry, round);
}

DuelRecord record_new(const Deck *deck, const DuelSetup *setup) {
    DuelRecord record = {
        .deck = deck_ref(deck),
        .setup = *setup,
        .moves = g_array_new(FALSE, FALSE, sizeof(DuelMove)),
        .rounds = g_array_new(FALSE, FALSE, sizeof(RoundEntry)),
    };
    const DuelStatus status = duel_open(&deck->rules, setup, &record.duel);
    g_assert(status == DUEL_OK);
    return record;
}

DuelRecord record_copy(const DuelRecord *record) {
    return (DuelRecord){deck_ref(record->deck), record->setup, record->duel,
                        g_array_copy(record->moves), g_array_copy(record->rounds)};
}

void record_clear(DuelRecord *record) {
    deck_unref(record->deck);
    g_array_unref(record->moves);
    g_array_unref(record->rounds);
}

bool record_play(DuelRecord *record, const DuelMove *move) {
    RoundReport report;
    if (duel_step(&record->deck->rules, &record->duel, move, &record->duel, &report) != DUEL_OK) {
        return false;
    }
    g_array_append_vals(record->moves, move, 1);
    if (move->kind == DUEL_MOVE_ROUND) {
        entry(record, record_rounds(record))->report = report;
    }
    if (move->kind == DUEL_MOVE_REGROUP) {
        RoundEntry *present = entry(record, record_rounds(record));
        present->places[present->regroupings++] = move->place;
        present->tables[present->regroupings].position = record->duel.position;
    } else if (record->duel.phase >= DUEL_FIGHTING) {
        const RoundEntry next = {.tables[0].position = record->duel.position};
        g_array_append_val(record->rounds, next);
    }
    return true;
}

void record_rewind(DuelRecord *record, guint count) {
    DuelRecord earlier = record_new(record->deck, &record->setup);
    for (guint i = 0; i < count; i++) {
        record_play(&earlier, &g_array_index(record->moves, DuelMove, i));
    }
    record_clear(record);
    *record = earlier;
}

int record_rounds(const DuelRecord *record) {
    return (int)record->rounds->len - 1;
}

Position record_position(const DuelRecord *record, int round) {
    return record_position_after(record, round, record_regrouping_count(record, round));
}

Position record_position_after(const DuelRecord *record, int round, int made) {
    return entry(record, round)->tables[made].position;
}

int record_regrouping_count(const DuelRecord *record, int round) {
    return entry(record, round)->regroupings;
}

Regrouping record_regrouping(const DuelRecord *record, int round, int index) {
    const RoundEntry *then = entry(record, round);
    const Position *before = &then->tables[index].position;
    const Side side = position_regrouper(before);
    const int place = then->places[index];
    return (Regrouping){
        side, place, place == REGROUP_KEEP ? CARD_NONE : before->armies[side].stack.cards[place]};
}

RoundReport record_report(const DuelRecord *record, int round) {
    g_assert(round < record_rounds(record));
    return entry(record, round)->report;
}

Odds record_odds(DuelRecord *record, int round) {
    return record_odds_after(record, round, record_regrouping_count(record, round));
}

Odds record_odds_after(DuelRecord *record, int round, int made) {
    Table *then = &entry(record, round)->tables[made];
    if (!then->has_odds) {
        then->odds = odds_of_position(&record->deck->rules, &then->position);
        then->has_odds = true;
    }
    return then->odds;
}

int record_largest_stack(const DuelRecord *record) {
    const Position start = record_position(record, 0);
    int most = 0;
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const Army *army = &start.armies[side];
        const bool grows = army_raiser(&record->deck->rules, army) >= 0;
        const int kills = start.armies[side_other(side)].stack.count;
        most =
            MAX(most, grows ? MIN(army->limit, army->stack.count + 2 * kills) : army->stack.count);
    }
    return most;
}

int record_decisive_round(DuelRecord *record, double *swing) {
    int decisive = 0;
    *swing = 0;
    for (int round = 0; round < record_rounds(record); round++) {
        const Odds before = record_odds(record, round);
        const Odds after = record_odds_after(record, round + 1, 0);
        const double change = odds_score(&after, SIDE_A) - odds_score(&before, SIDE_A);
        if (fabs(change) > fabs(*swing)) {
            *swing = change;
            decisive = round;
        }
    }
    return decisive;
}
