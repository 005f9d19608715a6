// The text of --help, made from the commands' own descriptions.
#include "cli/parse.h"
#include "cli/report.h"

static void print_flags(const Command *command) {
    g_autoptr(GArray) flags = command_flags(command);
    g_autoptr(Report) table = report_new("|");
    for (guint i = 0; i < flags->len; i++) {
        const Flag *flag = &g_array_index(flags, Flag, i);
        report_format(table, "  --%s %s", flag->name, flag->value != NULL ? flag->value : "");
        report_text(table, flag->help);
    }
    puts("\nOptions:");
    report_print(table);
}

static void print_examples(const Command *command) {
    puts("\nExamples:");
    for (const char *const *example = command->examples; *example != NULL; example++) {
        printf("  symbiloc %s\n", *example);
    }
}

void help_print_command(const Command *command) {
    printf("Usage: symbiloc %s %s\n\n", command->name, command->usage);
    report_paragraph("%c%s.", g_ascii_toupper(command->summary[0]), command->summary + 1);
    if (command->details != NULL) {
        report_paragraph("\n%s", command->details);
    }
    print_flags(command);
    print_examples(command);
}

void help_print_program(const Command *const *commands) {
    printf("Usage: symbiloc %s\n       symbiloc COMMAND [ARGUMENTS] [--json]\n\n",
           window_command.usage);
    report_paragraph("%s", window_command.details);
    g_autoptr(Report) table = report_new("|");
    for (; *commands != NULL; commands++) {
        const char *summary = (*commands)->summary;
        report_format(table, "  %s", (*commands)->name);
        report_format(table, "%c%s", g_ascii_tolower(summary[0]), summary + 1);
    }
    puts("\nCommands:");
    report_print(table);
    print_flags(&window_command);
    print_examples(&window_command);
    report_paragraph("\n\"symbiloc COMMAND --help\" explains a command. The exit status is 0 when "
                     "done, 1 for bad input or a failed write, and 2 for bad usage.");
}
