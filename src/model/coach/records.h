// What each player's name has done: results, accuracy, puzzles and dice.
#pragma once

#include "model/coach/puzzle.h"
#include "model/hint_step.h"
#include "model/player.h"

enum {
    RECORDS_PLAYERS_MAX = 1000,
    RECORDS_GAMES_KEPT = 200, // the totals go on counting
    RECORDS_COURSE_MAX = 64,
    RECORDS_KEY_SIZE = 32,
    ACCURACY_UNKNOWN = -1,
};

typedef enum { RESULT_WON, RESULT_DRAWN, RESULT_LOST, RESULT_COUNT } GameResult;

// Sums over dice, each of which had `n` faces that would work.
typedef struct {
    int rolled, worked;
    int faces;  // of n: six times the number expected to work
    int spread; // of n (6 - n): 36 times its variance
} DiceTally;

typedef struct {
    uint64_t id; // the same each time that one game is played to its end
    int day;     // a GDate's Julian day
    bool is_war;
    PlayerKind enemy;
    GameResult result;
    HintStep hint;
    int accuracy; // in thousandths, or ACCURACY_UNKNOWN
} GameEntry;

typedef struct {
    char key[RECORDS_KEY_SIZE];
    bool unaided;
} CourseEntry;

typedef struct {
    CourseEntry course[RECORDS_COURSE_MAX];
    int course_count;
    int daily, last_daily, streak, longest_streak; // `last_daily` is a day, or 0
    int endless[PUZZLE_GRADES];
    int unaided; // of all kinds: solved at the first try, with no hint
} PuzzleRecord;

typedef struct {
    char name[PLAYER_NAME_SIZE];
    int battles[PLAYER_KIND_COUNT][RESULT_COUNT]; // by the enemy
    int wars[RESULT_COUNT];
    int hinted; // battles
    DiceTally dice;
    PuzzleRecord puzzles;
    GameEntry games[RECORDS_GAMES_KEPT]; // the latest last
    int game_count;
} PlayerRecord;

// A GArray of PlayerRecord.
typedef GArray Records;

Records *records_new(void);
// Names that differ only in case or spacing are one player. NULL if there is none.
PlayerRecord *records_find(const Records *records, const char *name);
// Adds the name if it is new. NULL if there is no room. It lasts until the next is added.
PlayerRecord *records_claim(Records *records, const char *name);

// A game that is among those kept is not counted again, though it may gain its accuracy.
void player_record_add_game(PlayerRecord *record, const GameEntry *game, const DiceTally *dice);
// The mean over the last `most` battles that were played with no hint; negative if there is none.
double player_record_accuracy(const PlayerRecord *record, int most);

void dice_tally_add(DiceTally *tally, int working_faces, bool worked);
// How many standard deviations more dice worked than were expected to.
double dice_tally_surprise(const DiceTally *tally);

// Each counts a puzzle once, however often it is solved.
void puzzles_add_course(PuzzleRecord *record, const char *key, bool unaided);
void puzzles_add_daily(PuzzleRecord *record, int day, bool unaided);
void puzzles_add_endless(PuzzleRecord *record, int grade, bool unaided);
const CourseEntry *puzzles_find_course(const PuzzleRecord *record, const char *key);
// The run of days that ends today or yesterday.
int puzzles_streak(const PuzzleRecord *record, int today);
// True if that day is in the latest run, ended or not.
bool puzzles_run_has_day(const PuzzleRecord *record, int day);
int puzzles_solved(const PuzzleRecord *record);
