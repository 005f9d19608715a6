// How many of each image a game needs.
#include "formats/quantities_file.h"
#include "print/export_run.h"

#include <string.h>

bool export_quantities(ExportRun *run) {
    const Plan *plan = run->plan;
    g_autofree int *usual = print_default_copies(&plan->deck);
    const int *copies = plan->options.usual_quantities ? usual : plan->copies;
    g_autoptr(Sheet) sheet = quantities_sheet_new();
    for (int i = 0; i < (int)plan->pages->len; i++) {
        const Page *page = plan_page(plan, i);
        if (page->kind == PAGE_DIE_FACE) {
            g_autofree char *name = g_strdup_printf(
                "%s die, face %d", plan->deck.dice[page->die].label, page->first + 1);
            quantities_add(sheet, name, DICE_SETS, page->file, "");
        } else if (page->side == CARD_FRONT) {
            const Piece piece = plan_piece(plan, page->first);
            g_autofree char *name = plan_piece_name(plan, piece);
            quantities_add(sheet, name, piece >= 0 ? copies[piece] : DICE_SETS, page->file,
                           plan_page(plan, i + 1)->file);
        }
    }
    g_autofree char *text = sheet_to_text(sheet);
    return export_add_file(run, QUANTITIES_FILE, text, strlen(text));
}
