// The controls that edit what is to be exported.
#include "screens/print/print_screen.h"

#include "base/text.h"
#include "screens/pieces/frame_choice.h"

#include <math.h>

enum { LABEL_WIDTH = 92, NUMBER_ROW_WIDTH = 202 };
enum { TAG_FORMAT = 1, TAG_LAYOUT, TAG_FRAME, TAG_ADDRESS, TAG_CALIBRATE };

#define WIDE_BORDER_HELP "Widens a thin border to 1/8 inch, as far as a shop's cut may stray"
#define MILLIMETRES(points, least, most)                                                           \
    AMOUNT(points, least, most, "mm"), .unit_size = POINTS_PER_MM, .width = NUMBER_ROW_WIDTH

void print_preset_buttons(PrintState *state, Ui *ui, Rect *area) {
    static const struct {
        const char *name, *help;
    } PRESETS[PRESET_COUNT] = {
        {"Home printer", "A PDF of card sheets with crop marks, dice and reference cards"},
        {"The Game Crafter",
         "PNG images at 300 DPI with a bleed of 1/8 inch, and their quantities"},
        {"MakePlayingCards",
         "PNG images at 300 DPI with a bleed of 0.12 inch, and their quantities"},
        {"Tabletop Simulator", "Card sheets, dice and a saved object"},
    };
    const Rect grid = rect_cut_top(area, 2 * CONTROL_HEIGHT + GAP, GAP_LARGE);
    for (Preset preset = 0; preset < PRESET_COUNT; preset++) {
        if (ui_button(ui, rect_cell(grid, preset, 2, CONTROL_HEIGHT, GAP), PRESETS[preset].name,
                      (Button){.selected = print_choices_match(&state->choices, preset),
                               .help = PRESETS[preset].help})) {
            print_choices_apply(&state->choices, preset);
            print_state_replan(state);
        }
    }
}

static void name_shapes(Ui *ui, const char **names) {
    for (int i = 0; i < NAMED_SHAPE_COUNT; i++) {
        const CardShape shape = NAMED_SHAPES[i].shape;
        names[i] = ui_format(ui, "%s, %s × %s in", NAMED_SHAPES[i].label,
                             ui_take(ui, text_from_number(shape.width / POINTS_PER_INCH)),
                             ui_take(ui, text_from_number(shape.height / POINTS_PER_INCH)));
    }
}

// Each of these forms returns whether the choices changed.
static bool output_form(PrintChoices *choices, Ui *ui, Rect *rows) {
    static const char *const FORMATS[] = {"PNG images", "PDF", "Tabletop Simulator"};
    static const char *const PAPERS[] = {"A4", "Letter", "A3", "Legal", "Tabloid", "Custom"};
    static const char *const LAYOUTS[] = {"Two-sided, long edge", "Two-sided, short edge",
                                          "One-sided, fold over", "Fronts only",
                                          "One face a page, for a shop"};
    const char *shapes[SIZE_CUSTOM + 1] = {
        [SIZE_EURO_POKER] = "Euro poker, 63 × 88 mm", [SIZE_CUSTOM] = "Custom"};
    name_shapes(ui, shapes);
    PrintOptions *options = &choices->options;
    const bool custom = choices->shape == SIZE_CUSTOM;
    const bool pdf = options->format == FORMAT_PDF;
    const bool tts = options->format == FORMAT_TTS;
    const bool by_face = print_is_by_face(options);
    const bool paper = print_is_on_paper(options);
    const bool custom_paper = paper && options->paper == PAPER_CUSTOM;
    FrameChoice frames = frame_choice(choices->deck, options->frame);
    double dpi = options->dpi;
    FieldEdit address = {0};
    const FormItem *changed = FORM(
        ui, rows, FORM_BESIDE(LABEL_WIDTH),
        {"Format", DROPDOWN(&options->format, FORMATS, FORMAT_COUNT), .tag = TAG_FORMAT},
        {"Card size", DROPDOWN(&choices->shape, shapes, SIZE_CUSTOM + 1)},
        {"Width", MILLIMETRES(&options->shape.width, SHAPE_MIN_MM, SHAPE_MAX_MM),
         .hidden = !custom},
        {"Height", MILLIMETRES(&options->shape.height, SHAPE_MIN_MM, SHAPE_MAX_MM),
         .hidden = !custom},
        {"Frame", DROPDOWN(&frames.chosen, frames.titles, frames.count), .tag = TAG_FRAME},
        {"Layout", DROPDOWN(&options->layout, LAYOUTS, SHEET_LAYOUT_COUNT), .hidden = !pdf,
         .tag = TAG_LAYOUT},
        {"Paper", DROPDOWN(&options->paper, PAPERS, PAPER_CUSTOM + 1), .hidden = !paper},
        {"Paper width",
         MILLIMETRES(&options->custom_paper.width, PRINT_MIN_PAPER_MM, PRINT_MAX_PAPER_MM),
         .hidden = !custom_paper},
        {"Paper height",
         MILLIMETRES(&options->custom_paper.height, PRINT_MIN_PAPER_MM, PRINT_MAX_PAPER_MM),
         .hidden = !custom_paper},
        {"Resolution", AMOUNT(&dpi, PRINT_MIN_DPI, PRINT_MAX_DPI, "DPI"), .width = NUMBER_ROW_WIDTH,
         .hidden = pdf},
        {"Bleed", MILLIMETRES(&options->bleed, 0, PRINT_MAX_BLEED_MM), .hidden = !by_face},
        {"Web address", TEXT_FIELD(choices->base_url->str, &address),
         .field.placeholder = "This computer", .hidden = !tts, .tag = TAG_ADDRESS,
         .help = "Where you will upload the folder, so that other players see the cards"},
        {"Name images by their content", CHECKBOX(&options->hashed_names), .hidden = !tts,
         .help = "The game never fetches an address twice, so a changed image needs a new name"});
    if (changed == NULL) {
        return false;
    }
    options->dpi = (int)lround(dpi);
    if (changed->tag == TAG_LAYOUT && by_face != print_is_by_face(options)) {
        options->wide_border = !by_face;
        print_choices_reset_bleed(choices);
    } else if (changed->tag == TAG_FORMAT) {
        options->wide_border &= print_is_by_face(options);
        print_choices_reset_bleed(choices);
    } else if (changed->tag == TAG_FRAME) {
        options->frame = frames.names[frames.chosen];
    } else if (changed->tag == TAG_ADDRESS) {
        g_string_assign(choices->base_url, address.text);
    }
    return changed->tag != TAG_ADDRESS;
}

static bool extras_form(PrintOptions *options, Ui *ui, Rect *rows) {
    const bool png = options->format == FORMAT_PNG;
    const bool paper = print_is_on_paper(options);
    return FORM(ui, rows, FORM_BESIDE(LABEL_WIDTH), {"The rest of the game", .kind = ITEM_HEADING},
                {"Reference cards", CHECKBOX(&options->reference)},
                {"With Regroup", CHECKBOX(&options->regroup), .beside = true,
                 .disabled = !options->reference,
                 .help = "Adds the house rule to the reference card"},
                {png && options->game_crafter ? "Dice as stickers" : "Dice as 16 mm stickers",
                 CHECKBOX(&options->stickers), .hidden = !png && !paper},
                {"Dice as cubes to fold", CHECKBOX(&options->cubes), .hidden = !paper}) != NULL;
}

static bool shop_form(PrintOptions *options, Ui *ui, Rect *rows) {
    const bool png = options->format == FORMAT_PNG;
    return FORM(ui, rows, FORM_BESIDE(LABEL_WIDTH), {"For the shop", .kind = ITEM_HEADING},
                {"List of quantities", CHECKBOX(&options->quantities), .hidden = !png,
                 .help = "Adds quantities.csv, with each card's count and its two files"},
                {"Wide border", CHECKBOX(&options->wide_border), .beside = png,
                 .help = WIDE_BORDER_HELP},
                {"The Game Crafter's templates", CHECKBOX(&options->game_crafter), .hidden = !png,
                 .help = "Stickers of 188 pixels, and Euro poker cards of 825 × 1125"}) != NULL;
}

static bool cutting_form(PrintState *state, Ui *ui, Rect *rows) {
    PrintOptions *options = &state->choices.options;
    const bool duplex = print_is_duplex(options);
    const FormItem *changed = FORM(
        ui, rows, FORM_BESIDE(LABEL_WIDTH), {"Cutting and alignment", .kind = ITEM_HEADING},
        {"Crop marks", CHECKBOX(&options->crop_marks), .height = CONTROL_HEIGHT + GAP_SMALL},
        {"Wide border", CHECKBOX(&options->wide_border), .beside = true,
         .height = CONTROL_HEIGHT + GAP_SMALL, .help = WIDE_BORDER_HELP},
        {"Bleed", MILLIMETRES(&options->bleed, 0, PRINT_MAX_BLEED_MM)},
        {"Page margin", MILLIMETRES(&options->margin, 0, PRINT_MAX_MARGIN_MM)},
        {"Backs right", MILLIMETRES(&options->offset_x, -PRINT_MAX_OFFSET_MM, PRINT_MAX_OFFSET_MM),
         .hidden = !duplex},
        {"Backs down", MILLIMETRES(&options->offset_y, -PRINT_MAX_OFFSET_MM, PRINT_MAX_OFFSET_MM),
         .hidden = !duplex},
        {"Save a calibration page…", BUTTON(NULL), .hidden = !duplex, .tag = TAG_CALIBRATE,
         .disabled = exporter_is_busy(&state->exporter) || !plan_has_room_for_extras(options),
         .help = "One sheet to print on both sides, which shows the two numbers above"});
    if (changed != NULL && changed->tag == TAG_CALIBRATE) {
        print_state_export_calibration(state);
        return false;
    }
    return changed != NULL;
}

void print_option_form(PrintScreen *screen, Ui *ui, Rect area) {
    PrintState *state = &screen->state;
    PrintOptions *options = &state->choices.options;
    Rect rows = ui_scroll_begin_form(ui, &screen->option_scroll, area);
    bool changed = output_form(&state->choices, ui, &rows);
    changed |= extras_form(options, ui, &rows);
    if (print_is_by_face(options)) {
        changed |= shop_form(options, ui, &rows);
    } else if (print_is_on_paper(options)) {
        changed |= cutting_form(state, ui, &rows);
    }
    ui_scroll_end(ui, &screen->option_scroll, rows.y);
    if (changed) {
        print_state_replan(state);
    }
}
