// The keys that a user added to a forces file, which a save carries over.
#pragma once

#include <cJSON.h>

// Copies into `fresh` each key of `old` that it lacks, at any depth. A unit's keys follow its name.
void forces_keep_own_keys(cJSON *fresh, const cJSON *old);
