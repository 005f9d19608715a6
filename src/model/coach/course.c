#include "model/coach/course.h"

const CoursePuzzle COURSE[COURSE_LENGTH] = {
    {"strip", "Read the strip",
     "A support lends only the strip at its foot, so a weak card can be the best one.",
     "The Goblins are poor fighters, but their Blade is what lets your Knights hurt the enemy’s.",
     "Clerics, Knights, Goblins", "Knights, Pikemen", 2},
    {"red-die", "The red die", "A red symbol on a support brings a second attack die.",
     "Nothing on your Melee die can hurt their Knights. The Trebuchet’s Barrage can.",
     "Warriors, Trebuchet, Knights", "Knights, Clerics", 2},
    {"counter", "Lend a counter", "Each kind of attack has a symbol that halves it.",
     "Both enemies shoot. From behind, the Crossbowmen’s Shield protects two cards instead of one.",
     "Goblins, Warlocks, Crossbowmen", "Archers, Crossbowmen", 2},
    {"copy", "No use for a copy", "A symbol that your pool already holds adds nothing.",
     "Behind the Knights, the Pikemen’s Armor is only a copy. Behind the Pikemen, the Knights add "
     "Flank.",
     "Necromancer, Knights, Pikemen", "Warlord, Light Cavalry", 2},
    {"heal", "Healers stand behind",
     "Heal cancels a hit on half of all rolls, but only from a support.",
     "The Troll is the tougher card, yet it does more by healing the Berserkers first.",
     "Dire Wolves, Berserkers, Troll", "Archers, Necromancer", 2},
    {"wound", "Stop the healing", "Wound stops every Heal face of the enemy’s blue die.",
     "With the Berserkers’ Wound in front, the Shamans cannot save their Warlocks.",
     "Pikemen, Archers, Berserkers", "Warlocks, Shamans", 2},
    {"detect", "See them coming",
     "A first card with Ambush gets a free round, unless the other side has Detect.",
     "The Giant Eagles’ Detect takes the Assassins’ free round away.",
     "Giant Eagles, Trebuchet, Pikemen", "Assassins, Shamans", 2},
    {"watchful", "Do not ambush the watchful",
     "Look for Detect on the enemy’s strips before you count on Ambush.",
     "Their Light Cavalry lends Detect, so the Assassins’ Ambush would be wasted. The Horse "
     "Archers’ red die is not.",
     "Horse Archers, Assassins, Rangers", "Pikemen, Light Cavalry", 2},
    {"weapon", "Bring the right weapon",
     "Count how many of your faces can hit the card that you will meet first.",
     "No Magic face of the Wraiths can hurt the Clerics. The Troll can, and the Wraiths help it "
     "from behind.",
     "Wraiths, Goblins, Troll", "Clerics, Dire Wolves", 2},
    {"raise", "Raise the dead", "A raiser adds a card for each kill, for as long as it lives.",
     "At the bottom, the Necromancer lives to turn every kill into Zombies.",
     "Berserkers, Necromancer, Wraiths, Dire Wolves", "Dragon, Rangers, Trebuchet", 3},
    {"bottom", "One strip for all",
     "The card at the bottom lends its strip to every card above it.",
     "All three enemies fight in melee, so the Giant Eagles’ Maneuver belongs under the whole "
     "stack.",
     "Assassins, Giant Eagles, Crossbowmen, Pikemen", "Berserkers, Light Cavalry, Warlord", 3},
    {"armour", "Go round the armour", "Helm, Armor and Barrier are no help against the red die.",
     "Their riders stop most Melee faces, but nothing of theirs stops the Shamans’ Affliction.",
     "Dire Wolves, Knights, Dragon, Shamans", "Assassins, Light Cavalry, Knights", 3},
    {"surprise", "Ambush from behind",
     "On a strip, Ambush is one surprise hit that only Detect can stop.",
     "In front, the Assassins barely scratch the Knights. As a support, they hit on three faces of "
     "the blue die.",
     "Assassins, Light Cavalry, Necromancer, Troll", "Knights, Dragon, Storm Queen", 3},
    {"first-blow", "Strike first", "Two ambushes cancel, unless one of them is seen coming.",
     "The Light Cavalry’s Detect foils their Wraiths, which leaves the free round to your "
     "Assassins.",
     "Crossbowmen, Assassins, Archers, Light Cavalry", "Wraiths, Necromancer, Warlocks", 3},
    {"no-healing", "When healing fails",
     "A strip that the enemy stops is worth nothing, however good it usually is.",
     "Their Trebuchet lends Wound almost to the end, so the Troll is better spent in front than "
     "kept to heal.",
     "Troll, Shamans, Crossbowmen, Dragon", "Warlord, Warriors, Trebuchet", 3},
    {"their-strips", "Read their strips",
     "The enemy’s last card shapes every fight before its own.",
     "Their Giant Eagles lend Maneuver to the whole stack, so the Warlocks’ magic does more than "
     "any steel.",
     "Knights, Berserkers, Pikemen, Clerics, Warlocks", "Warriors, Troll, Giant Eagles", 3},
    {"hero", "Spend the hero",
     "A hero brings an extra place, and the place stays when the hero falls.",
     "The Warlord’s strip adds little here, so he leads while three better strips support him.",
     "Troll, Warlord, Berserkers, Assassins, Giant Eagles", "Rangers, Warriors, Knights", 3},
    {"surround", "Strength in numbers",
     "Surround hits on two red faces, but only while your stack is the larger.",
     "The Warlord makes it four cards against three, which turns the Goblins’ Surround on.",
     "Giant Eagles, Horse Archers, Knights, Goblins, Warlord", "Warriors, Crossbowmen, Shamans", 3},
    {"order", "Order the strips",
     "Strips run out from the top, so the one that you need longest goes lowest.",
     "The Warriors bring their own Shield and have little to lend, so they lead. The Crossbowmen "
     "shield all the rest.",
     "Horse Archers, Warriors, Giant Eagles, Light Cavalry, Dire Wolves, Crossbowmen",
     "Crossbowmen, Light Cavalry, Archers, Dragon", 4},
    {"all", "Answer every threat",
     "List what their stack does, and find the card that answers each thing.",
     "Detect meets the Rangers’ ambush, Wound meets both healers, and the Shamans heal everyone "
     "above them.",
     "Pikemen, Giant Eagles, Berserkers, Goblins, Necromancer, Shamans, Trebuchet",
     "Rangers, Clerics, Pikemen, Troll", 4},
};

static bool find_cards(const Deck *deck, const char *names, CardId *cards, int *count) {
    g_auto(GStrv) list = g_strsplit(names, ", ", -1);
    for (*count = 0; list[*count] != NULL; ++*count) {
        cards[*count] = deck_find_card(deck, list[*count]);
        if (cards[*count] == CARD_NONE) {
            return false;
        }
    }
    return true;
}

bool course_puzzle(const Deck *deck, int index, Puzzle *puzzle) {
    const CoursePuzzle *entry = &COURSE[index];
    PuzzleSetup setup = {.stack_limit = entry->stack_limit};
    return find_cards(deck, entry->hand, setup.hand.cards, &setup.hand.count) &&
           find_cards(deck, entry->enemy, setup.enemy.cards, &setup.enemy.count) &&
           puzzle_solve(deck, &setup, puzzle);
}

int daily_grade(int day) {
    static const int from_monday[] = {2, 2, 3, 3, 4, 4, 5};
    return from_monday[(day - 1) % 7]; // day 1 was a Monday
}

bool daily_puzzle(const Deck *deck, int day, Work *work, Puzzle *puzzle) {
    return puzzle_make(deck, daily_grade(day), (uint64_t)day, work, puzzle);
}
