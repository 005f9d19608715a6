#include "cli/parse.h"

#include "base/input.h"
#include "base/text.h"

#include <string.h>

GArray *command_flags(const Command *command) {
    static const struct {
        SharedFlags needs;
        Flag flag;
    } shared[] = {
        {SHARED_DECK,
         {"deck", "FILE", "a CSV file or workbook, or space, or fantasy (the default)"}},
        {SHARED_ENEMY_DECK,
         {"enemy-deck", "FILE", "the second side's own deck; the dice stay the first's"}},
        {SHARED_STACK, {"stack", "N", "the stack limit, 1 to 12; the deck's own by default"}},
        {SHARED_SEED, {"seed", "N", "any 64-bit number; the same seed gives the same dice"}},
        {SHARED_FORCE, {"force", NULL, "replace a file of another kind, even a deck"}},
    };
    static const Flag encoding = {"encoding", "NAME",
                                  "of files that are not Unicode, such as windows-1251"};
    static const Flag json = {"json", NULL, "print one JSON object"};
    static const Flag help = {"help", NULL, "show this help"};
    GArray *flags = g_array_new(FALSE, FALSE, sizeof(Flag));
    for (const Flag *flag = command->flags; flag != NULL && flag->name != NULL; flag++) {
        g_array_append_vals(flags, flag, 1);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(shared); i++) {
        if (command->shared & shared[i].needs) {
            g_array_append_vals(flags, &shared[i].flag, 1);
        }
    }
    g_array_append_vals(flags, &encoding, 1);
    if (command != &window_command) {
        g_array_append_vals(flags, &json, 1);
    }
    return g_array_append_vals(flags, &help, 1);
}

static bool report_unknown_flag(Call *call, const GArray *flags, const char *word) {
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < flags->len; i++) {
        g_ptr_array_add(names, g_strconcat("--", g_array_index(flags, Flag, i).name, NULL));
    }
    g_ptr_array_add(names, NULL);
    g_autofree char *name = g_strndup(word, strcspn(word, "="));
    call->misused = true;
    if (g_strv_contains((const char *const *)names->pdata, name)) {
        return call_misuse(call, "%s takes no value", name);
    }
    return problems_unknown(call->problems, NOWHERE, "flag", name,
                            (const char *const *)names->pdata);
}

// GOption leaves what it does not know in place, which lets negative numbers through.
static bool take_arguments(Call *call, const GArray *flags, char *const *words) {
    g_autoptr(GStrvBuilder) arguments = g_strv_builder_new();
    bool past_flags = false;
    for (; *words != NULL; words++) {
        const char *word = *words;
        if (!past_flags && strcmp(word, "--") == 0) {
            past_flags = true;
        } else if (!past_flags && word[0] == '-' && (word[1] == '-' || g_ascii_isalpha(word[1]))) {
            return report_unknown_flag(call, flags, word);
        } else {
            g_strv_builder_add(arguments, word);
            call->argument_count++;
        }
    }
    call->arguments = g_strv_builder_end(arguments);
    return true;
}

bool call_parse(Call *call, const char *const *words) {
    g_autoptr(GArray) flags = command_flags(call->command);
    g_autofree GOptionEntry *entries = g_new0(GOptionEntry, flags->len + 1);
    g_autofree gboolean *switches = g_new0(gboolean, flags->len);
    call->values = g_new0(GStrv, flags->len);
    for (guint i = 0; i < flags->len; i++) {
        const Flag *flag = &g_array_index(flags, Flag, i);
        // Values are taken as file names, which GOption does not recode by locale.
        entries[i] = (GOptionEntry){
            .long_name = flag->name,
            .short_name = strcmp(flag->name, "help") == 0 ? 'h' : '\0',
            .arg = flag->value != NULL ? G_OPTION_ARG_FILENAME_ARRAY : G_OPTION_ARG_NONE,
            .arg_data = flag->value != NULL ? (gpointer)&call->values[i] : &switches[i],
        };
    }
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_help_enabled(context, FALSE);
    g_option_context_set_ignore_unknown_options(context, TRUE);
    g_option_context_add_main_entries(context, entries, NULL);

    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, "symbiloc");
    g_strv_builder_addv(builder, (const char **)words);
    g_auto(GStrv) rest = g_strv_builder_end(builder);
    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse_strv(context, &rest, &error)) {
        error->message[0] = g_ascii_tolower(error->message[0]);
        return call_misuse(call, "%s", error->message);
    }
    for (guint i = 0; i < flags->len; i++) {
        if (switches[i]) {
            call->values[i] = g_strsplit("yes", " ", 1);
        }
    }
    call->json = call_has(call, "json");
    return take_arguments(call, flags, rest + 1);
}

static bool check_argument_count(Call *call) {
    const Command *command = call->command;
    if (call->argument_count < command->min_arguments) {
        return call_misuse(call, "too few arguments: %d given, and %d needed", call->argument_count,
                           command->min_arguments);
    }
    if (call->argument_count > command->max_arguments) {
        g_autofree char *quoted = text_quote(call->arguments[command->max_arguments]);
        return call_misuse(call, "unexpected argument %s; put quotes round one that holds spaces",
                           quoted);
    }
    return true;
}

static bool read_seed(Call *call) {
    const char *text = call_flag(call, "seed");
    if (text == NULL) {
        // Short enough to copy, and exact in any JSON reader.
        call->seed = g_random_int();
        return true;
    }
    g_autofree char *quoted = text_quote(text);
    return text_parse_seed(text, &call->seed) ||
           call_misuse(call, "--seed: %s is not a whole number from 0 to %" G_GUINT64_FORMAT,
                       quoted, G_MAXUINT64);
}

static bool read_encoding(Call *call) {
    const char *name = call_flag(call, "encoding");
    if (name != NULL && !input_knows_encoding(name)) {
        g_autofree char *quoted = text_quote(name);
        return call_misuse(call, "--encoding: unknown encoding %s; use a name such as windows-1251",
                           quoted);
    }
    input_name_encoding(name);
    return true;
}

bool call_prepare(Call *call) {
    if (!check_argument_count(call) || !read_seed(call) || !read_encoding(call) ||
        !call_flag_int(call, "stack", 1, STACK_MAX, &call->stack_limit)) {
        return false;
    }
    return (call->command->shared & SHARED_DECK) == 0 ||
           call_load_decks(call, call_flag(call, "deck"), call_flag(call, "enemy-deck"));
}

void call_clear(Call *call) {
    g_autoptr(GArray) flags = command_flags(call->command);
    for (guint i = 0; call->values != NULL && i < flags->len; i++) {
        g_strfreev(call->values[i]);
    }
    g_free(call->values);
    g_strfreev(call->arguments);
    deck_unref(call->deck);
}
