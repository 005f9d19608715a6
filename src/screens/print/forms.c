// The controls that edit what is to be exported.
#include "screens/print/print_screen.h"

#include "base/text.h"
#include "screens/pieces/frame_choice.h"

#include <math.h>

enum { LABEL_WIDTH = 92, NUMBER_ROW_WIDTH = 202 };
enum { TAG_FORMAT = 1, TAG_FRAME, TAG_ADDRESS, TAG_CALIBRATE };

#define MILLIMETRES(points, least, most)                                                           \
    AMOUNT(points, least, most, "mm"), .unit_size = POINTS_PER_MM, .width = NUMBER_ROW_WIDTH

void print_preset_buttons(PrintState *state, Ui *ui, Rect *area) {
    static const struct {
        const char *name, *help;
    } PRESETS[PRESET_COUNT] = {
        {"Home printer", "A PDF of card sheets with crop marks, dice and reference cards"},
        {"The Game Crafter", "PNG images at 300 DPI with a bleed of 1/8 inch"},
        {"MakePlayingCards", "PNG images at 300 DPI with a bleed of 0.12 inch"},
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

void print_option_form(PrintScreen *screen, Ui *ui, Rect area) {
    static const char *const FORMATS[] = {"PNG images", "PDF sheets", "Tabletop Simulator"};
    static const char *const PAPERS[] = {"A4", "Letter"};
    static const char *const LAYOUTS[] = {"Two-sided, long edge", "Two-sided, short edge",
                                          "One-sided, fold over"};
    const char *shapes[NAMED_SHAPE_COUNT + 1] = {[NAMED_SHAPE_COUNT] = "Custom"};
    name_shapes(ui, shapes);
    PrintChoices *choices = &screen->state.choices;
    PrintOptions *options = &choices->options;
    const bool custom = choices->shape == NAMED_SHAPE_COUNT;
    const bool pdf = options->format == FORMAT_PDF;
    const bool tts = options->format == FORMAT_TTS;
    const bool duplex = pdf && options->layout != SHEET_FOLD;
    FrameChoice frames = frame_choice(choices->deck, options->frame);
    double dpi = options->dpi;
    FieldEdit address = {0};
    Rect rows = ui_scroll_begin_form(ui, &screen->option_scroll, area);
    const FormItem *changed = FORM(
        ui, &rows, FORM_BESIDE(LABEL_WIDTH),
        {"Format", DROPDOWN(&options->format, FORMATS, FORMAT_COUNT), .tag = TAG_FORMAT},
        {"Card size", DROPDOWN(&choices->shape, shapes, NAMED_SHAPE_COUNT + 1)},
        {"Width", MILLIMETRES(&options->shape.width, SHAPE_MIN_MM, SHAPE_MAX_MM),
         .hidden = !custom},
        {"Height", MILLIMETRES(&options->shape.height, SHAPE_MIN_MM, SHAPE_MAX_MM),
         .hidden = !custom},
        {"Frame", DROPDOWN(&frames.chosen, frames.titles, frames.count), .tag = TAG_FRAME},
        {"Paper", SEGMENTS(&options->paper, PAPERS, PAPER_COUNT), .hidden = !pdf},
        {"Sides", DROPDOWN(&options->layout, LAYOUTS, SHEET_LAYOUT_COUNT), .hidden = !pdf},
        {"Resolution", AMOUNT(&dpi, PRINT_MIN_DPI, PRINT_MAX_DPI, "DPI"), .width = NUMBER_ROW_WIDTH,
         .hidden = pdf},
        {"Bleed", MILLIMETRES(&options->bleed, 0, PRINT_MAX_BLEED_MM), .hidden = pdf || tts},
        {"Web address", TEXT_FIELD(choices->base_url->str, &address),
         .field.placeholder = "This computer", .hidden = !tts, .tag = TAG_ADDRESS,
         .help = "Where you will upload the folder, so that other players see the cards"},
        {"The rest of the game", .kind = ITEM_HEADING},
        {"Reference cards", CHECKBOX(&options->reference)},
        {"With Regroup", CHECKBOX(&options->regroup), .beside = true,
         .disabled = !options->reference, .help = "Adds the house rule to the reference card"},
        {"Dice as 16 mm stickers", CHECKBOX(&options->stickers), .hidden = tts},
        {"Dice as cubes to fold", CHECKBOX(&options->cubes), .hidden = !pdf},
        {"Cutting and alignment", .kind = ITEM_HEADING, .hidden = !pdf},
        {"Crop marks", CHECKBOX(&options->crop_marks), .height = CONTROL_HEIGHT + GAP_SMALL,
         .hidden = !pdf},
        {"Bleed", MILLIMETRES(&options->bleed, 0, PRINT_MAX_BLEED_MM), .hidden = !pdf},
        {"Page margin", MILLIMETRES(&options->margin, 0, PRINT_MAX_MARGIN_MM), .hidden = !pdf},
        {"Backs right", MILLIMETRES(&options->offset_x, -PRINT_MAX_OFFSET_MM, PRINT_MAX_OFFSET_MM),
         .hidden = !duplex},
        {"Backs down", MILLIMETRES(&options->offset_y, -PRINT_MAX_OFFSET_MM, PRINT_MAX_OFFSET_MM),
         .hidden = !duplex},
        {"Save a calibration page…", BUTTON(NULL), .hidden = !duplex, .tag = TAG_CALIBRATE,
         .disabled = exporter_is_busy(&screen->state.exporter),
         .help = "One sheet to print on both sides, which shows the two numbers above"});
    ui_scroll_end(ui, &screen->option_scroll, rows.y);
    if (changed == NULL) {
        return;
    }
    options->dpi = (int)lround(dpi);
    if (changed->tag == TAG_FORMAT) {
        print_choices_reset_bleed(choices);
    } else if (changed->tag == TAG_FRAME) {
        options->frame = frames.names[frames.chosen];
    }
    if (changed->tag == TAG_ADDRESS) {
        g_string_assign(choices->base_url, address.text);
    } else if (changed->tag == TAG_CALIBRATE) {
        print_state_export_calibration(&screen->state);
    } else {
        print_state_replan(&screen->state);
    }
}

static bool card_row(Ui *ui, Rect rect, PrintChoices *choices, int card) {
    int *copies = &choices->copies[card];
    // Each card has one pair of image files, however many copies there are.
    const bool counted = choices->options.format != FORMAT_PNG;
    Rect box, stepper;
    ROW(rect, GAP_SMALL, {&box, FILL}, {&stepper, counted ? 104 : 0});
    const char *name = choices->deck->infos[card].name;
    bool ticked = *copies > 0;
    ui_scope_begin(ui, "card", card);
    bool changed = ui_checkbox(ui, box, name, &ticked);
    if (changed) {
        *copies = ticked ? choices->usual[card] : 0;
    }
    if (counted) {
        changed |=
            ui_stepper(ui, stepper, ui_format(ui, "Copies of %s", name), copies, 0, DECK_MAX_COUNT);
    }
    ui_scope_end(ui);
    return changed;
}

void print_card_list(PrintScreen *screen, Ui *ui, Rect area) {
    PrintChoices *choices = &screen->state.choices;
    Rect buttons = rect_cut_top(&area, CONTROL_HEIGHT, GAP);
    const int pressed =
        BUTTONS(ui, &buttons, BUTTONS_EQUAL, {.label = "Whole deck"}, {.label = "No cards"});
    bool changed = pressed >= 0;
    if (changed) {
        print_choices_tick_all(choices, pressed == 0);
    }
    const int count = choices->deck->rules.card_count;
    for (ListRow row = ui_list(ui, &screen->card_scroll, area, count, CARD_PITCH);
         ui_list_next(&row);) {
        changed |=
            card_row(ui, rect_centred(row.rect, row.rect.w, CONTROL_HEIGHT), choices, row.index);
    }
    if (changed) {
        print_state_replan(&screen->state);
    }
}
