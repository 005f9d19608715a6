// The user's preferences, kept in settings.ini in their configuration folder.
#pragma once

#include "base/problems.h"
#include "model/settings.h"

// Never fails: whatever is missing or damaged takes its default.
Settings settings_load(void);
// Atomically writes what differs from `before`, so that changes made meanwhile by another copy of
// the program are kept.
bool settings_save(const Settings *settings, const Settings *before, Problems *problems);
