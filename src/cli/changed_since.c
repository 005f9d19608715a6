#include "cli/changed_since.h"

#include "formats/deck/deck_file.h"
#include "print/printed.h"

// Its warnings are of no use now.
static const Deck *load_old(Call *call, const char *path) {
    const bool has_layout = call_has(call, "frame") || call_has(call, "layout-file");
    g_autoptr(Problems) problems = problems_new();
    const Deck *old = deck_load_with(path, has_layout ? call->deck->layout : NULL, problems);
    if (old == NULL) {
        problems_append(call->problems, problems);
    }
    return old;
}

static bool has_settings(const Deck *deck) {
    g_autofree char *ini = deck_ini_path(deck->path);
    return g_file_test(ini, G_FILE_TEST_EXISTS);
}

static bool is_missing(const char *picture) {
    return picture != NULL && !g_file_test(picture, G_FILE_TEST_EXISTS);
}

// A sheet that was copied by itself differs on every card, which is seldom what is meant.
static void warn_if_incomplete(Call *call, const Deck *old, const char *path) {
    if (has_settings(call->deck) && !has_settings(old)) {
        problems_warn(call->problems, IN_FILE(path),
                      "it has no INI file, so it is compared with the default settings; copy the "
                      "old one beside it, under the same name");
    }
    for (int card = 0; card < old->rules.card_count; card++) {
        const CardId now = deck_find_card(call->deck, old->infos[card].name);
        if (now != CARD_NONE && is_missing(old->infos[card].art_path) &&
            !is_missing(call->deck->infos[now].art_path)) {
            problems_warn(call->problems, (Where){path, old->infos[card].line, "art"},
                          "pictures such as this one are missing, so their cards count as "
                          "changed; copy them beside the old deck");
            return;
        }
    }
}

// As the same flags would have printed it.
static Printed *print_old(const Call *call, const Deck *old, PrintOptions options, int each) {
    options.shape = call_has(call, "card") ? options.shape : old->layout->shape;
    options.stack_limit = call_has(call, "stack") ? options.stack_limit : old->stack_limit;
    Deck limited = *old;
    limited.stack_limit = options.stack_limit;
    g_autofree int *copies = print_default_copies(&limited);
    const bool has_every_card = !print_counts_copies(&options) || call_has(call, "only");
    for (int card = 0; card < old->rules.card_count; card++) {
        copies[card] = each > 0 ? each : MAX(copies[card], has_every_card);
    }
    return printed_of_deck(old, &options, copies, NULL, NULL);
}

void changes_clear(Changes *changes) {
    deck_unref(changes->old_deck);
    g_free(changes->words);
}

Changes call_keep_changed(Call *call, const PrintOptions *options, int each, int *copies) {
    if (*call_flag(call, "changed-since") == '\0') {
        call_misuse(call, "--changed-since takes the earlier deck, as in --changed-since old.csv");
        return (Changes){0};
    }
    g_autofree char *path = deck_locate(call_flag(call, "changed-since"));
    g_autoptr(DeckRef) old = load_old(call, path);
    if (old == NULL) {
        return (Changes){0};
    }
    warn_if_incomplete(call, old, path);
    g_autoptr(Printed) before = print_old(call, old, *options, each);
    g_autoptr(Printed) wanted = printed_of_deck(call->deck, options, copies, NULL, NULL);
    g_autofree Reprint *reprints = reprints_find(before, wanted, call->deck);
    const int count = call->deck->rules.card_count;
    for (int card = 0; card < count; card++) {
        copies[card] = reprint_for(reprints[card], options).copies;
    }
    return (Changes){g_steal_pointer(&old), reprints_summary(reprints, count, options)};
}

void call_warn_of_replaced_lists(Call *call, GStrv paths) {
    for (GStrv path = paths; *path != NULL; path++) {
        const bool is_list = g_str_has_suffix(*path, ".json") || g_str_has_suffix(*path, ".csv");
        if (is_list && g_file_test(*path, G_FILE_TEST_EXISTS)) {
            problems_warn(call->problems, IN_FILE(*path),
                          "it now holds only the new and changed cards; for the whole deck, "
                          "export again without --changed-since");
        }
    }
}
