// symbiloc export: card images, sheets to print, and Tabletop Simulator objects.
#include "print/export.h"
#include "base/text.h"
#include "cli/changed_since.h"
#include "cli/command.h"
#include "cli/interruption.h"
#include "cli/report.h"
#include "paint/check.h"

#include <string.h>

static const char *const FORMATS[] = {"png", "pdf", "tts", NULL};

static bool read_millimetres(Call *call, const char *flag, double max, double *points) {
    double mm = 0;
    if (!call_flag_number(call, flag, 0, max, &mm)) {
        return false;
    }
    if (call_has(call, flag)) {
        // To a millionth of a point, so that 3.175 mm is exactly an eighth of an inch.
        *points = (double)(gint64)(mm * POINTS_PER_MM * 1e6 + 0.5) / 1e6;
    }
    return true;
}

static bool read_offset(Call *call, PrintOptions *options) {
    if (!call_has(call, "back-offset")) {
        return true;
    }
    g_auto(GStrv) parts = g_strsplit(call_flag(call, "back-offset"), ",", -1);
    double x = 0;
    double y = 0;
    if (g_strv_length(parts) != 2 || !text_parse_number(parts[0], &x) ||
        !text_parse_number(parts[1], &y) || MAX(ABS(x), ABS(y)) > PRINT_MAX_OFFSET_MM) {
        return call_misuse(call,
                           "--back-offset takes millimetres right and down, each from -%d to %d, "
                           "such as 0.5,-1",
                           PRINT_MAX_OFFSET_MM, PRINT_MAX_OFFSET_MM);
    }
    options->offset_x = x * POINTS_PER_MM;
    options->offset_y = y * POINTS_PER_MM;
    return true;
}

static bool read_shape(Call *call, CardShape *shape) {
    if (!call_has(call, "card") || shape_parse(call_flag(call, "card"), shape)) {
        return true;
    }
    g_autofree char *given = text_quote(call_flag(call, "card"));
    return call_misuse(call,
                       "--card: %s is not a card size; use poker, bridge, tarot, mini, or a size "
                       "such as 63x88mm or 2.5x3.5in, with sides of %d to %d mm",
                       given, SHAPE_MIN_MM, SHAPE_MAX_MM);
}

static bool read_paper(Call *call, PrintOptions *options) {
    if (!call_has(call, "paper") || print_paper_parse(call_flag(call, "paper"), options)) {
        return true;
    }
    g_autofree char *given = text_quote(call_flag(call, "paper"));
    return call_misuse(call,
                       "--paper: %s is not a paper size; use a4, letter, a3, legal, tabloid, or a "
                       "size such as 320x450mm or 12x18in, with sides of %d to %d mm",
                       given, PRINT_MIN_PAPER_MM, PRINT_MAX_PAPER_MM);
}

static bool read_layout(Call *call, PrintOptions *options) {
    int layout = options->layout;
    if (!call_flag_choice(call, "layout", SHEET_LAYOUT_KEYS, &layout)) {
        return false;
    }
    options->layout = layout;
    options->bleed = print_usual_bleed(options);
    if (options->format == FORMAT_PDF && layout == SHEET_PAGES &&
        (options->stickers || options->cubes || options->calibration)) {
        return call_misuse(call, "--layout pages holds only cards; export --stickers, --cubes and "
                                 "--calibration apart, with --no-cards and another layout");
    }
    return true;
}

static bool read_shop_options(Call *call, PrintOptions *options) {
    options->wide_border = call_has(call, "wide-border");
    options->game_crafter = call_has(call, "game-crafter");
    options->quantities = call_has(call, "quantities");
    options->usual_quantities = !call_has(call, "copies") && !call_has(call, "only");
    if (options->format != FORMAT_PNG && (options->quantities || options->game_crafter)) {
        return call_misuse(call, "--%s goes with images, and needs --format png",
                           options->quantities ? "quantities" : "game-crafter");
    }
    if (options->format == FORMAT_TTS && options->wide_border) {
        return call_misuse(
            call, "--wide-border is for cards that are cut, and needs --format png or pdf");
    }
    return true;
}

static bool read_options(Call *call, PrintOptions *options) {
    int format = -1;
    if (!call_flag_choice(call, "format", FORMATS, &format)) {
        return false;
    }
    if (format < 0 || !call_has(call, "out") || call_flag(call, "out")[0] == '\0') {
        call_misuse(call, "say what to make and where, as in --format pdf --out cards.pdf");
        return false;
    }
    *options = print_options_default(call->deck, format);
    options->stack_limit = call->stack_limit;
    options->crop_marks = !call_has(call, "no-crop-marks");
    options->stickers = call_has(call, "stickers");
    options->cubes = call_has(call, "cubes");
    options->reference = call_has(call, "reference");
    options->regroup = call_has(call, "regroup");
    options->calibration = call_has(call, "calibration");
    options->hashed_names = call_has(call, "hashed-names");
    if (options->hashed_names && format != FORMAT_TTS) {
        return call_misuse(call,
                           "--hashed-names is for Tabletop Simulator, and needs --format tts");
    }
    if (options->regroup && !options->reference) {
        return call_misuse(call,
                           "--regroup changes only the reference card, so it needs --reference");
    }
    if (format != FORMAT_PDF && (options->cubes || options->calibration)) {
        return call_misuse(call, "--cubes and --calibration are pages, and need --format pdf");
    }
    return read_shape(call, &options->shape) && read_paper(call, options) &&
           read_layout(call, options) && read_shop_options(call, options) &&
           call_flag_int(call, "dpi", PRINT_MIN_DPI, PRINT_MAX_DPI, &options->dpi) &&
           read_millimetres(call, "bleed", PRINT_MAX_BLEED_MM, &options->bleed) &&
           read_millimetres(call, "margin", PRINT_MAX_MARGIN_MM, &options->margin) &&
           read_offset(call, options);
}

// NULL after an error.
static int *read_copies(Call *call, const PrintOptions *options, int each) {
    const int count = call->deck->rules.card_count;
    const bool all = !call_has(call, "only") && !call_has(call, "no-cards");
    Deck limited = *call->deck;
    limited.stack_limit = call->stack_limit;
    g_autofree int *usual = print_default_copies(&limited);
    g_autofree int *copies = g_new0(int, count);
    // A reprint's list of quantities has only what a game needs.
    const bool has_every_card =
        call_has(call, "changed-since") ? !print_counts_copies(options) : print_is_by_face(options);
    for (int card = 0; all && card < count; card++) {
        copies[card] = each > 0 ? each : MAX(usual[card], has_every_card);
    }
    for (const char *const *name = call_flag_values(call, "only"); *name != NULL; name++) {
        const CardId card =
            deck_require_card(call->deck, *name, (Where){.field = "--only"}, call->problems);
        if (card == CARD_NONE) {
            return NULL;
        }
        copies[card] = each > 0 ? each : MAX(usual[card], 1);
    }
    return g_steal_pointer(&copies);
}

static void warn_of_flaws(Call *call, const GArray *flaws) {
    for (guint i = 0; i < flaws->len; i++) {
        const Flaw *flaw = &g_array_index(flaws, Flaw, i);
        const CardInfo *info = flaw->card == CARD_NONE ? NULL : &call->deck->infos[flaw->card];
        g_autofree char *card = info != NULL ? text_quote(info->name) : NULL;
        const Where where = {call_has(call, "deck") ? call_flag(call, "deck") : call->deck->path,
                             info != NULL ? info->line : 0, card};
        flaw_warn(flaw, where, call->problems);
    }
}

static void print_files_as_json(GStrv paths) {
    g_autoptr(cJSON) json = cJSON_CreateObject();
    cJSON *files = cJSON_AddArrayToObject(json, "files");
    for (GStrv path = paths; *path != NULL; path++) {
        cJSON_AddItemToArray(files, json_string(*path));
    }
    report_json(json);
}

static const char *no_changes(const Call *call) {
    return call_has(call, "only") || call_has(call, "no-cards") ? "No chosen card is new or changed"
                                                                : "No card is new or changed";
}

// `changes` is NULL without --changed-since.
static void print_result(const Call *call, const Plan *plan, GStrv paths, const char *changes) {
    if (call->json) {
        print_files_as_json(paths);
        return;
    }
    g_autoptr(Report) report = report_new("Wrote");
    for (GStrv path = paths; *path != NULL; path++) {
        g_autofree char *name = g_filename_display_name(*path);
        report_text(report, name);
    }
    report_print(report);
    if (changes != NULL && !call_has(call, "no-cards")) {
        report_paragraph("%s.", *changes != '\0' ? changes : no_changes(call));
    }
    g_autofree char *summary = plan_summary(plan);
    report_paragraph("%s %s", summary, plan_advice(plan));
}

static bool write_plan(Call *call, const PrintOptions *options, const int *copies,
                       Changes changes) {
    g_autoptr(PlanRef) plan = plan_new(call->deck, options, copies, call->problems);
    if (plan == NULL) {
        return false;
    }
    if (plan->pieces->len == 0 && changes.words == NULL && !call_has(call, "no-cards")) {
        return problems_error(
            call->problems, NOWHERE,
            "every card has a count of 0; give --copies, or --no-cards for the dice alone");
    }
    g_autoptr(OutputBatch) batch = output_batch_new(OUTPUT_FAST);
    const ExportTarget target = {.path = call_flag(call, "out"),
                                 .base_url = call_flag(call, "base-url"),
                                 .force = call_force(call),
                                 .old_deck = changes.old_deck,
                                 .batch = batch};
    G_GNUC_UNUSED g_autoptr(InterruptionWatch) watch =
        interruption_watch_new(batch, target.path, EXPORT_CANCELLED);
    g_auto(GStrv) paths = export_plan(plan, &target, call->problems);
    if (paths == NULL) {
        return false;
    }
    // After painting, when the photos are known to be sound and need not be decoded again.
    g_autoptr(GArray) flaws = plan_check(plan, NULL, NULL);
    warn_of_flaws(call, flaws);
    if (changes.words != NULL) {
        call_warn_of_replaced_lists(call, paths);
    }
    if (!output_batch_commit(batch, call->problems)) {
        return false;
    }
    print_result(call, plan, paths, changes.words);
    return true;
}

static bool run(Call *call) {
    PrintOptions options;
    int each = 0;
    if (!read_options(call, &options) || !call_flag_int(call, "copies", 1, DECK_MAX_COUNT, &each)) {
        return false;
    }
    g_autofree int *copies = read_copies(call, &options, each);
    if (copies == NULL || !call_has(call, "changed-since")) {
        return copies != NULL && write_plan(call, &options, copies, (Changes){0});
    }
    options.usual_quantities = false;
    g_auto(Changes) changes = call_keep_changed(call, &options, each, copies);
    if (changes.words == NULL) {
        return false;
    }
    if (*changes.words != '\0' || options.reference || options.stickers || options.cubes ||
        options.calibration) {
        return write_plan(call, &options, copies, changes);
    }
    if (call->json) {
        print_files_as_json((char *[]){NULL});
    } else {
        report_paragraph("%s, so nothing was written.", no_changes(call));
    }
    return true;
}

const Command command_export = {
    .name = "export",
    .summary = "Make card images, sheets to print, or a Tabletop Simulator deck",
    .usage = "--format png|pdf|tts --out PATH",
    .details =
        "PATH is a file for a PDF, and otherwise a folder. Whatever would print badly is "
        "reported as a warning. Earlier files are replaced only once the export is complete.",
    .examples =
        (const char *const[]){
            "export --format pdf --out cards.pdf --paper letter --cubes --reference",
            "export --format png --out images --card tarot --dpi 600",
            "export --format pdf --out shop.pdf --layout pages --wide-border",
            "export --format pdf --out test.pdf --no-cards --calibration",
            "export --format pdf --out new.pdf --deck orcs.csv --changed-since old/orcs.csv",
            "export --format tts --out tabletop", NULL},
    .flags =
        (const Flag[]){
            {"format", "FORMAT", "png, pdf or tts"},
            {"out", "PATH", "the PDF file, or the folder for images"},
            {"card", "SIZE",
             "poker, bridge, tarot, mini, 63x88mm or 2.5x3.5in; default the layout's"},
            {"dpi", "N", "of images, from 72 to 1200; default 300"},
            {"bleed", "MM", "default 3.175 for PNG and --layout pages, and 0 for sheets"},
            {"frame", "FRAME", "a shipped layout: classic, console, full-art or ink-saver"},
            {"layout-file", "FILE", "a layout of your own, in place of the deck's"},
            {"only", "NAME", "export just this card; may be repeated"},
            {"changed-since", "OLD_DECK",
             "export just the cards that are new or would print differently"},
            {"copies", "N", "of each card, in place of its count"},
            {"no-cards", NULL, "export only the dice, reference or calibration asked for"},
            {"paper", "PAPER",
             "a4 (default), letter, a3, legal, tabloid, or a size such as 320x450mm"},
            {"layout", "LAYOUT",
             "duplex-long (default), duplex-short, fold, fronts, or pages for a shop"},
            {"margin", "MM", "what the printer cannot reach; default 6.35"},
            {"back-offset", "X,Y", "moves the backs right and down, in millimetres"},
            {"no-crop-marks", NULL, "leave out the crop marks"},
            {"wide-border", NULL,
             "widen a thin border to 1/8 inch, as far as a shop's cut may stray"},
            {"quantities", NULL, "list the images and their counts in quantities.csv"},
            {"game-crafter", NULL,
             "fit stickers and 63x88mm cards to The Game Crafter's templates"},
            {"stickers", NULL, "add the dice as 16 mm stickers"},
            {"cubes", NULL, "add the dice as cubes to fold"},
            {"reference", NULL, "add a reference card for each player"},
            {"regroup", NULL, "put the house rule Regroup on the reference card"},
            {"calibration", NULL, "add a page that finds the back offset"},
            {"base-url", "URL", "where the Tabletop Simulator folder will be uploaded"},
            {"hashed-names", NULL, "name Tabletop Simulator's images by their content"},
            {0}},
    .shared = SHARED_DECK | SHARED_LAYOUT | SHARED_STACK | SHARED_FORCE,
    .run = run,
};
