// The settings file, which is never refused: whatever is damaged takes its default.

#include "formats/settings_file.h"
#include "fuzz/fuzz.h"
#include "support/scratch.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    g_setenv("XDG_CONFIG_HOME", scratch_path(""), TRUE);
    scratch_write_bytes("symbiloc/settings.ini", size > 0 ? (const char *)bytes : "", size);
    Settings settings = settings_load();
    g_assert(settings.scale == 0 || (settings.scale >= 1 && settings.scale <= 4));
    g_assert(settings.animation_speed >= 0.25 && settings.animation_speed <= 4);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const char *name = settings.players[side].name;
        g_assert(name[0] != '\0' && g_utf8_validate(name, -1, NULL));
    }
    settings_clear(&settings);
    return 0;
}
