// Makes every sound from a few tones as it plays, so there are no recordings to load or keep.
#pragma once

#include "base/sound.h"
#include "rules/rng.h"

#include <stdbool.h>

enum { SYNTH_RATE = 48000, SYNTH_CHANNELS = 2, SYNTH_VOICES = 96 };
// No sound lasts longer.
#define SYNTH_SECONDS_MAX 3.0

typedef enum { WAVE_SINE, WAVE_NOISE, WAVE_HORN } Wave;

// Times are in milliseconds.
typedef struct {
    Wave wave;
    double gain;
    double hertz, last_hertz;   // it glides from one to the other; for noise, the band's centre
    double start, attack, hold; // it waits, swells and stays
    double decay;               // and then falls to 37% in each such time
} Tone;

typedef struct {
    Tone tone;
    double gains[SYNTH_CHANNELS];
    int age;          // in samples
    double phase;     // in turns
    double low, band; // of the noise filter
} Voice;

// Starts at zero.
typedef struct {
    Voice voices[SYNTH_VOICES];
    int count;
    Rng noise;
} Synth;

// Tones for which there is no free voice are left out.
void synth_start(Synth *synth, SoundCue cue);
// Writes that many frames of left and right samples, each within -1 to 1.
void synth_render(Synth *synth, float *samples, int frames);
