#include "media/speaker.h"

#include "base/job.h"
#include "media/synth.h"

#include <SDL_audio.h>
#include <SDL_loadso.h>
#include <SDL_platform.h>

enum { BUFFER_FRAMES = 1024 };
static const gint64 QUIET_TIME = (gint64)((SYNTH_SECONDS_MAX + 1) * G_TIME_SPAN_SECOND);
// A device may be plugged in, or set free by another program.
static const gint64 RETRY_TIME = 20 * G_TIME_SPAN_SECOND;

struct Speaker {
    Job *job;
    ChangeFlag changes; // which nothing shows
    GMutex lock;        // guards the rest
    GCond stopped;
    Synth synth;
    bool serving; // the job has the device, or is opening it
    gint64 close_at, retry_at;
};

static void ignore_complaint(const char *file G_GNUC_UNUSED, int line G_GNUC_UNUSED,
                             const char *function G_GNUC_UNUSED, int error G_GNUC_UNUSED,
                             const char *format G_GNUC_UNUSED, ...) {
}

// ALSA prints eight lines when there is no sound card. Returns the library, if there is one, which
// has to stay loaded for the handler to last.
static void *silence_alsa(void) {
    void *alsa = g_str_equal(SDL_GetPlatform(), "Linux") ? SDL_LoadObject("libasound.so.2") : NULL;
    int (*set_handler)(void (*)(const char *, int, const char *, int, const char *, ...)) = NULL;
    *(void **)&set_handler = alsa ? SDL_LoadFunction(alsa, "snd_lib_error_set_handler") : NULL;
    if (set_handler) {
        set_handler(ignore_complaint);
    }
    return alsa;
}

static void fill_buffer(void *data, Uint8 *buffer, int size) {
    Speaker *speaker = data;
    g_mutex_lock(&speaker->lock);
    synth_render(&speaker->synth, (float *)buffer, size / (int)sizeof(float) / SYNTH_CHANNELS);
    g_mutex_unlock(&speaker->lock);
}

static void serve(JobRun *run G_GNUC_UNUSED, void *task) {
    Speaker *speaker = task;
    void *alsa = silence_alsa();
    const SDL_AudioSpec wanted = {.freq = SYNTH_RATE,
                                  .format = AUDIO_F32SYS,
                                  .channels = SYNTH_CHANNELS,
                                  .samples = BUFFER_FRAMES,
                                  .callback = fill_buffer,
                                  .userdata = speaker};
    // SDL_InitSubSystem would share its counts with the window's thread.
    const SDL_AudioDeviceID device =
        SDL_AudioInit(NULL) == 0 ? SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0) : 0;
    SDL_PauseAudioDevice(device, 0);
    g_mutex_lock(&speaker->lock);
    while (device && g_get_monotonic_time() < speaker->close_at) {
        g_cond_wait_until(&speaker->stopped, &speaker->lock, speaker->close_at);
    }
    speaker->retry_at = device ? 0 : g_get_monotonic_time() + RETRY_TIME;
    speaker->synth.count = 0;
    speaker->serving = false;
    g_mutex_unlock(&speaker->lock);
    SDL_AudioQuit();
    SDL_UnloadObject(alsa);
}

Speaker *speaker_new(void) {
    Speaker *speaker = g_new0(Speaker, 1);
    speaker->job = job_new(&speaker->changes);
    g_mutex_init(&speaker->lock);
    g_cond_init(&speaker->stopped);
    return speaker;
}

void speaker_free(Speaker *speaker) {
    speaker_stop(speaker);
    job_free(speaker->job);
    g_cond_clear(&speaker->stopped);
    g_mutex_clear(&speaker->lock);
    g_free(speaker);
}

void speaker_play(Speaker *speaker, SoundCue cue) {
    const gint64 now = g_get_monotonic_time();
    g_mutex_lock(&speaker->lock);
    if (now >= speaker->retry_at) {
        synth_start(&speaker->synth, cue);
        speaker->close_at = now + QUIET_TIME;
        if (!speaker->serving) {
            speaker->serving = true;
            job_start(speaker->job, serve, speaker, NULL);
        }
    }
    g_mutex_unlock(&speaker->lock);
}

void speaker_stop(Speaker *speaker) {
    g_mutex_lock(&speaker->lock);
    speaker->synth.count = 0;
    speaker->close_at = 0;
    g_cond_signal(&speaker->stopped);
    g_mutex_unlock(&speaker->lock);
}
