#include "analysis/balance/symbol_uses.h"

Holdings holdings_of(const SupplyPair *pair, Side side) {
    const CardRange range = pair_cards(pair, side);
    Holdings holdings = {0};
    for (int id = range.first; id < range.end; id++) {
        const Card *card = &pair->supply.rules->cards[id];
        holdings.fronts |= card->front;
        holdings.backs |= card->back;
        for (int i = 0; i < card->mode_count; i++) {
            holdings.modes[card->modes[i]] = true;
        }
    }
    return holdings;
}

static SymbolSet symbols_that_bring(const Dice *dice, Die die) {
    return die == DIE_RED ? dice->red : die == DIE_BLUE ? dice->blue : 0;
}

static SymbolSet symbols_in_play(const Dice *dice, const Holdings *side) {
    return dice_front_pool(dice, side->fronts) | side->backs;
}

static bool face_can_work(const Dice *dice, Die die, const Face *face, const Holdings *roller) {
    const bool is_rolled = (int)die < MODE_COUNT
                               ? roller->modes[die]
                               : (roller->backs & symbols_that_bring(dice, die)) != 0;
    const Situation at_best = {.pool = symbols_in_play(dice, roller), .outnumbering = true};
    return is_rolled && face_judge(face, &at_best) == VERDICT_WORKS;
}

SymbolUses symbol_uses_of(const Dice *dice, const Holdings *own, const Holdings *enemy) {
    SymbolUses uses = {0};
    if (symbols_have(enemy->fronts, SYMBOL_AMBUSH)) {
        uses.anywhere = uses.on_backs = SYMBOL_BIT(SYMBOL_DETECT);
    }
    for (Die die = 0; die < DIE_COUNT; die++) {
        const SymbolSet bringers = symbols_that_bring(dice, die);
        for (const Face *face = dice->faces[die]; face < dice->faces[die] + FACE_COUNT; face++) {
            if (face_can_work(dice, die, face, enemy)) {
                uses.anywhere |= face->unless;
                uses.on_backs |= face->unless;
            }
            if (!face_can_work(dice, die, face, own)) {
                continue;
            }
            uses.on_backs |= face->with;
            *((int)die < MODE_COUNT ? &uses.in_mode[die] : &uses.anywhere) |= face->with;
            if (face->with == 0 || (face->with & symbols_in_play(dice, own) & ~bringers) != 0) {
                uses.on_backs |= bringers;
            }
        }
    }
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        uses.in_mode[mode] = dice_front_pool(dice, uses.in_mode[mode]);
    }
    uses.anywhere = dice_front_pool(dice, uses.anywhere) | SYMBOL_BIT(SYMBOL_AMBUSH);
    return uses;
}

SymbolUses symbol_uses_in_pair(const SupplyPair *pair) {
    const Holdings own = holdings_of(pair, SIDE_A);
    const Holdings enemy = holdings_of(pair, SIDE_B);
    return symbol_uses_of(&pair->supply.rules->dice, &own, &enemy);
}

SymbolSet working_front(const SymbolUses *uses, const Card *card) {
    SymbolSet useful = uses->anywhere;
    for (int i = 0; i < card->mode_count; i++) {
        useful |= uses->in_mode[card->modes[i]];
    }
    return card->front & useful;
}
