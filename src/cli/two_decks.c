#include "cli/two_decks.h"

uint64_t call_dealing_seed(const Call *call) {
    return call_has(call, "seed") ? call->seed : 0;
}

static void warn_if_too_few(Call *call, const Deck *deck, int hand_size) {
    int copies = 0;
    for (int card = 0; card < deck->rules.card_count; card++) {
        copies += deck->infos[card].count;
    }
    if (copies == 0) {
        problems_warn(call->problems, IN_FILE(deck->path),
                      "every card has a count of 0, so each is dealt as if it had 1");
    } else if (copies < hand_size) {
        problems_warn(call->problems, IN_FILE(deck->path),
                      "a hand of %d is more than the deck's %d, so some cards are dealt twice; "
                      "raise the counts, or lower --hand",
                      hand_size, copies);
    }
}

bool call_versus_options(Call *call, VersusOptions *options) {
    *options = (VersusOptions){.stack_limit = call->stack_limit, .seed = call_dealing_seed(call)};
    if (!call_flag_int(call, "hand", 1, HAND_MAX, &options->hand_size) ||
        !call_flag_int(call, "deals", 1, VERSUS_DEALS_MAX, &options->deals)) {
        return false;
    }
    warn_if_too_few(call, call->deck->first, versus_hand_size(*options));
    warn_if_too_few(call, call->deck->rival, versus_hand_size(*options));
    return true;
}

bool call_out_of_memory(Call *call) {
    return problems_error(call->problems, NOWHERE, "there is not enough memory for this");
}
