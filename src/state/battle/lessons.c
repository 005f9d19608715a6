#include "state/battle/lessons.h"

#include <stddef.h>

const Lesson LESSONS[LESSON_COUNT] = {
    {
        .title = "One card",
        .hand = "Warriors",
        .enemy = "Archers",
        .laid_out = "",
        .answer = "Warriors",
        .seed = 66,
        .steps =
            {
                {"", STEP_CHANGE, "Warriors", "Click the Warriors to send them to the front."},
                {"*", STEP_OWN_DICE, NULL,
                 "The Warriors roll the Melee die, and each of its five bright faces is a hit."},
                {"*", STEP_ENEMY_DICE, NULL,
                 "Their Shield and Armor strike out three faces of the enemy’s die."},
                {"*", STEP_COMMIT, NULL, "Commit your stack to start the fight."},
            },
        .rounds =
            {
                {"Both sides throw their dice at once, so press Roll.",
                 "Your Shield stopped their arrow, but your own face needs Fury, which you lack."},
                {"Nobody fell, so the same dice roll again.",
                 "The Archers have no Armor to stop that face, and one hit kills a card."},
            },
        .ending = "A side with no cards left has lost, so this battle is yours.",
    },
    {
        .title = "A support",
        .hand = "Warriors, Pikemen, Archers",
        .enemy = "Knights",
        .laid_out = "Warriors",
        .answer = "Warriors, Archers",
        .seed = 2,
        .steps =
            {
                {"Warriors", STEP_OWN_DICE, NULL,
                 "The enemy’s Knights leave you one working face, so the Warriors need help."},
                {"Warriors", STEP_POINT, "Pikemen",
                 "Point at the Pikemen to see what they would add behind the Warriors."},
                {"Warriors", STEP_POINT, "Archers",
                 "A support lends only the strip at its foot, and you already have Armor, so point "
                 "at the Archers."},
                {"Warriors", STEP_CHANGE, "Archers",
                 "Their Barrage brings a red die with two working faces, so click the Archers."},
                {"Warriors, Archers", STEP_COMMIT, NULL,
                 "You now roll two dice a round, so commit your stack."},
                {"Warriors, Pikemen", STEP_CHANGE, "Pikemen",
                 "That Armor is only a copy, so click the Pikemen in your stack to take them out."},
                {"", STEP_CHANGE, "Warriors", "Click the Warriors to put them back in front."},
                {"*", STEP_CHANGE, NULL,
                 "The Warriors lead this time, so press Clear and take them first."},
            },
        .rounds = {{"Roll both dice, since a hit from either one is enough.",
                    "The Knights dodged your Melee die, but your Archers hit with the red one."}},
        .ending = "The card in front fights with its face, and each support adds its strip.",
    },
    {
        .title = "Order",
        .hand = "Shamans, Archers, Knights",
        .enemy = "Pikemen, Goblins, Berserkers",
        .laid_out = "Shamans, Archers, Knights",
        .answer = "Knights, Archers, Shamans",
        .seed = 52,
        .steps =
            {
                {"Shamans, Archers, Knights", STEP_ENEMY_DICE, NULL,
                 "With the Shamans in front, every face of the enemy’s Melee die can kill."},
                {"Shamans, Archers, Knights", STEP_POINT, "Knights",
                 "Point at the Knights in your stack to see how their turn in front would go."},
                {"Knights, Archers, Shamans", STEP_COMMIT, NULL,
                 "Now the Shamans can heal both of the cards above them, so commit your stack."},
                {"Knights, Shamans, Archers", STEP_CHANGE, "Shamans",
                 "A card lends its strip only until it comes to the front, so drag the Shamans and "
                 "their Heal to the bottom."},
                {"*, *, *", STEP_CHANGE, "Knights",
                 "The Knights stop four Melee faces, so drag them to the top (or use Tab, then "
                 "Shift+↑)."},
                {"*", STEP_CHANGE, NULL,
                 "Each card is one more life, so click cards in your hand until all three are in."},
            },
        .rounds =
            {
                {"Your supports bring a red die that attacks and a blue die that heals, so roll.",
                 "Your Shamans healed the hit on the Knights, and the Pikemen fall."},
                {"The enemy’s next card has turned face up, so roll again.",
                 "Both sides hit, so each loses the card in front."},
                {"Your Archers now fight with their face and no longer lend Barrage, so roll.",
                 "The Archers fall, but they take the enemy’s last card with them."},
            },
        .ending = "That is the whole game, except that in a real battle each side picks its cards "
                  "and their order in secret.",
    },
};
