// The maps that a new campaign can be fought on: the shipped ones, then any opened.
#pragma once

#include "base/problems.h"
#include "model/save.h"

typedef struct {
    GPtrArray *maps;  // of const Map *
    GPtrArray *names; // of their files, without the suffix
    int chosen;       // -1 if there is none
    guint64 deck_serial;
} MapList;

MapList map_list_new(void);
void map_list_clear(MapList *list);
// Adds the map and chooses it.
bool map_list_open(MapList *list, const char *path, Problems *problems);
// A new deck chooses the map that shares its file's name.
void map_list_follow_deck(MapList *list, const Deck *deck);
// The land and the armies at the start, even for a deck so small that the rules would refuse it.
Campaign map_opening_position(const Map *map);
