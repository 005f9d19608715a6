// symbiloc tune: a copy of a deck, with the fewest symbol edits that make it even against another.
#include "cli/progress.h"
#include "cli/report.h"
#include "cli/two_decks.h"
#include "formats/deck/deck_file.h"
#include "state/deck/deck_edit.h"
#include "words/versus_words.h"

static void print_json(const Deck *deck, const Tuning *tuning) {
    g_autoptr(cJSON) json = cJSON_CreateObject();
    cJSON *edits = cJSON_AddArrayToObject(json, "edits");
    for (const SymbolEdit *edit = tuning->edits; edit < tuning->edits + tuning->edit_count;
         edit++) {
        cJSON *entry = cJSON_CreateObject();
        json_add_string(entry, "card", deck->infos[edit->card].name);
        json_add_string(entry, "side", edit->on_back ? "back" : "front");
        json_add_string(entry, "symbol", deck->symbols[edit->symbol].key);
        json_add_string(entry, "change", edit->adds ? "add" : "remove");
        json_add_number(entry, "effect", edit->effect);
        cJSON_AddItemToArray(edits, entry);
    }
    json_add_number(json, "score_before", tuning->before.mean);
    json_add_number(json, "score_after", tuning->after.mean);
    json_add_number(json, "score_error", tuning->after.error);
    cJSON_AddBoolToObject(json, "even", tuning->is_even);
    report_json(json);
}

static void print_report(const Deck *deck, const Tuning *tuning, const char *out) {
    g_autofree char *before = narrate_versus(deck, tuning->before);
    g_autofree char *after = narrate_estimate(tuning->after);
    g_autofree char *name = g_filename_display_name(out);
    if (tuning->edit_count == 0) {
        report_paragraph("%s%s. %s is a copy with no edits.", before,
                         tuning->is_even ? ", which is within 2 points of even already" : "", name);
        return;
    }
    report_paragraph("%s.\n", before);
    g_autoptr(Report) table = report_new("Edit|>Points");
    for (int i = 0; i < tuning->edit_count; i++) {
        g_autofree char *words = narrate_edit(deck, &tuning->edits[i]);
        g_autofree char *points = narrate_gain(tuning->edits[i].effect);
        report_text(table, words);
        report_text(table, points);
    }
    report_print(table);
    report_paragraph("\n%s scores %s, on deals that the search did not use.", name, after);
}

static bool read_locks(Call *call, bool *locked) {
    bool known = true;
    for (const char *const *name = call_flag_values(call, "lock"); *name != NULL; name++) {
        const CardId card =
            deck_require_card(call->deck->first, *name, (Where){.field = "--lock"}, call->problems);
        if (card != CARD_NONE) {
            locked[card] = true;
        }
        known &= card != CARD_NONE;
    }
    return known;
}

static bool may_write_deck(Call *call, const char *out) {
    // Said now, and not after the search.
    g_autofree char *lower = g_ascii_strdown(out, -1);
    if (g_file_test(out, G_FILE_TEST_IS_DIR) || g_str_has_suffix(lower, ".ini")) {
        return problems_error(call->problems, IN_FILE(out),
                              "the copy is a CSV file or a workbook; name one, such as tuned.csv");
    }
    g_autofree char *ini = deck_ini_path(out);
    return call_may_write(call, "out", FILE_DECK) &&
           overwrite_allows(ini, FILE_DECK_SETTINGS, call->deck, call_force(call), call->problems);
}

static bool run(Call *call) {
    const char *out = call_flag(call, "out");
    int max_edits = TUNE_DEFAULT_EDITS;
    VersusOptions options;
    if (out == NULL || !call_has(call, "against")) {
        return call_misuse(call, "give the rival as --against DECK, and the copy as --out FILE");
    }
    if (!call_flag_int(call, "edits", 0, TUNE_EDITS_MAX, &max_edits) ||
        !call_load_decks(call, call->arguments[0], call_flag(call, "against")) ||
        !call_versus_options(call, &options)) {
        return false;
    }
    const Deck *deck = call->deck;
    g_autofree bool *locked = g_new0(bool, deck->first->rules.card_count);
    if (!read_locks(call, locked) || !may_write_deck(call, out)) {
        return false;
    }
    // Its warnings were given when the deck was loaded.
    g_autoptr(DeckDocument) copy = deck_document_open(deck->path, NULL);
    if (copy == NULL || !deck_plays_alike(copy->deck, deck->first)) {
        return problems_error(call->problems, IN_FILE(deck->path),
                              "the deck changed while it was being read; try again");
    }
    ProgressPrinter printer = progress_printer("tune");
    Tuning tuning;
    if (!deck_tune(deck, options, max_edits, locked, &printer.work, &tuning)) {
        return call_out_of_memory(call);
    }
    deck_edit_apply(copy, tuning.edits, tuning.edit_count);
    if (!deck_document_save(copy, out, call->problems)) {
        return false;
    }
    g_autofree char *shortfall = narrate_tuning_shortfall(&tuning, max_edits);
    if (shortfall != NULL) {
        problems_warn(call->problems, NOWHERE, "%s", shortfall);
    }
    if (call->json) {
        print_json(deck, &tuning);
    } else {
        print_report(deck, &tuning, out);
    }
    return true;
}

const Command command_tune = {
    .name = "tune",
    .summary = "Write a copy of a deck that is even against another",
    .usage = "DECK --against DECK --out FILE [--edits N] [--lock NAME]…",
    .details =
        "An edit adds or removes one symbol on one side of one card. The search makes as few "
        "as it can, never adds a symbol that would do nothing, keeps the cards distinct, "
        "and warns if an even score is out of reach. It takes up to about a minute.",
    .examples =
        (const char *const[]){"tune orcs.csv --against elves.csv --out orcs-2.csv",
                              "tune crown --against fantasy --out mine.csv --lock Knights", NULL},
    .flags =
        (const Flag[]){
            {"against", "DECK", "the rival, which stays as it is"},
            {"out", "FILE", "the copy; its INI file and its pictures go beside it"},
            {"edits", "N", "the most to make, up to 50; 6 by default"},
            {"lock", "NAME", "leave this card alone; may be given again"},
            HAND_FLAG,
            DEALING_SEED_FLAG,
            {0},
        },
    .shared = SHARED_STACK | SHARED_FORCE,
    .min_arguments = 1,
    .max_arguments = 1,
    .run = run,
};
