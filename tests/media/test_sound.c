// The synthesised sounds, and the device that plays them.
#include "media/speaker.h"
#include "media/synth.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <SDL_audio.h>
#include <glib/gstdio.h>
#include <math.h>
#include <unistd.h>

enum { BLOCK = SYNTH_RATE / 100, PATIENCE = 3000 };

typedef struct {
    double peaks[SYNTH_CHANNELS];
    double last; // the peak of the last block
    double seconds;
} Heard;

static Heard hear(Synth *synth) {
    Heard heard = {0};
    while (synth->count > 0) {
        float samples[BLOCK * SYNTH_CHANNELS];
        synth_render(synth, samples, BLOCK);
        heard.seconds += (double)BLOCK / SYNTH_RATE;
        heard.last = 0;
        for (size_t i = 0; i < G_N_ELEMENTS(samples); i++) {
            assert_true(fabsf(samples[i]) <= 1);
            heard.last = fmax(heard.last, fabsf(samples[i]));
            heard.peaks[i % SYNTH_CHANNELS] =
                fmax(heard.peaks[i % SYNTH_CHANNELS], fabsf(samples[i]));
        }
    }
    return heard;
}

TEST(every_sound_is_heard_and_dies_away) {
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        Synth synth = {0};
        synth_start(&synth, (SoundCue){sound, .strength = 1});
        const Heard heard = hear(&synth);
        assert_true(heard.peaks[0] > 0.1 && heard.peaks[0] < 0.9);
        assert_true(heard.last < 0.005);
        assert_true(heard.seconds < SYNTH_SECONDS_MAX);
    }
}

TEST(a_sound_comes_from_its_side_and_a_flood_of_them_stays_in_range) {
    Synth synth = {0};
    synth_start(&synth, (SoundCue){SOUND_HIT, 0.5, -1});
    const Heard heard = hear(&synth);
    assert_true(heard.peaks[0] > 2 * heard.peaks[1] && heard.peaks[1] > 0);
    for (int i = 0; i < 200; i++) {
        synth_start(&synth, (SoundCue){SOUND_HIT, .strength = 1});
    }
    assert_int_equal(synth.count, SYNTH_VOICES);
    assert_true(hear(&synth).peaks[0] > 0.9);
}

static bool holds_sound(const char *path) {
    g_autofree char *bytes = NULL;
    gsize size = 0;
    g_file_get_contents(path, &bytes, &size, NULL);
    while (size > 0 && bytes[size - 1] == 0) {
        size--;
    }
    return size > 0;
}

TEST(the_device_is_opened_for_a_sound_and_let_go_when_all_is_quiet) {
    const char *path = scratch_path("played.raw");
    g_setenv("SDL_AUDIODRIVER", "disk", TRUE);
    g_setenv("SDL_DISKAUDIOFILE", path, TRUE);
    Speaker *speaker = speaker_new();
    assert_null(SDL_GetCurrentAudioDriver());
    speaker_play(speaker, (SoundCue){SOUND_BLOCK, .strength = 1});
    for (int i = 0; i < PATIENCE && (!holds_sound(path) || SDL_GetCurrentAudioDriver()); i++) {
        g_usleep(20 * G_TIME_SPAN_MILLISECOND);
    }
    assert_true(holds_sound(path));
    assert_null(SDL_GetCurrentAudioDriver());
    speaker_free(speaker);
}

TEST(a_missing_sound_card_is_not_mentioned) {
    g_setenv("SDL_AUDIODRIVER", "alsa", TRUE);
    g_setenv("AUDIODEV", "no such card", TRUE);
    const char *path = scratch_path("errors.txt");
    const int errors = dup(STDERR_FILENO);
    const int file = g_creat(path, 0600);
    dup2(file, STDERR_FILENO);
    Speaker *speaker = speaker_new();
    for (int i = 0; i < 20; i++) {
        speaker_play(speaker, (SoundCue){SOUND_HIT, .strength = 1});
        g_usleep(10 * G_TIME_SPAN_MILLISECOND);
    }
    speaker_free(speaker);
    dup2(errors, STDERR_FILENO);
    close(errors);
    close(file);
    g_autofree char *said = scratch_read(path);
    assert_string_equal(said, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sound_is_heard_and_dies_away),
        cmocka_unit_test(a_sound_comes_from_its_side_and_a_flood_of_them_stays_in_range),
        cmocka_unit_test(the_device_is_opened_for_a_sound_and_let_go_when_all_is_quiet),
        cmocka_unit_test(a_missing_sound_card_is_not_mentioned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
