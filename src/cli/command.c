#include "cli/command.h"

#include "base/text.h"
#include "cli/parse.h"
#include "formats/deck/deck_file.h"
#include "formats/layout/layout_file.h"
#include "model/deck_join.h"
#include "words/versus_words.h"

#include <string.h>

bool call_misuse(Call *call, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    call->misused = true;
    return problems_error(call->problems, NOWHERE, "%s", message);
}

const char *const *call_flag_values(const Call *call, const char *flag) {
    static const char *const none[] = {NULL};
    g_autoptr(GArray) flags = command_flags(call->command);
    for (guint i = 0; i < flags->len; i++) {
        if (strcmp(g_array_index(flags, Flag, i).name, flag) == 0 && call->values[i] != NULL) {
            return (const char *const *)call->values[i];
        }
    }
    return none;
}

const char *call_flag(const Call *call, const char *flag) {
    const char *last = NULL;
    for (const char *const *value = call_flag_values(call, flag); *value != NULL; value++) {
        last = *value;
    }
    return last;
}

bool call_has(const Call *call, const char *flag) {
    return call_flag(call, flag) != NULL;
}

// Leaves `layout` alone if the deck is to have its own.
static bool read_layout(Call *call, const Layout **layout) {
    const char *const *frames = layout_shipped_names();
    int frame = -1;
    if ((call->command->shared & SHARED_LAYOUT) == 0) {
        return true;
    }
    if (!call_flag_choice(call, "frame", frames, &frame)) {
        return false;
    }
    if (frame >= 0) {
        const Layout *shipped = layout_shipped(frames[frame], call->problems);
        *layout = shipped != NULL ? layout_ref(shipped) : NULL;
    } else if (call_has(call, "layout-file")) {
        *layout = layout_load(call_flag(call, "layout-file"), call->problems);
    } else {
        return true;
    }
    return *layout != NULL;
}

bool call_load_decks(Call *call, const char *deck, const char *rival) {
    g_autoptr(LayoutRef) layout = NULL;
    if (!read_layout(call, &layout)) {
        return false;
    }
    g_autofree char *path = deck != NULL ? deck_locate(deck) : deck_default_path();
    g_autofree char *rival_path = rival != NULL ? deck_locate(rival) : NULL;
    g_autoptr(DeckRef) first = deck_load_with(path, layout, call->problems);
    g_autoptr(DeckRef) second = rival != NULL ? deck_load(rival_path, call->problems) : NULL;
    if (first == NULL || (rival != NULL && second == NULL)) {
        return false;
    }
    call->deck = deck_join(first, second);
    g_auto(GStrv) notes = rival != NULL ? narrate_join(call->deck, call->stack_limit == 0) : NULL;
    for (char **note = notes; note != NULL && *note != NULL; note++) {
        problems_warn(call->problems, IN_FILE(rival_path), "%s", *note);
    }
    call->stack_limit = call->stack_limit > 0 ? call->stack_limit : first->stack_limit;
    return true;
}

Force call_force(const Call *call) {
    return call_has(call, "force") ? FORCE_GIVEN : FORCE_NOT_GIVEN;
}

bool call_may_write(Call *call, const char *flag, FileKind written) {
    const char *path = call_flag(call, flag);
    return path == NULL ||
           overwrite_allows(path, written, call->deck, call_force(call), call->problems);
}

bool call_read_int(Call *call, const char *what, const char *text, int min, int max, int *value) {
    g_autofree char *quoted = text_quote(text);
    return text_parse_int(text, min, max, value) ||
           problems_error(call->problems, (Where){.field = what},
                          "%s is not a whole number from %d to %d", quoted, min, max);
}

bool call_flag_int(Call *call, const char *flag, int min, int max, int *value) {
    const char *text = call_flag(call, flag);
    g_autofree char *name = g_strconcat("--", flag, NULL);
    if (text == NULL || call_read_int(call, name, text, min, max, value)) {
        return true;
    }
    call->misused = true;
    return false;
}

bool call_flag_number(Call *call, const char *flag, double min, double max, double *value) {
    const char *text = call_flag(call, flag);
    double number = 0;
    if (text == NULL) {
        return true;
    }
    if (text_parse_number(text, &number) && number >= min && number <= max) {
        *value = number;
        return true;
    }
    g_autofree char *quoted = text_quote(text);
    g_autofree char *least = text_from_number(min);
    g_autofree char *most = text_from_number(max);
    return call_misuse(call, "--%s: %s is not a number from %s to %s", flag, quoted, least, most);
}

bool call_flag_choice(Call *call, const char *flag, const char *const *choices, int *index) {
    const char *text = call_flag(call, flag);
    if (text == NULL) {
        return true;
    }
    const int found = text_find_key(text, choices);
    if (found >= 0) {
        *index = found;
        return true;
    }
    g_autofree char *quoted = text_quote(text);
    g_autofree char *way_out = text_suggest(text, choices);
    return call_misuse(call, "--%s: unknown value %s; %s", flag, quoted, way_out);
}

// A name may itself hold the separator, so the longest run of pieces that is a name wins.
static int pieces_in_name(const Deck *deck, Side side, char *const *pieces, const char *separator,
                          CardId *card) {
    g_autoptr(GString) name = g_string_new(NULL);
    int taken = 1;
    *card = CARD_NONE;
    for (int i = 0; pieces[i] != NULL && i < HAND_MAX; i++) {
        g_string_append_printf(name, "%s%s", i > 0 ? separator : "", pieces[i]);
        const CardId found = deck_find_side_card(deck, side, name->str);
        if (found != CARD_NONE) {
            *card = found;
            taken = i + 1;
        }
    }
    return taken;
}

// Keeps the first HAND_MAX cards, and returns how many were named; 0 after an error.
static int read_cards(Call *call, Side side, Where where, const char *text, Hand *cards) {
    const char *separator = strchr(text, '|') != NULL ? "|" : ",";
    g_auto(GStrv) pieces = g_strsplit(text, separator, -1);
    bool good = true;
    int count = 0;
    *cards = (Hand){.count = 0};
    for (char **piece = pieces; *piece != NULL && count <= HAND_MAX;) {
        CardId card = CARD_NONE;
        const int taken = pieces_in_name(call->deck, side, piece, separator, &card);
        if (card != CARD_NONE) {
            hand_add(cards, card);
        } else if (!text_is_blank(*piece)) {
            deck_require_side_card(call->deck, side, *piece, where, call->problems);
            good = false;
        }
        count += card != CARD_NONE || !text_is_blank(*piece);
        piece += taken;
    }
    if (count == 0) {
        problems_error(call->problems, where, "no cards; name at least one, as in \"%s\"",
                       deck_of_side(call->deck, side)->infos[0].name);
    }
    return good ? count : 0;
}

static bool read_hand(Call *call, Side side, const char *what, const char *text, Hand *hand) {
    const Where where = {.field = what};
    const int count = read_cards(call, side, where, text, hand);
    if (count > HAND_MAX) {
        return problems_error(call->problems, where, "too many cards; a hand holds at most %d",
                              HAND_MAX);
    }
    return count > 0;
}

static bool read_stack(Call *call, Side side, const char *what, const char *text, Stack *stack) {
    const Where where = {.field = what};
    Hand cards;
    const int count = read_cards(call, side, where, text, &cards);
    if (count > STACK_MAX) {
        return problems_error(call->problems, where, "too many cards; no stack limit goes above %d",
                              STACK_MAX);
    }
    *stack = (Stack){.count = count};
    memcpy(stack->cards, cards.cards, count * sizeof(CardId));
    const int limit = stack_limit(&call->deck->rules, stack, call->stack_limit);
    if (count > limit) {
        return problems_error(call->problems, where,
                              "%d cards are over the stack limit of %d; remove some, or raise the "
                              "limit with --stack",
                              count, limit);
    }
    return count > 0;
}

bool call_read_stack(Call *call, const char *what, const char *text, Stack *stack) {
    return read_stack(call, SIDE_A, what, text, stack);
}

bool call_read_hand(Call *call, const char *what, const char *text, Hand *hand) {
    return read_hand(call, SIDE_A, what, text, hand);
}

bool call_read_enemy_stack(Call *call, const char *what, const char *text, Stack *stack) {
    return read_stack(call, SIDE_B, what, text, stack);
}

bool call_read_enemy_hand(Call *call, const char *what, const char *text, Hand *hand) {
    return read_hand(call, SIDE_B, what, text, hand);
}
