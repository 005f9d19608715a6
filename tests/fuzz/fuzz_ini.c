// A deck's INI file, with its symbols and die faces.

#include "base/input.h"
#include "formats/deck/deck_file.h"
#include "fuzz/fuzz.h"

static const char CARDS[] = "name,attack,front,back\n"
                            "Guards,melee ranged,shield ambush,flank heal\n"
                            "Witches,magic,ward spark,ambush surround\n";

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    g_autoptr(Problems) problems = problems_new();
    g_autofree char *ini = input_decode(bytes, size, "deck.ini", problems);
    g_autoptr(DeckRef) deck = ini ? deck_from_text(CARDS, ini, "deck.csv", problems) : NULL;
    check_problems(deck, problems);
    if (deck != NULL) {
        check_deck(deck);
    }
    return 0;
}
