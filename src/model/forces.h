// The forces of all four table systems.
#pragma once

#include "tables/compare.h"
#include "tables/crt.h"
#include "tables/friction.h"
#include "tables/frontier.h"
#include "tables/tabletop.h"

enum { FORCES_PATH_SIZE = 4096, FORCES_TALLY_MAX = 999999 };

typedef struct {
    char of[SIDE_COUNT][CRT_NAME_SIZE];
} SideNames;

// The players' choices that belong to one table.
typedef struct {
    CrtDice dice; // with a count of 0, the table's own
    int modifier;
    char ticked[FORCES_PATH_SIZE]; // the names of its options, split by |
} CrtTableUse;

typedef struct {
    CrtCombat combat;
    int turn;
    // A quick look-up shares the situation, but leaves the units alone.
    bool quick;
    Decimal quick_powers[SIDE_COUNT];
    CrtQuality quick_qualities[SIDE_COUNT];
    char table[FORCES_PATH_SIZE]; // the user's own table; empty for the shipped one
    CrtTableUse use;
} CrtForces;

typedef struct {
    FrontierCombat combat;
    SideNames names;
    int retreats[SIDE_COUNT], losses[SIDE_COUNT];
} FrontierForces;

typedef struct {
    TabletopCombat combat;
    SideNames names;
} TabletopForces;

typedef struct {
    FrictionCombat combat;
    SideNames names;
    int turn;
} FrictionForces;

// Plain data, so a copy is a snapshot.
typedef struct {
    CrtForces crt;
    FrontierForces frontier;
    TabletopForces tabletop;
    FrictionForces friction;
} Forces;

// What a new user finds: something to fight with in each system.
void forces_reset(Forces *forces);
// Cuts a long name between characters, and keeps it to one line.
void forces_set_name(char name[CRT_NAME_SIZE], const char *text);
