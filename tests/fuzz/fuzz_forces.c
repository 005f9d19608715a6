// A forces file.

#include "base/input.h"
#include "formats/tables/forces_file.h"
#include "fuzz/fuzz.h"

static void check_reads_back(Forces *forces) {
    g_autofree char *text = forces_to_text(forces);
    g_autoptr(Problems) problems = problems_new();
    if (!forces_parse(text, "forces.json", forces, problems)) {
        g_error("the written forces are refused: %s", problems_to_text(problems));
    }
    g_autofree char *again = forces_to_text(forces);
    g_assert_cmpstr(again, ==, text);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    g_autoptr(Problems) problems = problems_new();
    g_autofree char *text = input_decode(bytes, size, "forces.json", problems);
    Forces forces;
    const bool read = text != NULL && forces_parse(text, "forces.json", &forces, problems);
    check_problems(read ? &forces : NULL, problems);
    if (read) {
        check_combat(NULL, &forces.crt.combat);
        check_reads_back(&forces);
    }
    return 0;
}
