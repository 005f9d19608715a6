// What the program does when it is given no command: it opens the window.
#include "cli/parse.h"

#include "app/run.h"
#include "base/folders.h"
#include "base/input.h"
#include "base/system/process.h"
#include "base/text.h"
#include "formats/deck/deck_file.h"

enum { MAX_SIDE = 16384 };

static bool read_size(Call *call, AppOptions *options) {
    const char *text = call_flag(call, "size");
    if (text == NULL) {
        return true;
    }
    g_auto(GStrv) sides = g_strsplit_set(text, "xX", -1);
    if (g_strv_length(sides) == 2 && text_parse_int(sides[0], 1, MAX_SIDE, &options->width) &&
        text_parse_int(sides[1], 1, MAX_SIDE, &options->height)) {
        return true;
    }
    g_autofree char *quoted = text_quote(text);
    return call_misuse(call, "--size: %s is not a size; write it as 1280x720", quoted);
}

static bool open_window(Call *call) {
    static const char *const screens[] = {"battle", "campaign", "cards", "lab",
                                          "print",  "tables",   NULL};
    process_leave_own_console();
    const char *name = call->argument_count > 0 ? call->arguments[0] : call_flag(call, "deck");
    g_autofree char *path = name != NULL ? deck_locate(name) : NULL;
    const char *rival_name = call_flag(call, "enemy-deck");
    g_autofree char *rival = rival_name != NULL ? deck_locate(rival_name) : NULL;
    AppOptions options = {
        .path = path,
        .rival = rival,
        .has_seed = call_has(call, "seed"),
        .seed = call->seed,
    };
    int screen = -1;
    if (!call_flag_choice(call, "screen", screens, &screen) || !read_size(call, &options) ||
        !folders_check_data(call->problems)) {
        return false;
    }
    if ((path != NULL && !input_check(path, G_MAXSIZE, call->problems)) ||
        (rival != NULL && !input_check(rival, G_MAXSIZE, call->problems))) {
        return false;
    }
    options.screen = screen >= 0 ? screens[screen] : NULL;
    g_autoptr(GError) error = NULL;
    return app_run(&options, &error) ||
           problems_error(call->problems, NOWHERE, "%s", error->message);
}

const Command window_command = {
    .name = "",
    .usage = "[DECK or SAVE] [--screen NAME] [--seed N] [--size WxH]",
    .details = "Symbiloc is a card-and-dice battle board. With no command it opens the window. The "
               "commands give scripts and spreadsheets the same engine, and need no display.",
    .examples = (const char *const[]){"orcs.csv --screen cards", "check orcs.csv",
                                      "odds \"Knights|Archers\" \"Warriors|Shamans\"", NULL},
    .flags =
        (const Flag[]){
            {"deck", "FILE", "another way to name the deck"},
            {"screen", "NAME", "start on battle, campaign, cards, lab, print or tables"},
            {"size", "WxH", "the window's size in pixels"},
            {"version", NULL, "show the version"},
            {0},
        },
    .shared = SHARED_ENEMY_DECK | SHARED_SEED,
    .max_arguments = 1,
    .run = open_window,
};
