#include "state/puzzles/practice.h"

#include "formats/game/records_file.h"
#include "state/battle/record_keeping.h"

typedef struct {
    const Deck *deck;
    PuzzleKind kind;
    int number;
    uint64_t seed;
    Puzzle puzzle;
    bool found;
} Task;

Practice *practice_new(const Deck *shipped, ChangeFlag *changes) {
    Practice *practice = g_new(Practice, 1);
    *practice = (Practice){deck_ref(shipped), deck_ref(shipped), job_new(changes), .grade = 1};
    return practice;
}

void practice_free(Practice *practice) {
    if (practice != NULL) {
        job_free(practice->job);
        deck_unref(practice->shipped);
        deck_unref(practice->deck);
        g_free(practice);
    }
}

void practice_seat(Practice *practice, const char *name, Problems *problems) {
    g_autoptr(GArray) records = records_load(problems);
    const PlayerRecord *record = records != NULL ? records_find(records, name) : NULL;
    practice->solved = record != NULL ? record->puzzles : (PuzzleRecord){0};
    if (g_str_equal(practice->name, name)) {
        return;
    }
    g_strlcpy(practice->name, name, sizeof practice->name);
    memset(practice->course_aided, 0, sizeof practice->course_aided);
    practice->daily_aided = practice->run = 0;
    practice->grade = PUZZLE_GRADES;
    while (practice->grade > 1 && practice->solved.endless[practice->grade - 1] == 0) {
        practice->grade--;
    }
}

int practice_next_in_course(const Practice *practice, int index) {
    for (int step = 1; step <= COURSE_LENGTH; step++) {
        const int next = (index + step) % COURSE_LENGTH;
        if (puzzles_find_course(&practice->solved, COURSE[next].key) == NULL) {
            return next;
        }
    }
    return -1;
}

static void make(JobRun *run, void *data) {
    Task *task = data;
    Puzzle *puzzle = &task->puzzle;
    task->found = task->kind == PUZZLE_COURSE ? course_puzzle(task->deck, task->number, puzzle)
                  : task->kind == PUZZLE_DAILY
                      ? daily_puzzle(task->deck, task->number, job_work(run), puzzle)
                      : puzzle_make(task->deck, task->number, task->seed, job_work(run), puzzle);
}

static void free_task(void *data) {
    Task *task = data;
    deck_unref(task->deck);
    g_free(task);
}

static void begin(Practice *practice, Task task, bool aided) {
    deck_ref(task.deck); // the task's own
    deck_unref(practice->deck);
    practice->deck = deck_ref(task.deck);
    practice->turn = (PuzzleTurn){task.kind, task.number, PUZZLE_MAKING, .aided = aided};
    job_start(practice->job, make, g_memdup2(&task, sizeof task), free_task);
}

void practice_begin_course(Practice *practice, int index) {
    begin(practice, (Task){practice->shipped, PUZZLE_COURSE, .number = index},
          practice->course_aided[index]);
}

void practice_begin_daily(Practice *practice, int day) {
    begin(practice, (Task){practice->shipped, PUZZLE_DAILY, .number = day},
          practice->daily_aided == day);
}

void practice_begin_endless(Practice *practice, const Deck *deck, uint64_t seed) {
    begin(practice, (Task){deck, PUZZLE_ENDLESS, practice->grade, .seed = seed}, false);
}

void practice_update(Practice *practice) {
    Task *task = job_take(practice->job);
    if (task != NULL) {
        practice->turn.puzzle = task->puzzle;
        practice->turn.stage = task->found ? PUZZLE_OPEN : PUZZLE_MISSING;
        free_task(task);
    }
}

static void note_aid(Practice *practice) {
    PuzzleTurn *turn = &practice->turn;
    turn->aided = true;
    if (turn->kind == PUZZLE_COURSE) {
        practice->course_aided[turn->number] = true;
    } else if (turn->kind == PUZZLE_DAILY) {
        practice->daily_aided = turn->number;
    } else {
        practice->run = 0;
    }
}

static void add_solved(PuzzleRecord *record, const PuzzleTurn *turn) {
    if (turn->kind == PUZZLE_COURSE) {
        puzzles_add_course(record, COURSE[turn->number].key, !turn->aided);
    } else if (turn->kind == PUZZLE_DAILY) {
        puzzles_add_daily(record, turn->number, !turn->aided);
    } else {
        puzzles_add_endless(record, turn->number, !turn->aided);
    }
}

void practice_answer(Practice *practice, Problems *problems) {
    PuzzleTurn *turn = &practice->turn;
    const Attempt attempt = puzzle_judge(practice->deck, &turn->puzzle, &turn->stack);
    if (attempt.rank > 1) {
        turn->attempt = attempt;
        note_aid(practice);
        return;
    }
    turn->stage = PUZZLE_SOLVED;
    if (turn->kind == PUZZLE_ENDLESS && !turn->aided && practice->grade < PUZZLE_GRADES &&
        ++practice->run == PRACTICE_RUN_TO_RISE) {
        practice->grade++;
        practice->run = 0;
    }
    // The sitting goes on even if the file cannot be written.
    add_solved(&practice->solved, turn);
    RecordsEdit edit;
    if (records_begin(&edit, problems)) {
        PlayerRecord *record = records_require(edit.records, practice->name, problems);
        if (record != NULL) {
            add_solved(&record->puzzles, turn);
        }
        records_commit(&edit, problems);
    }
}

void practice_hint(Practice *practice) {
    PuzzleTurn *turn = &practice->turn;
    note_aid(practice);
    turn->hint = MIN(turn->hint + 1, HINT_MAINLINE);
    if (turn->hint == HINT_MAINLINE) {
        stack_lead_with(&practice->deck->rules, &turn->stack, turn->puzzle.answer.cards[0],
                        turn->puzzle.setup.stack_limit);
    }
}

void practice_give_up(Practice *practice) {
    note_aid(practice);
    practice->turn.stage = PUZZLE_GIVEN_UP;
    practice->turn.stack = practice->turn.puzzle.answer;
}
