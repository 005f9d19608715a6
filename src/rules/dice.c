#include "rules/dice.h"

#include <assert.h>

#define BIT(name) SYMBOL_BIT(SYMBOL_##name)
#define SUPPORT_ATTACKS (BIT(FLANK) | BIT(BARRAGE) | BIT(AFFLICTION))

static const Dice standard = {
    .faces[DIE_MELEE] = {{.effect = EFFECT_HIT, .unless = BIT(MANEUVER)},
                         {.effect = EFFECT_HIT, .unless = BIT(MANEUVER)},
                         {.effect = EFFECT_HIT, .unless = BIT(HELM)},
                         {.effect = EFFECT_HIT, .unless = BIT(ARMOR)},
                         {.effect = EFFECT_HIT, .with = BIT(BLADE)},
                         {.effect = EFFECT_HIT, .with = BIT(FURY)}},
    .faces[DIE_RANGED] = {{.effect = EFFECT_HIT, .unless = BIT(SHIELD)},
                          {.effect = EFFECT_HIT, .unless = BIT(SHIELD)},
                          {.effect = EFFECT_HIT, .unless = BIT(ARMOR)},
                          {.effect = EFFECT_HIT, .unless = BIT(BARRIER)},
                          {.effect = EFFECT_HIT, .with = BIT(AIM)},
                          {.effect = EFFECT_HIT, .with = BIT(PIERCE)}},
    .faces[DIE_MAGIC] = {{.effect = EFFECT_HIT, .unless = BIT(WARD)},
                         {.effect = EFFECT_HIT, .unless = BIT(WARD)},
                         {.effect = EFFECT_HIT, .unless = BIT(HELM)},
                         {.effect = EFFECT_HIT, .unless = BIT(BARRIER)},
                         {.effect = EFFECT_HIT, .with = BIT(SPARK)},
                         {.effect = EFFECT_HIT, .with = BIT(SURGE)}},
    .faces[DIE_RED] = {{.effect = EFFECT_HIT, .with = BIT(FLANK), .unless = BIT(MANEUVER)},
                       {.effect = EFFECT_HIT, .with = BIT(BARRAGE), .unless = BIT(SHIELD)},
                       {.effect = EFFECT_HIT, .with = BIT(AFFLICTION), .unless = BIT(WARD)},
                       {.effect = EFFECT_HIT, .with = SUPPORT_ATTACKS},
                       {.effect = EFFECT_HIT, .with = BIT(SURROUND), .if_outnumbering = true},
                       {.effect = EFFECT_HIT, .with = BIT(SURROUND), .if_outnumbering = true}},
    .faces[DIE_BLUE] = {{.effect = EFFECT_HEAL, .with = BIT(HEAL), .unless = BIT(WOUND)},
                        {.effect = EFFECT_HEAL, .with = BIT(HEAL), .unless = BIT(WOUND)},
                        {.effect = EFFECT_HEAL, .with = BIT(HEAL), .unless = BIT(WOUND)},
                        {.effect = EFFECT_AMBUSH, .with = BIT(AMBUSH), .unless = BIT(DETECT)},
                        {.effect = EFFECT_AMBUSH, .with = BIT(AMBUSH), .unless = BIT(DETECT)},
                        {.effect = EFFECT_AMBUSH, .with = BIT(AMBUSH), .unless = BIT(DETECT)}},
    .red = SUPPORT_ATTACKS | BIT(SURROUND),
    .blue = BIT(HEAL) | BIT(AMBUSH),
};

const Dice *dice_standard(void) {
    return &standard;
}

int dice_hitting_faces(const Dice *dice, Die die, const Situation *situation) {
    int count = 0;
    for (int face = 0; face < FACE_COUNT; face++) {
        count += face_hits(&dice->faces[die][face], situation);
    }
    return count;
}

const char *die_key(Die die) {
    static const char *const keys[DIE_COUNT] = {"melee", "ranged", "magic", "red", "blue"};
    assert(die >= 0 && die < DIE_COUNT);
    return keys[die];
}

const char *face_effect_key(FaceEffect effect) {
    static const char *const keys[] = {"blank", "hit", "heal", "ambush"};
    return keys[effect];
}
