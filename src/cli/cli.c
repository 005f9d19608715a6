#include "cli/cli.h"

#include "cli/parse.h"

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

// A bare word that is not a file was more likely meant as a command.
static bool check_not_a_command(Call *call, const char *word) {
    if (word == NULL || word[0] == '-' || strpbrk(word, "./\\") != NULL ||
        g_file_test(word, G_FILE_TEST_EXISTS)) {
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

ExitStatus cli_run(const char *const *arguments) {
    const bool wants_help = g_strcmp0(arguments[0], "help") == 0;
    arguments += wants_help;
    // --json may come before the command as well as after it.
    const bool json_first = g_strcmp0(arguments[0], "--json") == 0 && find_command(arguments[1]);
    const Command *command = find_command(arguments[json_first]);
    g_auto(GStrv) words = g_strdupv((GStrv)arguments + (command != NULL));
    if (json_first) {
        g_free(words[0]);
        words[0] = g_strdup("--json");
    }

    g_autoptr(Problems) problems = problems_new();
    Call call = {.command = command != NULL ? command : &window_command, .problems = problems};
    const bool ran = run_call(&call, (const char *const *)words, wants_help);
    const bool done = flush_output(problems) && ran;
    problems_print(problems, stderr);
    if (call.misused) {
        print_usage_hint(call.command);
    }
    call_clear(&call);
    return done ? STATUS_DONE : call.misused ? STATUS_BAD_USAGE : STATUS_BAD_INPUT;
}
