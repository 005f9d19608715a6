#include "paint/fonts.h"

#include "base/folders.h"
#include "base/font_config.h"
#include "base/font_file.h"

#include <pango/pangofc-fontmap.h>
#include <stdbool.h>
#include <stdlib.h>

static bool has_family_of(const FcFontSet *fonts, const FcPattern *font) {
    FcChar8 *family = NULL;
    if (FcPatternGetString(font, FC_FAMILY, 0, &family) != FcResultMatch) {
        return false;
    }
    for (int i = 0; i < fonts->nfont; i++) {
        FcChar8 *other = NULL;
        if (FcPatternGetString(fonts->fonts[i], FC_FAMILY, 0, &other) == FcResultMatch &&
            FcStrCmpIgnoreCase(family, other) == 0) {
            return true;
        }
    }
    return false;
}

// An installed copy of a bundled family would win the match, and another version wraps differently.
static void hide_installed_copies(FcConfig *config) {
    FcFontSet *installed = FcConfigGetFonts(config, FcSetSystem);
    const FcFontSet *bundled = FcConfigGetFonts(config, FcSetApplication);
    if (installed == NULL || bundled == NULL) {
        return;
    }
    int kept = 0;
    for (int i = 0; i < installed->nfont; i++) {
        if (has_family_of(bundled, installed->fonts[i])) {
            FcPatternDestroy(installed->fonts[i]);
        } else {
            installed->fonts[kept++] = installed->fonts[i];
        }
    }
    installed->nfont = kept;
}

// File by file: given a folder, fontconfig would write a cache for it.
static void add_fonts_in(FcConfig *config, const char *folder) {
    static const char *const FILES[] = {
        "inter/Inter-Regular.otf",    "inter/Inter-SemiBold.otf",
        "inter/Inter-Bold.otf",       "vollkorn/Vollkorn-Regular.ttf",
        "vollkorn/Vollkorn-Bold.ttf", "vollkorn/Vollkorn-Italic.ttf"};
    for (size_t i = 0; i < G_N_ELEMENTS(FILES); i++) {
        g_autofree char *path = g_build_filename(folder, FILES[i], NULL);
        FcConfigAppFontAddFile(config, (const FcChar8 *)path);
    }
}

#ifdef G_OS_WIN32
// There cairo makes its locks with its first surface, and guards that against no other thread.
__attribute__((constructor)) static void make_cairo_locks(void) {
    cairo_surface_destroy(cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1));
}
#endif

static gpointer register_fonts(gpointer unused G_GNUC_UNUSED) {
    font_config_prepare();
    FcConfig *config = FcConfigGetCurrent();
    g_autofree char *folder = folders_data_path("fonts");
    add_fonts_in(config, folder);
    hide_installed_copies(config);
    return config;
}

void fonts_register(void) {
    static GOnce registered = G_ONCE_INIT;
    g_once(&registered, register_fonts, NULL);
}

static PangoFontMap *font_map_new(void) {
    fonts_register();
    // Asked for by name, since the default on macOS and Windows does not read fontconfig.
    return pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT);
}

static PangoContext *context_of(PangoFontMap *map) {
    PangoContext *context = pango_font_map_create_context(map);

    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);

    pango_context_set_round_glyph_positions(context, FALSE);
    // The user's locale would otherwise choose among fonts and letter forms.
    pango_context_set_language(context, pango_language_from_string("en"));
    return context;
}

PangoContext *fonts_context_new(void) {
    g_autoptr(PangoFontMap) map = font_map_new();
    return context_of(map);
}

// They get a configuration of their own, so that no other deck comes to depend on them.
PangoContext *fonts_context_new_with(const GPtrArray *files) {
    g_autoptr(PangoFontMap) map = font_map_new();
    FcConfig *config = font_config_new();
    if (config != NULL) {
        g_autofree char *folder = folders_data_path("fonts");
        for (guint i = 0; i < files->len; i++) {
            const FontFile *file = files->pdata[i];
            FcConfigAppFontAddFile(config, (const FcChar8 *)file->path);
        }
        add_fonts_in(config, folder);
        hide_installed_copies(config);
        pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(map), config);
        FcConfigDestroy(config);
    }
    return context_of(map);
}

static int compare_names(const void *a, const void *b) {
    return g_ascii_strcasecmp(*(const char *const *)a, *(const char *const *)b);
}

char **fonts_families(void) {
    g_autoptr(PangoFontMap) map = font_map_new();
    g_autofree PangoFontFamily **families = NULL;
    int count = 0;
    pango_font_map_list_families(map, &families, &count);
    char **names = g_new0(char *, count + 1);
    for (int i = 0; i < count; i++) {
        names[i] = g_utf8_make_valid(pango_font_family_get_name(families[i]), -1);
    }
    qsort(names, count, sizeof *names, compare_names);
    return names;
}
