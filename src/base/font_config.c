#include "base/font_config.h"

#include <glib.h>

static const char BUILT_IN[] =
    "<fontconfig>"
#ifdef G_OS_WIN32
    "<dir>WINDOWSFONTDIR</dir> <dir>WINDOWSUSERFONTDIR</dir>"
    "<cachedir>LOCAL_APPDATA_FONTCONFIG_CACHE</cachedir>"
#else
    "<dir>/usr/share/fonts</dir> <dir>/usr/local/share/fonts</dir>"
    "<dir prefix='xdg'>fonts</dir> <dir>~/.fonts</dir>"
    "<cachedir prefix='xdg'>symbiloc/fonts</cachedir>"
#endif
    // A family that is not installed gives way to a bundled one, not to whichever comes first.
    "<alias><family>serif</family><prefer><family>Vollkorn</family></prefer></alias>"
    "<match><edit name='family' mode='append_last'><string>Inter</string></edit></match>"
    // A family without an italic is slanted, and one without a bold is thickened.
    "<match target='font'>"
    " <test name='slant'><const>roman</const></test>"
    " <test target='pattern' name='slant' compare='not_eq'><const>roman</const></test>"
    " <edit name='matrix'><times><name>matrix</name><matrix>"
    "  <double>1</double><double>0.2</double><double>0</double><double>1</double>"
    " </matrix></times></edit>"
    " <edit name='slant'><const>oblique</const></edit>"
    "</match>"
    "<match target='font'>"
    " <test name='weight' compare='less_eq'><const>medium</const></test>"
    " <test target='pattern' name='weight' compare='more_eq'><const>bold</const></test>"
    " <edit name='embolden'><bool>true</bool></edit>"
    " <edit name='weight'><const>bold</const></edit>"
    "</match>"
    // Colour emoji are bitmaps of one size, which must be scaled.
    "<match target='font'>"
    " <test name='outline'><bool>false</bool></test>"
    " <edit name='pixelsizefixupfactor'><divide>"
    "  <name target='pattern'>pixelsize</name><name target='font'>pixelsize</name>"
    " </divide></edit>"
    " <edit name='matrix'><times><name>matrix</name><matrix>"
    "  <name>pixelsizefixupfactor</name><double>0</double>"
    "  <double>0</double><name>pixelsizefixupfactor</name>"
    " </matrix></times></edit>"
    " <edit name='size'><divide><name>size</name><name>pixelsizefixupfactor</name></divide></edit>"
    "</match>"
    "</fontconfig>";

// NULL if the library has a file of its own.
static FcConfig *built_in_config(void) {
    FcConfig *config = FcConfigCreate();
    FcChar8 *file = FcConfigGetFilename(config, NULL);
    if (file != NULL) {
        FcStrFree(file);
        FcConfigDestroy(config);
        return NULL;
    }
    FcConfigParseAndLoadFromMemory(config, (const FcChar8 *)BUILT_IN, FcTrue);
    FcConfigBuildFonts(config);
    return config;
}

FcConfig *font_config_new(void) {
    FcConfig *config = built_in_config();
    return config != NULL ? config : FcInitLoadConfigAndFonts();
}

void font_config_prepare(void) {
    static gsize prepared;
    if (g_once_init_enter(&prepared)) {
        FcConfig *config = built_in_config();
        if (config != NULL) {
            FcConfigSetCurrent(config);
            FcConfigDestroy(config);
        }
        g_once_init_leave(&prepared, 1);
    }
}
