#include "model/outlook.h"

#include <glib.h>

// The most that any stack from the enemy's hand could bring.
typedef struct {
    SymbolSet pools[DIE_COUNT]; // while it rolls that die
    bool rolls[DIE_COUNT];
    SymbolSet certain; // in its pool whichever card leads
    int most_cards;
    bool may_ambush;
} Threat;

static Threat threat_of(Opposition enemy) {
    const Rules *rules = enemy.rules;
    const Card *cards[2 * HAND_MAX];
    int count = enemy.hand->count;
    int limit = enemy.stack_limit;
    Threat threat = {.certain = ~(SymbolSet)0};
    for (int i = 0; i < count; i++) {
        cards[i] = &rules->cards[enemy.hand->cards[i]];
        limit = MIN(STACK_MAX, limit + MIN(cards[i]->stack_bonus, STACK_MAX));
        threat.may_ambush |= symbols_have(cards[i]->front, SYMBOL_AMBUSH);
    }
    for (int i = 0; i < enemy.hand->count && limit > 1; i++) {
        if (cards[i]->raises != CARD_NONE) {
            cards[count++] = &rules->cards[cards[i]->raises];
        }
    }
    threat.most_cards = count > enemy.hand->count ? limit : MIN(limit, count);
    for (int leader = 0; leader < count; leader++) {
        Situation best = {.pool = dice_front_pool(&rules->dice, cards[leader]->front)};
        threat.certain &= best.pool;
        for (int support = 0; support < count && limit > 1; support++) {
            best.pool |= support != leader ? cards[support]->back : 0;
        }
        for (int mode = 0; mode < cards[leader]->mode_count; mode++) {
            Die dice[ROLLS_MAX];
            for (int i = dice_to_roll(&rules->dice, cards[leader]->modes[mode], &best, dice);
                 i-- > 0;) {
                threat.rolls[dice[i]] = true;
                threat.pools[dice[i]] |= best.pool;
            }
        }
    }
    return threat;
}

// Each returns the stack's symbols that make a difference to the die.
static SymbolSet judge_own_die(Outlook *outlook, const Dice *dice, Die die, const Threat *threat) {
    const int cards = outlook->cards.count;
    const Situation surely = {outlook->pool, threat->certain, cards > threat->most_cards, false};
    const Situation at_best = {outlook->pool, threat->certain, cards > 1, false};
    DieOutlook *own = &outlook->own[die];
    SymbolSet useful = 0;
    own->rolled = true;
    for (int i = 0; i < FACE_COUNT; i++) {
        const Face *face = &dice->faces[die][i];
        const bool may_work = face_judge(face, &at_best) == VERDICT_WORKS;
        own->verdicts[i] = face_judge(face, &surely);
        own->uncertain[i] = may_work && own->verdicts[i] != VERDICT_WORKS;
        // A face that needs no symbol is still rolled only for the symbols that bring its die.
        const SymbolSet bringers = die == DIE_RED ? dice->red : die == DIE_BLUE ? dice->blue : 0;
        useful |= !may_work ? 0 : face->with != 0 ? face->with : bringers;
    }
    return useful;
}

static SymbolSet judge_enemy_die(Outlook *outlook, const Dice *dice, Die die,
                                 const Threat *threat) {
    const bool outnumbering = threat->most_cards > outlook->cards.count;
    const Situation facing = {threat->pools[die], outlook->pool, outnumbering, false};
    DieOutlook *enemy = &outlook->enemy[die];
    SymbolSet useful = 0;
    for (int i = 0; i < FACE_COUNT; i++) {
        const Face *face = &dice->faces[die][i];
        const Verdict verdict = face_judge(face, &facing);
        const bool harmless = face->effect == EFFECT_HEAL;
        useful |= verdict == VERDICT_STOPPED ? face->unless : 0;
        enemy->verdicts[i] = harmless ? VERDICT_BLANK : verdict;
        enemy->rolled |= !harmless && verdict != VERDICT_BLANK && verdict != VERDICT_LACKS_SYMBOL;
    }
    return useful;
}

static void mark_symbols(Outlook *outlook, const Rules *rules, SymbolSet useful) {
    const SymbolSet front = rules->cards[outlook->cards.cards[0]].front;
    SymbolSet above = dice_front_pool(&rules->dice, front);
    outlook->idle[0] =
        front & ~(above & useful) & ~(outlook->may_ambush ? SYMBOL_BIT(SYMBOL_AMBUSH) : 0);
    for (int place = 1; place < outlook->cards.count; place++) {
        const SymbolSet back = rules->cards[outlook->cards.cards[place]].back;
        outlook->repeated[place] = back & above;
        outlook->idle[place] = back & ~above & ~useful;
        above |= back;
    }
}

Outlook outlook_of(Opposition enemy, const Stack *stack, int fallen, CardId extra) {
    const Dice *dice = &enemy.rules->dice;
    Outlook outlook = {0};
    for (int place = fallen; place < stack->count + (extra != CARD_NONE); place++) {
        const CardId id = (CardId)(place < stack->count ? stack->cards[place] : extra);
        const Card *card = &enemy.rules->cards[id];
        outlook.pool |= place == fallen ? dice_front_pool(dice, card->front) : card->back;
        hand_add(&outlook.cards, id);
    }
    const Threat threat = threat_of(enemy);
    outlook.enemy_may_ambush = fallen == 0 && threat.may_ambush;
    SymbolSet useful = outlook.enemy_may_ambush ? SYMBOL_BIT(SYMBOL_DETECT) : 0;
    for (Die die = 0; die < DIE_COUNT; die++) {
        outlook.enemy_symbols |= threat.pools[die];
        useful |= threat.rolls[die] ? judge_enemy_die(&outlook, dice, die, &threat) : 0;
    }
    if (outlook.cards.count == 0) {
        return outlook;
    }
    const Card *mainline = &enemy.rules->cards[outlook.cards.cards[0]];
    for (int mode = 0; mode < mainline->mode_count; mode++) {
        Die rolled[ROLLS_MAX];
        const Situation own = {.pool = outlook.pool};
        for (int i = dice_to_roll(dice, mainline->modes[mode], &own, rolled); i-- > 0;) {
            useful |= judge_own_die(&outlook, dice, rolled[i], &threat);
        }
    }
    outlook.may_ambush = fallen == 0 && symbols_have(mainline->front, SYMBOL_AMBUSH) &&
                         !symbols_have(threat.certain, SYMBOL_DETECT);
    mark_symbols(&outlook, enemy.rules, useful);
    return outlook;
}

bool outlook_face_counts(const DieOutlook *die, int face) {
    return die->rolled && (die->verdicts[face] == VERDICT_WORKS || die->uncertain[face]);
}

int outlook_working_faces(const DieOutlook *die) {
    int count = 0;
    for (int face = 0; face < FACE_COUNT; face++) {
        count += die->rolled && die->verdicts[face] == VERDICT_WORKS;
    }
    return count;
}

int outlook_uncertain_faces(const DieOutlook *die) {
    int count = 0;
    for (int face = 0; face < FACE_COUNT; face++) {
        count += die->uncertain[face];
    }
    return count;
}

int outlook_total(const DieOutlook dice[DIE_COUNT]) {
    int count = 0;
    for (Die die = 0; die < DIE_COUNT; die++) {
        count += outlook_working_faces(&dice[die]) + outlook_uncertain_faces(&dice[die]);
    }
    return count;
}
