#include "model/size_text.h"

#include "base/text.h"

#include <string.h>

bool size_parse(const char *text, int min_mm, int max_mm, CardShape *size) {
    g_autofree char *words = text_fold(text);
    const bool inches = g_str_has_suffix(words, "in");
    if (inches || g_str_has_suffix(words, "mm")) {
        words[strlen(words) - 2] = '\0';
    }
    g_auto(GStrv) sides = g_strsplit(words, strstr(words, "×") != NULL ? "×" : "x", -1);
    if (g_strv_length(sides) != 2) {
        return false;
    }
    double points[2] = {0};
    for (int i = 0; i < 2; i++) {
        const bool is_number = text_parse_number(sides[i], &points[i]);
        points[i] *= inches ? POINTS_PER_INCH : POINTS_PER_MM;
        const double mm = points[i] / POINTS_PER_MM;
        if (!is_number || mm < min_mm - 1e-6 || mm > max_mm + 1e-6) {
            return false;
        }
    }
    *size = (CardShape){points[0], points[1]};
    return true;
}
