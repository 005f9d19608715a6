// What the players do in a combat: throw the dice, apply the result, and go on to the next.
#pragma once

#include "state/tables/tables.h"

// In Friction, the place of the skirmishers' second die.
enum { SPARE_DIE = SIDE_COUNT };

// Rolls each die that has not been entered.
void combat_roll(Tables *tables, CombatSystem system, double lands_at);
// Replaces the dice with `count` that the players threw.
void combat_enter_dice(Tables *tables, CombatSystem system, const int *dice, int count);
// Enters one die. Until a result is applied, this corrects it.
void combat_set_die(Tables *tables, CombatSystem system, int index, int value);
// Enters the next die. After a result, it starts a new throw.
void combat_type_die(Tables *tables, CombatSystem system, int value);
// `choice` is a TabletopChoice or a FrictionChoice, and counts only at NEXT_CHOOSE.
void combat_apply(Tables *tables, CombatSystem system, int choice);
bool combat_is_applied(const Tables *tables, CombatSystem system);

void crt_enter_overrun(Tables *tables);
// Each adds a unit at the end: one like the last, or a copy.
void crt_add_unit(Tables *tables, Side side);
void crt_duplicate_unit(Tables *tables, Side side, int index);
void crt_remove_unit(Tables *tables, Side side, int index);
void crt_replace_casualty(Tables *tables, Side side, int index);
void crt_swap_sides(Tables *tables);
// The quality whose table is on show for a side.
CrtQuality crt_shown_quality(const Tables *tables, Side side);
// The next fighting unit after the one on show that reads another table, or -1.
int crt_next_table_unit(const Tables *tables, Side side);

void tabletop_swap_sides(Tables *tables);
void friction_pick(Tables *tables, bool higher);

// Each returns what it wrote in the log.
const char *crt_next_turn(Tables *tables);
const char *friction_next_turn(Tables *tables);
