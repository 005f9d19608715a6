#include "model/table_terms.h"

#include <glib.h>

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define TERMS(keys, labels)                                                                        \
    { keys, labels, G_N_ELEMENTS(keys) - 1 }

const Terms COMBAT_SYSTEMS =
    TERMS(WORDS("crt", "frontier", "tabletop", "friction"),
          WORDS("Combat results table", "Frontier", "Table Top Battles", "Friction"));

const Terms CRT_SIDES = TERMS(WORDS("attacker", "defender"), WORDS("Attacker", "Defender"));
const Terms CRT_QUALITIES = TERMS(WORDS("A", "B", "C", "D", "E"), WORDS("A", "B", "C", "D", "E"));
const Terms CRT_TYPES = TERMS(
    WORDS("infantry", "mountain", "jaeger", "panzergrenadier", "tank", "antitank", "artillery"),
    WORDS("Infantry", "Mountain", "Jaeger", "Panzergrenadier", "Tank", "Antitank", "Artillery"));
const Terms CRT_NATIONS =
    TERMS(WORDS("none", "german", "western-allied", "japanese", "russian", "italian"),
          WORDS("None", "German", "Western Allied", "Japanese", "Russian", "Italian"));
const Terms CRT_GRADES =
    TERMS(WORDS("regular", "elite", "second-line"), WORDS("Regular", "Elite", "Second-line"));
const Terms CRT_DUTIES =
    TERMS(WORDS("fighting", "reserve", "elsewhere"), WORDS("Fighting", "In reserve", "Elsewhere"));
const Terms CRT_CONDITIONS =
    TERMS(WORDS("fit", "cadre", "eliminated"), WORDS("Fit", "Cadre", "Eliminated"));
const Terms CRT_TERRAINS = TERMS(
    WORDS("flat", "light-forest", "medium-forest", "heavy-forest", "hills", "mountains", "city"),
    WORDS("Flat", "Light forest", "Medium forest", "Heavy forest", "Hills", "Mountains", "City"));
const Terms CRT_WORKS =
    TERMS(WORDS("none", "entrenched", "fortified"), WORDS("No works", "Entrenched", "Fortified"));

const Terms FRONTIER_TYPES =
    TERMS(WORDS("machine-gun", "european-infantry", "native-infantry", "artillery"),
          WORDS("Machine gun", "European infantry", "Native infantry", "Artillery"));
const Terms FRONTIER_VARIANTS =
    TERMS(WORDS("standard", "double"), WORDS("A 6 destroys", "Double destroys"));
// An outcome's label follows the name of the side that it befalls, if there is one.
const Terms FRONTIER_OUTCOMES =
    TERMS(WORDS("a_destroyed", "a_retreats", "draw", "b_retreats", "b_destroyed"),
          WORDS("is destroyed", "retreats", "Draw", "retreats", "is destroyed"));

const Terms TABLETOP_MODES =
    TERMS(WORDS("firing", "hand-to-hand"), WORDS("Firing", "Hand-to-hand"));
const Terms TABLETOP_CHOICES = TERMS(WORDS("hold", "fall-back"), WORDS("Hold", "Fall back"));
const Terms TABLETOP_OUTCOMES =
    TERMS(WORDS("no_effect", "a_chooses", "b_chooses", "b_loses_point"),
          WORDS("No effect", "must choose", "must choose", "loses a point"));

const Terms FRICTION_SCREENS =
    TERMS(WORDS("light", "none", "skirmishers"),
          WORDS("Light troops", "No light troops", "Dedicated skirmishers"));
const Terms FRICTION_CHOICES = TERMS(WORDS("hit", "retreat"), WORDS("Take the hit", "Retreat"));

const char *power_problem(DecimalStatus status) {
    static const char *const PROBLEMS[] = {
        [DECIMAL_EMPTY] = "enter a power, such as 12 or 2.5",
        [DECIMAL_NOT_A_NUMBER] = "a power is a number, such as 12 or 2.5",
        [DECIMAL_NOT_POSITIVE] = "a power must be more than zero",
        [DECIMAL_TOO_LARGE] = "a power has at most 12 whole digits",
        [DECIMAL_TOO_PRECISE] = "a power has at most 20 decimals",
        [DECIMAL_AMBIGUOUS] = "that comma may mark thousands; drop it or use a point",
    };
    G_STATIC_ASSERT(DECIMAL_INPUT_WHOLE == 12 && DECIMAL_INPUT_PLACES == 20);
    return PROBLEMS[status];
}
