// The five dice as data, and the one judge of what a face does.
#pragma once

#include "rules/symbol.h"

// The first MODE_COUNT dice are also the attack modes.
typedef enum { DIE_NONE = -1, DIE_MELEE, DIE_RANGED, DIE_MAGIC, DIE_RED, DIE_BLUE, DIE_COUNT } Die;
enum { MODE_COUNT = 3, FACE_COUNT = 6, ROLLS_MAX = 3 };

// Heal and ambush faces belong on the blue die only.
typedef enum { EFFECT_BLANK, EFFECT_HIT, EFFECT_HEAL, EFFECT_AMBUSH } FaceEffect;

typedef struct {
    SymbolSet with;   // the roller needs one of these; empty needs nothing
    SymbolSet unless; // any of these in the enemy's pool stops it
    FaceEffect effect;
    bool if_outnumbering;
} Face;

typedef struct {
    Face faces[DIE_COUNT][FACE_COUNT];
    // Symbols that bring in the red or the blue die. They enter the pool from backs only.
    SymbolSet red;
    SymbolSet blue;
} Dice;

// All that a face depends on, seen from the side that rolls it.
typedef struct {
    SymbolSet pool;
    SymbolSet enemy_pool;
    bool outnumbering;
    bool ambush_spent;
} Situation;

typedef enum {
    VERDICT_WORKS,
    VERDICT_BLANK,
    VERDICT_LACKS_SYMBOL,
    VERDICT_AMBUSH_SPENT,
    VERDICT_NOT_OUTNUMBERING,
    VERDICT_STOPPED,
} Verdict;

// The judge: a bit for each Verdict that holds against the face, and none if it works. It is inline
// and free of branches because battles call it on random faces in their innermost loop.
static inline unsigned face_faults(const Face *face, const Situation *situation) {
    const unsigned blank = face->effect == EFFECT_BLANK;
    const unsigned lacks = (face->with != 0) & ((face->with & situation->pool) == 0);
    const unsigned spent = (face->effect == EFFECT_AMBUSH) & situation->ambush_spent;
    const unsigned too_few = face->if_outnumbering & !situation->outnumbering;
    const unsigned stopped = (face->unless & situation->enemy_pool) != 0;
    return blank << VERDICT_BLANK | lacks << VERDICT_LACKS_SYMBOL | spent << VERDICT_AMBUSH_SPENT |
           too_few << VERDICT_NOT_OUTNUMBERING | stopped << VERDICT_STOPPED;
}

// The first of those faults, which is the one to tell a player.
static inline Verdict face_judge(const Face *face, const Situation *situation) {
    const unsigned faults = face_faults(face, situation);
    for (int verdict = VERDICT_BLANK; verdict <= VERDICT_STOPPED; verdict++) {
        if (faults & 1U << verdict) {
            return (Verdict)verdict;
        }
    }
    return VERDICT_WORKS;
}

static inline bool face_hits(const Face *face, const Situation *situation) {
    return (face->effect != EFFECT_HEAL) & (face_faults(face, situation) == 0);
}

static inline bool face_heals(const Face *face, const Situation *situation) {
    return (face->effect == EFFECT_HEAL) & (face_faults(face, situation) == 0);
}

// True if rolling this face uses up the side's one ambush, whether or not the hit lands.
static inline bool face_spends_ambush(const Face *face, const Situation *situation) {
    const bool sprung = (face_faults(face, situation) & ~(1U << VERDICT_STOPPED)) == 0;
    const bool has_ambush = symbols_have(situation->pool, SYMBOL_AMBUSH);
    return (face->effect == EFFECT_AMBUSH) & !situation->ambush_spent & (has_ambush | sprung);
}

static inline bool dice_roll_red(const Dice *dice, const Situation *situation) {
    return (situation->pool & dice->red) != 0;
}

static inline bool dice_roll_blue(const Dice *dice, const Situation *situation) {
    const SymbolSet spent = situation->ambush_spent ? SYMBOL_BIT(SYMBOL_AMBUSH) : 0;
    return (situation->pool & dice->blue & ~spent) != 0;
}

// Lists the dice that a side rolls, in the order in which they are drawn, and returns how many.
static inline int dice_to_roll(const Dice *dice, Die mode, const Situation *situation,
                               Die rolled[ROLLS_MAX]) {
    int count = 0;
    rolled[count++] = mode;
    if (dice_roll_red(dice, situation)) {
        rolled[count++] = DIE_RED;
    }
    if (dice_roll_blue(dice, situation)) {
        rolled[count++] = DIE_BLUE;
    }
    return count;
}

// The part of a card's front that enters the pool.
static inline SymbolSet dice_front_pool(const Dice *dice, SymbolSet front) {
    return front & ~(dice->red | dice->blue);
}

const Dice *dice_standard(void);
int dice_hitting_faces(const Dice *dice, Die die, const Situation *situation);
// The words that files use: "melee", "red"; "hit", "blank".
const char *die_key(Die die);
const char *face_effect_key(FaceEffect effect);
