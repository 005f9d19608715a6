#include "formats/power_text.h"

#include "base/text.h"
#include "model/table_terms.h"

bool power_read(const char *text, Where where, Decimal *power, Problems *problems) {
    g_autofree char *trimmed = text_trim(text);
    const DecimalStatus status = decimal_parse(trimmed, power);
    if (status == DECIMAL_OK) {
        return true;
    }
    g_autofree char *quoted = text_quote(trimmed);
    return problems_error(problems, where, "cannot use %s: %s", quoted, power_problem(status));
}

char *power_doubt(const char *text) {
    g_autofree char *with_comma = g_strdelimit(text_trim(text), ".", ',');
    g_autofree char *trimmed = text_trim(text);
    Decimal power;
    if (decimal_parse(with_comma, &power) != DECIMAL_AMBIGUOUS ||
        decimal_parse(trimmed, &power) != DECIMAL_OK) {
        return NULL;
    }
    g_auto(GStrv) parts = g_strsplit(trimmed, ".", 2);
    return g_strdup_printf("%s is read with a decimal point; if it means thousands, write %s%s",
                           trimmed, parts[0], parts[1]);
}

bool power_read_typed(const char *text, Where where, Decimal *power, Problems *problems) {
    g_autofree char *doubt = power_doubt(text);
    if (doubt != NULL) {
        problems_warn(problems, where, "%s", doubt);
    }
    return power_read(text, where, power, problems);
}
