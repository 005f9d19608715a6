// Plays sounds through SDL. The audio device is opened for the first of them, on another thread so
// that no frame waits, and is closed again after a few seconds of quiet. If there is no device,
// nothing is played and nothing is said.
#pragma once

#include "base/sound.h"

typedef struct Speaker Speaker;

Speaker *speaker_new(void);
// Free it before SDL is shut down.
void speaker_free(Speaker *speaker);
void speaker_play(Speaker *speaker, SoundCue cue);
// Cuts short whatever is playing, and lets go of the device.
void speaker_stop(Speaker *speaker);
