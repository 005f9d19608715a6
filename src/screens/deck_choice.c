#include "screens/deck_choice.h"

#include "screens/app_state.h"
#include "widgets/controls.h"

static void add_path(GPtrArray *paths, const char *path) {
    if (!g_ptr_array_find_with_equal_func(paths, path, g_str_equal, NULL)) {
        g_ptr_array_add(paths, (char *)path);
    }
}

// "Space" for a shipped deck, and the file's name for the user's own.
static const char *deck_label(App *app, const char *path) {
    char *name = g_filename_display_basename(path);
    if (g_strv_contains((const char *const *)app->shipped_decks, path)) {
        name[0] = g_ascii_toupper(name[0]);
        name[1 + strcspn(name + 1, ".")] = '\0';
    }
    return ui_take(app->ui, name);
}

DeckChosen ui_deck_choice(App *app, Rect rect, DeckChoice choice, const char **path) {
    const Deck *deck = choice.current;
    // No file has this path, which stands for no deck, or for one that has not been saved.
    const char *current_path = deck != NULL && deck->path != NULL ? deck->path : "";
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    if (choice.none != NULL) {
        add_path(paths, "");
    }
    for (char **shipped = app->shipped_decks; *shipped != NULL; shipped++) {
        add_path(paths, *shipped);
    }
    for (char **recent = app->settings.recent_decks; *recent != NULL; recent++) {
        add_path(paths, *recent);
    }
    add_path(paths, current_path);

    guint current = 0;
    g_ptr_array_find_with_equal_func(paths, current_path, g_str_equal, &current);
    g_autofree const char **labels = g_new(const char *, paths->len + 1);
    for (guint i = 0; i < paths->len; i++) {
        labels[i] = i == 0 && choice.none != NULL ? choice.none
                    : i == current && deck != NULL && !choice.by_file
                        ? deck->title
                        : deck_label(app, paths->pdata[i]);
    }
    labels[paths->len] = "Open a deck…";

    int chosen = (int)current;
    if (!ui_dropdown(app->ui, rect, choice.name, labels, (int)paths->len + 1, &chosen)) {
        return DECK_UNCHANGED;
    }
    if (chosen == (int)paths->len) {
        return DECK_TO_OPEN;
    }
    // Choosing rewrites the list of recent decks, which holds the path.
    *path = ui_take(app->ui, g_strdup(paths->pdata[chosen]));
    return chosen == 0 && choice.none != NULL ? DECK_NONE : DECK_LISTED;
}

void ui_toast_deck_refused(Ui *ui, const char *path, const char *use, const Problems *problems) {
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *cause = problem_to_sentence(problems_first_error(problems));
    ui_toast(ui, TONE_ERROR, ui_format(ui, "%s cannot %s. %s", name, use, cause));
}
