// The names of the program's sounds, for the layers that ask for them and the one that plays them.
#pragma once

typedef enum {
    SOUND_RATTLE, // dice are picked up
    SOUND_BOUNCE, // a die meets the table or its rim
    SOUND_KNOCK,  // two dice meet
    SOUND_SLIDE,  // of a card
    SOUND_FLIP,
    SOUND_DRUM,
    SOUND_LAUNCH,
    SOUND_HIT,
    SOUND_BLOCK,
    SOUND_HEAL,
    SOUND_DEATH,
    SOUND_RAISE,
    SOUND_VICTORY,
    SOUND_DRAW,
    SOUND_COUNT,
} Sound;

typedef struct {
    Sound sound;
    double strength; // 0 to 1
    double pan;      // -1 is left and 1 is right
} SoundCue;
