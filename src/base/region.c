#include "base/region.h"

#include <SDL_locale.h>
#include <glib.h>

// Such as "en_US.UTF-8".
static char *paper_locale(void) {
    static const char *const VARIABLES[] = {"LC_ALL", "LC_PAPER", "LANG"};
    for (size_t i = 0; i < G_N_ELEMENTS(VARIABLES); i++) {
        const char *locale = g_getenv(VARIABLES[i]);
        if (locale != NULL && locale[0] != '\0') {
            return g_strdup(locale);
        }
    }
#if defined(G_OS_WIN32)
    return g_win32_getlocale();
#elif defined(__APPLE__)
    // A program started from the Finder has none of the variables.
    SDL_Locale *preferred = SDL_GetPreferredLocales();
    char *locale = g_strconcat("_", preferred != NULL ? preferred->country : NULL, NULL);
    SDL_free(preferred);
    return locale;
#else
    return g_strdup("C");
#endif
}

bool region_uses_letter_paper(void) {
    g_autofree char *locale = paper_locale();
    return g_regex_match_simple("_(US|CA|MX|BO|BZ|CL|CO|CR|GT|NI|PA|PH|PR|SV|VE)\\b", locale, 0, 0);
}
