// What a command is, and what it is given. The file commands/NAME.c defines
// `const Command command_NAME`, and the build finds it there.
#pragma once

#include "base/problems.h"
#include "formats/overwrite/overwrite.h"

#include <cJSON.h>

typedef struct {
    const char *name;  // without the dashes
    const char *value; // "N" or "FILE"; NULL for a switch
    const char *help;
} Flag;

// Flags that several commands share. Every command takes --encoding, --json and --help.
typedef enum {
    SHARED_DECK = 1,
    SHARED_STACK = 2,
    SHARED_SEED = 4,
    SHARED_FORCE = 8,
    // The command lists --frame and --layout-file itself, and the deck follows them.
    SHARED_LAYOUT = 16,
    SHARED_ENEMY_DECK = 32,
} SharedFlags;

typedef struct Command Command;

// One run of a command.
typedef struct {
    const Command *command;
    GStrv arguments; // those that are not flags; NULL-ended
    int argument_count;
    bool json;
    const Deck *deck;   // with SHARED_DECK; joined with --enemy-deck, if that is given
    int stack_limit;    // with SHARED_DECK: --stack, or else the deck's own
    uint64_t seed;      // with SHARED_SEED: --seed, or else a random one
    Problems *problems; // printed on standard error when the command returns
    GStrv *values;      // for each flag; read them with call_flag
    bool misused;
} Call;

struct Command {
    const char *name;
    const char *summary; // one short line, with no full stop
    const char *usage;   // what follows the name: "A B [--runs N]"
    const char *details; // more help, or NULL; it is wrapped to fit
    // NULL-ended; each is what follows "symbiloc ".
    const char *const *examples;
    const Flag *flags; // ended by {0}; or NULL
    SharedFlags shared;
    int min_arguments, max_arguments;
    // Returns false after reporting an error. The exit status is then 2 if call_misuse reported
    // it, and otherwise 1. A failed write to standard output is noticed afterwards.
    bool (*run)(Call *call);
};

// Reports bad usage. Returns false.
bool call_misuse(Call *call, const char *format, ...) G_GNUC_PRINTF(2, 3);

bool call_has(const Call *call, const char *flag);
// The last value given, or NULL.
const char *call_flag(const Call *call, const char *flag);
// Every value given, NULL-ended; never NULL.
const char *const *call_flag_values(const Call *call, const char *flag);

// Sets the call's deck and, but for --stack, its limit. Each is a path or a shipped deck's name;
// NULL is the default deck, and no rival. Warns of whatever the rival loses by being joined.
bool call_load_decks(Call *call, const char *deck, const char *rival);

Force call_force(const Call *call);
// Whether output of that kind may go to the file that the flag names; true if it names none.
bool call_may_write(Call *call, const char *flag, FileKind written);

// These leave `value` alone if the flag is absent, and report misuse if it is wrong.
bool call_flag_int(Call *call, const char *flag, int min, int max, int *value);
bool call_flag_number(Call *call, const char *flag, double min, double max, double *value);
// `choices` is NULL-ended.
bool call_flag_choice(Call *call, const char *flag, const char *const *choices, int *index);

// These read one argument, and report bad input if it is wrong. `what` names it in messages.
bool call_read_int(Call *call, const char *what, const char *text, int min, int max, int *value);
// Names split by "|", or by commas. The stack is held to call->stack_limit.
bool call_read_stack(Call *call, const char *what, const char *text, Stack *stack);
bool call_read_hand(Call *call, const char *what, const char *text, Hand *hand);
// The same from the rival's cards, if there is a rival.
bool call_read_enemy_stack(Call *call, const char *what, const char *text, Stack *stack);
bool call_read_enemy_hand(Call *call, const char *what, const char *text, Hand *hand);
