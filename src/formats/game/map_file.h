// Reading a campaign map from the file that docs/campaign.md describes.
#pragma once

#include "base/problems.h"
#include "model/map.h"

#define MAP_SUFFIX ".map"

// Both report every problem, and return NULL for a bad map. `name` stands for the file in messages.
const Map *map_load(const char *path, Problems *problems);
const Map *map_parse(const char *name, const char *bytes, gsize length, Problems *problems);
