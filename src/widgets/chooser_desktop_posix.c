// The desktop's own file dialog, through zenity or kdialog, run without holding up the window.
#include "widgets/chooser_state.h"

#include <gio/gio.h>

enum { PATH_BYTES_MAX = 1 << 15 };

const bool DESKTOP_DIALOG_IS_MODAL = false;

struct DesktopDialog {
    GSubprocess *program;
};

// "*.png *.PNG *.jpg *.JPG"
static char *patterns_of(const Chooser *chooser) {
    GString *patterns = g_string_new("");
    for (char **extension = chooser->extensions; *extension; extension++) {
        g_autofree char *capitals = g_ascii_strup(*extension, -1);
        g_string_append_printf(patterns, " *.%s *.%s", *extension, capitals);
    }
    return g_strchug(g_string_free(patterns, FALSE));
}

static void add_option(GStrvBuilder *arguments, const char *option, const char *value) {
    g_autofree char *argument = g_strconcat(option, "=", value, NULL);
    g_strv_builder_add(arguments, argument);
}

static GStrv command_for(const Chooser *chooser, const char *program, bool is_kdialog) {
    static const char *const KDIALOG_MODES[] = {"--getopenfilename", "--getsavefilename",
                                                "--getexistingdirectory"};
    g_autoptr(GStrvBuilder) arguments = g_strv_builder_new();
    g_autofree char *start =
        g_strconcat(chooser->folder, G_DIR_SEPARATOR_S, chooser->name->str, NULL);
    g_autofree char *patterns = patterns_of(chooser);
    g_strv_builder_add(arguments, program);
    add_option(arguments, "--title", chooser->title);
    if (is_kdialog) {
        g_strv_builder_add_many(arguments, KDIALOG_MODES[chooser->mode], start,
                                *patterns ? patterns : NULL, NULL);
        return g_strv_builder_end(arguments);
    }
    g_strv_builder_add(arguments, "--file-selection");
    add_option(arguments, "--filename", start);
    if (*patterns) {
        add_option(arguments, "--file-filter", patterns);
    }
    if (chooser->mode == CHOOSE_SAVE) {
        g_strv_builder_add_many(arguments, "--save", "--confirm-overwrite", NULL);
    } else if (chooser->mode == CHOOSE_FOLDER) {
        g_strv_builder_add(arguments, "--directory");
    }
    return g_strv_builder_end(arguments);
}

DesktopDialog *desktop_dialog_start(const Chooser *chooser) {
    const char *desktop = g_getenv("XDG_CURRENT_DESKTOP");
    g_autofree char *zenity = g_find_program_in_path("zenity");
    g_autofree char *kdialog = g_find_program_in_path("kdialog");
    const bool use_kdialog = kdialog && (!zenity || (desktop && strstr(desktop, "KDE")));
    if (!use_kdialog && !zenity) {
        return NULL;
    }
    g_auto(GStrv) command = command_for(chooser, use_kdialog ? kdialog : zenity, use_kdialog);
    const DesktopDialog dialog = {g_subprocess_newv(
        (const char *const *)command,
        G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL)};
    return dialog.program ? g_memdup2(&dialog, sizeof dialog) : NULL;
}

// The path waits in the pipe until the program has ended, so reading it does not block.
DesktopStatus desktop_dialog_status(DesktopDialog *dialog, char **path) {
    GSubprocess *program = dialog->program;
    if (g_subprocess_get_identifier(program)) {
        return DESKTOP_WAITING;
    }
    const int status =
        g_subprocess_get_if_exited(program) ? g_subprocess_get_exit_status(program) : -1;
    if (status != 0) {
        return status == 1 ? DESKTOP_CANCELLED : DESKTOP_FAILED;
    }
    char line[PATH_BYTES_MAX];
    const gssize size =
        g_input_stream_read(g_subprocess_get_stdout_pipe(program), line, sizeof line, NULL, NULL);
    if (size < 2) {
        return DESKTOP_FAILED;
    }
    *path = g_strndup(line, size - (line[size - 1] == '\n'));
    return DESKTOP_CHOSEN;
}

void desktop_dialog_free(DesktopDialog *dialog) {
    g_subprocess_force_exit(dialog->program);
    g_object_unref(dialog->program);
    g_free(dialog);
}
