#include "analysis/odds/round_chances.h"

// The rolls of one side that agree on healing and on spending the ambush, counted in 216ths.
typedef struct {
    int ways;
    int hitting[2]; // with more than 0 hits, and more than 1
    bool heals;
    uint8_t spends; // EVENT_SPENDS or 0
} RollGroup;

static void judge_die(const Dice *dice, Die die, Situation situation, RollProfile *profile) {
    for (int index = 0; index < FACE_COUNT; index++) {
        const Face *face = &dice->faces[die][index];
        for (int more = 0; more < 2; more++) {
            situation.outnumbering = more;
            profile->hits[more] |= (FaceSet)face_hits(face, &situation)
                                   << (FACE_COUNT * die + index);
            if (die == DIE_BLUE) {
                profile->heals[more] |= (uint8_t)(face_heals(face, &situation) << index);
                profile->spends[more] |= (uint8_t)(face_spends_ambush(face, &situation) << index);
            }
        }
    }
}

static FaceSet faces_stopped(const Dice *dice, SymbolSet pool) {
    const Situation able = {.pool = ~(SymbolSet)0, .enemy_pool = pool, .outnumbering = true};
    FaceSet stopped = 0;
    for (Die die = DIE_COUNT - 1; die >= 0; die--) {
        for (int index = FACE_COUNT - 1; index >= 0; index--) {
            stopped =
                2 * stopped + (face_judge(&dice->faces[die][index], &able) == VERDICT_STOPPED);
        }
    }
    return stopped;
}

RollProfile roll_profile_of(const Rules *rules, const Stack *stack, bool ambush_spent) {
    const Dice *dice = &rules->dice;
    const Card *mainline = &rules->cards[stack->cards[0]];
    const Situation alone = {.pool = stack_pool(rules, stack), .ambush_spent = ambush_spent};
    RollProfile profile = {
        .stops = faces_stopped(dice, alone.pool),
        .count = (uint8_t)stack->count,
        .opens_with_ambush = symbols_have(mainline->front, SYMBOL_AMBUSH),
        .detects = symbols_have(alone.pool, SYMBOL_DETECT),
    };
    for (int i = 0; i < mainline->mode_count; i++) {
        judge_die(dice, mainline->modes[i], alone, &profile);
    }
    if (dice_roll_red(dice, &alone)) {
        judge_die(dice, DIE_RED, alone, &profile);
    }
    if (dice_roll_blue(dice, &alone)) {
        judge_die(dice, DIE_BLUE, alone, &profile);
        profile.rolls_blue = true;
    }
    return profile;
}

void roll_profile_keep_mode(RollProfile *profile, Die mode) {
    const FaceSet attacks = ((FaceSet)1 << (FACE_COUNT * MODE_COUNT)) - 1;
    const FaceSet kept = ~attacks | (FaceSet)DIE_FACES << (FACE_COUNT * mode);
    profile->hits[0] &= kept;
    profile->hits[1] &= kept;
}

Turn opening_turn(const RollProfile *own, const RollProfile *enemy) {
    const bool own_ambushes = own->opens_with_ambush && !enemy->detects;
    const bool enemy_ambushes = enemy->opens_with_ambush && !own->detects;
    return own_ambushes == enemy_ambushes ? TURN_BOTH : own_ambushes ? TURN_OWN : TURN_ENEMY;
}

// `faces` of the blue die, of which `hits` hit, rolled with the other two dice.
static inline RollGroup roll_group_of(int faces, int hits, int one_hit, int two_hits) {
    return (RollGroup){
        .ways = faces * PAIR_WAYS,
        .hitting = {(faces - hits) * one_hit + hits * PAIR_WAYS,
                    (faces - hits) * two_hits + hits * one_hit},
    };
}

static inline int find_roll_groups(const RollProfile *own, const RollProfile *enemy,
                                   RollGroup groups[3]) {
    const bool more = own->count > enemy->count;
    const FaceSet hits = faces_that_hit(own, enemy);
    int two_hits;
    const int one_hit = ways_to_hit(hits, &two_hits);

    const FaceSet blue_hits = hits >> (FACE_COUNT * DIE_BLUE);
    const FaceSet heals = own->heals[more] & ~(enemy->stops >> (FACE_COUNT * DIE_BLUE));
    const FaceSet spends = own->spends[more];
    groups[0] = roll_group_of(FACE_COUNT - faces_in(heals | spends), faces_in(blue_hits & ~spends),
                              one_hit, two_hits);
    int count = 1;
    if (heals != 0) {
        groups[count] = roll_group_of(faces_in(heals), 0, one_hit, two_hits);
        groups[count++].heals = true;
    }
    if (spends != 0) {
        groups[count] =
            roll_group_of(faces_in(spends), faces_in(blue_hits & spends), one_hit, two_hits);
        groups[count++].spends = EVENT_SPENDS;
    }
    return count;
}

void round_chances_in_full(const RollProfile *own, const RollProfile *enemy, Turn turn,
                           RoundChances *chances) {
    RollGroup ours[3];
    RollGroup theirs[3];
    ours[0] = theirs[0] = roll_group_of(FACE_COUNT, 0, 0, 0);
    const int our_count = turn == TURN_ENEMY ? 1 : find_roll_groups(own, enemy, ours);
    const int their_count = turn == TURN_OWN ? 1 : find_roll_groups(enemy, own, theirs);

    // The first three changes gather every roll that spends no ambush.
    Change *changes = chances->changes;
    int count = 3;
    int quiet[3] = {0};
    int kills = 0, deaths = 0, idle = 0;
    for (const RollGroup *a = ours; a < ours + our_count; a++) {
        for (const RollGroup *b = theirs; b < theirs + their_count; b++) {
            const int kill = a->hitting[b->heals];
            const int die = b->hitting[a->heals];
            const int ways[4] = {(a->ways - kill) * (b->ways - die), kill * (b->ways - die),
                                 (a->ways - kill) * die, kill * die};
            kills += ways[EVENT_KILLS] + ways[3];
            deaths += ways[EVENT_DIES] + ways[3];
            if ((a->spends | b->spends) == 0) {
                idle += ways[0];
                for (int event = 1; event < 4; event++) {
                    quiet[event - 1] += ways[event];
                }
                continue;
            }
            for (int event = 0; event < 4; event++) {
                const int mirrored = (event >> 1) | ((event & 1) << 1);
                changes[count++] = (Change){(uint8_t)(event | a->spends),
                                            (uint8_t)(mirrored | b->spends), ways[event]};
            }
        }
    }
    round_set_kills(chances, quiet[0], quiet[1], quiet[2]);
    chances->count = count;
    chances->ways = ROUND_WAYS - idle;
    chances->kills = kills;
    chances->deaths = deaths;
}
