// A side's units as one line of text: "21 Panzer: 12 tank german elite 1c2d | 8 entrenched".
#pragma once

#include "base/problems.h"
#include "tables/crt_unit.h"

// Each unit starts as `model`. False after an error.
bool crt_units_read(const char *text, const CrtUnit *model, Where where, CrtForce *force,
                    Problems *problems);
// Reads a quality from A to E, or a nationality. False if `word` is neither.
bool crt_quality_read(const char *word, CrtUnit *unit);
