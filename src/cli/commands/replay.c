// `replay`: plays a saved battle or campaign again and tells it.
#include "cli/command.h"
#include "cli/game_report.h"
#include "formats/game/save_file.h"

static bool run(Call *call) {
    g_autoptr(Save) save = save_read(call->arguments[0], call->problems);
    if (save != NULL) {
        game_report_print(save, call->json);
    }
    return save != NULL;
}

const Command command_replay = {
    .name = "replay",
    .summary = "Tell a saved battle or campaign again",
    .usage = "FILE",
    .details = "A save holds its own cards and dice, so no deck is needed. A battle prints just "
               "as it did when it was fought.",
    .examples = (const char *const[]){"replay duel.symbiloc", "replay duel.symbiloc --json", NULL},
    .min_arguments = 1,
    .max_arguments = 1,
    .run = run,
};
