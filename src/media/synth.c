#include "media/synth.h"

#include <glib.h>
#include <math.h>

enum { TONES_MAX = 10, DECAYS_TO_SILENCE = 7, HORN_HARMONICS = 7 };

typedef struct {
    double detune; // each playing is up to this much higher or lower, so that no two are alike
    Tone tones[TONES_MAX];
} Recipe;

// Wave, gain, first and last pitch, start, attack, hold and decay.
static const Recipe RECIPES[SOUND_COUNT] = {
    [SOUND_RATTLE] = {0.1,
                      {{WAVE_NOISE, 0.22, 2600, 2600, 0, 1, 0, 6},
                       {WAVE_SINE, 0.08, 2150, 2150, 0, 0.5, 0, 7},
                       {WAVE_NOISE, 0.30, 3300, 3300, 38, 1, 0, 5},
                       {WAVE_SINE, 0.10, 2700, 2700, 38, 0.5, 0, 6},
                       {WAVE_NOISE, 0.26, 2200, 2200, 95, 1, 0, 7},
                       {WAVE_SINE, 0.10, 1900, 1900, 95, 0.5, 0, 8},
                       {WAVE_NOISE, 0.18, 3000, 3000, 124, 1, 0, 5}}},
    [SOUND_BOUNCE] = {0.16,
                      {{WAVE_SINE, 0.34, 230, 160, 0, 1, 0, 22},
                       {WAVE_SINE, 0.20, 640, 600, 0, 0.5, 0, 12},
                       {WAVE_NOISE, 0.42, 1300, 1000, 0, 0.5, 0, 10},
                       {WAVE_NOISE, 0.20, 3100, 3100, 0, 0.3, 0, 4}}},
    [SOUND_KNOCK] = {0.14,
                     {{WAVE_SINE, 0.26, 1850, 1850, 0, 0.3, 0, 9},
                      {WAVE_SINE, 0.20, 2930, 2930, 0, 0.3, 0, 7},
                      {WAVE_SINE, 0.10, 4610, 4610, 0, 0.3, 0, 4},
                      {WAVE_NOISE, 0.34, 3600, 3600, 0, 0.3, 0, 3}}},
    [SOUND_SLIDE] = {0.12,
                     {{WAVE_NOISE, 0.11, 1900, 4200, 0, 45, 0, 24},
                      {WAVE_NOISE, 0.16, 900, 900, 85, 1, 0, 9}}},
    [SOUND_FLIP] = {0.08,
                    {{WAVE_NOISE, 0.34, 1700, 1100, 0, 1, 0, 15},
                     {WAVE_NOISE, 0.14, 4400, 4400, 0, 1, 0, 8},
                     {WAVE_SINE, 0.26, 170, 110, 0, 1, 0, 30}}},
    [SOUND_DRUM] = {0.03,
                    {{WAVE_SINE, 0.50, 125, 68, 0, 2, 0, 150},
                     {WAVE_SINE, 0.20, 205, 150, 0, 2, 0, 80},
                     {WAVE_NOISE, 0.26, 520, 260, 0, 1, 0, 45}}},
    [SOUND_LAUNCH] = {0.15, {{WAVE_NOISE, 0.17, 420, 3400, 0, 190, 0, 50}}},
    [SOUND_HIT] = {0.08,
                   {{WAVE_SINE, 0.60, 210, 55, 0, 1, 8, 65},
                    {WAVE_NOISE, 0.60, 1300, 330, 0, 1, 4, 48},
                    {WAVE_NOISE, 0.26, 3800, 2400, 0, 0.5, 0, 14}}},
    [SOUND_BLOCK] = {0.06,
                     {{WAVE_SINE, 0.17, 587, 587, 0, 0.5, 0, 120},
                      {WAVE_SINE, 0.17, 1392, 1392, 0, 0.5, 0, 130},
                      {WAVE_SINE, 0.09, 1411, 1411, 0, 0.5, 0, 110},
                      {WAVE_SINE, 0.11, 2261, 2261, 0, 0.5, 0, 80},
                      {WAVE_SINE, 0.07, 3347, 3347, 0, 0.5, 0, 55},
                      {WAVE_NOISE, 0.36, 3000, 2000, 0, 0.5, 0, 11}}},
    [SOUND_HEAL] = {0,
                    {{WAVE_SINE, 0.14, 784, 784, 0, 6, 0, 150},
                     {WAVE_SINE, 0.13, 988, 988, 70, 6, 0, 150},
                     {WAVE_SINE, 0.12, 1175, 1175, 140, 6, 0, 170},
                     {WAVE_SINE, 0.11, 1568, 1568, 210, 6, 0, 230},
                     {WAVE_SINE, 0.08, 392, 392, 0, 90, 80, 200}}},
    [SOUND_DEATH] = {0.04,
                     {{WAVE_NOISE, 0.34, 5600, 1300, 0, 22, 10, 48},
                      {WAVE_SINE, 0.52, 120, 42, 40, 3, 20, 170},
                      {WAVE_NOISE, 0.34, 460, 140, 40, 3, 0, 140},
                      {WAVE_HORN, 0.13, 147, 104, 40, 20, 70, 130}}},
    [SOUND_RAISE] = {0,
                     {{WAVE_SINE, 0.13, 196, 466, 0, 280, 60, 130},
                      {WAVE_SINE, 0.10, 277, 659, 40, 280, 60, 130},
                      {WAVE_NOISE, 0.09, 300, 1800, 0, 320, 0, 110}}},
    [SOUND_VICTORY] = {0,
                       {{WAVE_HORN, 0.24, 392, 392, 0, 14, 70, 25},
                        {WAVE_HORN, 0.24, 523.3, 523.3, 140, 14, 70, 25},
                        {WAVE_HORN, 0.24, 659.3, 659.3, 280, 14, 70, 25},
                        {WAVE_HORN, 0.20, 784, 784, 420, 20, 480, 210},
                        {WAVE_HORN, 0.12, 659.3, 659.3, 420, 30, 470, 210},
                        {WAVE_HORN, 0.12, 523.3, 523.3, 420, 30, 470, 210},
                        {WAVE_HORN, 0.13, 261.6, 261.6, 420, 30, 470, 230},
                        {WAVE_SINE, 0.36, 131, 65.4, 420, 2, 0, 200},
                        {WAVE_NOISE, 0.06, 7000, 5500, 420, 4, 0, 260}}},
    [SOUND_DRAW] = {0,
                    {{WAVE_HORN, 0.18, 293.7, 293.7, 0, 30, 220, 50},
                     {WAVE_HORN, 0.17, 220, 220, 340, 40, 350, 200},
                     {WAVE_HORN, 0.12, 146.8, 146.8, 340, 40, 350, 200}}},
};

static double next_noise(Synth *synth) {
    return 2 * rng_unit(&synth->noise) - 1;
}

void synth_start(Synth *synth, SoundCue cue) {
    const Recipe *recipe = &RECIPES[cue.sound];
    const double pitch = 1 + recipe->detune * next_noise(synth);
    // Never wholly in one ear.
    const double angle = (1 + 0.6 * CLAMP(cue.pan, -1, 1)) * G_PI / 4;
    for (int i = 0; i < TONES_MAX && recipe->tones[i].gain > 0 && synth->count < SYNTH_VOICES;
         i++) {
        Tone tone = recipe->tones[i];
        tone.hertz *= pitch;
        tone.last_hertz *= pitch;
        const double gain = tone.gain * cue.strength;
        synth->voices[synth->count++] =
            (Voice){tone, .gains = {gain * cos(angle), gain * sin(angle)}};
    }
}

// In milliseconds from the tone's own start.
static double voice_time(const Voice *voice) {
    return voice->age * 1000.0 / SYNTH_RATE - voice->tone.start;
}

// Like brass, it is brighter the louder it is.
static double horn(double angle, double level) {
    const double step = 2 * cos(angle);
    double harmonic = sin(angle);
    double below = 0;
    double share = 0.6;
    double sum = 0;
    for (int i = 0; i < HORN_HARMONICS; i++) {
        sum += share * harmonic;
        share *= 0.3 + 0.38 * level;
        const double above = step * harmonic - below;
        below = harmonic;
        harmonic = above;
    }
    return sum;
}

// White noise through a state-variable band-pass filter, about equally loud at any pitch.
static double band_noise(Voice *voice, double white, double hertz) {
    const double damping = 0.55;
    const double step = 2 * sin(G_PI * hertz / SYNTH_RATE);
    voice->low += step * voice->band;
    voice->band += step * (white - voice->low - damping * voice->band);
    return voice->band * 0.8 / sqrt(step);
}

static double next_sample(Synth *synth, Voice *voice) {
    const Tone *tone = &voice->tone;
    const double time = voice_time(voice);
    voice->age++;
    if (time < 0) {
        return 0;
    }
    const double swell = tone->attack + tone->hold;
    const double level =
        time < swell ? fmin(1, time / tone->attack) : exp((swell - time) / tone->decay);
    const double glide = fmin(1, time / (swell + 2 * tone->decay));
    const double hertz = tone->hertz + (tone->last_hertz - tone->hertz) * glide;
    if (tone->wave == WAVE_NOISE) {
        return level * band_noise(voice, next_noise(synth), hertz);
    }
    voice->phase += hertz / SYNTH_RATE;
    const double angle = 2 * G_PI * voice->phase;
    return level * (tone->wave == WAVE_HORN ? horn(angle, level) : sin(angle));
}

void synth_render(Synth *synth, float *samples, int frames) {
    for (int frame = 0; frame < frames; frame++) {
        double sums[SYNTH_CHANNELS] = {0};
        for (int i = 0; i < synth->count; i++) {
            const double sample = next_sample(synth, &synth->voices[i]);
            for (int channel = 0; channel < SYNTH_CHANNELS; channel++) {
                sums[channel] += sample * synth->voices[i].gains[channel];
            }
        }
        // Many sounds at once are squeezed rather than clipped.
        for (int channel = 0; channel < SYNTH_CHANNELS; channel++) {
            *samples++ = (float)tanh(sums[channel]);
        }
    }
    for (int i = synth->count - 1; i >= 0; i--) {
        const Tone *tone = &synth->voices[i].tone;
        if (voice_time(&synth->voices[i]) >
            tone->attack + tone->hold + DECAYS_TO_SILENCE * tone->decay) {
            synth->voices[i] = synth->voices[--synth->count];
        }
    }
}
