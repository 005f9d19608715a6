// Which sounds go with each moment of the fight. For playback.c alone.
#pragma once

#include "state/battle/playback.h"

// Adds to `sounds` those that start from `from` seconds into the present stage until before `to`.
void playback_note_sounds(Playback *playback, double from, double to);
