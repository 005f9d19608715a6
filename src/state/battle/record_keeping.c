#include "state/battle/record_keeping.h"

#include "formats/game/records_file.h"

#include <math.h>

int records_today(void) {
    GDate today;
    g_date_clear(&today, 1);
    g_date_set_time_t(&today, time(NULL));
    return (int)g_date_get_julian(&today);
}

PlayerRecord *records_require(Records *records, const char *name, Problems *problems) {
    PlayerRecord *record = records_claim(records, name);
    if (record == NULL) {
        problems_error(problems, NOWHERE, "records are kept for at most %d names",
                       RECORDS_PLAYERS_MAX);
    }
    return record;
}

DiceTally record_dice(const DuelRecord *record, Side side) {
    const Rules *rules = &record->deck->rules;
    DiceTally tally = {0};
    Duel duel;
    duel_open(rules, &record->setup, &duel);
    for (guint i = 0; i < record->moves->len; i++) {
        const Position before = duel.position;
        RoundReport report = {0};
        duel_step(rules, &duel, &g_array_index(record->moves, DuelMove, i), &duel, &report);
        for (int die = 0; die < report.sides[side].roll_count; die++) {
            const Roll *roll = &report.sides[side].rolls[die];
            const Situation situation = position_situation(rules, &before, side);
            int working = 0;
            for (int face = 0; face < FACE_COUNT; face++) {
                working +=
                    face_judge(&rules->dice.faces[roll->die][face], &situation) == VERDICT_WORKS;
            }
            dice_tally_add(&tally, working, roll->verdict == VERDICT_WORKS);
        }
    }
    return tally;
}

static GameResult result_for(Side side, Side winner) {
    return winner == SIDE_NONE ? RESULT_DRAWN : winner == side ? RESULT_WON : RESULT_LOST;
}

static void enter(const Player players[SIDE_COUNT], const GameEntry games[SIDE_COUNT],
                  const DiceTally dice[SIDE_COUNT], Problems *problems) {
    RecordsEdit edit;
    if ((players[SIDE_A].kind != PLAYER_HUMAN && players[SIDE_B].kind != PLAYER_HUMAN) ||
        !records_begin(&edit, problems)) {
        return;
    }
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        PlayerRecord *record = players[side].kind == PLAYER_HUMAN
                                   ? records_require(edit.records, players[side].name, problems)
                                   : NULL;
        if (record != NULL) {
            player_record_add_game(record, &games[side], &dice[side]);
        }
    }
    records_commit(&edit, problems);
}

static uint64_t battle_id(const DuelRecord *record) {
    Rng digest = {record->setup.seed};
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const Stack *stack = &record->duel.committed[side];
        for (int place = 0; place < stack->count; place++) {
            digest.state = rng_next(&digest) ^ (uint64_t)stack->cards[place];
        }
    }
    return rng_next(&digest);
}

void records_enter_battle(const DuelRecord *record, const Player players[SIDE_COUNT],
                          const Coach *coach, bool is_rematch, Problems *problems) {
    GameEntry games[SIDE_COUNT];
    DiceTally dice[SIDE_COUNT];
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        games[side] = (GameEntry){
            .id = battle_id(record),
            .day = records_today(),
            .enemy = players[side_other(side)].kind,
            .result = result_for(side, outcome_winner(record->duel.position.outcome)),
            .hint = coach->taken[side],
            .accuracy = coach->has_review && !is_rematch
                            ? (int)lround(1000 * review_accuracy(&coach->review, side))
                            : ACCURACY_UNKNOWN,
        };
        dice[side] = record_dice(record, side);
    }
    enter(players, games, dice, problems);
}

void records_enter_war(const Save *save, Side winner, Problems *problems) {
    GameEntry games[SIDE_COUNT];
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        games[side] = (GameEntry){.id = save->campaign.seed + save->moves->len,
                                  .day = records_today(),
                                  .is_war = true,
                                  .enemy = save->players[side_other(side)].kind,
                                  .result = result_for(side, winner),
                                  .accuracy = ACCURACY_UNKNOWN};
    }
    enter(save->players, games, (DiceTally[SIDE_COUNT]){0}, problems);
}
