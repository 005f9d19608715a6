// The overwrite guard for each kind of file that the window saves, in the form that a chooser
// takes.
#pragma once

#include "base/problems.h"

// A battle, a ranking or a PDF, which can be made again.
bool may_save_output(const char *path, Problems *problems);
bool may_save_campaign(const char *path, Problems *problems);
bool may_save_deck(const char *path, Problems *problems);
bool may_save_forces(const char *path, Problems *problems);
