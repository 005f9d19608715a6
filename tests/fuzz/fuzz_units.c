// A list of units, as the crt command takes it.

#include "formats/tables/crt_units_text.h"
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    g_autofree char *text = g_utf8_make_valid(size > 0 ? (const char *)bytes : "", (gssize)size);
    g_autoptr(Problems) problems = problems_new();
    const CrtUnit model = crt_unit_new(decimal_of(1, 0));
    CrtForce force = {.count = 0};
    const bool read = crt_units_read(text, &model, NOWHERE, &force, problems);
    check_problems(read ? &force : NULL, problems);
    if (read) {
        check_combat(NULL, &(CrtCombat){.forces = {force, force}});
    }
    return 0;
}
