#include "model/coach/records.h"

#include "base/text.h"

#include <math.h>

Records *records_new(void) {
    return g_array_new(FALSE, TRUE, sizeof(PlayerRecord));
}

PlayerRecord *records_find(const Records *records, const char *name) {
    for (guint i = 0; i < records->len; i++) {
        PlayerRecord *record = &g_array_index(records, PlayerRecord, i);
        if (text_same(record->name, name)) {
            return record;
        }
    }
    return NULL;
}

PlayerRecord *records_claim(Records *records, const char *name) {
    PlayerRecord *record = records_find(records, name);
    if (record == NULL && records->len < RECORDS_PLAYERS_MAX) {
        g_array_set_size(records, records->len + 1);
        record = &g_array_index(records, PlayerRecord, records->len - 1);
        g_strlcpy(record->name, name, sizeof record->name);
    }
    return record;
}

void player_record_add_game(PlayerRecord *record, const GameEntry *game, const DiceTally *dice) {
    for (GameEntry *kept = record->games; kept < record->games + record->game_count; kept++) {
        if (kept->id == game->id && kept->is_war == game->is_war) {
            kept->accuracy = kept->accuracy == ACCURACY_UNKNOWN ? game->accuracy : kept->accuracy;
            return;
        }
    }
    if (record->game_count == RECORDS_GAMES_KEPT) {
        memmove(record->games, record->games + 1, --record->game_count * sizeof *game);
    }
    record->games[record->game_count++] = *game;
    (game->is_war ? record->wars : record->battles[game->enemy])[game->result]++;
    record->hinted += game->hint != HINT_NONE;
    record->dice.rolled += dice->rolled;
    record->dice.worked += dice->worked;
    record->dice.faces += dice->faces;
    record->dice.spread += dice->spread;
}

double player_record_accuracy(const PlayerRecord *record, int most) {
    int count = 0, total = 0;
    for (int i = record->game_count - 1; i >= 0 && count < most; i--) {
        const GameEntry *game = &record->games[i];
        if (game->accuracy != ACCURACY_UNKNOWN && game->hint == HINT_NONE) {
            count++;
            total += game->accuracy;
        }
    }
    return count > 0 ? total / (1000.0 * count) : -1;
}

void dice_tally_add(DiceTally *tally, int working_faces, bool worked) {
    tally->rolled++;
    tally->worked += worked;
    tally->faces += working_faces;
    tally->spread += working_faces * (FACE_COUNT - working_faces);
}

double dice_tally_surprise(const DiceTally *tally) {
    const double excess = (double)FACE_COUNT * tally->worked - tally->faces;
    return tally->spread > 0 ? excess / sqrt(tally->spread) : 0;
}

const CourseEntry *puzzles_find_course(const PuzzleRecord *record, const char *key) {
    for (int i = 0; i < record->course_count; i++) {
        if (g_str_equal(record->course[i].key, key)) {
            return &record->course[i];
        }
    }
    return NULL;
}

void puzzles_add_course(PuzzleRecord *record, const char *key, bool unaided) {
    if (puzzles_find_course(record, key) == NULL && record->course_count < RECORDS_COURSE_MAX) {
        CourseEntry *entry = &record->course[record->course_count++];
        g_strlcpy(entry->key, key, sizeof entry->key);
        entry->unaided = unaided;
        record->unaided += unaided;
    }
}

int puzzles_streak(const PuzzleRecord *record, int today) {
    return record->last_daily >= today - 1 ? record->streak : 0;
}

bool puzzles_run_has_day(const PuzzleRecord *record, int day) {
    return day <= record->last_daily && day > record->last_daily - record->streak;
}

void puzzles_add_daily(PuzzleRecord *record, int day, bool unaided) {
    if (!puzzles_run_has_day(record, day)) {
        record->streak = day == record->last_daily + 1 ? record->streak + 1 : 1;
        record->longest_streak = MAX(record->longest_streak, record->streak);
        record->last_daily = day;
        record->daily++;
        record->unaided += unaided;
    }
}

void puzzles_add_endless(PuzzleRecord *record, int grade, bool unaided) {
    record->endless[grade - 1]++;
    record->unaided += unaided;
}

int puzzles_solved(const PuzzleRecord *record) {
    int solved = record->course_count + record->daily;
    for (int grade = 0; grade < PUZZLE_GRADES; grade++) {
        solved += record->endless[grade];
    }
    return solved;
}
