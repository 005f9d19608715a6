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
