// An SVG, as far as the project's own code reads it before a library draws it.

#include "fuzz/fuzz.h"
#include "paint/svg/filters.h"
#include "paint/svg/simplify.h"
#include "paint/svg/survey.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    g_autoptr(GBytes) file = g_bytes_new_static(bytes, size);
    g_autoptr(xmlDoc) document = tree_read(file, &(bool){false});
    if (document == NULL) {
        return 0;
    }
    g_free(svg_features_text(svg_survey(document)));
    g_strfreev(svg_survey_fonts(document));
    g_free(svg_simplify(document));
    g_bytes_unref(svg_mend_filters(document));
    g_assert_null(svg_mend_filters(document));
    return 0;
}
