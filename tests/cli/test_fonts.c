// The program with a fontconfig that has no configuration file, as in the packages that bundle it.
#include "base/folders.h"
#include "base/font_config.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/testing.h"

static GBytes *bytes_of(const char *path) {
    char *bytes = NULL;
    gsize size = 0;
    assert_true(g_file_get_contents(path, &bytes, &size, NULL));
    return g_bytes_new_take(bytes, size);
}

static GBytes *exported_front(void) {
    const char *deck =
        scratch_write("deck.csv", "name,attack,rules\nOrcs,melee,Plain *slanted* **bold**");
    g_autoptr(Run) run = RUN("export", "--deck", deck, "--format", "png", "--dpi", "100", "--out",
                             scratch_path("images"));
    assert_int_equal(run->status, 0);
    assert_string_equal(run->err, "");
    return bytes_of(scratch_path("images/Orcs-front.png"));
}

static int hide_the_file(void **state G_GNUC_UNUSED) {
    return !g_setenv("FONTCONFIG_FILE", scratch_path("missing.conf"), TRUE);
}

TEST(cards_look_the_same_and_nothing_is_reported) {
    g_autoptr(GBytes) without = exported_front();
    g_unsetenv("FONTCONFIG_FILE");
    g_autoptr(GBytes) with = exported_front();
    assert_true(g_bytes_equal(with, without));
}

#ifndef G_OS_WIN32
TEST(installed_fonts_are_found) {
    g_autofree char *shipped = folders_data_path("fonts/vollkorn/Vollkorn-Bold.ttf");
    g_autoptr(GBytes) font = bytes_of(shipped);
    const char *installed = scratch_write_bytes("data/fonts/own.ttf", g_bytes_get_data(font, NULL),
                                                g_bytes_get_size(font));
    g_setenv("XDG_DATA_HOME", scratch_path("data"), TRUE);
    g_setenv("XDG_CACHE_HOME", scratch_path("cache"), TRUE);
    FcConfig *config = font_config_new();
    const FcFontSet *fonts = FcConfigGetFonts(config, FcSetSystem);
    int found = 0;
    for (int i = 0; i < fonts->nfont; i++) {
        FcChar8 *path = NULL;
        FcPatternGetString(fonts->fonts[i], FC_FILE, 0, &path);
        found += g_strcmp0((const char *)path, installed) == 0;
    }
    FcConfigDestroy(config);
    assert_int_equal(found, 1);
}
#endif

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(cards_look_the_same_and_nothing_is_reported, hide_the_file),
#ifndef G_OS_WIN32
        cmocka_unit_test_setup(installed_fonts_are_found, hide_the_file),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
