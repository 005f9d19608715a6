// Frontier, Table Top Battles and Friction in words, for their commands and panels alike. Every
// `char *` result is the caller's to g_free.
#pragma once

#include "model/forces.h"

// "A" or "B" if the name is blank.
const char *side_names_get(const SideNames *names, Side side);
// The side's name and then `label`, or the label alone for SIDE_NONE.
char *side_outcome_text(const SideNames *names, Side side, const char *label);

// "East retreats"
char *frontier_outcome_text(const SideNames *names, FrontierOutcome outcome);
// The totals, then what follows from them.
char *frontier_result_text(const SideNames *names, const FrontierCombat *combat,
                           const FrontierResult *result);
// The loser's tally, once a result has been counted in it.
char *frontier_tally_text(const FrontierForces *forces, Side loser);

char *tabletop_outcome_text(const SideNames *names, TabletopOutcome outcome);
char *tabletop_result_text(const SideNames *names, const TabletopCombat *combat,
                           const TabletopResult *result);
// What applying the result does to `before`.
char *tabletop_effect_text(const SideNames *names, const TabletopCombat *before,
                           const TabletopResult *result, TabletopChoice choice);

char *friction_result_text(const SideNames *names, const FrictionCombat *combat,
                           const FrictionResult *result);
// "West throws 2 and 5, and picks the 5."
char *friction_pick_text(const SideNames *names, Side picker, int picked, int other);
// For a result in which a side is hit.
char *friction_choice_text(const SideNames *names, const FrictionResult *result,
                           FrictionChoice choice);
// What ending the turn does to `before`.
char *friction_turn_text(const FrictionForces *before);
