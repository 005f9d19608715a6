// A deck's CSV file, in any encoding.

#include "base/input.h"
#include "formats/deck/deck_file.h"
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    g_autoptr(Problems) problems = problems_new();
    g_autofree char *csv = input_decode(bytes, size, "deck.csv", problems);
    g_autoptr(DeckRef) deck = csv ? deck_from_text(csv, NULL, "deck.csv", problems) : NULL;
    check_problems(deck, problems);
    if (deck != NULL) {
        check_deck(deck);
    }
    return 0;
}
