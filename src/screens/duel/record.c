#include "screens/duel/record.h"

typedef struct {
    Position position;
    RoundReport report; // of the round that was fought from it
    Odds odds;
    bool has_odds;
} Moment;

static Moment *moment(const DuelRecord *record, int round) {
    g_assert(round >= 0 && round < (int)record->moments->len);
    return &g_array_index(record->moments, Moment, round);
}

DuelRecord record_new(const Deck *deck, const DuelSetup *setup) {
    DuelRecord record = {
        .deck = deck_ref(deck),
        .moves = g_array_new(FALSE, FALSE, sizeof(DuelMove)),
        .moments = g_array_new(FALSE, FALSE, sizeof(Moment)),
    };
    const DuelStatus status = duel_open(&deck->rules, setup, &record.duel);
    g_assert(status == DUEL_OK);
    return record;
}

DuelRecord record_copy(const DuelRecord *record) {
    return (DuelRecord){deck_ref(record->deck), record->duel, g_array_copy(record->moves),
                        g_array_copy(record->moments)};
}

void record_clear(DuelRecord *record) {
    deck_unref(record->deck);
    g_array_unref(record->moves);
    g_array_unref(record->moments);
}

bool record_play(DuelRecord *record, const DuelMove *move) {
    RoundReport report;
    if (duel_step(&record->deck->rules, &record->duel, move, &record->duel, &report) != DUEL_OK) {
        return false;
    }
    g_array_append_vals(record->moves, move, 1);
    if (move->kind == DUEL_MOVE_ROUND) {
        moment(record, record_rounds(record))->report = report;
    }
    if (record->duel.phase >= DUEL_FIGHTING) {
        const Moment next = {.position = record->duel.position};
        g_array_append_val(record->moments, next);
    }
    return true;
}

int record_rounds(const DuelRecord *record) {
    return (int)record->moments->len - 1;
}

Position record_position(const DuelRecord *record, int round) {
    return moment(record, round)->position;
}

RoundReport record_report(const DuelRecord *record, int round) {
    g_assert(round < record_rounds(record));
    return moment(record, round)->report;
}

Odds record_odds(DuelRecord *record, int round) {
    Moment *then = moment(record, round);
    if (!then->has_odds) {
        then->odds = odds_of_position(&record->deck->rules, &then->position);
        then->has_odds = true;
    }
    return then->odds;
}
