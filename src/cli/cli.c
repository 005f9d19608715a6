#include "cli/cli.h"

#include "base/system/process.h"
#include "cli/parse.h"
#include "formats/deck/deck_file.h"

#include <errno.h>
#include <string.h>

#define COMMAND(name) extern const Command command_##name;
#include "command_list.inc"
#undef COMMAND

static const Command *const commands[] = {
#define COMMAND(name) &command_##name,
// NOLINTNEXTLINE(readability-duplicate-include)
#include "command_list.inc"
#undef COMMAND
    NULL,
};

static const Command *find_command(const char *word) {
    for (const Command *const *command = commands; word != NULL && *command != NULL; command++) {
        if (strcmp((*command)->name, word) == 0) {
            return *command;
        }
    }
    return NULL;
}

static bool is_file_or_shipped_deck(const char *word) {
    g_autofree char *path = deck_locate(word);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

// A bare word that is not a file was more likely meant as a command.
static bool check_not_a_command(Call *call, const char *word) {
    if (word == NULL || word[0] == '-' || strpbrk(word, "./\\") != NULL ||
        is_file_or_shipped_deck(word)) {
        return true;
    }
    const char *names[G_N_ELEMENTS(commands)] = {NULL};
    for (int i = 0; commands[i] != NULL; i++) {
        names[i] = commands[i]->name;
    }
    call->misused = true;
    return problems_unknown(call->problems, NOWHERE, "command", word, names);
}

static bool run_call(Call *call, const char *const *words, bool wants_help) {
    const bool is_window = call->command == &window_command;
    if ((is_window && !check_not_a_command(call, words[0])) || !call_parse(call, words)) {
        return false;
    }
    if (wants_help || call_has(call, "help")) {
        if (is_window) {
            help_print_program(commands);
        } else {
            help_print_command(call->command);
        }
        return true;
    }
    if (call_has(call, "version")) {
        puts("symbiloc " SYMBILOC_VERSION);
        return true;
    }
    return call_prepare(call) && call->command->run(call);
}

static bool flush_output(Problems *problems) {
    return (fflush(stdout) == 0 && !ferror(stdout)) ||
           problems_error(problems, NOWHERE, "cannot write to standard output: %s",
                          g_strerror(errno));
}

static void print_usage_hint(const Command *command) {
    if (command == &window_command) {
        fputs("Try \"symbiloc --help\".\n", stderr);
    } else {
        fprintf(stderr, "Usage: symbiloc %s %s\nTry \"symbiloc %s --help\".\n", command->name,
                command->usage, command->name);
    }
}

// The shared flags may come before the command as well as after it. Counts their words.
static int count_leading_flags(const char *const *words) {
    static const char *const with_value[] = {"--deck", "--stack",    "--seed",       "--screen",
                                             "--size", "--encoding", "--enemy-deck", NULL};
    int count = 0;
    while (words[count] != NULL && g_str_has_prefix(words[count], "--")) {
        count += g_strv_contains(with_value, words[count]) && words[count + 1] != NULL ? 2 : 1;
    }
    return count;
}

ExitStatus cli_run(const char *const *arguments) {
    const bool wants_help = g_strcmp0(arguments[0], "help") == 0;
    arguments += wants_help;
    const int place = count_leading_flags(arguments);
    const Command *command = find_command(arguments[place]);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (int i = 0; arguments[i] != NULL; i++) {
        if (command == NULL || i != place) {
            g_strv_builder_add(builder, arguments[i]);
        }
    }
    g_auto(GStrv) words = g_strv_builder_end(builder);

    g_autoptr(Problems) problems = problems_new();
    Call call = {.command = command != NULL ? command : &window_command, .problems = problems};
    const bool ran = run_call(&call, (const char *const *)words, wants_help);
    const bool done = flush_output(problems) && ran;
    if (problems_count(problems) > 0) {
        g_autofree char *text = problems_to_text(problems);
        process_tell_user(text);
    }
    if (call.misused) {
        print_usage_hint(call.command);
    }
    call_clear(&call);
    return done ? STATUS_DONE : call.misused ? STATUS_BAD_USAGE : STATUS_BAD_INPUT;
}
